//! A value for each cell.

use super::{Point, Size};
use std::fmt::Debug;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A value for each cell, indexed by [`Point`]. Indexing off the board panics.
///
/// A grid prints as its rows. There is a space between cells, unless every cell is one character.
/// To print numbers for a judge, use [`Grid::spaced`].
///
/// ```
/// use gridcore::grid::{Grid, Point};
///
/// let mut map: Grid<char> = "S#.\n..E".parse().unwrap();
/// map[Point { row: 0, col: 2 }] = '#';
/// let prices = map.map(|&symbol| if symbol == '#' { 10 } else { 1 });
/// assert_eq!(prices.to_string(), " 1 10 10\n 1  1  1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(super) size: Size,
    pub(super) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid that holds `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Grid { size, cells: vec![value; size.cells()] }
    }

    /// A grid that holds `value(at)` in each cell. `value` is called in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        cells.extend(size.points().map(value));
        Grid { size, cells }
    }

    /// A grid of these `rows`, for example a `Vec<Vec<char>>` that another crate has read.
    ///
    /// ```
    /// use gridcore::prelude::*;
    ///
    /// assert_eq!(Grid::from_rows(vec![vec![1, 2], vec![3, 4]]).spaced(), "1 2\n3 4");
    /// assert_eq!(Grid::from_rows(["S#", ".E"].map(str::chars)).to_string(), "S#\n.E");
    /// ```
    ///
    /// # Panics
    /// If the rows differ in length.
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        match Grid::try_from_rows(rows) {
            Ok(grid) => grid,
            Err(message) => panic!("{}", message),
        }
    }

    fn try_from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, String> {
        let mut grid = Grid { size: Size::default(), cells: Vec::new() };
        for (row, cells) in (1..).zip(rows) {
            grid.cells.extend(cells);
            let width = grid.cells.len() - grid.size.cells();
            if row > 1 && width != grid.size.cols {
                return Err(format!("row {row} has {width} cells, not {}", grid.size.cols));
            }
            grid.size = Size { rows: row, cols: width };
        }
        Ok(grid)
    }

    /// A grid of the same size, with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `at`, or `None` if `at` is off the board.
    pub fn get(&self, at: Point) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// All values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    /// Every cell that holds `value`, in reading order.
    pub fn find(&self, value: T) -> Vec<Point>
    where
        T: PartialEq,
    {
        const CHUNK: usize = 32;
        let mut found = Vec::new();
        for (first, chunk) in (0..).step_by(CHUNK).zip(self.cells.chunks(CHUNK)) {
            // This loop has no early exit, so the compiler can test many cells with one
            // instruction.
            if chunk.iter().fold(false, |any, cell| any | (*cell == value)) {
                let matches = (first..).zip(chunk).filter(|&(_, cell)| *cell == value);
                found.extend(matches.map(|(index, _)| self.size.point(index)));
            }
        }
        found
    }

    /// The only cell that holds `value`, such as the start.
    ///
    /// # Panics
    /// If no cell or several cells hold `value`.
    #[track_caller]
    pub fn find_one(&self, value: T) -> Point
    where
        T: PartialEq + Debug,
    {
        let name = format!("{value:?}");
        match self.find(value)[..] {
            [cell] => cell,
            ref cells => panic!("expected one cell with {}, found {}", name, cells.len()),
        }
    }
}

impl Grid<char> {
    /// The digit in each cell, as a number.
    ///
    /// ```
    /// use gridcore::prelude::*;
    ///
    /// let map: Grid<char> = "19\n40".parse().unwrap();
    /// assert_eq!(map.digits().values(), [1, 9, 4, 0]);
    /// ```
    ///
    /// # Panics
    /// If a cell is not a digit. Read the grid with `'0'..='9'` to get an error message instead.
    #[track_caller]
    pub fn digits(&self) -> Grid<u64> {
        if let Some(index) = self.cells.iter().position(|cell| !cell.is_ascii_digit()) {
            let at = self.size.point(index);
            panic!("expected a digit at {:?}, found {:?}", at, self[at]);
        }
        self.map(|&digit| u64::from(digit) - u64::from('0'))
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.size.index(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.cells[self.size.index(point)]
    }
}

/// Each line is a row, and each character is a cell. Empty lines at both ends are ignored.
impl FromStr for Grid<char> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Grid::try_from_rows(text.trim_matches(&['\n', '\r'][..]).lines().map(str::chars))
    }
}
