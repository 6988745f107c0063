//! Reads a drawn grid, in which spaces are cells and each line is a row.

use super::{Cells, Input, Result};
use crate::grid::{Size, MAX_CELLS};

/// Accepts a symbol, or returns what was expected instead.
type Check<'a> = &'a mut dyn FnMut(char) -> std::result::Result<(), String>;

/// Reads a drawing. Without a `size`, it ends at an empty line, and its longest line is its width.
///
/// Returns the size and the lines. The lines are not padded, and tabs and the like become spaces.
pub(crate) fn read(input: &mut Input, size: Option<Size>, check: Check) -> Result<(Size, String)> {
    let mut drawing = Drawing { check, text: String::new() };
    let mut read = Size { rows: 0, cols: size.map_or(0, |size| size.cols) };
    // The spaces at the start of a case are already skipped. The column tells how many there were.
    let opens_case = input.place() == input.case_start;
    let mut indent = opens_case.then_some(input.case_start.column as usize - 1);
    while size.map_or(true, |size| read.rows < size.rows) {
        if indent.is_none() {
            if input.skip_blanks().is_some() {
                return Err(input.unexpected(&"the grid to begin on a new line"));
            }
            input.next_line();
        }
        if input.peek().is_none() && (size.is_some() || read.rows == 0) {
            return Err(input.wrong_length(read.rows, 0, read.cols));
        }
        let most = size.map_or(MAX_CELLS, |size| size.cols);
        let length = drawing.read_line(input, read.rows, indent.take().unwrap_or(0), most)?;
        if size.is_some() || length > 0 {
            if read.cols > 0 && length != read.cols {
                drawing.check_blank(input, 0, "a short line, which is filled with spaces")?;
            }
            drawing.text.push('\n');
            read = Size { rows: read.rows + 1, cols: read.cols.max(length) };
            input.check_room(read)?;
        } else if read.rows > 0 {
            break;
        }
    }
    Ok((read, drawing.text))
}

/// The lines so far. They are kept as text until the width is known.
struct Drawing<'a> {
    check: Check<'a>,
    text: String,
}

impl Drawing<'_> {
    /// Reads a line, of which `blanks` spaces are already skipped. Returns the length of the line
    /// without the spaces at its end.
    fn read_line(
        &mut self,
        input: &mut Input,
        row: usize,
        mut blanks: usize,
        most: usize,
    ) -> Result<usize> {
        let mut length = 0;
        while let Some(symbol) = input.peek_in_line() {
            if symbol.is_whitespace() {
                input.consume(symbol.len_utf8());
                blanks += 1;
                continue;
            }
            length += blanks + 1;
            if length > most {
                return Err(input.wrong_length(row, length, most));
            }
            if blanks > 0 {
                self.check_blank(input, blanks, "a space")?;
            }
            self.text.extend((0..blanks).map(|_| ' '));
            blanks = 0;
            input.cell(self)?;
        }
        Ok(length)
    }

    /// Checks that a space is allowed as a cell. The space is `back` columns before the reader.
    fn check_blank(&mut self, input: &mut Input, back: usize, found: &str) -> Result<()> {
        (self.check)(' ').map_err(|expected| {
            let mut place = input.place();
            place.column -= back as u64;
            input.error_at(place, &expected, &found)
        })
    }
}

impl Cells for Drawing<'_> {
    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        (self.check)(symbol)?;
        self.text.push(symbol);
        Ok(())
    }
}
