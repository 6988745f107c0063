//! The tiles of a board, laid out so that no move needs a check at the edge.
//!
//! ```text
//!   . . . . . # #      Each layer begins a new band of tiles. Right of it and below it lies at
//!   . layer 1 # #      least as much wall as a move is long, so a move off any side lands in a
//!   # # # # # # #      wall, or in a tile that does not exist. A step to the next layer keeps its
//!   . . . . . # #      place in the tile, and only adds to the tile's number.
//!   . layer 2 # #
//! ```

use super::moves::TileMoves;
use super::{top_rows, TileCells};
use crate::fast::floor::{word, Floor, SIDE};
use crate::grid::{Point, Size};

/// Where each cell of a board lies among the tiles.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tiling {
    pub(crate) layer: Size,
    layers: usize,
    /// The number of tiles in a band.
    pub(super) across: usize,
    /// The number of tiles in a layer.
    pub(super) per_layer: usize,
}

impl Tiling {
    /// For `floor`, on which layers of size `layer` lie one below the other.
    pub(crate) fn new(floor: &Floor, layer: Size, moves: &TileMoves) -> Tiling {
        let reach = moves.shapes.iter().fold(1, |reach, shape| shape.1.max(reach));
        let tiles_for = |cells: usize| (cells + reach + SIDE - 1) / SIDE;
        let across = tiles_for(layer.cols);
        let layers = floor.size().rows / layer.rows;
        Tiling { layer, layers, across, per_layer: across * tiles_for(layer.rows) }
    }

    pub(crate) fn tile_count(self) -> usize {
        self.layers * self.per_layer
    }

    /// Calls `put` with the floor cells of each tile.
    #[inline]
    pub(super) fn lay_out(self, floor: &Floor, mut put: impl FnMut(TileCells)) {
        for layer in 0..self.layers {
            for row in (0..self.layer.rows).step_by(SIDE) {
                // A band of a later layer may lie across two bands of the floor.
                let height = SIDE.min(self.layer.rows - row);
                let first = layer * self.layer.rows + row;
                let skipped = first % SIDE;
                let upper = floor.band(first).0.chunks_exact(SIDE).map(word);
                let lower = floor.band(first + height - 1).0.chunks_exact(SIDE).map(word);
                let tiles = layer * self.per_layer + row / SIDE * self.across..;
                for (tile, (upper, lower)) in tiles.zip(upper.zip(lower)) {
                    let from_upper = (upper & !top_rows(skipped)) >> skipped;
                    let from_lower = (lower & top_rows(skipped)) << (SIDE - skipped);
                    put(TileCells { tile, cells: (from_upper | from_lower) & top_rows(height) });
                }
            }
        }
    }

    /// The cell of this number in reading order.
    #[inline]
    pub(crate) fn locate(self, cell: usize) -> TileCells {
        let mut part = TileCells::of(self.layer.point(cell % self.layer.cells()), self.across);
        part.tile += cell / self.layer.cells() * self.per_layer;
        part
    }

    /// Calls `visit` with each cell of `part`, on a board of one layer.
    #[inline]
    pub(crate) fn each_point(self, part: TileCells, mut visit: impl FnMut(Point)) {
        // A 32-bit division is faster.
        let top = (part.tile as u32 / self.across as u32) as usize * SIDE;
        let left = (part.tile as u32 % self.across as u32) as usize * SIDE;
        let mut cells = part.cells;
        while cells != 0 {
            let bit = cells.trailing_zeros() as usize;
            visit(Point { row: top + bit % SIDE, col: left + bit / SIDE });
            cells ^= 1 << bit;
        }
    }

    /// Replaces `tiles` by the set of `cells`. If there are no cells, `tiles` is left empty.
    pub(crate) fn scatter(self, cells: impl Iterator<Item = usize>, tiles: &mut Vec<u64>) {
        tiles.clear();
        for part in cells.map(|cell| self.locate(cell)) {
            if tiles.is_empty() {
                tiles.resize(self.tile_count(), 0);
            }
            tiles[part.tile] |= part.cells;
        }
    }
}
