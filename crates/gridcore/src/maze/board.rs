//! A checked case. Its symbols are resolved, so no search sees one.

use super::dialect::Move;
use super::symbols::Symbols;
use crate::floor::Floor;
use crate::grid::{Point, Size};

/// A maze. Its layers lie one below the other, and its cells are numbered in reading order.
#[derive(Default)]
pub struct Board {
    /// From 1.
    pub case: u64,
    /// The walls of all layers.
    pub floor: Floor,
    /// The extent of one layer.
    pub layer: Size,
    /// Where routes may begin.
    pub starts: Marks,
    /// Where routes may end.
    pub goals: Marks,
    /// The most that a route may cost.
    pub limit: Option<i128>,
    /// Whether some floor costs other than 1.
    pub weighted: bool,
    /// Both stop after their last value that is not 1.
    pub(super) costs: Vec<u32>,
    pub(super) jumps: Vec<u32>,
    pub(super) symbols: Symbols,
}

impl Board {
    /// The price of entering `cell`.
    #[inline]
    pub fn cost(&self, cell: usize) -> u32 {
        self.costs.get(cell).map_or(1, |&cost| cost)
    }

    /// The number that `cell` jumps by.
    #[inline]
    pub fn jump(&self, cell: usize) -> u32 {
        self.jumps.get(cell).map_or(1, |&jump| jump)
    }

    /// Whether `cell` can be entered.
    pub fn is_open(&self, cell: usize) -> bool {
        self.floor.is_open(self.floor.size().point(cell))
    }

    /// The open cells that `moves` lead to from `cell`, each with its move's price.
    #[inline]
    pub fn leaps<'a>(
        &'a self,
        cell: usize,
        moves: &'a [Move],
    ) -> impl Iterator<Item = (usize, u32)> + 'a {
        let (size, layer) = (self.floor.size(), self.layer);
        let Point { row, col } = size.point(cell);
        let top = if row < layer.rows { 0 } else { row - row % layer.rows };
        moves.iter().filter_map(move |&Move { by, jump, price }| {
            let reach = if jump { self.jump(cell) as isize } else { 1 };
            let to = layer.leap(Point { row: row - top, col }, (by.1 * reach, by.2 * reach))?;
            let to = size.leap(to, (top as isize + by.0 * layer.rows as isize, 0))?;
            self.floor.is_open(to).then(|| (size.index(to), price))
        })
    }
}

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
