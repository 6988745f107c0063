//! Baekjoon 1012: how many side-joined groups do the listed cabbages form?
//!
//! The input lists cells rather than drawing them, columns first, so the grid is made here.

use gridcore::cases;
use gridcore::grid::{Grid, Size, SIDES};
use gridcore::search::flood;
use std::process::ExitCode;

fn main() -> ExitCode {
    cases::run(|input| {
        input.case_count()?;
        let size = Size::read_cols_first(input, 50 * 50)?;
        let mut field = Grid::filled(size, false);
        for _ in 0..input.number("the number of cabbages", 0..=size.cells())? {
            field[size.read_point_col_first(input, "cabbage's", 0)?] = true;
        }
        Ok(flood::regions(&field, &SIDES, |&has_cabbage| has_cabbage).count())
    })
}
