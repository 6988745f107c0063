//! The usual tables of moves. A move is the two numbers that it adds to the row and the column.

/// Up, down, left and right.
pub const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Up and left, up and right, down and left, down and right.
pub const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A chess king's moves: the four sides, then the four diagonals.
pub const KING: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A chess knight's moves, in reading order.
pub const KNIGHT: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
