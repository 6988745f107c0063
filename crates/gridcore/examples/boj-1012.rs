//! Baekjoon 1012: how many connected groups do the cabbages form?
//!
//! The input is a list of cells, each with its column first. So this program builds the grid.

use gridcore::prelude::*;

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
