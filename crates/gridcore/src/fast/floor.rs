//! Which cells can be entered, with one bit for each cell: a bitboard.
//!
//! Eight rows make a band. In a band, a byte is a column and a bit is a row:
//!
//! ```text
//!           byte 0  1  2  3  4  5  6  7 | 8  9 10 11 12 13 14 15
//!   row 0  bit 0 .  .  #  .  .  .  .  . | .  #  .  #  #  #  #  #
//!   row 1  bit 1 .  #  #  .  .  #  .  . | .  .  .  #  #  #  #  #
//!    ...         '------ a tile ------'            '- padding -'
//! ```
//!
//! So reading a row does the same operation on every byte, and the compiler can vectorise that.
//! Also, eight bytes of a band are an 8 × 8 tile in one `u64`. A bit is 1 for floor. Each band ends
//! with at least one column of wall, so a step off the left or right side meets a wall.

pub(crate) mod bulk;

use crate::grid::{Point, Size};

/// The rows in a band, and the columns in a tile.
pub(crate) const SIDE: usize = 8;

/// The walls and the floor of a board, filled in reading order.
#[derive(Default)]
pub struct Floor {
    bytes: Vec<u8>,
    /// Counts the finished rows. The first row decides the width.
    size: Size,
    /// The bytes in a band.
    stride: usize,
    /// Cells so far in the row being filled.
    col: usize,
}

impl Floor {
    /// The size of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `at`, which is on the board, can be entered.
    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.bytes[at.row / SIDE * self.stride + at.col] & row_bit(at.row) != 0
    }

    pub(crate) fn restart(&mut self) {
        self.bytes.clear();
        self.size = Size::default();
        self.stride = 0;
        self.col = 0;
    }

    /// Turns an empty `Floor` into a board of `size` without walls.
    pub(crate) fn open_all(&mut self, size: Size) {
        self.size = size;
        self.stride = stride_of(size.cols);
        for top in (0..size.rows).step_by(SIDE) {
            let rows = u8::MAX >> SIDE.saturating_sub(size.rows - top);
            self.bytes.resize(self.bytes.len() + size.cols, rows);
            self.bytes.resize(self.bytes.len() + self.stride - size.cols, 0);
        }
    }

    /// The cell that will be pushed next.
    #[inline]
    pub(crate) fn next(&self) -> Point {
        Point { row: self.size.rows, col: self.col }
    }

    /// The number of that cell in reading order.
    #[inline]
    pub(crate) fn filled(&self) -> usize {
        self.size.cells() + self.col
    }

    /// Room for `count` more cells. Memory grows as the data arrives, since a header may be wrong.
    #[inline]
    fn room(&mut self, count: usize) -> &mut [u8] {
        let from = self.size.rows / SIDE * self.stride + self.col;
        if self.bytes.len() < from + count + SIDE {
            // Reserve one eighth more, so that the vector seldom has to grow.
            self.bytes.resize(self.bytes.len().max(from + count) * 9 / 8 + 64, 0);
        }
        &mut self.bytes[from..]
    }

    #[inline]
    pub(crate) fn push(&mut self, open: bool) {
        self.room(1)[0] |= u8::from(open) << (self.size.rows % SIDE);
        self.col += 1;
    }

    /// Pushes a cell for each of `cells`.
    #[inline]
    pub(crate) fn push_all<T>(&mut self, cells: &[T], is_open: impl Fn(&T) -> bool) {
        let bit = row_bit(self.size.rows);
        for (byte, cell) in self.room(cells.len()).iter_mut().zip(cells) {
            *byte |= if is_open(cell) { bit } else { 0 };
        }
        self.col += cells.len();
    }

    #[inline]
    pub(crate) fn end_row(&mut self) {
        self.size = Size { rows: self.size.rows + 1, cols: self.col };
        self.stride = stride_of(self.col);
        self.col = 0;
    }

    /// The band that holds `row`, with its padding, and the row's bit in each byte.
    #[inline]
    pub(crate) fn band(&self, row: usize) -> (&[u8], u8) {
        (&self.bytes[row / SIDE * self.stride..][..self.stride], row_bit(row))
    }

    /// How many tiles a band has.
    pub(crate) fn tiles_across(&self) -> usize {
        self.stride / SIDE
    }

    /// The tiles in reading order.
    #[inline]
    pub(crate) fn tiles(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        let bands = (self.size.rows + SIDE - 1) / SIDE;
        self.bytes[..bands * self.stride].chunks_exact(SIDE).map(word)
    }

    /// How many cells can be entered.
    pub(crate) fn open_cells(&self) -> usize {
        self.tiles().map(|tile| tile.count_ones() as usize).sum()
    }
}

/// The bytes in a band of `cols` columns, with its padding.
#[inline]
fn stride_of(cols: usize) -> usize {
    (cols / SIDE + 1) * SIDE
}

#[inline]
fn row_bit(row: usize) -> u8 {
    1 << (row % SIDE)
}

/// The first eight of `bytes` as one number, the first byte lowest.
#[inline]
pub(crate) fn word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}
