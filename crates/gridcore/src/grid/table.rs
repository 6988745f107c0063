//! A value for each cell.

use super::{Point, Size};
use crate::cases::spaced;
use std::fmt::{self, Display};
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

    /// The rows as text, with exactly one space between cells, however wide they are.
    ///
    /// ```
    /// use gridcore::grid::{Grid, Size};
    ///
    /// let sums = Grid::from_fn(Size { rows: 2, cols: 3 }, |at| at.row + at.col);
    /// assert_eq!(sums.spaced(), "0 1 2\n1 2 3");
    /// ```
    pub fn spaced(&self) -> String
    where
        T: Display,
    {
        let rows: Vec<_> = self.cells.chunks(self.size.cols.max(1)).map(spaced).collect();
        rows.join("\n")
    }

    /// A copy to print, with an arrow on each cell that `route` leaves.
    ///
    /// ```
    /// use gridcore::grid::{Grid, Point};
    ///
    /// let map: Grid<char> = "S#\n.E".parse().unwrap();
    /// let route = [(0, 0), (1, 0), (1, 1)].map(|(row, col)| Point { row, col });
    /// assert_eq!(map.with_route(&route).to_string(), "↓#\n→E");
    /// ```
    #[track_caller]
    pub fn with_route(&self, route: &[Point]) -> Grid<String>
    where
        T: Display,
    {
        let mut drawing = self.map(T::to_string);
        for (&from, to) in route.iter().zip(route.iter().skip(1)) {
            drawing[from] = from.arrow_to(*to).into();
        }
        drawing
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
        let mut grid = Grid { size: Size::default(), cells: Vec::new() };
        for line in text.trim_matches(&['\n', '\r'][..]).lines() {
            let row = grid.size.rows + 1;
            let width = line.chars().count();
            if row > 1 && width != grid.size.cols {
                return Err(format!("row {row} has {width} cells, not {}", grid.size.cols));
            }
            grid.cells.extend(line.chars());
            grid.size = Size { rows: row, cols: width };
        }
        Ok(grid)
    }
}

impl<T: Display> Display for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = self.map(T::to_string);
        let width = texts.cells.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        for at in self.size.points() {
            let before = match at {
                Point { row: 1.., col: 0 } => "\n",
                Point { col: 1.., .. } if width > 1 => " ",
                _ => "",
            };
            write!(out, "{before}{:>width$}", texts[at])?;
        }
        Ok(())
    }
}
