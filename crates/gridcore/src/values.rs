//! A grid of numbers that are all checked, but decoded only when someone looks.
//!
//! Checking 64 bytes for digits and whitespace is a few vector instructions, and leaves a bit for
//! each place where a number ends. With the text and those bits, any one number can be found later.
//! Whatever the check does not pass (a sign, a long word, a mistake) goes to the ordinary reader.

mod lookup;

pub use self::lookup::{Lookup, Stride};

use crate::input::{Input, Result};

/// The largest value of a cell.
pub const MAX_VALUE: u32 = 999_999_999;
const BLOCK: usize = 64;
/// In each byte, the bit that all digits have and whitespace lacks.
const DIGIT_FLAGS: u64 = 0x1010_1010_1010_1010;
/// Decoding looks this far back from the end of a number.
const MARGIN: usize = 9;
/// A larger board is decoded as it arrives, so that its text never piles up.
const MOST_BLOCKS: usize = 4096;

/// A number as its decimal digits, one a byte. It compares as the number does, and takes no
/// arithmetic to decode. The ninth digit shares the top byte with the eighth.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u64);

/// Where each digit of a [`Value`] begins, units first.
const DIGITS: [u32; 9] = [0, 8, 16, 24, 32, 40, 48, 56, 60];

impl Value {
    fn new(mut number: u32) -> Value {
        let mut digits = 0;
        for shift in DIGITS {
            digits |= u64::from(number % 10) << shift;
            number /= 10;
        }
        Value(digits)
    }

    /// The number itself.
    pub fn number(self) -> u32 {
        DIGITS.iter().rev().fold(0, |number, shift| number * 10 + (self.0 >> shift & 15) as u32)
    }
}

struct Block {
    /// A bit for each byte that follows a number.
    ends: u64,
    /// The cell of the first such number.
    first: usize,
}

/// The numbers of a grid in reading order.
#[derive(Default)]
pub struct Values {
    /// Right for each cell that no block covers.
    decoded: Vec<Value>,
    /// A margin, then the text of the blocks.
    text: Vec<u8>,
    blocks: Vec<Block>,
    count: usize,
}

impl Values {
    /// Reads `count` numbers from 0 to [`MAX_VALUE`]. A number must have come just before.
    pub fn read(&mut self, input: &mut Input, count: usize) -> Result<()> {
        self.forget_text();
        self.count = 0;
        let mut large = false;
        while self.count < count {
            if count - self.count > BLOCK / 2 {
                self.skim(input, count);
            }
            if input.skip_whitespace().is_none() {
                let what = format!("a cell value (number {} of {count})", self.count + 1);
                return Err(input.unexpected(&what));
            }
            let value = input.number("a cell value", 0..=MAX_VALUE)?;
            if self.decoded.len() <= self.count {
                self.decoded.resize(self.count + 1, Value(0));
            }
            self.decoded[self.count] = Value::new(value);
            self.count += 1;
            if self.blocks.len() > MOST_BLOCKS || (large && self.count == count) {
                decode_blocks(&self.text, &self.blocks, &mut self.decoded);
                self.forget_text();
                large = true;
            }
        }
        Ok(())
    }

    /// All values, for someone who will look at many. They may be put in `room`.
    pub fn all<'a>(&'a self, room: &'a mut Vec<Value>) -> &'a [Value] {
        let decoded = &self.decoded[..self.count];
        if self.blocks.is_empty() {
            return decoded;
        }
        room.clear();
        room.extend_from_slice(decoded);
        decode_blocks(&self.text, &self.blocks, room);
        room
    }

    fn forget_text(&mut self) {
        self.blocks.clear();
        self.text.resize(MARGIN, b' ');
    }

    /// Takes the clean blocks that come next, short of the last cell. It starts at whitespace, and
    /// stops outside any number.
    fn skim(&mut self, input: &mut Input, count: usize) {
        let text = input.unread();
        let (mut taken, mut previous, mut cell) = (0, 0u64, self.count);
        for block in text.chunks_exact(BLOCK) {
            let digits = match digit_bits(block) {
                Some(digits) => digits,
                None => break,
            };
            let ends = !digits & (digits << 1 | previous >> 63);
            let next = cell + ends.count_ones() as usize;
            if next >= count
                || has_ten_in_a_row(digits) | has_ten_in_a_row(digits << 9 | previous >> 55)
            {
                break;
            }
            self.blocks.push(Block { ends, first: cell });
            taken += BLOCK;
            (previous, cell) = (digits, next);
        }
        self.text.extend_from_slice(&text[..taken]);
        self.count = cell;
        input.consume(taken - previous.leading_ones() as usize);
    }
}

impl Lookup for Values {
    /// It takes O(log n) time.
    fn value(&self, cell: usize) -> Value {
        let number = self.blocks.partition_point(|block| block.first <= cell).wrapping_sub(1);
        let ends = self.blocks.get(number).map_or(0, |block| {
            (0..BLOCK.min(cell - block.first))
                .fold(block.ends, |ends, _| ends & ends.wrapping_sub(1))
        });
        match ends {
            0 => self.decoded[cell],
            _ => decode(&self.text[number * BLOCK..], ends.trailing_zeros() as usize),
        }
    }
}

/// A bit for each digit, if all else is ASCII whitespace.
#[inline]
fn digit_bits(block: &[u8]) -> Option<u64> {
    // How far each byte is from being allowed. Old compilers vectorise this, but not comparisons.
    let beyond =
        |byte: u8, first: u8, last: u8| byte.wrapping_sub(first).saturating_sub(last - first);
    let (mut strange, mut digits) = (0, 0);
    for &byte in &block[..BLOCK] {
        strange |= beyond(byte, b'0', b'9').min(byte ^ b' ').min(beyond(byte, b'\t', b'\r'));
    }
    for i in 0..8 {
        // The product gathers one bit of each of eight bytes in its top byte.
        let flags = word(&block[i * 8..]) & DIGIT_FLAGS;
        digits |= flags.wrapping_mul(0x0010_2040_8102_0408) >> 56 << (i * 8);
    }
    (strange == 0).then_some(digits)
}

#[inline]
fn has_ten_in_a_row(bits: u64) -> bool {
    let two = bits & bits >> 1;
    let four = two & two >> 2;
    four & four >> 4 & two >> 8 != 0
}

#[inline]
fn word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

#[inline(never)]
fn decode_blocks(text: &[u8], blocks: &[Block], cells: &mut [Value]) {
    for (number, block) in blocks.iter().enumerate() {
        let (text, mut ends) = (&text[number * BLOCK..][..MARGIN + BLOCK], block.ends);
        let mut cell = block.first;
        while ends != 0 {
            cells[cell] = decode(text, ends.trailing_zeros() as usize);
            (cell, ends) = (cell + 1, ends & (ends - 1));
        }
    }
}

/// The number that ends before byte `end` of a block. `text` begins a margin before the block.
#[inline]
fn decode(text: &[u8], end: usize) -> Value {
    let bytes = word(&text[end + 1..]).swap_bytes();
    let digits = bytes & 0x0f0f_0f0f_0f0f_0f0f;
    // The lowest byte of whitespace is just before the number.
    Value(match !bytes & DIGIT_FLAGS {
        0 => digits | u64::from(text[end].saturating_sub(b'0')) << 60,
        blanks => digits & (blanks ^ (blanks - 1)) >> 5,
    })
}
