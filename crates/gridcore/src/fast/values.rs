//! A grid of numbers. All numbers are checked, but a number is decoded only when it is needed.
//!
//! ```text
//!   text     _ 1 2 _ 3 4 5 _ 6 _       a block of 64 bytes
//!   digits   0 1 1 0 1 1 1 0 1 0
//!   ends     0 0 0 1 0 0 0 1 0 1       no digit, but after one
//! ```
//!
//! A few vector instructions check that a block has only digits and whitespace. The check gives a
//! bit for each place where a number ends. With the text and those bits, any number can be found
//! later. Anything else (a sign, a long word, a mistake) goes to the ordinary reader. So the same
//! inputs are accepted, and the messages are the same.

mod block;
mod decoder;
mod value;

pub use self::decoder::Decoder;
pub use self::value::{Value, MAX_VALUE};

use self::block::{Block, BLOCK, MARGIN};
use crate::input::{Input, Result};

/// A board with more blocks is decoded while it is read, so that its text does not fill the memory.
const MOST_BLOCKS: usize = 4096;

/// The numbers of a grid in reading order.
#[derive(Default)]
pub struct Values {
    /// The numbers that the ordinary reader read. The other entries have no meaning.
    decoded: Vec<Value>,
    /// A margin, then the text of the blocks.
    text: Vec<u8>,
    blocks: Vec<Block>,
    count: usize,
}

impl Values {
    /// Reads `count` numbers from 0 to [`MAX_VALUE`]. The input must be just after a number.
    pub fn read(&mut self, input: &mut Input, count: usize) -> Result<()> {
        self.forget_text();
        self.count = 0;
        let mut large = false;
        while self.count < count {
            if count - self.count > BLOCK / 2 {
                self.skim(input, count);
            }
            self.read_one(input, count)?;
            if self.blocks.len() > MOST_BLOCKS || (large && self.count == count) {
                block::decode_all(&self.text, &self.blocks, &mut self.decoded);
                self.forget_text();
                large = true;
            }
        }
        Ok(())
    }

    /// Gives access to the values. If it must decode all of them, it puts them in `room`.
    pub fn decoder<'a>(&'a self, room: &'a mut Vec<Value>) -> Decoder<'a> {
        let all = if self.are_lazy() { &[] } else { &self.decoded[..self.count] };
        Decoder { values: self, all, room: Some(room), lookups: 0 }
    }

    /// Whether some values are still kept as text.
    pub fn are_lazy(&self) -> bool {
        !self.blocks.is_empty()
    }

    fn forget_text(&mut self) {
        self.blocks.clear();
        self.text.resize(MARGIN, b' ');
    }

    /// Reads the next of `count` numbers with the ordinary reader.
    fn read_one(&mut self, input: &mut Input, count: usize) -> Result<()> {
        if input.skip_whitespace().is_none() {
            let what = format!("a cell value (number {} of {count})", self.count + 1);
            return Err(input.unexpected(&what));
        }
        let value = input.number("a cell value", 0..=MAX_VALUE)?;
        if self.decoded.len() <= self.count {
            self.decoded.resize(self.count + 1, Value::default());
        }
        self.decoded[self.count] = Value::new(value);
        self.count += 1;
        Ok(())
    }

    /// Reads the next blocks that pass the check, but not the last of the `count` numbers. It
    /// starts at whitespace, and never stops inside a number.
    fn skim(&mut self, input: &mut Input, count: usize) {
        let text = input.unread();
        let mut taken = 0;
        let mut digits_before = 0u64;
        let mut first = self.count;
        for bytes in text.chunks_exact(BLOCK) {
            let digits = match block::digit_bits(bytes) {
                Some(digits) => digits,
                None => break,
            };
            let after_a_digit = digits << 1 | digits_before >> (BLOCK - 1);
            let ends = after_a_digit & !digits;
            let next = first + ends.count_ones() as usize;
            if next >= count || block::has_too_long_a_number(digits_before, digits) {
                break;
            }
            self.blocks.push(Block { ends, first });
            taken += BLOCK;
            digits_before = digits;
            first = next;
        }
        self.text.extend_from_slice(&text[..taken]);
        self.count = first;
        // If the last block ends inside a number, the ordinary reader reads that whole number.
        input.consume(taken - digits_before.leading_ones() as usize);
    }
}
