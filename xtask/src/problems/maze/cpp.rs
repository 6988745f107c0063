//! Fills in the templates in `cpp/`. Each template is filled in separately, so the templates share
//! only the facts that [`write()`] gives them.

use crate::problems::cpp::{fill, string};
use anyhow::{ensure, Result};
use gridcore::maze::dialect::Slot::{self, *};
use gridcore::maze::dialect::{Dialect, End, Field, Layout, Move, Piece, Rule, Symbol, MAX_COST};
use itertools::Itertools;
use minijinja::{context, Value};

const TEMPLATES: [&str; 6] = [
    include_str!("cpp/1-variables.cpp"),
    include_str!("cpp/2-symbols.cpp"),
    include_str!("cpp/3-read.cpp"),
    include_str!("cpp/4-moves.cpp"),
    include_str!("cpp/5-search.cpp"),
    include_str!("cpp/6-answer.cpp"),
];

pub(super) fn write(dialect: &Dialect) -> Result<String> {
    let layout = &dialect.layout;
    let grid = layout.grid();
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
    let describe = |end: &End, end_name: &str, square: Slot| {
        let is_marked = matches!(end.rule, Rule::MarksOnly | Rule::MarksOrCorner);
        let symbols = if is_marked { symbols(&end.symbols) } else { Vec::new() };
        let has_variable = matches!(end.rule, Rule::Coordinates | Rule::MarksOrCorner);
        context! {
            name => end_name,
            rule => name(end.rule),
            square => layout.has(square).then(|| variable(square)),
            is_one_cell => has_variable && symbols.is_empty(),
            has_variable,
            symbols,
        }
    };
    let cost =
        |&(symbol, cost): &(Symbol, u32)| Some(context! { symbol => literal(symbol, grid?), cost });
    let grid_place = layout.fields.iter().position(|&field| Some(field) == grid);
    let (before, after) = layout.fields.split_at(grid_place.unwrap_or(layout.fields.len()));
    let first_size = layout.fields.iter().find(|field| field.reads_size());
    let has_start = dialect.start.rule != Rule::Unwanted;
    let some_symbol_has_a_cost = dialect.costs.iter().any(|&(_, cost)| cost != 1);
    let is_drawing = grid == Some(Field::Lines) && layout.is_sized();

    let facts = context! {
        sizes => declare(layout, &[Layers, Rows, Cols]),
        coordinates => declare(layout, &[StartRow, StartCol, GoalRow, GoalCol]),
        long_numbers => declare(layout, &[Limit, Skipped]),
        squares => declare(layout, &[StartSquare, GoalSquare]),
        before_grid => variables_read(before),
        after_grid => variables_read(after),
        first_size => first_size.and_then(|field| field.slot()).map(variable),
        reads_one_side => before.contains(&Field::Read(Side)),
        drawing_comes_first => is_drawing && variables_read(before).is_empty(),
        is_counted => layout.counted,
        is_sized => layout.is_sized(),
        has_layers => layout.has(Layers),
        has_limit => layout.has(Limit),
        base => dialect.base,
        grid => grid.map(name),
        is_unicode => largest > 127 && grid != Some(Field::Ints),

        walls => symbols(&dialect.walls),
        fires => symbols(&dialect.fires),
        fireproof => symbols(&dialect.fireproof),
        start => describe(&dialect.start, "start", StartSquare),
        goal => describe(&dialect.goal, "goal", GoalSquare),
        has_start,
        has_goal => dialect.goal.rule != Rule::Unwanted,
        open_start => dialect.open_start,
        count_start => dialect.count_start,
        costs => dialect.costs.iter().filter_map(cost).collect_vec(),
        value_plus => dialect.value_plus,
        max_cost => MAX_COST,
        cells_have_costs => dialect.value_plus.is_some() || some_symbol_has_a_cost,
        moves => dialect.moves.iter().map(columns_of).collect_vec(),
        moves_have_costs => dialect.moves.iter().any(|way| way.price != 1),
        has_jumps => dialect.jumps(),
        uses_bfs => has_start && dialect.has_unit_costs(),
        uses_dijkstra => has_start && !dialect.has_unit_costs(),

        found => pieces(&dialect.found),
        not_found => pieces(&dialect.not_found),
        prints_case_number => dialect.prints(&Piece::CaseNumber),
        prints_distances => dialect.prints(&Piece::Distances),
        prints_reached => dialect.prints(&Piece::Reached),
        prints_route => dialect.prints_route(),
        prints_regions => dialect.prints_regions(),
    };
    TEMPLATES.iter().map(|template| fill(template, facts.clone())).collect()
}

/// The templates know grids, rules and pieces by the names of their variants.
fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}")
}

/// The C++ variable that `slot` is read into.
fn variable(slot: Slot) -> String {
    let name = name(slot);
    match slot {
        Side => "rows".into(),
        StartSquare => "from".into(),
        GoalSquare => "to".into(),
        _ => name[..1].to_lowercase() + &name[1..],
    }
}

/// The variables that the layout needs for `slots`. A constant comes with its value: `rows = 5`.
fn declare(layout: &Layout, slots: &[Slot]) -> Vec<String> {
    let declaration = |&slot: &Slot| {
        let is_side = matches!(slot, Rows | Cols);
        match layout.constant(slot).or(layout.constant(Side).filter(|_| is_side)) {
            Some(value) => Some(format!("{} = {}", variable(slot), number(value))),
            None => (is_side || layout.has(slot)).then(|| variable(slot)),
        }
    };
    slots.iter().filter_map(declaration).collect()
}

fn variables_read(fields: &[Field]) -> Vec<String> {
    let read = fields.iter().filter(|field| matches!(field, Field::Read(_)));
    read.filter_map(|field| field.slot().map(variable)).collect()
}

fn columns_of(&Move { by: (layers, rows, cols), jump, price }: &Move) -> Value {
    context! { layers, rows, cols, jumps => u8::from(jump), times => price }
}

/// The pieces of `template`, followed by a line break.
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

/// A character outside ASCII is written as one number that contains its UTF-8 bytes.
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
