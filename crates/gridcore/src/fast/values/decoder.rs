//! Decodes the first values one by one, and all values at once when many are needed.

use super::block::{self, BLOCK};
use super::{Value, Values};

/// After this many single values, it is faster to decode the whole grid.
const MOST_LOOKUPS: u32 = 80;

/// Gives the value of any cell.
pub struct Decoder<'a> {
    pub(super) values: &'a Values,
    /// Empty until all values are decoded.
    pub(super) all: &'a [Value],
    /// The memory that `all` will use.
    pub(super) room: Option<&'a mut Vec<Value>>,
    pub(super) lookups: u32,
}

impl Decoder<'_> {
    /// The value of the cell that has this number.
    #[inline]
    pub fn get(&mut self, cell: usize) -> Value {
        match self.all.get(cell) {
            Some(&value) => value,
            None => self.decode(cell),
        }
    }

    #[inline(never)]
    fn decode(&mut self, cell: usize) -> Value {
        let Values { decoded, text, blocks, count } = self.values;
        self.lookups += 1;
        if self.lookups > MOST_LOOKUPS {
            if let Some(room) = self.room.take() {
                room.clear();
                room.extend_from_slice(&decoded[..*count]);
                block::decode_all(text, blocks, room);
                self.all = room;
            }
        }
        let later = blocks.partition_point(|block| block.first <= cell);
        let in_text = later
            .checked_sub(1)
            .and_then(|number| blocks[number].decode(&text[number * BLOCK..], cell));
        in_text.unwrap_or_else(|| decoded[cell])
    }
}
