//! Which cells can be entered, at one bit a cell.
//!
//! Eight rows make a band, in which a byte is a column and a bit is a row. Reading a row is then
//! the same operation on every byte, which the compiler vectorises, and any eight bytes of a band
//! are an 8 × 8 tile. Each band ends in at least one column of wall.

use crate::grid::{Point, Size};
use crate::input::{Cells, Input, Result, SLACK};

/// The walls and the floor of a board, filled in reading order.
#[derive(Default)]
pub struct Floor {
    bytes: Vec<u8>,
    /// Counts the finished rows. The first of them settles the width.
    size: Size,
    stride: usize,
    /// Cells so far in the row being filled.
    col: usize,
}

impl Floor {
    /// Reads rows in which `#` is a wall and any other visible ASCII character is floor.
    pub fn read(&mut self, input: &mut Input, size: Size) -> Result<()> {
        self.restart();
        for row in 0..size.rows {
            input.row(row, size.cols, self)?;
            self.end_row();
        }
        Ok(())
    }

    /// The board's extent.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `at`, which is on the board, can be entered.
    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.bytes[at.row / 8 * self.stride + at.col] >> (at.row % 8) & 1 != 0
    }

    pub(crate) fn restart(&mut self) {
        self.bytes.clear();
        (self.size, self.stride, self.col) = (Size::default(), 0, 0);
    }

    /// The number that the next cell will have.
    #[inline]
    pub(crate) fn filled(&self) -> usize {
        self.size.cells() + self.col
    }

    /// Room for `count` more cells. It grows with the data, never with a header's promise.
    #[inline]
    fn room(&mut self, count: usize) -> &mut [u8] {
        let from = self.size.rows / 8 * self.stride + self.col;
        if self.bytes.len() < from + count + SLACK {
            self.bytes.resize(from + count + 4 * SLACK, 0);
        }
        &mut self.bytes[from..]
    }

    #[inline]
    pub(crate) fn push(&mut self, open: bool) {
        self.room(1)[0] |= u8::from(open) << (self.size.rows % 8);
        self.col += 1;
    }

    /// Pushes those of the first `count` bytes of a reader's window that come before anything
    /// other than `floor` or `wall`, and returns how many.
    #[inline]
    pub(crate) fn push_run(&mut self, window: &[u8], count: usize, floor: u8, wall: u8) -> usize {
        let bit = 1 << (self.size.rows % 8);
        let (room, mut taken) = (self.room(count), 0);
        loop {
            let (text, band) = (&window[taken..taken + 16], &mut room[taken..taken + 16]);
            let (mut bits, mut strange) = ([0; 16], [0; 16]);
            for i in 0..16 {
                bits[i] = if text[i] == floor { bit } else { 0 };
                strange[i] = if (text[i] == floor) | (text[i] == wall) { 0 } else { 0xff };
            }
            let usual = u128::from_le_bytes(strange).trailing_zeros() as usize / 8;
            let length = usual.min(count - taken);
            if length < 16 {
                let kept = &PREFIXES[16 - length..32 - length];
                (0..16).for_each(|i| band[i] |= bits[i] & kept[i]);
                self.col += taken + length;
                return taken + length;
            }
            (0..16).for_each(|i| band[i] |= bits[i]);
            taken += 16;
        }
    }

    #[inline]
    pub(crate) fn end_row(&mut self) {
        self.size = Size { rows: self.size.rows + 1, cols: self.col };
        (self.stride, self.col) = (self.col / 8 * 8 + 8, 0);
    }

    /// The band that holds `row`, with its column of wall, and the row's bit in it.
    #[inline]
    pub(crate) fn band(&self, row: usize) -> (&[u8], u8) {
        (&self.bytes[row / 8 * self.stride..][..self.stride], 1 << (row % 8))
    }

    /// How many tiles a band has.
    pub(crate) fn tiles_across(&self) -> usize {
        self.stride / 8
    }

    /// The tiles in reading order.
    #[inline]
    pub(crate) fn tiles(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        let tile = |b: &[u8]| u64::from_le_bytes([b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]]);
        self.bytes[..(self.size.rows + 7) / 8 * self.stride].chunks_exact(8).map(tile)
    }

    /// The tile that holds `at`, and its bit there.
    #[inline]
    pub(crate) fn locate(&self, at: Point) -> (usize, u64) {
        (at.row / 8 * self.tiles_across() + at.col / 8, 1 << (at.col % 8 * 8 + at.row % 8))
    }

    /// Whether the board is mostly corridors: few of its tiles have a 2 × 2 block of floor.
    pub(crate) fn is_narrow(&self) -> bool {
        let (mut used, mut roomy) = (0, 0);
        for tile in self.tiles() {
            let pairs = tile & (tile >> 8);
            used += usize::from(tile != 0);
            roomy += usize::from(pairs & (pairs >> 1) & 0x7f7f_7f7f_7f7f_7f7f != 0);
        }
        roomy * 4 < used
    }
}

/// Any 16 bytes of this are a mask for the first so many.
const PREFIXES: [u8; 32] = *b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

impl Cells for Floor {
    #[inline]
    fn take_run(&mut self, window: &[u8], count: usize) -> usize {
        self.push_run(window, count, b'.', b'#')
    }

    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        if !symbol.is_ascii_graphic() {
            return Err("a visible ASCII character".into());
        }
        self.push(symbol != '#');
        Ok(())
    }
}
