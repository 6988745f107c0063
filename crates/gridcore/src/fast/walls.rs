//! Reads the most common kind of grid, in which `#` is a wall and everything else is floor.

use super::floor::bulk::{Rows, Usual};
use super::floor::Floor;
use crate::grid::Size;
use crate::input::{Cells, Input, Result};

const USUAL: Usual = Usual { floor: b'.', wall: b'#' };

/// Replaces `floor` by the next grid. Every visible ASCII character except `#` is floor.
pub fn read(input: &mut Input, size: Size, floor: &mut Floor) -> Result<()> {
    floor.restart();
    Walls(floor).read_rows(input, size)
}

struct Walls<'a>(&'a mut Floor);

impl Rows for Walls<'_> {
    fn floor(&mut self) -> &mut Floor {
        self.0
    }

    fn usual(&self) -> Option<Usual> {
        Some(USUAL)
    }
}

impl Cells for Walls<'_> {
    #[inline]
    fn take_run(&mut self, text: &[u8]) -> usize {
        self.0.push_run(text, USUAL)
    }

    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        if !symbol.is_ascii_graphic() {
            return Err("a visible ASCII character".into());
        }
        self.0.push(symbol != '#');
        Ok(())
    }
}
