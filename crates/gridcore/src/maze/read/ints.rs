//! A grid of whole numbers.

use super::symbols::Filler;
use crate::grid::Size;
use crate::input::{paragraph, Input, Result};
use crate::maze::dialect::Symbol;

/// A [`ReadGrid`](super::ReadGrid).
pub fn read(filler: &mut Filler, input: &mut Input, size: Option<Size>) -> Result<()> {
    let size = match size {
        Some(size) => size,
        None => return read_paragraph(filler, input),
    };
    for row in 0..size.rows {
        let mut col = 0;
        while col < size.cols {
            if input.skip_whitespace().is_none() {
                return Err(input.wrong_length(row, col, size.cols));
            }
            let digits = take_digits(filler, input.unread(), size.cols - col);
            input.consume(2 * digits);
            if digits == 0 {
                read_number(filler, input, |number| number)?;
            }
            col += digits.max(1);
        }
        filler.board.floor.end_row();
    }
    Ok(())
}

/// Here commas separate numbers as blanks do.
fn read_paragraph(filler: &mut Filler, input: &mut Input) -> Result<()> {
    input.separators = ",";
    paragraph::read(input, |input, most| {
        let mut count = 0;
        while skip_separators(input) && count < most {
            read_number(filler, input, |number| number)?;
            count += 1;
        }
        if count == 0 {
            return Err(input.unexpected(&"a cell value"));
        }
        filler.board.floor.end_row();
        Ok(count)
    })?;
    input.separators = "";
    Ok(())
}

/// Returns whether the line goes on after them.
fn skip_separators(input: &mut Input) -> bool {
    while input.skip_blanks() == Some(',') {
        input.consume(1);
    }
    input.peek_in_line().is_some()
}

/// Reads the cell that comes next, whose symbol is what `to_symbol` makes of its number.
#[inline]
pub(super) fn read_number(
    filler: &mut Filler,
    input: &mut Input,
    to_symbol: impl Fn(i128) -> Symbol,
) -> Result<()> {
    if let Some((value, length)) = input.short_number() {
        if filler.push_symbol(to_symbol(value.into())).is_ok() {
            input.consume(length);
            return Ok(());
        }
    }
    let place = input.place();
    let value = input.number("a cell value", i128::MIN..=i128::MAX)?;
    let pushed = filler.push_symbol(to_symbol(value));
    pushed.map_err(|expected| input.error_at(place, &expected, &format_args!("\"{value}\"")))
}

/// Takes up to `most` plain numbers of one digit, each before a space, and returns how many.
#[inline(never)]
fn take_digits(filler: &mut Filler, text: &[u8], most: usize) -> usize {
    let pairs = text.chunks_exact(2).take(most);
    filler.push_digests(
        pairs
            .take_while(|pair| pair[0].is_ascii_digit() && pair[1] == b' ')
            .map(|pair| pair[0] - b'0'),
    )
}
