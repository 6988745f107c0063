//! The methods for steps up, down, left and right on one layer, from one start to one goal.
//!
//! Both methods first try the aimed search, which is by far the fastest on most boards. On some
//! boards the aimed search is slow. Then it gives up, and another search answers.

use super::general::EqualSteps;
use super::tiled::Levels;
use super::{tally, Findings, Method};
use crate::fast::corridors::{self, Corridors};
use crate::fast::floor::{Floor, SIDE};
use crate::fast::tiles::aimed::{Aimed, Ending, GaveUp};
use crate::fast::tiles::{detours::Detours, TileCells};
use crate::grid::Point;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

/// The fewest steps.
#[derive(Default)]
pub struct Distance {
    aimed: Aimed,
    narrow: Corridors<()>,
    many_ends: Levels,
}

impl Method for Distance {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let (start, goal) = match ends_of(board) {
            Some(ends) => ends,
            None => return self.many_ends.solve(dialect, board),
        };
        let floor = &board.floor;
        match aim(&mut self.aimed, floor, start, goal, Ending::AtTheGoal, |_, _| ()) {
            Ok(steps) => tally::of_steps(steps, board),
            Err(GaveUp) => {
                let steps = self.narrow.walk(floor, start, goal, |()| true).unwrap_or(None);
                tally::of_steps(steps, board)
            }
        }
    }
}

/// The first shortest route in the order of the moves.
#[derive(Default)]
pub struct Route {
    aimed: Aimed,
    detours: Detours,
    otherwise: EqualSteps,
}

impl Method for Route {
    /// The search starts at the goal. Then each step from the start can take the first move that
    /// leads nearer to the goal.
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let Route { aimed, detours, otherwise } = self;
        let floor = &board.floor;
        let are_open = |&(start, goal): &_| floor.is_open(start) && floor.is_open(goal);
        let (start, goal) = match ends_of(board).filter(are_open) {
            Some(ends) => ends,
            None => return otherwise.solve(dialect, board),
        };
        detours.reset(floor);
        let note = |part, count| detours.note(part, count);
        let steps = match aim(aimed, floor, goal, start, Ending::AfterTheRound, note) {
            Ok(steps) => steps,
            Err(GaveUp) => return otherwise.solve(dialect, board),
        };

        let size = board.layer;
        let mut findings = tally::of_steps(steps, board);
        let mut at = start;
        for left in (0..steps.map_or(0, |steps| steps + 1)).rev() {
            findings.route.push(size.index(at) as u32);
            let mut ends = board.moves.iter().filter_map(|way| size.leap(at, (way.by.1, way.by.2)));
            at = ends.find(|&to| left > 0 && detours.took(left - 1, to, goal, start)).unwrap_or(at);
        }
        findings
    }
}

/// The start and the goal, if there is one of each.
fn ends_of(board: &Board) -> Option<(Point, Point)> {
    Some((board.layer.point(board.starts.only()?), board.layer.point(board.goals.only()?)))
}

/// Runs the aimed search, and gives up if another search would be faster. `reached` is told of the
/// cells that the search reaches, and of the number of detours that lead to them.
#[inline]
fn aim(
    aimed: &mut Aimed,
    floor: &Floor,
    from: Point,
    to: Point,
    ending: Ending,
    mut reached: impl FnMut(TileCells, usize),
) -> Result<Option<usize>, GaveUp> {
    let tiles = floor.size().cells() / CELLS_IN_A_TILE;
    let is_large = tiles > TILES_OF_A_SMALL_BOARD;

    if corridors::suit(floor) {
        if !is_large {
            return Err(GaveUp);
        }
        // In corridors, the search goes on while a visit to a tile reaches many cells on average.
        let mut cells_ahead = (tiles - TILES_OF_A_SMALL_BOARD) as isize;
        return aimed.search(floor, from, to, ending, |part, detours| {
            reached(part, detours);
            cells_ahead += part.cells.count_ones() as isize - LEAST_CELLS_PER_VISIT;
            cells_ahead > 0
        });
    }

    if is_large && is_shut_in(aimed, floor, to, from, tiles / TILES_PER_LOOK_FROM_THE_GOAL) {
        return Ok(None);
    }
    // In rooms, the search goes on while a round visits many tiles on average. Each round adds one
    // detour. The first rounds are free, since they often find the goal.
    let free_rounds = (tiles + TILES_OF_A_SMALL_BOARD) / LEAST_VISITS_PER_ROUND;
    let mut visits = 0;
    aimed.search(floor, from, to, ending, |part, detours| {
        reached(part, detours);
        visits += 1;
        detours < free_rounds + visits / LEAST_VISITS_PER_ROUND
    })
}

// These numbers were measured with the benchmark. They change the speed, and never an answer.
const CELLS_IN_A_TILE: usize = SIDE * SIDE;
/// On a small board, a try that fails would be a large part of all the work.
const TILES_OF_A_SMALL_BOARD: usize = 256;
/// If a visit to a tile reaches fewer cells, it is faster to follow the corridors cell by cell.
const LEAST_CELLS_PER_VISIT: isize = 12;
/// If a round visits fewer tiles, the rooms are really one wide corridor.
const LEAST_VISITS_PER_ROUND: usize = 8;
/// The look from the goal may visit one tile for each 64 tiles of the board, so it costs little.
const TILES_PER_LOOK_FROM_THE_GOAL: usize = 64;

/// Whether a short search from `end` shows that walls cut it off from the `other` end. A search
/// from the `other` end would have to cover the whole board to show that.
fn is_shut_in(
    aimed: &mut Aimed,
    floor: &Floor,
    end: Point,
    other: Point,
    mut visits_left: usize,
) -> bool {
    let goes_on = |_, _| {
        visits_left -= 1;
        visits_left > 0
    };
    floor.is_open(other)
        && matches!(aimed.search(floor, end, other, Ending::AtTheGoal, goes_on), Ok(None))
}
