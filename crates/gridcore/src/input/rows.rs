//! Rows of characters, and the lines that hold them.

use super::{Input, Result, Stop, NOT_TEXT};
use crate::grid::{Point, Size, MAX_CELLS};

/// Whatever keeps the cells of a row.
pub(crate) trait Cells {
    /// Keeps as many bytes from the front of `text` as it cares to, one cell each, and returns
    /// how many. This is a shortcut: the rest arrives through [`Cells::take`].
    fn take_run(&mut self, _text: &[u8]) -> usize {
        0
    }

    /// Keeps one cell, or says what was expected in its place.
    fn take(&mut self, symbol: char) -> std::result::Result<(), String>;
}

impl Input<'_> {
    /// Reads the rest of a row of `width` characters from `at` on, with any blanks between them.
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

    /// Bad input: a row has ended early after `count` cells, or goes on past `width`.
    #[cold]
    pub(crate) fn wrong_length(&mut self, row: usize, count: usize, width: usize) -> Stop {
        let row = row + 1;
        self.unexpected(&match count {
            0 => format!("row {row} of the grid"),
            _ if count < width => format!("cell {} of {width} in row {row}", count + 1),
            _ => format!("row {row} to end after cell {width}"),
        })
    }

    /// Refuses a grid that has grown too large, for want of a header to refuse.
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

    /// Hands over the next character, which is not whitespace.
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

    /// The next character on this line, left unread.
    #[inline]
    pub(crate) fn peek_in_line(&mut self) -> Option<char> {
        self.peek().filter(|&next| next != '\n' && next != '\r')
    }

    /// Skips blanks, and peeks at the next character on this line.
    #[inline]
    pub(crate) fn skip_blanks(&mut self) -> Option<char> {
        self.skip(|next| next.is_whitespace() && next != '\n' && next != '\r');
        self.peek_in_line()
    }

    /// Steps over the line break that comes next.
    pub(crate) fn next_line(&mut self) {
        for part in ['\r', '\n'] {
            if self.peek() == Some(part) {
                self.at += 1;
            }
        }
    }
}
