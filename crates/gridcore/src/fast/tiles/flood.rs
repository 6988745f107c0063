//! The regions (connected components) of a board, by a flood fill that takes one tile at a time.
//!
//! ```text
//!   a a # b | b #      Take any floor cell that is left, and flood its tile from there.
//!   # a # # | b b      Cells that cross an edge wait on a stack, and then flood their own tile.
//!   a a a # | # b      When the stack is empty, one region has been taken off the board.
//! ```
//!
//! Every move has an opposite move, so the cells that one cell can reach are exactly its region. No
//! distances are needed, so the order does not matter. There is no recursion.

use super::moves::{king, spread, Landing, Sides, Stencil, TileMoves, DIAGONAL, STEP};
use super::tiling::Tiling;
use super::{closure, TileCells};
use crate::fast::floor::Floor;
use crate::fast::queue::Queue;

/// The memory of the fill.
#[derive(Default)]
pub(crate) struct Flood {
    /// For each tile, the floor that is in no region yet.
    open: Vec<u64>,
    spills: Queue<TileCells>,
}

impl Landing for Flood {
    #[inline(always)]
    fn land(&mut self, part: TileCells) {
        let is_new = self.open.get(part.tile).map_or(false, |free| free & part.cells != 0);
        self.spills.push_if(is_new, part);
    }
}

impl Flood {
    /// Calls `found(region, part)` for all the floor, one region after another, from region 0.
    pub(crate) fn regions(
        &mut self,
        floor: &Floor,
        tiling: Tiling,
        moves: &TileMoves,
        found: impl FnMut(usize, TileCells),
    ) {
        self.open.clear();
        self.open.resize(tiling.tile_count(), 0);
        tiling.lay_out(floor, |part| self.open[part.tile] = part.cells);
        // The compiler makes faster code for moves that it knows at compile time.
        match moves.shapes[..] {
            [STEP] => self.fill(Sides, tiling, moves.stairs, found),
            [STEP, DIAGONAL] => self.fill(king, tiling, moves.stairs, found),
            _ => self.fill(|from| spread(from, &moves.shapes), tiling, moves.stairs, found),
        }
    }

    #[inline(always)]
    fn fill(
        &mut self,
        moves: impl Stencil,
        tiling: Tiling,
        stairs: bool,
        mut found: impl FnMut(usize, TileCells),
    ) {
        // The compiler can keep the cursors of a local variable in registers.
        let mut board = Flood { open: std::mem::take(&mut self.open), spills: self.spills.fresh() };
        let mut region = 0;
        for first in 0..board.open.len() {
            while board.open[first] != 0 {
                board.land(TileCells {
                    tile: first,
                    cells: 1 << board.open[first].trailing_zeros(),
                });
                while let Some(TileCells { tile, cells }) = board.spills.pop_newest() {
                    let free = board.open[tile];
                    if cells & free == 0 {
                        continue;
                    }
                    let cells = closure(cells & free, |from| moves.within(from) & free);
                    let flooded = TileCells { tile, cells };
                    board.open[tile] ^= cells;
                    found(region, flooded);
                    moves.beyond(flooded, tiling.across, &mut board);
                    if stairs {
                        board.take_stairs(flooded, tiling.per_layer);
                    }
                }
                region += 1;
            }
        }
        *self = board;
    }
}
