//! Reads a grid of characters (`chars`).

use super::filler::Filler;
use crate::fast::floor::bulk::{Rows, Usual};
use crate::fast::floor::Floor;
use crate::grid::Size;
use crate::input::{paragraph, Cells, Input, Result};
use crate::maze::dialect::Symbol;

/// A [`ReadGrid`](super::ReadGrid).
pub fn read(filler: &mut Filler, input: &mut Input, size: Option<Size>) -> Result<()> {
    if let Some(size) = size {
        return filler.read_rows(input, size);
    }
    let read_row = |input: &mut Input, most| {
        let count = input.cells(most, filler)?;
        filler.board.floor.end_row();
        Ok(count)
    };
    paragraph::read(input, read_row).map(drop)
}

impl Rows for Filler<'_> {
    #[inline]
    fn floor(&mut self) -> &mut Floor {
        &mut self.board.floor
    }

    #[inline]
    fn usual(&self) -> Option<Usual> {
        self.usual_codes()
    }
}

impl Cells for Filler<'_> {
    #[inline]
    fn take_run(&mut self, text: &[u8]) -> usize {
        self.take_codes(text)
    }

    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        self.push_symbol(symbol as Symbol)
    }
}
