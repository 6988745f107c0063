//! Chooses the reader and the fastest methods that a dialect allows.

use crate::fast::floor::SIDE;
use crate::maze::dialect::{Dialect, Field, Move, Piece, Rule};
use crate::maze::read::{self, ReadGrid};
use crate::maze::solve::{self, general::General, NewMethod};
use crate::maze::Plan;

/// A function of `maze`, and its path for the source of a bundle.
type Part<F> = Option<(F, &'static str)>;

// Each macro makes the function and its path from one name, so the compiler checks the path too.
macro_rules! reader {
    ($module:ident) => {
        Some((read::$module::read, concat!("read::", stringify!($module), "::read")))
    };
}

macro_rules! method {
    ($module:ident::$name:ident) => {
        Some((
            solve::new::<solve::$module::$name>,
            concat!("solve::new::<solve::", stringify!($module), "::", stringify!($name), ">"),
        ))
    };
}

/// The plan for `dialect`.
pub fn choose(dialect: &Dialect) -> Plan {
    Plan {
        read_grid: reader(dialect).map(|part| part.0),
        search: search(dialect, true).map(|part| part.0),
        regions: regions(dialect, true).map(|part| part.0),
    }
}

/// The same plan as a Rust expression. Without `fast_paths`, it has only the plain methods. `read`
/// and `solve` must be in scope.
pub fn source(dialect: &Dialect, fast_paths: bool) -> String {
    fn spell<F>(part: Part<F>) -> String {
        part.map_or("None".into(), |(_, path)| format!("Some({path})"))
    }
    format!(
        "Plan {{ read_grid: {}, search: {}, regions: {} }}",
        spell(reader(dialect)),
        spell(search(dialect, fast_paths)),
        spell(regions(dialect, fast_paths)),
    )
}

fn reader(dialect: &Dialect) -> Part<ReadGrid> {
    match dialect.layout.grid()? {
        Field::Ints => reader!(ints),
        Field::Lines => reader!(drawing),
        Field::Json => reader!(json),
        _ => reader!(chars),
    }
}

fn search(dialect: &Dialect, fast_paths: bool) -> Part<NewMethod> {
    if dialect.start.rule == Rule::Unwanted {
        return None;
    }
    let seeks_a_mark = !matches!(dialect.goal.rule, Rule::Everywhere | Rule::Unwanted | Rule::Edge);
    let suits_tiles = dialect.has_unit_costs() && dialect.moves.iter().all(suits_tiles);
    let suits_aiming = suits_tiles
        && seeks_a_mark
        && dialect.moves.iter().all(Move::is_step)
        && dialect.fires.is_empty()
        && !dialect.layout.is_layered()
        && !dialect.prints(&Piece::Distances);
    let is_plain = !fast_paths || !General::suits(dialect);

    match dialect.prints_route() {
        _ if is_plain => method!(plain::Plain),
        true if suits_aiming => method!(sides::Route),
        false if suits_aiming => method!(sides::Distance),
        false if suits_tiles && dialect.layout.is_layered() => method!(tiled::Layers),
        false if suits_tiles => method!(tiled::Levels),
        _ if dialect.has_unit_costs() => method!(general::EqualSteps),
        _ => method!(general::General),
    }
}

fn regions(dialect: &Dialect, fast_paths: bool) -> Part<NewMethod> {
    if !dialect.prints_regions() {
        None
    } else if fast_paths && dialect.moves.iter().all(suits_tiles) {
        method!(tiled::Areas)
    } else {
        method!(plain::Joins)
    }
}

fn suits_tiles(way: &Move) -> bool {
    let (_, rows, cols) = way.by;
    !way.jump && rows.unsigned_abs().max(cols.unsigned_abs()) < SIDE
}
