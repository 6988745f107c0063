//! Fills a floor from text, sixteen cells at a time (SIMD, by the compiler's vectoriser).
//!
//! ```text
//! ..#.....#...##..  ....S...#.......  ..#..
//! '-- all usual -'  '-- one by one, up to the S, which goes to the ordinary reader
//! ```
//!
//! Nearly every cell is one of two symbols. A chunk is accepted only if all its cells are these
//! symbols. Everything else, including every mistake, goes to the reader that checks one character
//! at a time.

use super::{row_bit, word, Floor};
use crate::grid::Size;
use crate::input::{Cells, Input, Result};

/// The cells that one vector instruction takes.
const CHUNK: usize = 16;
/// A 1 in each byte of a word.
const ONES: u64 = u64::MAX / 0xff;

/// The two bytes that mean plain floor and plain wall.
#[derive(Clone, Copy)]
pub(crate) struct Usual {
    pub(crate) floor: u8,
    pub(crate) wall: u8,
}

/// A reader that stores the cells of a grid in a [`Floor`].
pub(crate) trait Rows: Cells {
    fn floor(&mut self) -> &mut Floor;

    /// The two bytes that most cells are expected to be, if the format has them.
    fn usual(&self) -> Option<Usual>;

    /// Reads a character grid of `size`, in bulk wherever the text allows.
    #[inline]
    fn read_rows(&mut self, input: &mut Input, size: Size) -> Result<()>
    where
        Self: Sized,
    {
        while self.floor().size.rows < size.rows {
            input.skip_whitespace();
            if let Some(usual) = self.usual() {
                let taken = self.floor().push_lines(input.unread(), size, usual);
                input.consume(taken);
            }
            input.row(self.floor().next(), size.cols, self)?;
            self.floor().end_row();
        }
        Ok(())
    }
}

impl Floor {
    /// Pushes the usual cells at the front of `text`, and returns how many there were.
    #[inline(always)]
    pub(crate) fn push_run(&mut self, text: &[u8], usual: Usual) -> usize {
        let count = text.len();
        let bit = row_bit(self.size.rows);
        let band = &mut self.room(count)[..count];
        let mut taken = match count {
            0..=7 => 0,
            8..=15 => usual.fill_eight(band, text, bit),
            _ => usual.fill_chunks(band, text, bit),
        };
        while taken < count && usual.mismatch(text[taken]) == 0 {
            band[taken] |= if text[taken] == usual.floor { bit } else { 0 };
            taken += 1;
        }
        self.col += taken;
        taken
    }

    /// Reads whole lines from the start of a row. It stops before the last row of `size`, or at an
    /// unusual byte. Returns how many bytes it read.
    #[inline(never)]
    fn push_lines(&mut self, text: &[u8], size: Size, usual: Usual) -> usize {
        let mut rest = text;
        while self.size.rows + 1 < size.rows && rest.len() > size.cols {
            let taken = self.push_run(&rest[..size.cols], usual);
            rest = &rest[taken..];
            match rest {
                [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] if taken == size.cols => rest = next,
                _ => break,
            }
            self.end_row();
        }
        text.len() - rest.len()
    }
}

impl Usual {
    /// Returns 0 for the usual floor and wall. Old compilers can vectorise this, but not two
    /// comparisons.
    #[inline(always)]
    fn mismatch(self, byte: u8) -> u8 {
        (byte ^ self.floor).min(byte ^ self.wall)
    }

    /// Reads eight cells as one word if all are usual, because no compiler vectorises so few cells.
    /// Returns how many cells it read.
    #[inline(always)]
    fn fill_eight(self, band: &mut [u8], text: &[u8], bit: u8) -> usize {
        let floor = ones_where(word(text), self.floor);
        if floor | ones_where(word(text), self.wall) != ONES {
            return 0;
        }
        let filled = word(band) | (floor * u64::from(bit));
        band[..8].copy_from_slice(&filled.to_le_bytes());
        8
    }

    /// Sets `bit` for the floor, a chunk at a time while all are usual. Returns how far it got.
    #[inline(always)]
    fn fill_chunks(self, band: &mut [u8], text: &[u8], bit: u8) -> usize {
        let mut taken = 0;
        for (band, text) in band.chunks_exact_mut(CHUNK).zip(text.chunks_exact(CHUNK)) {
            if !self.fill(band, text, bit) {
                return taken;
            }
            taken += CHUNK;
        }
        // Setting a bit twice does no harm, so the last chunk may overlap the previous chunk.
        if 0 < taken && taken < text.len() {
            let last = text.len() - CHUNK;
            if self.fill(&mut band[last..], &text[last..], bit) {
                return text.len();
            }
        }
        taken
    }

    /// Reads a chunk of cells if all are usual, and returns whether it did.
    #[inline(always)]
    fn fill(self, band: &mut [u8], text: &[u8], bit: u8) -> bool {
        let band = &mut band[..CHUNK];
        let text = &text[..CHUNK];
        let mut filled = [0; CHUNK];
        let mut mismatches = 0;
        for i in 0..CHUNK {
            mismatches |= self.mismatch(text[i]);
            filled[i] = band[i] | if text[i] == self.floor { bit } else { 0 };
        }
        if mismatches == 0 {
            band.copy_from_slice(&filled);
        }
        mismatches == 0
    }
}

/// A 1 in each byte of `bytes` that is `wanted`.
#[inline(always)]
fn ones_where(bytes: u64, wanted: u8) -> u64 {
    const LOW_BITS: u64 = ONES * 0x7f;
    let difference = bytes ^ (ONES * u64::from(wanted));
    // Adding carries into a byte's top bit if any of its lower bits is set.
    let differs = ((difference & LOW_BITS) + LOW_BITS) | difference;
    !differs >> 7 & ONES
}
