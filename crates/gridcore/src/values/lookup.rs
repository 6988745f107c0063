//! Looks around a cell of a flat grid. A walker keeps its cell's number and its column, and so
//! needs neither a multiplication nor a division to take a step.

use super::Value;
use crate::grid::{Direction, Size};

/// A step in one direction on a board of one size.
#[derive(Clone, Copy)]
pub struct Stride {
    /// Where it leads.
    pub way: Direction,
    size: Size,
    cells: usize,
    cols: usize,
}

impl Stride {
    /// The step `way` on a board of `size`.
    #[inline]
    pub fn new(size: Size, way: Direction) -> Stride {
        let (down, right) = way.offset();
        Stride {
            way,
            size,
            cells: (down * size.cols as isize + right) as usize,
            cols: right as usize,
        }
    }

    /// The next cell and its column, unless that is off the board.
    #[inline]
    pub fn from(&self, cell: usize, col: usize) -> Option<(usize, usize)> {
        let (cell, col) = (cell.wrapping_add(self.cells), col.wrapping_add(self.cols));
        (col < self.size.cols && cell < self.size.cells()).then_some((cell, col))
    }
}

/// The values of a grid, decoded or not.
pub trait Lookup {
    /// The value of `cell`.
    fn value(&self, cell: usize) -> Value;

    /// The values above, below, left and right of `cell`. Off the board they are 0.
    #[inline]
    fn around(&self, size: Size, cell: usize, col: usize) -> [Value; 4] {
        let value = |on_board, next: usize| if on_board { self.value(next) } else { Value(0) };
        [
            value(cell >= size.cols, cell.wrapping_sub(size.cols)),
            value(cell + size.cols < size.cells(), cell + size.cols),
            value(col > 0, cell.wrapping_sub(1)),
            value(col + 1 < size.cols, cell + 1),
        ]
    }
}

impl Lookup for [Value] {
    #[inline]
    fn value(&self, cell: usize) -> Value {
        self[cell]
    }
}
