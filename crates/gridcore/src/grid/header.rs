//! Reads sizes and points.

use super::{Point, Size, MAX_CELLS};
use crate::input::{Input, Result};

impl Size {
    /// Reads the number of rows and of columns.
    ///
    /// # Errors
    /// If either number is 0, or their product is above `max_cells` or [`MAX_CELLS`].
    #[inline]
    pub fn read(input: &mut Input, max_cells: usize) -> Result<Size> {
        let [rows, cols] = read_sides(input, [ROWS, COLS], max_cells)?;
        Ok(Size { rows, cols })
    }

    /// Like [`Size::read`], but the number of columns comes before the number of rows.
    pub fn read_cols_first(input: &mut Input, max_cells: usize) -> Result<Size> {
        let [cols, rows] = read_sides(input, [COLS, ROWS], max_cells)?;
        Ok(Size { rows, cols })
    }

    /// Like [`Size::read`], but one number gives the side of a square.
    pub fn read_square(input: &mut Input, max_cells: usize) -> Result<Size> {
        let most = max_cells.min(MAX_CELLS);
        let side = input.size("the side of the board", 1..=longest_side(most), most)?;
        Ok(Size { rows: side, cols: side })
    }

    /// Reads a row and a column that count from `base`. `what` names the point, as in "start".
    ///
    /// # Errors
    /// If the point is off the board.
    pub fn read_point(self, input: &mut Input, what: &str, base: usize) -> Result<Point> {
        let row = read_coordinate(input, what, "row", base, self.rows)?;
        let col = read_coordinate(input, what, "column", base, self.cols)?;
        Ok(Point { row, col })
    }

    /// Like [`Size::read_point`], but the column comes before the row.
    pub fn read_point_col_first(self, input: &mut Input, what: &str, base: usize) -> Result<Point> {
        let col = read_coordinate(input, what, "column", base, self.cols)?;
        let row = read_coordinate(input, what, "row", base, self.rows)?;
        Ok(Point { row, col })
    }
}

const ROWS: &str = "the number of rows";
const COLS: &str = "the number of columns";

#[inline]
fn read_sides(input: &mut Input, names: [&str; 2], max_cells: usize) -> Result<[usize; 2]> {
    let most = max_cells.min(MAX_CELLS);
    let first = input.size(names[0], 1..=most, most)?;
    Ok([first, input.size(names[1], 1..=most / first, most)?])
}

fn read_coordinate(
    input: &mut Input,
    what: &str,
    axis: &str,
    base: usize,
    count: usize,
) -> Result<usize> {
    Ok(input.number(format_args!("the {what} {axis}"), base..=base + count - 1)? - base)
}

/// The longest side of a square with at most this many `cells`. If this function were inlined, the
/// square root would be computed even when it is not needed.
#[inline(never)]
pub(crate) fn longest_side(cells: usize) -> usize {
    (cells as f64).sqrt() as usize
}
