//! Reads a grid in LeetCode's or Python's format: `grid = [[0, 1], ["1", '0'], "01"]`.
//!
//! An array has exactly two levels, so there is no recursion, and a third `[` is an error at once.

use super::filler::Filler;
use super::ints::{read_number, take_numbers};
use super::roles::LONG_NUMBERS;
use crate::grid::{Size, MAX_CELLS};
use crate::input::{Input, Result, NOT_TEXT};
use crate::maze::dialect::Symbol;

/// The symbol of a number. `0` and `"0"` get the same symbol.
pub fn symbol_of(number: i128) -> Symbol {
    match number {
        0..=9 => '0' as Symbol + number,
        10.. => LONG_NUMBERS + number,
        _ => number,
    }
}

/// A [`ReadGrid`](super::ReadGrid). The array gives the size.
pub fn read(filler: &mut Filler, input: &mut Input, _: Option<Size>) -> Result<()> {
    let is_in_name = |next: char| next.is_alphanumeric() || next == '_';
    if input.skip_whitespace().map_or(false, |next| is_in_name(next) && !next.is_numeric()) {
        input.skip(is_in_name);
        expect(input, '=', "\"=\" after the array's name")?;
    }
    input.separators = ",]";
    expect(input, '[', "\"[\" to open the grid")?;
    each_item(input, |input| read_row(filler, input))?;
    input.separators = "";
    input.consume(1);
    Ok(())
}

/// Skips whitespace, and then reads `wanted`.
fn expect(input: &mut Input, wanted: char, what: &str) -> Result<()> {
    if input.skip_whitespace() != Some(wanted) {
        return Err(input.unexpected(&what));
    }
    input.consume(1);
    Ok(())
}

/// Reads one or more items, separated by commas. Stops before the closing bracket.
fn each_item(input: &mut Input, mut read_item: impl FnMut(&mut Input) -> Result<()>) -> Result<()> {
    loop {
        read_item(input)?;
        if input.skip_whitespace() != Some(']') {
            expect(input, ',', "\",\" or \"]\"")?;
        }
        if input.skip_whitespace() == Some(']') {
            return Ok(());
        }
    }
}

fn read_row(filler: &mut Filler, input: &mut Input) -> Result<()> {
    let Size { rows, cols } = filler.board.floor.size();
    let most = if rows == 0 { MAX_CELLS } else { cols };
    let mut count = 0;
    let check_room = |input: &mut Input, count: usize| {
        (count < most).then_some(()).ok_or_else(|| input.wrong_length(rows, count + 1, most))
    };
    match input.skip_whitespace() {
        Some('[') => {
            input.consume(1);
            each_item(input, |input| {
                count += take_cells(filler, input, most - count);
                // After a comma the row may end, as in Python.
                if count > 0 && input.skip_whitespace() == Some(']') {
                    return Ok(());
                }
                check_room(input, count)?;
                count += 1;
                read_cell(filler, input)
            })?;
        }
        Some(quote @ ('"' | '\'')) => {
            input.consume(1);
            loop {
                check_room(input, count)?;
                count += 1;
                read_character(filler, input, quote)?;
                let character_in = |[byte]: [u8; 1]| (is_plain(byte, quote as u8), byte);
                let (taken, length) =
                    filler.take_cells_of_width(input.unread(), most - count, character_in);
                input.consume(length);
                count += taken;
                if input.peek() == Some(quote) {
                    break;
                }
            }
        }
        _ => {
            return Err(input.unexpected(&format_args!("row {} as an array or a string", rows + 1)))
        }
    }
    if count < cols {
        return Err(input.wrong_length(rows, count, cols));
    }
    input.check_room(Size { rows: rows + 1, cols: count })?;
    input.consume(1);
    filler.board.floor.end_row();
    Ok(())
}

/// Takes up to `most` cells in a common format, each followed by a comma. Returns how many.
fn take_cells(filler: &mut Filler, input: &mut Input, most: usize) -> usize {
    let quote = match input.skip_whitespace() {
        Some(quote @ ('"' | '\'')) => quote as u8,
        _ => return take_numbers(filler, input, most, b','),
    };
    let tight = |[open, byte, close, comma]: [u8; 4]| {
        ((open == quote) & is_plain(byte, quote) & (close == quote) & (comma == b','), byte)
    };
    let spaced = |[open, byte, close, comma, space]: [u8; 5]| {
        (tight([open, byte, close, comma]).0 & (space == b' '), byte)
    };
    let (count, length) = match input.unread().get(4) {
        Some(b' ') => filler.take_cells_of_width(input.unread(), most, spaced),
        _ => filler.take_cells_of_width(input.unread(), most, tight),
    };
    input.consume(length);
    count
}

/// Whether `byte` is an ordinary character inside a string: not its `quote`, and not a backslash.
#[inline(always)]
fn is_plain(byte: u8, quote: u8) -> bool {
    (byte != quote) & (byte != b'\\')
}

fn read_cell(filler: &mut Filler, input: &mut Input) -> Result<()> {
    match input.skip_whitespace() {
        Some('0'..='9' | '+' | '-') => read_number(filler, input, symbol_of),
        Some(quote @ ('"' | '\'')) => {
            input.consume(1);
            read_character(filler, input, quote)?;
            if input.peek() != Some(quote) {
                return Err(input.unexpected(&format_args!("{quote} after a cell's one character")));
            }
            input.consume(1);
            Ok(())
        }
        _ => Err(input.unexpected(&"a cell, as a whole number or a one-character string")),
    }
}

/// Reads a cell inside a string that `quote` will close.
fn read_character(filler: &mut Filler, input: &mut Input, quote: char) -> Result<()> {
    let is_cell = |next: &char| !next.is_control() && *next != NOT_TEXT && *next != quote;
    let place = input.place();
    let written = input
        .peek()
        .filter(is_cell)
        .ok_or_else(|| input.unexpected(&"a character in the string"))?;
    input.consume(written.len_utf8());
    let mut symbol = if written == '\\' { read_escape(input)? } else { written };
    if symbol.is_whitespace() {
        symbol = ' ';
    }
    let pushed = filler.push_symbol(symbol as Symbol);
    pushed.map_err(|expected| {
        input.error_at(place, &expected, &format_args!("{:?}", symbol.to_string()))
    })
}

/// Reads what follows a backslash.
fn read_escape(input: &mut Input) -> Result<char> {
    let next = input.peek().filter(|&next| "\\/\"'u".contains(next));
    let next = next.ok_or_else(|| input.unexpected(&"one of \\ / \" ' u after a backslash"))?;
    input.consume(1);
    if next != 'u' {
        return Ok(next);
    }
    let mut code = 0;
    for _ in 0..4 {
        let digit = input.peek().and_then(|next| next.to_digit(16));
        code = code * 16 + digit.ok_or_else(|| input.unexpected(&"a hexadecimal digit"))?;
        input.consume(1);
    }
    let symbol = char::from_u32(code).filter(|symbol| !symbol.is_control());
    symbol.ok_or_else(|| input.error("a visible character", format_args!("\\u{code:04x}")))
}
