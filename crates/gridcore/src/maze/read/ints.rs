//! Reads a grid of whole numbers (`ints`).

use super::bulk::BATCH;
use super::filler::Filler;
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
            col += read_some(filler, input, size.cols - col, b' ')?;
        }
        filler.board.floor.end_row();
    }
    Ok(())
}

/// Reads a grid whose size is not given. In such a grid, commas also separate numbers.
fn read_paragraph(filler: &mut Filler, input: &mut Input) -> Result<()> {
    input.separators = ",";
    paragraph::read(input, |input, most| {
        let mut count = 0;
        while skip_separators(input) && count < most {
            let separator =
                if input.unread().iter().take(3).any(|&byte| byte == b',') { b',' } else { b' ' };
            count += read_some(filler, input, most - count, separator)?;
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

/// Returns whether the line continues after the separators.
fn skip_separators(input: &mut Input) -> bool {
    while input.skip_blanks() == Some(',') {
        input.consume(1);
    }
    input.peek_in_line().is_some()
}

/// Reads the next cell. `to_symbol` converts its number to a symbol.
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

/// Reads from 1 to `most` numbers, and returns how many. It reads in bulk while `separator` follows
/// each number.
fn read_some(filler: &mut Filler, input: &mut Input, most: usize, separator: u8) -> Result<usize> {
    match take_numbers(filler, input, most, separator) {
        0 => read_number(filler, input, |number| number).map(|()| 1),
        count => Ok(count),
    }
}

/// Takes up to `most` short numbers, each followed by `separator`, and returns how many.
#[inline(never)]
pub(super) fn take_numbers(
    filler: &mut Filler,
    input: &mut Input,
    most: usize,
    separator: u8,
) -> usize {
    let digit_in = |[digit, after]: [u8; 2]| (digit.is_ascii_digit() & (after == separator), digit);
    let (digits, length) = filler.take_cells_of_width(input.unread(), most, digit_in);
    input.consume(length);
    // After a full batch, more digits may follow. The last number of a row has no separator.
    if digits == BATCH || digits + 1 >= most {
        return digits;
    }
    let (others, length) = filler.take_short_numbers(input.unread(), most - digits, separator);
    input.consume(length);
    digits + others
}
