//! Facts about a board's cells that take little memory in the usual case.

/// A set of cells that is small whether it has few or many.
#[derive(Default)]
pub struct Marks {
    /// The words of a bitmap that are not 0, each after its number.
    words: Vec<(usize, u64)>,
}

impl Marks {
    pub(super) fn clear(&mut self) {
        self.words.clear();
    }

    /// Cells come in rising order.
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

    /// Whether `cell` is one.
    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        let found = self.words.binary_search_by_key(&(cell / 64), |&(word, _)| word);
        found.map_or(false, |at| self.words[at].1 & 1 << (cell % 64) != 0)
    }

    /// The cells in rising order.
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

/// A number for each cell, filled in reading order. Ones take no memory until another number
/// comes, and small numbers a byte, which keeps a search in cache.
#[derive(Default)]
pub struct Numbers {
    /// The lowest byte of each number. It is empty while all are 1.
    pub(super) low: Vec<u8>,
    /// What `low` leaves out, up to the last cell that has any.
    high: Vec<u32>,
    /// The largest number so far, unless all are 1.
    largest: u32,
}

impl Numbers {
    pub(super) fn clear(&mut self) {
        self.low.clear();
        self.high.clear();
        self.largest = 0;
    }

    /// No number is larger.
    pub(super) fn bound(&self) -> u32 {
        self.largest.max(1)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: usize, number: u32) {
        if self.low.is_empty() && number == 1 {
            return;
        }
        if self.low.len() < cell {
            self.low.resize(cell, 1);
        }
        let low = number as u8;
        self.low.push(low);
        self.largest = self.largest.max(number);
        if number > low.into() {
            self.high.resize(cell, 0);
            self.high.push(number - u32::from(low));
        }
    }

    /// Pushes the numbers of the cells from `first` on.
    #[inline]
    pub(super) fn push_small(&mut self, first: usize, numbers: impl Iterator<Item = u8> + Clone) {
        let differs = numbers.clone().fold(0, |bits, number| bits | (number ^ 1)) != 0;
        if differs || !self.low.is_empty() {
            self.largest = self.largest.max(numbers.clone().fold(0, u8::max).into());
            self.low.resize(first, 1);
            self.low.extend(numbers);
        }
    }

    /// The number of `cell`.
    #[inline]
    pub fn get(&self, cell: usize) -> u32 {
        u32::from(*self.low.get(cell).unwrap_or(&1)) + self.high.get(cell).unwrap_or(&0)
    }
}
