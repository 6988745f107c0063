//! Reads a grid whose size is not given. Each line is a row, and an empty line ends the grid.

use super::{Input, Result};
use crate::grid::{Size, MAX_CELLS};

/// `read_row(input, most)` reads up to `most` cells of this line, and returns how many.
pub(crate) fn read(
    input: &mut Input,
    mut read_row: impl FnMut(&mut Input, usize) -> Result<usize>,
) -> Result<Size> {
    if input.skip_whitespace().is_none() {
        return Err(input.wrong_length(0, 0, 0));
    }
    let mut size = Size::default();
    while input.skip_blanks().is_some() {
        // The first row sets the width.
        let most = if size.rows == 0 { MAX_CELLS } else { size.cols };
        let count = read_row(input, most)?;
        if input.skip_blanks().is_some() || count < size.cols {
            return Err(input.wrong_length(size.rows, count, most));
        }
        size = Size { rows: size.rows + 1, cols: count };
        input.check_room(size)?;
        input.next_line();
    }
    Ok(size)
}
