//! Looks among a walker's shortest routes for one that suits the cube, by depth-first search.
//!
//! ```text
//!   S > .      S . .      Both routes are shortest, but they turn the cube differently.
//!   . v .      v . .      A few corners that can be cut either way give every orientation,
//!   . > E      > > E      so the search seldom backs up far.
//! ```
//!
//! No cube needs fewer rolls than a walker needs steps, so such a route is the best.
//!
//! The routes come from what the aimed search leaves behind.

use super::{bit, members, OrientationSet};
use crate::cube::Orientation;
use crate::fast::floor::Floor;
use crate::fast::tiles::aimed::{Aimed, Ending};
use crate::fast::tiles::detours::Detours;
use crate::grid::Point;

#[derive(Default)]
pub(super) struct Shortest {
    aimed: Aimed,
    detours: Detours,
    /// Cells, each with its steps from the start and with how the cube lies there.
    stack: Vec<(Point, usize, Orientation)>,
}

impl Shortest {
    /// A walker's fewest steps, or `None` if not even a walker can reach the goal.
    pub(super) fn survey(&mut self, floor: &Floor, start: Point, goal: Point) -> Option<usize> {
        let detours = &mut self.detours;
        detours.reset(floor);
        let note = |part, count| {
            detours.note(part, count);
            true
        };
        self.aimed.search(floor, start, goal, Ending::AtTheGoal, note).unwrap_or(None)
    }

    /// After a survey that took `steps`: rolls back from the goal in each `wanted` orientation, and
    /// succeeds if the cube comes to the start unturned.
    pub(super) fn suits(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        steps: usize,
        wanted: OrientationSet,
    ) -> bool {
        let size = floor.size();
        // For each cell, the orientations tried. Few are touched, and fresh pages cost nothing.
        let mut tried: Vec<OrientationSet> = vec![0; size.cells()];
        self.stack.clear();
        self.stack.extend(members(wanted).map(|orientation| (goal, steps, orientation)));
        while let Some((at, steps, orientation)) = self.stack.pop() {
            if steps == 0 {
                if orientation == Orientation::default() {
                    return true;
                }
                continue;
            }
            for (way, before) in size.steps(at) {
                if !self.detours.took(steps - 1, before, start, goal) {
                    continue;
                }
                let orientation = orientation.roll(way);
                let tried = &mut tried[size.index(before)];
                if *tried & bit(orientation) == 0 {
                    *tried |= bit(orientation);
                    self.stack.push((before, steps - 1, orientation));
                }
            }
        }
        false
    }
}
