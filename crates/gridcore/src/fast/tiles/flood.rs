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
    /// Tells `found(region, part)` of all the floor, region after region, from region 0.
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
        // The compiler makes quicker code for the moves that it can see.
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
        // As a local value, its cursors live in registers.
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
