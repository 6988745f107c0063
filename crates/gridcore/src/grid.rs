//! Points, directions, moves, and a grid kept in one flat vector.

mod header;
mod moves;
mod print;
mod read;
mod size;
mod table;

pub(crate) use self::header::longest_side;
pub use self::moves::{DIAGONALS, KING, KNIGHT, SIDES};
pub use self::read::Symbols;
pub use self::size::Size;
pub use self::table::Grid;

/// The most cells that a grid may have when it is read: 2<sup>26</sup>.
pub const MAX_CELLS: usize = 1 << 26;

/// The position of a cell. The default is the top-left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub col: usize,
}

impl Point {
    /// The number of steps to `other` on a board without walls: the Manhattan distance.
    ///
    /// ```
    /// use gridcore::grid::Point;
    ///
    /// assert_eq!(Point { row: 0, col: 5 }.steps_to(Point { row: 2, col: 1 }), 2 + 4);
    /// ```
    #[inline]
    pub fn steps_to(self, other: Point) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// An arrow that points towards `to`.
    pub(crate) fn arrow_to(self, to: Point) -> &'static str {
        const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "*", "→"], ["↙", "↓", "↘"]];
        let side = |from: usize, to: usize| usize::from(from <= to) + usize::from(from < to);
        ARROWS[side(self.row, to.row)][side(self.col, to.col)]
    }
}

/// A step to a neighbouring cell.
///
/// ```
/// use gridcore::grid::Direction;
///
/// assert_eq!(Direction::Up.turn_right(), Direction::Right);
/// assert_eq!(Direction::Right.offset(), (0, 1));
/// ```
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

    /// A quarter turn clockwise.
    #[inline]
    pub fn turn_right(self) -> Direction {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub fn turn_left(self) -> Direction {
        self.opposite().turn_right()
    }

    /// The opposite direction.
    #[inline]
    pub fn opposite(self) -> Direction {
        self.turn_right().turn_right()
    }

    /// What the step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}
