//! The record of an aimed search: which cells it reached after an even number of detours, and which
//! after an odd number.
//!
//! That is enough to trace a path back. The distances of two neighbours differ by one step, so
//! their numbers of detours differ by at most 1. So the parity shows which neighbour is nearer to
//! the start.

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

    /// Whether the search from `start` to `goal` reached `at` in `steps`. It must have reached a
    /// neighbour of `at` in `steps + 1`.
    #[inline]
    pub(crate) fn took(&self, steps: usize, at: Point, start: Point, goal: Point) -> bool {
        let part = TileCells::of(at, self.across);
        // A count of -1 wraps around to an odd number. Such a cell really has 0 detours, which is
        // even.
        let detours = (steps + at.steps_to(goal)).wrapping_sub(start.steps_to(goal)) / 2;
        self.reached[part.tile][detours % 2] & part.cells != 0
    }
}
