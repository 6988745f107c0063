//! Searches on a board of a byte a cell, with a wall all round it: sentinels.
//!
//! ```text
//!   # # # #      A row of wall lies above and below, and one column of wall serves both sides.
//!   . . . #      So a step only adds to a cell's index, and needs no check at the edge. A cell that
//!   . # . #      has been reached turns into a wall, so there is no visited set either.
//!   # # # #
//! ```

pub(crate) mod dial;
pub(crate) mod trail;

use super::floor::Floor;

/// In any search's byte, the bit that marks a goal.
const GOAL: u8 = 0x80;

#[derive(Default)]
struct Padded {
    bytes: Vec<u8>,
    cols: usize,
}

impl Padded {
    /// Gives each cell of `floor` the byte `open`, and each wall 0.
    fn lay_out(&mut self, floor: &Floor, open: u8) {
        let size = floor.size();
        self.cols = size.cols;
        self.bytes.clear();
        self.bytes.resize(self.stride(), 0);
        for row in 0..size.rows {
            let (band, bit) = floor.band(row);
            self.bytes.extend(band[..=size.cols].iter().map(|byte| {
                if byte & bit != 0 {
                    open
                } else {
                    0
                }
            }));
        }
        self.bytes.resize((size.rows + 2) * self.stride(), 0);
    }

    /// Sets `bit` on each of `cells`.
    fn mark(&mut self, cells: impl Iterator<Item = usize>, bit: u8) {
        for cell in cells {
            let at = self.index(cell);
            self.bytes[at] |= bit;
        }
    }

    /// What a step down adds to an index.
    fn stride(&self) -> usize {
        self.cols + 1
    }

    /// The index of the cell of this number in reading order.
    fn index(&self, cell: usize) -> usize {
        self.stride() + cell + cell / self.cols
    }

    /// The inverse of `index`.
    fn cell(&self, index: u32) -> u32 {
        index - index / self.stride() as u32 - self.cols as u32
    }
}
