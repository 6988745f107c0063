//! Draws a search as text.

use crate::cases::answer_or;
use crate::grid::{Grid, Point, Size};
use std::fmt::Display;

/// Stands in a cell that no route has reached.
const NOT_REACHED: char = '-';
const END_OF_THE_ROUTE: char = '*';

/// Each cell's least cost. Before the cost is an arrow for each time that `route` leaves the cell.
///
/// `reached` has the cell and the cost of each state, cheapest first.
#[track_caller]
pub(super) fn draw<C: Copy + Display>(
    size: Size,
    reached: impl Iterator<Item = (Point, C)>,
    route: &[Point],
) -> Grid<String> {
    let mut costs = Grid::filled(size, None);
    for (at, cost) in reached {
        costs[at].get_or_insert(cost);
    }

    let mut marks = Grid::filled(size, String::new());
    // A step that stays in its cell, such as a turn, has no arrow.
    for step in route.windows(2).filter(|step| step[0] != step[1]) {
        marks[step[0]] += step[0].arrow_to(step[1]);
    }
    if let Some(&end) = route.last() {
        marks[end].push(END_OF_THE_ROUTE);
    }
    Grid::from_fn(size, |at| cell(&marks[at], costs[at]))
}

/// A cell is at least two characters wide, because a grid of single characters prints without
/// spaces, and `-1` would then look like one number.
pub(super) fn cell(marks: &str, cost: Option<impl Display>) -> String {
    format!("{:>2}", marks.to_string() + &answer_or(cost, NOT_REACHED))
}
