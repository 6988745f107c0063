//! Reads grids.

use super::{Grid, Point, Size};
use crate::input::{drawing, paragraph, Cells, Input, Result};
use std::ops::{RangeFull, RangeInclusive};

/// The characters that a grid may contain: a list such as `"#.SE"`, a range such as `'a'..='z'`, or
/// `..` for every character except whitespace.
///
/// If the symbols include a space, the grid is a drawing. A drawing starts on a new line, each line
/// is a row, each space is a cell, and short lines are filled with spaces. In any other grid,
/// spaces are ignored.
pub trait Symbols {
    /// Whether `symbol` may be a cell.
    fn allow(&self, symbol: char) -> bool;

    /// The words for these symbols in an error message, after "expected".
    fn describe(&self) -> String;
}

impl Symbols for &str {
    fn allow(&self, symbol: char) -> bool {
        self.contains(symbol)
    }

    fn describe(&self) -> String {
        format!("one of {self:?}")
    }
}

impl Symbols for RangeInclusive<char> {
    fn allow(&self, symbol: char) -> bool {
        self.contains(&symbol)
    }

    fn describe(&self) -> String {
        format!("a symbol from {:?} to {:?}", self.start(), self.end())
    }
}

impl Symbols for RangeFull {
    fn allow(&self, symbol: char) -> bool {
        !symbol.is_whitespace()
    }

    fn describe(&self) -> String {
        "a cell".into()
    }
}

impl Grid<char> {
    /// Reads the rows of a character grid.
    ///
    /// ```
    /// use gridcore::grid::{Grid, Size};
    ///
    /// let answers = gridcore::cases::run_on("2 3\nabc\nx y z", |input| {
    ///     let size = Size::read(input, 100)?;
    ///     Grid::read(input, size, 'a'..='z')
    /// });
    /// assert_eq!(answers.unwrap(), "abc\nxyz\n");
    /// ```
    ///
    /// # Errors
    /// If a cell is not among `symbols`, or a row is too short or ends inside a word.
    #[inline(always)] // Then the compiler sees that the grid's size is `size`, and checks bounds once.
    pub fn read(input: &mut Input, size: Size, symbols: impl Symbols) -> Result<Self> {
        Ok(Grid { size, cells: read_symbols(input, size, &symbols)? })
    }

    /// Reads a grid that has no header. Each line is a row, up to an empty line or the end of the
    /// input.
    ///
    /// # Errors
    /// If a cell is not among `symbols`, or the rows differ in length.
    pub fn read_without_size(input: &mut Input, symbols: impl Symbols) -> Result<Self> {
        if symbols.allow(' ') {
            return read_drawing(input, None, &symbols);
        }
        let mut checked = Checked::new(&symbols);
        let size = paragraph::read(input, |input, most| input.cells(most, &mut checked))?;
        Ok(Grid { size, cells: checked.cells })
    }
}

impl Grid<i64> {
    /// Reads one integer for each cell.
    ///
    /// # Errors
    /// If a number is missing or outside `range`.
    #[inline(always)]
    pub fn read_numbers(input: &mut Input, size: Size, range: RangeInclusive<i64>) -> Result<Self> {
        let cells =
            input.list(size.cells(), |input| input.number("a cell value", range.clone()))?;
        Ok(Grid { size, cells })
    }
}

fn read_symbols(input: &mut Input, size: Size, symbols: &dyn Symbols) -> Result<Vec<char>> {
    if symbols.allow(' ') {
        return Ok(read_drawing(input, Some(size), symbols)?.cells);
    }
    let mut checked = Checked::new(symbols);
    for row in 0..size.rows {
        input.row(Point { row, col: 0 }, size.cols, &mut checked)?;
    }
    Ok(checked.cells)
}

fn read_drawing(
    input: &mut Input,
    size: Option<Size>,
    symbols: &dyn Symbols,
) -> Result<Grid<char>> {
    let (size, text) = drawing::read(input, size, &mut |symbol| check(symbols, symbol))?;
    let mut cells = Vec::new();
    for (rows, line) in (1..).zip(text.lines()) {
        cells.extend(line.chars());
        cells.resize(rows * size.cols, ' ');
    }
    Ok(Grid { size, cells })
}

fn check(symbols: &dyn Symbols, symbol: char) -> std::result::Result<(), String> {
    symbols.allow(symbol).then_some(()).ok_or_else(|| symbols.describe())
}

/// The cells of a grid that is being read.
struct Checked<'a> {
    symbols: &'a dyn Symbols,
    /// The ASCII characters that have already passed the check.
    passed: [bool; 256],
    cells: Vec<char>,
}

impl<'a> Checked<'a> {
    fn new(symbols: &'a dyn Symbols) -> Self {
        Checked { symbols, passed: [false; 256], cells: Vec::new() }
    }
}

impl Cells for Checked<'_> {
    fn take_run(&mut self, text: &[u8]) -> usize {
        let length = text.iter().take_while(|&&byte| self.passed[usize::from(byte)]).count();
        self.cells.extend(text[..length].iter().map(|&byte| char::from(byte)));
        length
    }

    fn take(&mut self, symbol: char) -> std::result::Result<(), String> {
        check(self.symbols, symbol)?;
        if symbol.is_ascii() {
            self.passed[symbol as usize] = true;
        }
        self.cells.push(symbol);
        Ok(())
    }
}
