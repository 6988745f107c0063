//! Facts about a board's cells that take little memory in the usual case.

/// A set of cells that is small whether it has few or many: the words of a bitmap that are not 0.
#[derive(Default)]
pub struct Marks(Vec<(usize, u64)>);

impl Marks {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Cells come in rising order.
    pub(super) fn push(&mut self, cell: usize) {
        match self.0.last_mut() {
            Some((word, bits)) if *word == cell / 64 => *bits |= 1 << (cell % 64),
            _ => self.0.push((cell / 64, 1 << (cell % 64))),
        }
    }

    /// The cell, if there is exactly one.
    pub fn only(&self) -> Option<usize> {
        match self.0[..] {
            [(word, bits)] if bits.is_power_of_two() => {
                Some(word * 64 + bits.trailing_zeros() as usize)
            }
            _ => None,
        }
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `cell` is one.
    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        let found = self.0.binary_search_by_key(&(cell / 64), |&(word, _)| word);
        found.map_or(false, |at| self.0[at].1 >> (cell % 64) & 1 != 0)
    }

    /// The cells in rising order.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().flat_map(|&(word, bits)| {
            let rest = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(bits), rest)
                .map(move |bits| word * 64 + bits.trailing_zeros() as usize)
        })
    }
}

/// A number for each cell, filled in reading order. Ones take no memory until another number
/// comes, and small numbers a byte, which keeps a search in cache.
#[derive(Default)]
pub(super) struct Numbers {
    low: Vec<u8>,
    /// What `low` leaves out, up to the last cell that has any.
    high: Vec<u32>,
    /// The bits of all of them together.
    any_bits: u32,
}

impl Numbers {
    pub(super) fn clear(&mut self) {
        self.low.clear();
        self.high.clear();
        self.any_bits = 0;
    }

    pub(super) fn are_ones(&self) -> bool {
        self.low.is_empty()
    }

    /// No number is larger.
    pub(super) fn bound(&self) -> u32 {
        self.any_bits | 1
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: usize, number: u32) {
        if !self.are_ones() || number != 1 {
            if self.low.len() < cell {
                self.low.resize(cell, 1);
            }
            self.low.push(number as u8);
            self.any_bits |= number;
            if number > 255 {
                self.high.resize(cell, 0);
                self.high.push(number & !255);
            }
        }
    }

    #[inline]
    pub(super) fn get(&self, cell: usize) -> u32 {
        self.low.get(cell).map_or(1, |&low| low.into())
            | self.high.get(cell).map_or(0, |&high| high)
    }
}
