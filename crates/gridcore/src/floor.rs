//! Which cells can be entered, at one bit a cell.
//!
//! Eight rows make a band, in which a byte is a column and a bit is a row. Reading a row is then
//! the same operation on every byte, which the compiler vectorises, and any eight bytes of a band
//! are an 8 × 8 tile. Each band ends in at least one column of wall.

use crate::grid::{Point, Size};
use crate::input::{Cells, Input, Result};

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
        Floor::read_rows(self, input, size)
    }

    /// Reads a character grid of `size` into `rows`, in bulk wherever the text allows.
    #[inline]
    pub(crate) fn read_rows(rows: &mut impl Rows, input: &mut Input, size: Size) -> Result<()> {
        while rows.floor().size.rows < size.rows {
            input.skip_whitespace();
            if let Some(usual) = rows.usual() {
                let taken = rows.floor().push_lines(input.unread(), size, usual);
                input.consume(taken);
            }
            let at = Point { row: rows.floor().size.rows, col: rows.floor().col };
            input.row(at, size.cols, rows)?;
            rows.floor().end_row();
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
        // The 8 are for the band's last tile. The rest makes growing rare.
        if self.bytes.len() < from + count + 8 {
            self.bytes.resize(self.bytes.len().max(from + count) * 9 / 8 + 64, 0);
        }
        &mut self.bytes[from..]
    }

    #[inline]
    pub(crate) fn push(&mut self, open: bool) {
        self.room(1)[0] |= u8::from(open) << (self.size.rows % 8);
        self.col += 1;
    }

    /// Pushes the `usual` floor and wall at the front of `text`, and returns how many there were.
    #[inline(always)]
    pub(crate) fn push_run(&mut self, text: &[u8], usual: (u8, u8)) -> usize {
        let count = text.len();
        let bit = 1 << (self.size.rows % 8);
        let band = &mut self.room(count)[..count];
        let mut taken = match count {
            0..=15 => fill_chunks::<8>(band, text, bit, usual),
            _ => fill_chunks::<16>(band, text, bit, usual),
        };
        while taken < count && strangeness(text[taken], usual) == 0 {
            band[taken] |= if text[taken] == usual.0 { bit } else { 0 };
            taken += 1;
        }
        self.col += taken;
        taken
    }

    /// Goes on from the start of a row, line after line, until the last row of `size` is due or
    /// something unusual comes. Returns how many bytes it took.
    #[inline(never)]
    fn push_lines(&mut self, text: &[u8], size: Size, usual: (u8, u8)) -> usize {
        let mut rest = text;
        while self.size.rows + 1 < size.rows && rest.len() > size.cols {
            let taken = self.push_run(&rest[..size.cols], usual);
            match &rest[taken..] {
                [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] if taken == size.cols => {
                    rest = after
                }
                after => return text.len() - after.len(),
            }
            self.end_row();
        }
        text.len() - rest.len()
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
        let (mut used, mut blocks) = (0, 0);
        for tile in self.tiles() {
            let pairs = tile & (tile >> 8);
            used += usize::from(tile != 0);
            blocks += usize::from(pairs & (pairs >> 1) & 0x7f7f_7f7f_7f7f_7f7f != 0);
        }
        blocks * 4 < used
    }
}

/// 0 for the usual floor and wall. Old compilers vectorise this, but not two comparisons.
#[inline(always)]
fn strangeness(byte: u8, (floor, wall): (u8, u8)) -> u8 {
    (byte ^ floor).min(byte ^ wall)
}

/// Sets `bit` for the floor, `N` bytes at a time while all are usual, and returns how far it got.
#[inline(always)]
fn fill_chunks<const N: usize>(band: &mut [u8], text: &[u8], bit: u8, usual: (u8, u8)) -> usize {
    let mut taken = 0;
    for (band, text) in band.chunks_exact_mut(N).zip(text.chunks_exact(N)) {
        if !fill::<N>(band, text, bit, usual) {
            return taken;
        }
        taken += N;
    }
    // Setting a bit twice does no harm, so the last chunk may overlap the one before.
    match text.len().checked_sub(N) {
        Some(last)
            if taken < text.len() && fill::<N>(&mut band[last..], &text[last..], bit, usual) =>
        {
            text.len()
        }
        _ => taken,
    }
}

#[inline(always)]
fn fill<const N: usize>(band: &mut [u8], text: &[u8], bit: u8, usual: (u8, u8)) -> bool {
    let (band, text, mut filled, mut strange) = (&mut band[..N], &text[..N], [0; N], 0);
    for i in 0..N {
        strange |= strangeness(text[i], usual);
        filled[i] = band[i] | if text[i] == usual.0 { bit } else { 0 };
    }
    if strange == 0 {
        band.copy_from_slice(&filled);
    }
    strange == 0
}

/// Whatever keeps the cells of a grid in a [`Floor`].
pub(crate) trait Rows: Cells {
    fn floor(&mut self) -> &mut Floor;

    /// The bytes that mean floor and wall and nothing more, if most cells are expected to be those.
    fn usual(&self) -> Option<(u8, u8)>;
}

impl Rows for Floor {
    fn floor(&mut self) -> &mut Floor {
        self
    }

    fn usual(&self) -> Option<(u8, u8)> {
        Some((b'.', b'#'))
    }
}

impl Cells for Floor {
    #[inline]
    fn take_run(&mut self, text: &[u8]) -> usize {
        self.push_run(text, (b'.', b'#'))
    }

    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        if !symbol.is_ascii_graphic() {
            return Err("a visible ASCII character".into());
        }
        self.push(symbol != '#');
        Ok(())
    }
}
