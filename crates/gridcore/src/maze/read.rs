//! Reads a case by walking a dialect's fields.

use super::board::Board;
use super::dialect::{Dialect, Field, Rule, Symbol};
use super::header::Header;
use super::symbols::{show, Filler, FLOOR};
use crate::floor::Floor;
use crate::grid::{Size, MAX_CELLS};
use crate::input::{Input, Result};

impl Board {
    /// Replaces this board by the next case.
    pub fn read(&mut self, input: &mut Input, dialect: &Dialect) -> Result<()> {
        if dialect.counted {
            input.case_count()?;
        }
        self.floor.restart();
        self.starts.clear();
        self.goals.clear();
        self.costs.clear();
        self.jumps.clear();
        (self.case, self.weighted) = (input.case(), false);

        let (mut header, mut filler) = (Header::new(dialect), Filler { dialect, board: self });
        for &field in &dialect.fields {
            match field {
                Field::Read(slot) if slot.is_size() => header.read_size(input, slot)?,
                Field::Fixed(slot, _) if slot.is_size() => {}
                Field::Read(slot) => header.take(input, slot, None)?,
                Field::Fixed(slot, value) => header.take(input, slot, Some(value))?,
                grid => {
                    let size = Size { rows: header.layers * header.size.rows, ..header.size };
                    match grid {
                        Field::Lines => filler.read_drawing(input, size)?,
                        _ if size.rows == 0 => filler.read_paragraph(input, grid)?,
                        Field::Ints => filler.read_numbers(input, size)?,
                        _ => Floor::read_rows(&mut filler, input, size)?,
                    }
                    let size = filler.board.floor.size();
                    header.size = Size { rows: size.rows / header.layers, ..size };
                }
            }
            header.check(input, dialect.base)?;
        }
        while filler.board.floor.size().rows < header.layers * header.size.rows {
            filler.finish_row(header.size.cols); // There was no grid field.
        }
        filler.warn_of_roleless(input);
        (self.layer, self.limit) = (header.size, header.limit);
        self.settle_ends(input, dialect, &header);
        Ok(())
    }

    /// Coordinates and corners put the start on the first layer, and the goal on the last.
    fn settle_ends(&mut self, input: &mut Input, dialect: &Dialect, header: &Header) {
        let (layer, cells) = (self.layer, self.floor.size().cells());
        let starts = (&mut self.starts, &dialect.start, "start", 0, 0);
        let goals = (&mut self.goals, &dialect.goal, "goal", cells - layer.cells(), cells - 1);
        for (index, (marks, end, name, first, corner)) in [starts, goals].iter_mut().enumerate() {
            if let Some(point) = header.point(index, dialect.base) {
                marks.clear();
                marks.push(*first + layer.index(point));
            } else if marks.is_empty() && end.rule == Rule::MarksOrCorner {
                marks.push(*corner);
            } else if marks.is_empty() && end.rule == Rule::MarksOnly {
                let symbols: Vec<_> =
                    end.symbols.iter().map(|&symbol| show(symbol, dialect.grid())).collect();
                input.warn(format_args!("there is no {name} {}", symbols.join(" or ")));
            }
        }
    }
}

impl Filler<'_> {
    fn read_numbers(&mut self, input: &mut Input, size: Size) -> Result<()> {
        for row in 0..size.rows {
            let mut col = 0;
            while col < size.cols {
                if input.skip_whitespace().is_none() {
                    return Err(input.wrong_length(row, col, size.cols));
                }
                let digits = self.take_digits(input.unread(), size.cols - col);
                input.consume(2 * digits);
                if digits == 0 {
                    self.read_number(input)?;
                }
                col += digits.max(1);
            }
            self.board.floor.end_row();
        }
        Ok(())
    }

    #[inline]
    fn read_number(&mut self, input: &mut Input) -> Result<()> {
        if let Some((value, length)) = input.short_number() {
            if let Ok(role) = self.role(value.into()) {
                input.consume(length);
                self.push(role);
                return Ok(());
            }
        }
        let place = input.place();
        let value = input.number("a cell value", Symbol::MIN..=Symbol::MAX)?;
        match self.role(value) {
            Ok(role) => self.push(role),
            Err(expected) => {
                return Err(input.error_at(place, &expected, &format_args!("\"{value}\"")))
            }
        }
        Ok(())
    }

    /// A grid with no size: a line a row, up to a blank line.
    fn read_paragraph(&mut self, input: &mut Input, grid: Field) -> Result<()> {
        input.skip_whitespace();
        loop {
            let Size { rows, cols } = self.board.floor.size();
            if input.skip_blanks().is_none() {
                return if rows == 0 { Err(input.wrong_length(0, 0, 0)) } else { Ok(()) };
            }
            let (most, mut count) = (if rows == 0 { MAX_CELLS } else { cols }, 0);
            if grid == Field::Chars {
                count = input.cells(most, self)?;
            }
            while count < most && input.skip_blanks().is_some() {
                self.read_number(input)?;
                count += 1;
            }
            if input.skip_blanks().is_some() || count < cols {
                return Err(input.wrong_length(rows, count, most));
            }
            check_room(input, rows + 1, count)?;
            self.board.floor.end_row();
            input.next_line();
        }
    }

    /// Fills the row up with spaces.
    pub(super) fn finish_row(&mut self, cols: usize) {
        let role = self.role(' ' as Symbol).unwrap_or(FLOOR);
        let floor = &self.board.floor;
        (floor.filled() - floor.size().cells()..cols).for_each(|_| self.push(role));
        self.board.floor.end_row();
    }
}

pub(super) fn check_room(input: &mut Input, rows: usize, cols: usize) -> Result<()> {
    if rows.saturating_mul(cols) <= MAX_CELLS {
        return Ok(());
    }
    Err(input
        .error(format_args!("at most {MAX_CELLS} cells"), format_args!("{rows} rows of {cols}")))
}
