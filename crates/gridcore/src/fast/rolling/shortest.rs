//! A depth-first search among the shortest paths to the goal, for a path that gives the cube a
//! wanted orientation.
//!
//! ```text
//!   S > .      S . .      Both routes are shortest, but they rotate the cube differently.
//!   . v .      v . .      A few such choices are enough to give every orientation,
//!   . > E      > > E      so the search seldom has to go back far.
//! ```
//!
//! A cube needs at least as many rolls as a shortest path has steps, so such a path is the best.
//!
//! The shortest paths come from the record of the aimed search.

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
    /// Cells, each with its distance from the start and with the cube's orientation there.
    stack: Vec<(Point, usize, Orientation)>,
}

impl Shortest {
    /// The length of a shortest path, or `None` if there is no path to the goal.
    pub(super) fn survey(&mut self, floor: &Floor, start: Point, goal: Point) -> Option<usize> {
        let detours = &mut self.detours;
        detours.reset(floor);
        let note = |part, count| {
            detours.note(part, count);
            true
        };
        self.aimed.search(floor, start, goal, Ending::AtTheGoal, note).unwrap_or(None)
    }

    /// Call this after `survey` returned `steps`. It rolls back from the goal in each `wanted`
    /// orientation, and succeeds if the cube arrives at the start in its first orientation.
    pub(super) fn suits(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        steps: usize,
        wanted: OrientationSet,
    ) -> bool {
        let size = floor.size();
        // The orientations that were tried in each cell. Pages of zeros cost nothing until they are
        // used.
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
