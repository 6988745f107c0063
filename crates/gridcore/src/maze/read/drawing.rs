//! Reads a drawn grid (`lines`), in which a space is a cell.

use super::filler::Filler;
use crate::grid::Size;
use crate::input::{drawing, Input, Result};
use crate::maze::dialect::Symbol;

/// A [`ReadGrid`](super::ReadGrid).
pub fn read(filler: &mut Filler, input: &mut Input, size: Option<Size>) -> Result<()> {
    let (size, text) =
        drawing::read(input, size, &mut |symbol| filler.role(symbol as Symbol).map(drop))?;
    for line in text.lines() {
        let taken = filler.take_codes(line.as_bytes());
        for symbol in line[taken..].chars() {
            // Each symbol was checked when it was read.
            filler.push_symbol(symbol as Symbol).unwrap_or_default();
        }
        filler.finish_row(size.cols);
    }
    Ok(())
}
