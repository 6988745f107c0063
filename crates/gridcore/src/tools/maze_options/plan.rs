//! Chooses the reader and the fastest methods that a dialect allows.

use crate::fast::floor::SIDE;
use crate::fast::padded::dial::MAX_PRICE;
use crate::maze::dialect::{Dialect, Field, Move, Piece, Rule};
use crate::maze::read::ReadGrid;
use crate::maze::solve::NewMethod;
use crate::maze::Plan;

/// A function of `maze`, and how a bundle names it.
type Part<F> = Option<(F, &'static str)>;

/// One spelling gives both, so the compiler checks the name that a bundle will use.
macro_rules! part {
    ($($name:ident)::+) => {
        Some((crate::maze$(::$name)+, concat!("gridcore::maze" $(, "::", stringify!($name))+)))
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

/// The same plan as a Rust expression, or one without `fast_paths`.
pub fn source(dialect: &Dialect, fast_paths: bool) -> String {
    fn spell<F>(part: Part<F>) -> String {
        part.map_or("None".into(), |(_, path)| format!("Some({path})"))
    }
    format!(
        "gridcore::maze::Plan {{ read_grid: {}, search: {}, regions: {} }}",
        spell(reader(dialect)),
        spell(search(dialect, fast_paths)),
        spell(regions(dialect, fast_paths)),
    )
}

fn reader(dialect: &Dialect) -> Part<ReadGrid> {
    match dialect.layout.grid()? {
        Field::Ints => part!(read::ints::read),
        Field::Lines => part!(read::drawing::read),
        Field::Json => part!(read::json::read),
        _ => part!(read::chars::read),
    }
}

fn search(dialect: &Dialect, fast_paths: bool) -> Part<NewMethod> {
    if dialect.start.rule == Rule::Unwanted {
        return None;
    }
    let unit = dialect.has_unit_costs();
    let sides = dialect.moves.iter().all(|leap| leap.is_step() && leap.price == 1);
    let seeks_goal = !matches!(dialect.goal.rule, Rule::Everywhere | Rule::Unwanted);
    let simple = sides && seeks_goal && !dialect.layout.is_layered();
    let has_few_goals = dialect.goal.rule != Rule::Edge;
    let route = dialect.prints_route();

    if !fast_paths || dialect.prints(&Piece::Distances) || (route && !(simple && unit)) {
        part!(solve::plain::new)
    } else if route {
        part!(solve::route::new)
    } else if simple && !unit && has_only_cheap_cells(dialect) {
        part!(solve::dial::new)
    } else if simple && !unit {
        part!(solve::costs::new)
    } else if simple && has_few_goals && dialect.fires.is_empty() {
        part!(solve::steps::new)
    } else if unit && dialect.moves.iter().all(suits_tiles) {
        part!(solve::wave::new)
    } else {
        part!(solve::plain::new)
    }
}

fn regions(dialect: &Dialect, fast_paths: bool) -> Part<NewMethod> {
    if !dialect.prints_regions() {
        None
    } else if fast_paths && dialect.moves.iter().all(suits_tiles) {
        part!(solve::flood::new)
    } else {
        part!(solve::joins::new)
    }
}

/// A character's value is a digit, but a number's may be anything.
fn has_only_cheap_cells(dialect: &Dialect) -> bool {
    let has_numbers = matches!(dialect.layout.grid(), Some(Field::Ints | Field::Json));
    !(has_numbers && dialect.value_plus.is_some())
        && dialect.costs.iter().all(|&(_, cost)| cost <= MAX_PRICE.into())
}

fn suits_tiles(leap: &Move) -> bool {
    let (_, rows, cols) = leap.by;
    !leap.jump && rows.unsigned_abs().max(cols.unsigned_abs()) < SIDE
}
