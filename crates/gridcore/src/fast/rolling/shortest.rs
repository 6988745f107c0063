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
//! The routes come from the aimed search, which tells how many detours each cell took. A neighbour
//! is one step nearer to the start or one step farther, and the two cases differ by exactly one
//! detour. So it is enough to keep whether that number is even or odd.

use super::{bit, members, Turns};
use crate::cube::Orientation;
use crate::fast::floor::Floor;
use crate::fast::tiles::aimed::Aimed;
use crate::fast::tiles::Patch;
use crate::grid::Point;

#[derive(Default)]
pub(super) struct Shortest {
    aimed: Aimed,
    /// For each tile, the cells reached after an even and after an odd number of detours.
    reached: Vec<[u64; 2]>,
    /// Cells, each with its steps from the start and with how the cube lies there.
    stack: Vec<(Point, usize, Orientation)>,
}

impl Shortest {
    /// A walker's fewest steps, or `None` if not even a walker can reach the goal.
    pub(super) fn survey(&mut self, floor: &Floor, start: Point, goal: Point) -> Option<usize> {
        let reached = &mut self.reached;
        reached.clear();
        reached.resize(floor.tiles().len(), [0; 2]);
        self.aimed.search(floor, start, goal, |patch, detours| {
            reached[patch.tile][detours % 2] |= patch.cells;
        })
    }

    /// After a survey that took `steps`: rolls back from the goal in each `wanted` orientation, and
    /// succeeds if the cube comes to the start unturned.
    pub(super) fn suits(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        steps: usize,
        wanted: Turns,
    ) -> bool {
        let size = floor.size();
        // For each cell, the orientations tried. Few are touched, and fresh pages cost nothing.
        let mut tried: Vec<Turns> = vec![0; size.cells()];
        self.stack.clear();
        self.stack.extend(members(wanted).map(|turn| (goal, steps, turn)));
        while let Some((at, steps, turn)) = self.stack.pop() {
            if steps == 0 {
                if turn == Orientation::default() {
                    return true;
                }
                continue;
            }
            for (way, before) in size.steps(at) {
                // The detours that `before` took, if it is one step nearer to the start.
                let detours =
                    (steps - 1 + before.steps_to(goal)).wrapping_sub(start.steps_to(goal)) / 2;
                let patch = Patch::of(before, floor.tiles_across());
                if self.reached[patch.tile][detours % 2] & patch.cells == 0 {
                    continue;
                }
                let turn = turn.roll(way);
                let tried = &mut tried[size.index(before)];
                if *tried & bit(turn) == 0 {
                    *tried |= bit(turn);
                    self.stack.push((before, steps - 1, turn));
                }
            }
        }
        false
    }
}
