//! Writes a dialect as a Rust expression, which becomes a part of a bundle's `main`.

use crate::maze::dialect::{Dialect, End, Field, Move, Piece, Symbol};
use itertools::Itertools;

/// The expression needs the items of `maze::dialect` and their variants in scope. `Debug` escapes
/// the user's strings and characters, so they cannot become code.
pub fn of(dialect: &Dialect) -> String {
    let Dialect { layout, base, value_plus, roleless, count_start, open_start, .. } = dialect;
    let symbol = |&symbol: &Symbol| match u32::try_from(symbol).ok().and_then(char::from_u32) {
        Some(character) if layout.grid() != Some(Field::Ints) => format!("{character:?} as Symbol"),
        _ => symbol.to_string(),
    };
    let symbols = |symbols: &[Symbol]| list(symbols, symbol);
    let end =
        |end: &End| format!("End {{ symbols: {}, rule: {:?} }}", symbols(&end.symbols), end.rule);
    let moves =
        list(&dialect.moves, |Move { by, jump, price }| format!("({by:?}, {jump}, {price})"));
    let fields = [
        format!("layout: Layout {{ counted: {}, fields: vec!{:?} }}", layout.counted, layout.fields),
        format!("base: {base}"),
        format!("walls: {}", symbols(&dialect.walls)),
        format!("floors: {}", symbols(&dialect.floors)),
        format!("fires: {}", symbols(&dialect.fires)),
        format!("fireproof: {}", symbols(&dialect.fireproof)),
        format!("start: {}", end(&dialect.start)),
        format!("goal: {}", end(&dialect.goal)),
        format!("costs: {}", list(&dialect.costs, |(of, cost)| format!("({}, {cost})", symbol(of)))),
        format!("value_plus: {value_plus:?}"),
        format!("roleless: Roleless::{roleless:?}"),
        format!("count_start: {count_start}"),
        format!("open_start: {open_start}"),
        format!("moves: {moves}.into_iter().map(|(by, jump, price)| Move {{ by, jump, price }}).collect()"),
        format!("found: {}", list(&dialect.found, piece)),
        format!("not_found: {}", list(&dialect.not_found, piece)),
    ];
    format!("Dialect {{\n    {},\n}}", fields.join(",\n    "))
}

fn piece(piece: &Piece) -> String {
    match piece {
        Piece::Text(text) => format!("Text({text:?}.into())"),
        Piece::Areas(between) => format!("Areas({between:?}.into())"),
        other => format!("{other:?}"),
    }
}

fn list<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    format!("vec![{}]", items.iter().map(write).join(", "))
}
