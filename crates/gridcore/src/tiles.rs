//! Searches with unit steps that move 64 cells at once, as an 8 × 8 tile in a `u64`.
//!
//! In a tile a byte is a column and a bit is a row, so a step is a shift: by 1 up or down, by 8
//! left or right. The cells on an edge step into the next tile, at its opposite edge.

mod aimed;
mod wave;

use crate::floor::Floor;
use crate::queue::Queue;

const TOP: u64 = 0x0101_0101_0101_0101;
const BOTTOM: u64 = TOP << 7;

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
struct Patch {
    tile: u32,
    cells: u64,
}

/// The memory of the tile searches.
#[derive(Default)]
pub(crate) struct Tiles {
    /// The floor that is not yet reached.
    open: Vec<u64>,
    /// The cells of each tile that wait for their turn.
    waiting: Vec<u64>,
    goals: Vec<u64>,
    now: Queue<Patch>,
    next: Queue<Patch>,
}

fn refill(open: &mut Vec<u64>, floor: &Floor) {
    open.clear();
    open.extend(floor.tiles());
}

/// The cells one step from `cells` within their tile.
#[inline]
fn around(cells: u64) -> u64 {
    (cells & !TOP) >> 1 | (cells & !BOTTOM) << 1 | cells >> 8 | cells << 8
}

/// The cells one step from `cells` in the tiles above, below, left and right. A tile off the
/// board has a number past the last, and a step off the side lands in a band's column of wall.
#[inline]
fn beyond(tile: u32, across: u32, cells: u64) -> [Patch; 4] {
    [
        Patch { tile: tile.wrapping_sub(across), cells: (cells & TOP) << 7 },
        Patch { tile: tile + across, cells: (cells & BOTTOM) >> 7 },
        Patch { tile: tile.wrapping_sub(1), cells: cells << 56 },
        Patch { tile: tile + 1, cells: cells >> 56 },
    ]
}
