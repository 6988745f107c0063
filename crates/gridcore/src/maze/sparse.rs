//! Facts about a board's cells that take little memory in the usual case.

use super::read::legend::NO_CODE;

/// No symbol has this code, so its number stays 1.
const CODE_OF_ONE: u8 = 1;

/// A set of cells that needs little memory, both for few cells and for many.
#[derive(Default)]
pub struct Marks {
    /// The words of a bitmap that are not 0, each with its index.
    words: Vec<(usize, u64)>,
}

impl Marks {
    pub(super) fn clear(&mut self) {
        self.words.clear();
    }

    /// Cells must be pushed in increasing order.
    pub(super) fn push(&mut self, cell: usize) {
        let bit = 1 << (cell % 64);
        match self.words.last_mut() {
            Some((word, bits)) if *word == cell / 64 => *bits |= bit,
            _ => self.words.push((cell / 64, bit)),
        }
    }

    /// The cell, if there is exactly one.
    pub fn only(&self) -> Option<usize> {
        match self.words[..] {
            [(word, bits)] if bits.is_power_of_two() => Some(lowest(word, bits)),
            _ => None,
        }
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        let found = self.words.binary_search_by_key(&(cell / 64), |&(word, _)| word);
        found.map_or(false, |at| self.words[at].1 & 1 << (cell % 64) != 0)
    }

    /// The cells in increasing order.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().flat_map(|&(word, mut bits)| {
            (0..bits.count_ones()).map(move |_| {
                let cell = lowest(word, bits);
                bits ^= 1 << (cell % 64);
                cell
            })
        })
    }
}

fn lowest(word: usize, bits: u64) -> usize {
    word * 64 + bits.trailing_zeros() as usize
}

/// A number for each cell, filled in reading order. While all numbers are 1, they need no memory.
/// After that, each cell stores only the one-byte code of its symbol, so that more cells fit in the
/// cache.
pub struct Numbers {
    /// It is empty while all numbers are 1.
    codes: Vec<u8>,
    /// The number of each code. This table is not cleared between cases.
    by_code: [u32; 256],
    /// The numbers of the cells that have [`NO_CODE`], indexed by cell, up to the last such cell.
    uncoded: Vec<u32>,
    /// The largest number in this case and in all earlier cases.
    largest: u32,
}

impl Default for Numbers {
    fn default() -> Self {
        Numbers { codes: Vec::new(), by_code: [1; 256], uncoded: Vec::new(), largest: 1 }
    }
}

impl Numbers {
    pub(super) fn clear(&mut self) {
        self.codes.clear();
        self.uncoded.clear();
    }

    /// Gives the cells of `code` their `number`.
    pub(super) fn define(&mut self, code: u8, number: u32) {
        self.by_code[usize::from(code)] = number;
        self.largest = self.largest.max(number);
    }

    #[inline]
    pub(super) fn all_are_one(&self) -> bool {
        self.codes.is_empty()
    }

    /// No number is larger.
    pub(super) fn bound(&self) -> u32 {
        self.largest
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: usize, code: u8, number: u32) {
        if self.all_are_one() && number == 1 {
            return;
        }
        self.push_codes(cell, &[code]);
        if code == NO_CODE {
            self.uncoded.resize(cell, 0);
            self.uncoded.push(number);
            self.largest = self.largest.max(number);
        }
    }

    /// Pushes the cells from `first` on. Earlier cells that were never pushed get the number 1.
    #[inline]
    pub(super) fn push_codes(&mut self, first: usize, codes: &[u8]) {
        self.codes.resize(first, CODE_OF_ONE);
        self.codes.extend_from_slice(codes);
    }

    /// The number of `cell`.
    #[inline]
    pub fn get(&self, cell: usize) -> u32 {
        match self.codes.get(cell) {
            None => 1,
            Some(&NO_CODE) => self.uncoded[cell],
            Some(&code) => self.by_code[usize::from(code)],
        }
    }
}
