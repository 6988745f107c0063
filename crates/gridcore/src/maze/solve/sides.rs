//! The methods for steps up, down, left and right on one layer, from one start to one goal.
//!
//! Both try the aimed search, which is the quickest by far where it goes well. Where it does not,
//! they change over to a search that takes the same time on any board.

use super::general::EqualSteps;
use super::tiled::Levels;
use super::{tally, Findings, Method};
use crate::fast::corridors::{self, Corridors};
use crate::fast::floor::Floor;
use crate::fast::tiles::aimed::{Aimed, Ending, GaveUp};
use crate::fast::tiles::{detours::Detours, Patch};
use crate::grid::Point;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

/// On a board of fewer tiles, a try that fails would be a large part of the work.
const WORTH_A_TRY: isize = 256;
/// In corridors, the aimed search pays if it floods so many cells of a tile at a time.
const CELLS_A_PATCH: isize = 12;
/// In rooms, it pays if a round floods so many patches. With fewer, the rooms are a wide corridor.
const PATCHES_A_ROUND: isize = 8;

/// The fewest steps.
#[derive(Default)]
pub struct Steps {
    aimed: Aimed,
    narrow: Corridors<()>,
    many_ends: Levels,
}

impl Method for Steps {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let (start, goal) = match ends_of(board) {
            Some(ends) => ends,
            None => return self.many_ends.solve(dialect, board),
        };
        let floor = &board.floor;
        match aim(&mut self.aimed, floor, start, goal, Ending::AtTheGoal, |_, _| ()) {
            Ok(steps) => report("aimed", steps, board),
            Err(GaveUp) => {
                let steps = self.narrow.walk(floor, start, goal, |()| true).unwrap_or(None);
                report("corridors", steps, board)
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
    /// It searches from the goal, so that each step from the start can take the first move that
    /// leads nearer.
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let Route { aimed, detours, otherwise } = self;
        let floor = &board.floor;
        let are_open = |&(start, goal): &_| floor.is_open(start) && floor.is_open(goal);
        let (start, goal) = match ends_of(board).filter(are_open) {
            Some(ends) => ends,
            None => return otherwise.solve(dialect, board),
        };
        detours.reset(floor);
        let note = |patch, count| detours.note(patch, count);
        let steps = match aim(aimed, floor, goal, start, Ending::AfterTheRound, note) {
            Ok(steps) => steps,
            Err(GaveUp) => return otherwise.solve(dialect, board),
        };

        let size = board.layer;
        let mut findings = report("aimed route", steps, board);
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

fn report(searched_by: &'static str, steps: Option<usize>, board: &Board) -> Findings<'static> {
    Findings { searched_by, ..tally::of_steps(steps, board) }
}

/// The aimed search, for as long as it pays.
#[inline]
fn aim(
    aimed: &mut Aimed,
    floor: &Floor,
    from: Point,
    to: Point,
    ending: Ending,
    mut reached: impl FnMut(Patch, usize),
) -> Result<Option<usize>, GaveUp> {
    let tiles = floor.size().cells() as isize / 64;
    if corridors::suit(floor) {
        let mut credit = tiles - WORTH_A_TRY;
        if credit < 0 {
            return Err(GaveUp);
        }
        return aimed.search(floor, from, to, ending, |patch, detours| {
            reached(patch, detours);
            credit += patch.cells.count_ones() as isize - CELLS_A_PATCH;
            credit > 0
        });
    }
    if tiles > WORTH_A_TRY && is_shut_in(aimed, floor, to, from) {
        return Ok(None);
    }
    let mut credit = tiles + WORTH_A_TRY;
    aimed.search(floor, from, to, ending, |patch, detours| {
        reached(patch, detours);
        credit += 1;
        credit > detours as isize * PATCHES_A_ROUND
    })
}

/// Whether a few steps from `end` show that it is cut off from the `other`. From there, that takes
/// a search of the whole board.
fn is_shut_in(aimed: &mut Aimed, floor: &Floor, end: Point, other: Point) -> bool {
    let mut patches_left = floor.size().cells() / 4096;
    let goes_on = |_, _| {
        patches_left -= 1;
        patches_left > 0
    };
    floor.is_open(other)
        && matches!(aimed.search(floor, end, other, Ending::AtTheGoal, goes_on), Ok(None))
}
