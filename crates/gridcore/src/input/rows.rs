//! Reads the rows of a character grid.

use super::{Input, Result, Stop, NOT_TEXT};
use crate::grid::{Point, Size, MAX_CELLS};

/// Stores the cells of a row.
pub(crate) trait Cells {
    /// A fast path. Stores any number of bytes from the front of `text`, one byte for each cell,
    /// and returns how many. The other cells arrive through [`Cells::take`].
    fn take_run(&mut self, _text: &[u8]) -> usize {
        0
    }

    /// Stores one cell, or returns what was expected instead.
    fn take(&mut self, symbol: char) -> std::result::Result<(), String>;
}

impl Input<'_> {
    /// Reads a row of `width` characters, starting at `at`. Spaces between them are skipped.
    #[inline]
    pub(crate) fn row(&mut self, at: Point, width: usize, cells: &mut impl Cells) -> Result<()> {
        if at.col == 0 {
            self.skip_whitespace();
        }
        let count = at.col + self.cells(width - at.col, cells)?;
        if count == width && self.peek().map_or(true, char::is_whitespace) {
            return Ok(());
        }
        Err(self.wrong_length(at.row, count, width))
    }

    /// The error for a row that ends early, after `count` cells, or has more than `width` cells.
    #[cold]
    pub(crate) fn wrong_length(&mut self, row: usize, count: usize, width: usize) -> Stop {
        let row = row + 1;
        self.unexpected(&match count {
            0 => format!("row {row} of the grid"),
            _ if count < width => format!("cell {} of {width} in row {row}", count + 1),
            _ => format!("row {row} to end after cell {width}"),
        })
    }

    /// Checks that a grid is not too large. This is for grids whose size is not given first.
    pub(crate) fn check_room(&mut self, Size { rows, cols }: Size) -> Result<()> {
        if rows.saturating_mul(cols) <= MAX_CELLS {
            return Ok(());
        }
        Err(self.error(format!("at most {MAX_CELLS} cells"), format!("{rows} rows of {cols}")))
    }

    /// Reads up to `most` characters of this line, and returns how many.
    #[inline]
    pub(crate) fn cells(&mut self, most: usize, cells: &mut impl Cells) -> Result<usize> {
        let mut count = 0;
        while count < most {
            let text = self.unread();
            let taken = cells.take_run(&text[..text.len().min(most - count)]);
            self.at += taken;
            count += taken;
            if count == most || self.skip_blanks().is_none() {
                break;
            }
            self.cell(cells)?;
            count += 1;
        }
        Ok(count)
    }

    /// Passes the next character, which must not be whitespace, to `cells`.
    pub(crate) fn cell(&mut self, cells: &mut impl Cells) -> Result<()> {
        match self.peek() {
            Some(symbol) if !symbol.is_control() && symbol != NOT_TEXT => {
                cells.take(symbol).map_err(|expected| self.unexpected(&expected))?;
                self.at += symbol.len_utf8();
                Ok(())
            }
            _ => Err(self.unexpected(&"a cell")),
        }
    }

    /// Returns the next character on this line without consuming it.
    #[inline]
    pub(crate) fn peek_in_line(&mut self) -> Option<char> {
        self.peek().filter(|&next| next != '\n' && next != '\r')
    }

    /// Skips whitespace other than line breaks, and peeks at the next character on this line.
    #[inline]
    pub(crate) fn skip_blanks(&mut self) -> Option<char> {
        self.skip(|next| next.is_whitespace() && next != '\n' && next != '\r');
        self.peek_in_line()
    }

    /// Skips the line break that comes next.
    pub(crate) fn next_line(&mut self) {
        for part in ['\r', '\n'] {
            if self.peek() == Some(part) {
                self.at += 1;
            }
        }
    }
}
