//! Tells maze's template what the dialect is. All the C++ is in `cpp/`, but for its literals.

use crate::problems::cpp::{fill, string};
use anyhow::{ensure, Result};
use gridcore::maze::dialect::{Dialect, End, Field, Move, Piece, Rule, Symbol, MAX_COST};
use itertools::Itertools;
use minijinja::{context, Value};

const TEMPLATE: &str = concat!(
    include_str!("cpp/1-variables.cpp"),
    include_str!("cpp/2-symbols.cpp"),
    include_str!("cpp/3-read.cpp"),
    include_str!("cpp/4-moves.cpp"),
    include_str!("cpp/5-search.cpp"),
    include_str!("cpp/6-answer.cpp"),
);

pub(super) fn write(dialect: &Dialect) -> Result<String> {
    let grid = dialect.layout.grid();
    ensure!(
        grid != Some(Field::Json),
        "--layout json has no C++: no judge that needs C++ uses that layout"
    );
    let largest = largest_symbol(dialect);
    ensure!(largest <= i64::MAX.into(), "the number {largest} is beyond the long long of C++");

    // Without a grid, no cell has a symbol.
    let symbols = |list: &[Symbol]| {
        list.iter().filter_map(|&symbol| Some(literal(symbol, grid?))).collect_vec()
    };
    let end = |end: &End| {
        let symbols = symbols(&end.symbols);
        let is_corner = end.rule == Rule::MarksOrCorner && symbols.is_empty();
        context! { rule => name(end.rule), is_one_cell => end.rule == Rule::Coordinates || is_corner, symbols }
    };
    let cost =
        |&(symbol, cost): &(Symbol, u32)| Some(context! { symbol => literal(symbol, grid?), cost });
    let grid_place = dialect.layout.fields.iter().position(|&field| Some(field) == grid);
    let (before, after) =
        dialect.layout.fields.split_at(grid_place.unwrap_or(dialect.layout.fields.len()));
    let constants = dialect.layout.fields.iter().filter_map(|field| match *field {
        Field::Fixed(slot, value) => Some((name(slot), number(value))),
        _ => None,
    });
    let first_size = dialect.layout.fields.iter().find(|field| field.reads_size());

    let blanks = context! {
        counted => dialect.layout.counted,
        slots => dialect.layout.fields.iter().filter_map(|field| field.slot().map(name)).collect_vec(),
        slots_before_grid => slots_read(before),
        slots_after_grid => slots_read(after),
        constants => Value::from_pairs(constants),
        first_size => first_size.and_then(|field| field.slot()).map(name),
        sized => dialect.layout.is_sized(),
        base => dialect.base,
        grid => grid.map(name),
        wide => largest > 127 && grid != Some(Field::Ints),

        walls => symbols(&dialect.walls),
        fires => symbols(&dialect.fires),
        fireproof => symbols(&dialect.fireproof),
        start => end(&dialect.start),
        goal => end(&dialect.goal),
        open_start => dialect.open_start,
        count_start => dialect.count_start,
        costs => dialect.costs.iter().filter_map(cost).collect_vec(),
        by_value => dialect.value_plus.is_some(),
        value_plus => dialect.value_plus,
        max_cost => MAX_COST,
        unit => dialect.has_unit_costs(),
        moves => dialect.moves.iter().map(columns_of).collect_vec(),
        jumps => dialect.jumps(),

        found => pieces(&dialect.found),
        not_found => pieces(&dialect.not_found),
        numbered => dialect.prints(&Piece::CaseNumber),
        distances => dialect.prints(&Piece::Distances),
        reached => dialect.prints(&Piece::Reached),
        route => dialect.prints_route(),
        regions => dialect.prints_regions(),
    };
    fill(TEMPLATE, blanks)
}

/// The template knows slots, rules and pieces by the names of their variants.
fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}")
}

fn slots_read(fields: &[Field]) -> Vec<String> {
    let read = fields.iter().filter(|field| matches!(field, Field::Read(_)));
    read.filter_map(|field| field.slot().map(name)).collect()
}

fn columns_of(&Move { by: (layers, rows, cols), jump, price }: &Move) -> Value {
    context! { layers, rows, cols, jumps => u8::from(jump), times => price }
}

/// Those of `template`, and a line end.
fn pieces(template: &[Piece]) -> Vec<Value> {
    let mut pieces = template.to_vec();
    match pieces.last_mut() {
        Some(Piece::Text(text)) => text.push('\n'),
        _ => pieces.push(Piece::Text("\n".into())),
    }
    let describe = |piece: &Piece| match piece {
        Piece::Text(text) => context! { kind => "Text", text => string(text) },
        Piece::Areas(between) => context! { kind => "Areas", text => string(between) },
        other => context! { kind => name(other), text => "" },
    };
    pieces.iter().map(describe).collect()
}

fn largest_symbol(dialect: &Dialect) -> Symbol {
    let Dialect { walls, floors, fires, fireproof, start, goal, costs, .. } = dialect;
    let listed =
        [walls, floors, fires, fireproof, &start.symbols, &goal.symbols].into_iter().flatten();
    listed.chain(costs.iter().map(|(symbol, _)| symbol)).copied().max().unwrap_or(0)
}

/// A character beyond ASCII is its bytes of UTF-8, side by side in one number.
fn literal(symbol: Symbol, grid: Field) -> String {
    match char::from_u32(symbol as u32).filter(|_| grid != Field::Ints) {
        None => number(symbol),
        Some(quoted @ ('\'' | '\\')) => format!("'\\{quoted}'"),
        Some(plain) if plain.is_ascii() => format!("'{plain}'"),
        Some(wide) => format!("0x{:02X}u", wide.to_string().bytes().format("")),
    }
}

fn number(value: i128) -> String {
    match i32::try_from(value.abs()) {
        Ok(_) => value.to_string(),
        Err(_) if value == i64::MIN.into() => format!("{}LL - 1", value + 1),
        Err(_) => format!("{value}LL"),
    }
}
