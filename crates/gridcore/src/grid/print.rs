//! Writes a grid as text.

use super::{Grid, Point};
use crate::cases::spaced;
use std::fmt::{self, Display};

impl<T> Grid<T> {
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
