//! The cheapest way through a maze, in whatever dialect a judge writes it.
//!
//! A search reaches cells in the order of their cost, so the first goal that it meets is the
//! nearest. With unit costs a plain queue keeps that order; with costly cells it takes buckets.

#[cfg(feature = "tools")]
#[doc(hidden)]
#[clippy::msrv = "1.88"]
pub mod tools;

use gridcore::cases::Problem;
use gridcore::input::{Input, Result};
use gridcore::maze::dialect::{Dialect, Field};
use gridcore::maze::{Board, Solver};
use std::fmt::{self, Write};

#[doc(hidden)]
#[derive(Debug)]
pub struct Maze {
    pub dialect: Dialect,
}

impl Problem for Maze {
    const NAME: &'static str = "maze";
    type Case = Board;
    type Buffers = Solver;

    fn keeps_blanks(&self) -> bool {
        let first = self.dialect.fields.iter().find(|field| !matches!(field, Field::Fixed(..)));
        first == Some(&Field::Lines)
    }

    fn read(&self, input: &mut Input, board: &mut Board) -> Result<()> {
        board.read(input, &self.dialect)
    }

    fn answer(&self, board: &Board, solver: &mut Solver, out: &mut impl Write) -> fmt::Result {
        let dialect = &self.dialect;
        let solution = solver.solve(dialect, board);
        let template = if solution.cost.is_some() { &dialect.found } else { &dialect.not_found };
        solution.write(template, dialect, board, out)
    }
}
