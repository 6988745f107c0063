//! Luogu P1141: how many cells can be reached from a cell, if every step must change the digit?
//!
//! Every step can be reversed, so all cells of a region have the same answer. The program finds the
//! regions once. Each of up to 100,000 questions then needs only a lookup.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let size = Size::read_square(input, 1000 * 1000)?;
        let questions = input.number("the number of questions", 0..=100_000)?;
        let map = Grid::read(input, size, "01")?;
        let regions = flood::regions_by(&map, &SIDES, |from, to| from != to);
        let asked = input.list(questions, |input| size.read_point(input, "question's", 1))?;
        let numbers = asked.into_iter().filter_map(|at| regions.of(at));
        Ok(numbers.map(|region| regions.sizes()[region]).collect::<Vec<_>>())
    })
}
