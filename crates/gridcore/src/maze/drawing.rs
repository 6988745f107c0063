//! Reads a drawn maze, in which blanks and line breaks matter.

use super::dialect::Symbol;
use super::read::check_room;
use super::symbols::Filler;
use crate::grid::{Size, MAX_CELLS};
use crate::input::{Cells, Input, Place, Result};

impl Filler<'_> {
    /// A drawn grid, of `size` or else up to a blank line and as wide as its longest line.
    pub(super) fn read_drawing(&mut self, input: &mut Input, size: Size) -> Result<()> {
        let mut drawing = Drawing { filler: self, text: String::new() };
        let (sized, mut rows, mut cols) = (size.rows > 0, 0, size.cols);
        let mut at_line_start = input.case() == 1 && input.place() == Place::START;
        while !sized || rows < size.rows {
            if !std::mem::take(&mut at_line_start) {
                if input.skip_blanks().is_some() {
                    return Err(input.unexpected(&"the grid to begin on a new line"));
                }
                input.next_line();
            }
            if input.peek().is_none() && (sized || rows == 0) {
                return Err(input.wrong_length(rows, 0, cols));
            }
            let length = drawing.read_line(input, rows, if sized { cols } else { MAX_CELLS })?;
            if sized || length > 0 {
                drawing.text.push('\n');
                (rows, cols) = (rows + 1, cols.max(length));
                check_room(input, rows, cols)?;
            } else if rows > 0 {
                break;
            }
        }
        let text = drawing.text;
        for line in text.lines() {
            // Each symbol was checked when it was read.
            line.chars().for_each(|symbol| self.take(symbol).unwrap_or_default());
            self.finish_row(cols);
        }
        Ok(())
    }
}

/// The lines of a drawn grid, which wait as text until its width is known.
struct Drawing<'a, 'b> {
    filler: &'a mut Filler<'b>,
    text: String,
}

impl Drawing<'_, '_> {
    /// Returns the length of the line, without its trailing blanks.
    fn read_line(&mut self, input: &mut Input, row: usize, most: usize) -> Result<usize> {
        let (mut length, mut blanks) = (0, 0);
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
            self.text.extend((0..std::mem::take(&mut blanks)).map(|_| ' '));
            input.cell(self)?;
        }
        Ok(length)
    }
}

impl Cells for Drawing<'_, '_> {
    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        self.filler.role(symbol as Symbol).map(|_| self.text.push(symbol))
    }
}
