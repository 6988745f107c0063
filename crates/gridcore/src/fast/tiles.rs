//! Searches that move 64 cells at once, as an 8 × 8 tile in a `u64`: bit-parallel search.
//!
//! ```text
//!   0  8 16 .. 56      These are the bits of a tile. A byte is a column, so a step is a shift:
//!   1  9 17 .. 57
//!   :  :  :     :      up  >> 1      down  << 1      left  >> 8      right  << 8
//!   7 15 23 .. 63
//! ```
//!
//! The cells on an edge step into the next tile, at its opposite edge.

pub(crate) mod aimed;
pub(crate) mod detours;
pub(crate) mod flood;
pub(crate) mod moves;
pub(crate) mod tiling;
pub(crate) mod wave;

use super::floor::SIDE;
use crate::grid::Point;

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub(crate) struct TileCells {
    /// The tile's number in reading order.
    pub(crate) tile: usize,
    pub(crate) cells: u64,
}

impl TileCells {
    /// The one cell `at`, on a board that is `across` tiles wide.
    #[inline]
    pub(crate) fn of(at: Point, across: usize) -> TileCells {
        let tile = at.row / SIDE * across + at.col / SIDE;
        TileCells { tile, cells: 1 << (at.col % SIDE * SIDE + at.row % SIDE) }
    }

    /// The cells one step away in the tiles above, below, left and right. A tile that is off the
    /// board gets a number after the last tile. A step off the left or right side lands in the
    /// padding.
    #[inline]
    fn beyond(self, across: usize) -> [TileCells; 4] {
        let TileCells { tile, cells } = self;
        [
            TileCells { tile: tile.wrapping_sub(across), cells: (cells & TOP_ROW) << 7 },
            TileCells { tile: tile + across, cells: (cells & BOTTOM_ROW) >> 7 },
            TileCells { tile: tile.wrapping_sub(1), cells: cells << 56 },
            TileCells { tile: tile + 1, cells: cells >> 56 },
        ]
    }
}

/// The cells one step from `cells` within their tile.
#[inline]
fn around(cells: u64) -> u64 {
    (cells & !TOP_ROW) >> 1 | (cells & !BOTTOM_ROW) << 1 | cells >> 8 | cells << 8
}

/// The top `count` rows of a tile, from none to all eight.
#[inline]
fn top_rows(count: usize) -> u64 {
    TOP_ROW * ((1 << count) - 1)
}

/// `cells`, and all cells that repeated `step`s lead to.
#[inline(always)]
fn closure(mut cells: u64, step: impl Fn(u64) -> u64) -> u64 {
    loop {
        // A few needless steps cost less than a branch that the processor predicts wrongly.
        for _ in 0..3 {
            cells |= step(cells);
        }
        let grown = cells | step(cells);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
