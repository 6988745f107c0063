//! Sixty-four bytes of numbers, with a bit for each byte.

use super::value::{Value, DIGIT_FLAGS, MAX_DIGITS};
use crate::fast::floor::word;
use crate::fast::without_lowest;

pub(super) const BLOCK: usize = 64;
/// A number that ends in a block may start this many bytes before the block.
pub(super) const MARGIN: usize = MAX_DIGITS;
/// Multiplying by this gathers the digit flags of eight bytes in the top byte.
const GATHER: u64 = 0x0010_2040_8102_0408;

pub(super) struct Block {
    /// A bit for each byte that follows a number.
    pub(super) ends: u64,
    /// The cell of the first such number.
    pub(super) first: usize,
}

impl Block {
    /// The value of `cell`, if it ends in this block. `text` begins a margin before the block.
    pub(super) fn decode(&self, text: &[u8], cell: usize) -> Option<Value> {
        let mut ends = self.ends;
        for _ in 0..BLOCK.min(cell - self.first) {
            ends = without_lowest(ends);
        }
        (ends != 0).then(|| Value::from_text(&text[ends.trailing_zeros() as usize..]))
    }
}

/// Puts the numbers of all `blocks` in their `cells`. `text` begins with a margin.
#[inline(never)]
pub(super) fn decode_all(text: &[u8], blocks: &[Block], cells: &mut [Value]) {
    for (number, block) in blocks.iter().enumerate() {
        let text = &text[number * BLOCK..][..MARGIN + BLOCK];
        let mut ends = block.ends;
        let mut cell = block.first;
        while ends != 0 {
            cells[cell] = Value::from_text(&text[ends.trailing_zeros() as usize..]);
            cell += 1;
            ends = without_lowest(ends);
        }
    }
}

/// A bit for each digit, if all else is ASCII whitespace.
#[inline]
pub(super) fn digit_bits(bytes: &[u8]) -> Option<u64> {
    // Gives 0 for a byte in the range. Old compilers can vectorise this, but not comparisons.
    let beyond =
        |byte: u8, first: u8, last: u8| byte.wrapping_sub(first).saturating_sub(last - first);
    let mut mismatches = 0;
    for &byte in &bytes[..BLOCK] {
        mismatches |= beyond(byte, b'0', b'9').min(byte ^ b' ').min(beyond(byte, b'\t', b'\r'));
    }
    let mut digits = 0;
    for first in (0..8).map(|eighth| eighth * 8) {
        let flags = word(&bytes[first..]) & DIGIT_FLAGS;
        digits |= flags.wrapping_mul(GATHER) >> 56 << first;
    }
    (mismatches == 0).then_some(digits)
}

/// Whether a block has ten digits in a row. They may start in the previous block.
#[inline]
pub(super) fn has_too_long_a_number(digits_before: u64, digits: u64) -> bool {
    let has_ten_in_a_row = |bits: u64| {
        let two = bits & bits >> 1;
        let four = two & two >> 2;
        let eight = four & four >> 4;
        eight & two >> 8 != 0
    };
    let across_the_seam = digits << MAX_DIGITS | digits_before >> (BLOCK - MAX_DIGITS);
    has_ten_in_a_row(digits) | has_ten_in_a_row(across_the_seam)
}
