//! A checked case. Its symbols are resolved, so no search sees one.

use super::dialect::Move;
use super::read::symbols::Symbols;
use super::sparse::{Marks, Numbers};
use crate::fast::floor::Floor;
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
    /// What burns from the beginning.
    pub fires: Marks,
    /// What the fire does not enter.
    pub fireproof: Marks,
    /// The most that a route may cost.
    pub limit: Option<i128>,
    /// Whether some floor costs other than 1.
    pub weighted: bool,
    /// The price of entering each cell.
    pub costs: Numbers,
    /// The number that each cell jumps by.
    pub jumps: Numbers,
    /// The start and the goal as they were written, if they were chess squares.
    pub(super) squares: [String; 2],
    pub(super) symbols: Symbols,
}

impl Board {
    /// The number of cells in all layers.
    pub fn cells(&self) -> usize {
        self.floor.size().cells()
    }

    /// Whether `cell` can be entered.
    pub fn is_open(&self, cell: usize) -> bool {
        self.floor.is_open(self.floor.size().point(cell))
    }

    /// Whether `cost` is within the limit.
    pub fn allows(&self, cost: u128) -> bool {
        self.limit.map_or(true, |limit| cost as i128 <= limit)
    }

    /// The open cells that `moves` lead to from `cell`, each with its move's price.
    #[inline]
    pub fn leaps<'a>(
        &'a self,
        cell: usize,
        moves: &'a [Move],
    ) -> impl Iterator<Item = (usize, u32)> + 'a {
        let size = self.floor.size();
        let from = size.point(cell);
        moves.iter().filter_map(move |leap| {
            let (layers, rows, cols) = leap.by;
            let reach = if leap.jump { self.jumps.get(cell) as isize } else { 1 };
            if size != self.layer {
                // It must not slip over the edge of one layer into the next.
                let in_layer = Point { row: from.row % self.layer.rows, ..from };
                self.layer.leap(in_layer, (rows * reach, 0))?;
            }
            let to =
                size.leap(from, (layers * self.layer.rows as isize + rows * reach, cols * reach))?;
            self.floor.is_open(to).then_some((size.index(to), leap.price))
        })
    }
}
