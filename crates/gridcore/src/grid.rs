//! Points, directions, and a grid kept in one flat vector.

use crate::input::{Cells, Input, Result};
use std::ops::{Index, IndexMut, RangeInclusive};

/// The most cells that a grid may have when it is read: 2<sup>26</sup>.
pub const MAX_CELLS: usize = 1 << 26;

/// A cell's place. The default is the top-left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub col: usize,
}

/// A step to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The step that undoes this one.
    pub fn opposite(self) -> Direction {
        Self::ALL[self as usize ^ 1]
    }

    /// What the step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        match self {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        }
    }
}

/// The extent of a board. It knows the edges, so that no caller checks bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// Reads the number of rows and of columns.
    ///
    /// # Errors
    /// If either is 0, or their product exceeds `max_cells` or [`MAX_CELLS`].
    #[inline]
    pub fn read(input: &mut Input, max_cells: usize) -> Result<Size> {
        let most = max_cells.min(MAX_CELLS);
        let rows = input.size("the number of rows", 1..=most, most)?;
        let cols = input.size("the number of columns", 1..=most / rows, most)?;
        Ok(Size { rows, cols })
    }

    /// Reads a row and a column that count from `base`. `what` names the point, as in "start".
    ///
    /// # Errors
    /// If the point is off the board.
    pub fn read_point(self, input: &mut Input, what: &str, base: usize) -> Result<Point> {
        let row = input.number(format_args!("the {what} row"), base..=base + self.rows - 1)?;
        let col = input.number(format_args!("the {what} column"), base..=base + self.cols - 1)?;
        Ok(Point { row: row - base, col: col - base })
    }

    /// The number of cells.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom-right cell of a board that is not empty.
    pub fn last(self) -> Point {
        Point { row: self.rows - 1, col: self.cols - 1 }
    }

    /// The number of `point` in reading order, from 0.
    ///
    /// # Panics
    /// If `point` is off the board.
    #[inline]
    pub fn index(self, point: Point) -> usize {
        assert!(point.row < self.rows && point.col < self.cols, "the point is off the board");
        point.row * self.cols + point.col
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub fn point(self, index: usize) -> Point {
        Point { row: index / self.cols, col: index % self.cols }
    }

    /// The cell so many rows and columns away, unless that is off the board.
    #[inline]
    pub fn leap(self, from: Point, (rows, cols): (isize, isize)) -> Option<Point> {
        let row = from.row.wrapping_add(rows as usize);
        let col = from.col.wrapping_add(cols as usize);
        (row < self.rows && col < self.cols).then_some(Point { row, col })
    }

    /// The cells one step away, each with its direction, in the order of [`Direction::ALL`].
    #[inline]
    pub fn steps(self, from: Point) -> impl Iterator<Item = (Direction, Point)> {
        Direction::ALL.iter().filter_map(move |&way| Some((way, self.leap(from, way.offset())?)))
    }

    /// The cells of [`Size::steps`] alone.
    #[inline]
    pub fn neighbours(self, from: Point) -> impl Iterator<Item = Point> {
        self.steps(from).map(|(_, to)| to)
    }
}

/// A value for each cell, indexed by [`Point`]. Indexing off the board panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl Grid<char> {
    /// Reads the rows of a character grid. Blanks between cells are ignored.
    ///
    /// # Errors
    /// If a cell is not among `symbols`, or a row is too short or ends inside a word.
    pub fn read_chars(input: &mut Input, size: Size, symbols: &str) -> Result<Self> {
        let mut cells = Checked { symbols, cells: Vec::new() };
        for row in 0..size.rows {
            input.row(Point { row, col: 0 }, size.cols, &mut cells)?;
        }
        Ok(Grid { size, cells: cells.cells })
    }
}

impl Grid<i64> {
    /// Reads one whole number a cell.
    ///
    /// # Errors
    /// If a number is missing or outside `range`.
    pub fn read_numbers(input: &mut Input, size: Size, range: RangeInclusive<i64>) -> Result<Self> {
        let cells = (0..size.cells()).map(|_| input.number("a cell value", range.clone()));
        Ok(Grid { size, cells: cells.collect::<Result<_>>()? })
    }
}

impl<T> Grid<T> {
    /// The grid's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell that holds `value`, in reading order.
    pub fn find(&self, value: T) -> Vec<Point>
    where
        T: PartialEq,
    {
        let matches = (0..self.cells.len()).filter(|&index| self.cells[index] == value);
        matches.map(|index| self.size.point(index)).collect()
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.size.index(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.cells[self.size.index(point)]
    }
}

struct Checked<'a> {
    symbols: &'a str,
    cells: Vec<char>,
}

impl Cells for Checked<'_> {
    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        if !self.symbols.contains(symbol) {
            return Err(format!("one of {:?}", self.symbols));
        }
        self.cells.push(symbol);
        Ok(())
    }
}
