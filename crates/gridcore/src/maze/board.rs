//! A checked case. Its symbols are resolved, so no search sees one.

use super::dialect::Move;
use super::sparse::{Marks, Numbers};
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
    pub(super) costs: Numbers,
    pub(super) jumps: Numbers,
    pub(super) symbols: Symbols,
}

impl Board {
    /// The price of entering `cell`.
    #[inline]
    pub fn cost(&self, cell: usize) -> u32 {
        self.costs.get(cell)
    }

    /// The number that `cell` jumps by.
    #[inline]
    pub fn jump(&self, cell: usize) -> u32 {
        self.jumps.get(cell)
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
        let size = self.floor.size();
        let (from, flat) = (size.point(cell), size == self.layer);
        moves.iter().filter_map(move |leap| {
            let simple = flat && !leap.jump;
            let to = if simple {
                size.leap(from, (leap.by.1, leap.by.2))
            } else {
                self.land(from, leap)
            }?;
            self.floor.is_open(to).then_some((to.row * size.cols + to.col, leap.price))
        })
    }

    /// Where any leap ends. It must not slip over the edge of one layer into the next.
    fn land(&self, from: Point, &Move { by, jump, .. }: &Move) -> Option<Point> {
        let (size, layer) = (self.floor.size(), self.layer);
        let reach = if jump { self.jump(size.index(from)) as isize } else { 1 };
        layer.leap(Point { row: from.row % layer.rows, ..from }, (by.1 * reach, 0))?;
        size.leap(from, (by.0 * layer.rows as isize + by.1 * reach, by.2 * reach))
    }
}
