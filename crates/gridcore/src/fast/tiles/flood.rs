//! The regions of a board, by flood fill a tile at a time: connected-component labelling.
//!
//! ```text
//!   a a # b | b #      Take any floor that is left, and flood it as far as it goes in its tile.
//!   # a # # | b b      What spills over an edge waits on a stack, and floods its own tile in turn.
//!   a a a # | # b      When the stack is empty, one region has been taken off the board.
//! ```
//!
//! Every move can be undone, so the cells that one cell reaches are exactly its region. No distance
//! is wanted, so the order does not matter, and nothing recurses.

use super::moves::{spread, Landing, Leaps, Sides, Stencil, DIAGONAL, STEP};
use super::tiling::Sheet;
use super::{closure, Patch};
use crate::fast::floor::Floor;
use crate::fast::queue::Queue;

/// The memory of the fill.
#[derive(Default)]
pub(crate) struct Flood {
    /// For each tile, the floor that is in no region yet.
    open: Vec<u64>,
    spills: Queue<Patch>,
}

impl Landing for Flood {
    #[inline(always)]
    fn land(&mut self, patch: Patch) {
        let is_new = self.open.get(patch.tile).map_or(false, |free| free & patch.cells != 0);
        self.spills.push_if(is_new, patch);
    }
}

impl Flood {
    /// Tells `found(region, patch)` of all the floor, region after region, from region 0.
    pub(crate) fn regions(
        &mut self,
        floor: &Floor,
        sheet: Sheet,
        leaps: &Leaps,
        found: impl FnMut(usize, Patch),
    ) {
        self.open.clear();
        self.open.resize(sheet.tile_count(), 0);
        sheet.lay_out(floor, |patch| self.open[patch.tile] = patch.cells);
        // The compiler makes quicker code for the moves that it can see.
        match leaps.shapes[..] {
            [STEP] => self.fill(Sides, sheet, leaps.stairs, found),
            [STEP, DIAGONAL] => {
                self.fill(|from| spread(from, &[STEP, DIAGONAL]), sheet, leaps.stairs, found)
            }
            _ => self.fill(|from| spread(from, &leaps.shapes), sheet, leaps.stairs, found),
        }
    }

    #[inline(always)]
    fn fill(
        &mut self,
        moves: impl Stencil,
        sheet: Sheet,
        stairs: bool,
        mut found: impl FnMut(usize, Patch),
    ) {
        // As a local value, its cursors live in registers.
        let mut board = Flood { open: std::mem::take(&mut self.open), spills: self.spills.fresh() };
        let mut region = 0;
        for first in 0..board.open.len() {
            while board.open[first] != 0 {
                board.land(Patch { tile: first, cells: 1 << board.open[first].trailing_zeros() });
                while let Some(Patch { tile, cells }) = board.spills.pop_newest() {
                    let free = board.open[tile];
                    if cells & free == 0 {
                        continue;
                    }
                    let cells = closure(cells & free, |from| moves.within(from) & free);
                    let flooded = Patch { tile, cells };
                    board.open[tile] ^= cells;
                    found(region, flooded);
                    moves.beyond(flooded, sheet.across, &mut board);
                    if stairs {
                        board.take_stairs(flooded, sheet.per_layer);
                    }
                }
                region += 1;
            }
        }
        *self = board;
    }
}
