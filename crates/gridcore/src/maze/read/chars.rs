//! A grid of characters.

use super::symbols::Filler;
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
        let board = &*self.board;
        // Once there is a number to keep for each cell, none can be taken in bulk.
        let keeps_numbers = !board.costs.low.is_empty() || !board.jumps.low.is_empty();
        let floor = board.symbols.floor.filter(|_| !keeps_numbers)?;
        Some(Usual { floor, wall: board.symbols.wall.unwrap_or(floor) })
    }
}

impl Cells for Filler<'_> {
    #[inline]
    fn take_run(&mut self, text: &[u8]) -> usize {
        let mut taken = 0;
        while let Some(role) =
            text.get(taken).and_then(|&byte| self.board.symbols.known[usize::from(byte)])
        {
            self.push(role);
            taken += 1;
            taken += match self.usual() {
                Some(usual) => self.board.floor.push_run(&text[taken..], usual),
                None => self.push_digests(text[taken..].iter().copied()),
            };
        }
        taken
    }

    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        self.push_symbol(symbol as Symbol)
    }
}
