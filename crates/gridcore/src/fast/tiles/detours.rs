//! What an aimed search leaves behind: which cells it reached, after an even or odd number of detours.
//!
//! That is enough to walk back. Two neighbours are one step apart in their distances, and so differ
//! by at most one detour: the parity tells which of them the search reached first.

use super::TileCells;
use crate::fast::floor::Floor;
use crate::grid::Point;

#[derive(Default)]
pub(crate) struct Detours {
    /// For each tile, the even cells and the odd ones.
    reached: Vec<[u64; 2]>,
    across: usize,
}

impl Detours {
    /// Makes all of `floor` unreached.
    pub(crate) fn reset(&mut self, floor: &Floor) {
        self.reached.clear();
        self.reached.resize(floor.tiles().len(), [0; 2]);
        self.across = floor.tiles_across();
    }

    #[inline]
    pub(crate) fn note(&mut self, part: TileCells, detours: usize) {
        self.reached[part.tile][detours % 2] |= part.cells;
    }

    /// Whether a search from `start` to `goal` reached `at` in `steps`, given that it reached a
    /// neighbour in one step more.
    #[inline]
    pub(crate) fn took(&self, steps: usize, at: Point, start: Point, goal: Point) -> bool {
        let part = TileCells::of(at, self.across);
        // Less than no detours wraps round to an odd number, but such a cell would have none.
        let detours = (steps + at.steps_to(goal)).wrapping_sub(start.steps_to(goal)) / 2;
        self.reached[part.tile][detours % 2] & part.cells != 0
    }
}
