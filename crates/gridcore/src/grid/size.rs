//! The size of a board, and the moves that stay on the board.

use super::{Direction, Point, SIDES};

/// The size of a board. Its methods return only cells on the board, so you need no bounds checks.
///
/// ```
/// use gridcore::grid::{Point, Size, KNIGHT};
///
/// let board = Size { rows: 8, cols: 8 };
/// let corner = Point::default();
/// assert_eq!(board.neighbours(corner).count(), 2);
/// assert_eq!(board.leaps(corner, &KNIGHT).next(), Some(Point { row: 1, col: 2 }));
/// assert_eq!(board.rim().count(), 28);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// The number of cells.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom-right cell of a board that is not empty.
    #[inline]
    pub fn last(self) -> Point {
        Point { row: self.rows - 1, col: self.cols - 1 }
    }

    /// Whether `at` is on the board.
    #[inline]
    pub fn contains(self, at: Point) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Whether `at` is in the first or last row or column.
    #[inline]
    pub fn is_on_rim(self, at: Point) -> bool {
        at.row == 0 || at.col == 0 || at.row + 1 == self.rows || at.col + 1 == self.cols
    }

    /// All cells, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Point { row, col }))
    }

    /// The cells of the first and last row and column, each once, in reading order.
    pub fn rim(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| {
            let is_inner = 0 < row && row + 1 < self.rows;
            let gap = if is_inner { self.cols.max(2) - 1 } else { 1 };
            (0..self.cols).step_by(gap).map(move |col| Point { row, col })
        })
    }

    /// The number of `point` in reading order, from 0.
    ///
    /// # Panics
    /// If `point` is off the board.
    #[inline]
    #[track_caller]
    pub fn index(self, point: Point) -> usize {
        if !self.contains(point) {
            refuse(point.row, point.col, self.rows, self.cols);
        }
        point.row * self.cols + point.col
    }

    /// The inverse of [`Size::index`].
    ///
    /// # Panics
    /// If the board has no cell of that number.
    #[inline]
    #[track_caller]
    pub fn point(self, index: usize) -> Point {
        assert!(
            index < self.cells(),
            "cell {} is off a board of {} cells",
            { index },
            self.cells()
        );
        Point { row: index / self.cols, col: index % self.cols }
    }

    /// The cell that is this many rows and columns away, or `None` if that is off the board.
    #[inline]
    pub fn leap(self, from: Point, (rows, cols): (isize, isize)) -> Option<Point> {
        // Below 0, the sum wraps around to a huge number, which is also off the board.
        let row = from.row.wrapping_add(rows as usize);
        let col = from.col.wrapping_add(cols as usize);
        Some(Point { row, col }).filter(|&to| self.contains(to))
    }

    /// The cells on the board that `moves` lead to, in the order of `moves`.
    #[inline]
    pub fn leaps(self, from: Point, moves: &[(isize, isize)]) -> impl Iterator<Item = Point> + '_ {
        moves.iter().filter_map(move |&offset| self.leap(from, offset))
    }

    /// The cells in a line from `from` to the edge of the board, without `from` itself. Each cell
    /// is one `offset` after the cell before it. To stop at a wall, use `take_while`.
    ///
    /// ```
    /// use gridcore::prelude::*;
    ///
    /// let map: Grid<char> = "S..#.".parse().unwrap();
    /// let ahead = map.size().ray(map.find_one('S'), Direction::Right.offset());
    /// assert_eq!(ahead.take_while(|&at| map[at] != '#').last(), Some(Point { row: 0, col: 2 }));
    /// ```
    #[inline]
    pub fn ray(self, from: Point, offset: (isize, isize)) -> impl Iterator<Item = Point> {
        std::iter::successors(self.leap(from, offset), move |&at| self.leap(at, offset))
    }

    /// The cells one step away, each with its direction, in the order of [`Direction::ALL`].
    #[inline]
    pub fn steps(self, from: Point) -> impl Iterator<Item = (Direction, Point)> {
        let ways = Direction::ALL.iter().zip(&SIDES);
        ways.filter_map(move |(&way, &offset)| Some((way, self.leap(from, offset)?)))
    }

    /// The same cells as [`Size::steps`], without the directions.
    #[inline]
    pub fn neighbours(self, from: Point) -> impl Iterator<Item = Point> {
        self.leaps(from, &SIDES)
    }
}

/// The arguments are plain numbers, so that the callers can keep their values in registers.
#[cold]
#[inline(never)]
#[track_caller]
fn refuse(row: usize, col: usize, rows: usize, cols: usize) -> ! {
    let (point, size) = (Point { row, col }, Size { rows, cols });
    panic!("the point is off the board: {:?} is not within {:?}", point, size)
}
