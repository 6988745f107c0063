//! The cheapest route through a maze, in any judge's input format.
//!
//! The search reaches cells in the order of their cost, so the first goal that it meets is the
//! nearest goal. If every step costs 1, the search is a BFS. Otherwise it is Dijkstra's algorithm.
//! `examples/cses-1193.rs` is a plain BFS for one input format.

#[doc(hidden)]
#[clippy::msrv = "1.89"]
pub mod tools;

use gridcore::cases::{Answered, NoAnswer, Problem};
use gridcore::input::{Input, Result};
use gridcore::maze::dialect::{Dialect, Field};
use gridcore::maze::solve::Solver;
use gridcore::maze::{Board, Plan};
use std::fmt::Write;

#[doc(hidden)]
#[derive(Clone)]
pub struct Maze {
    pub dialect: Dialect,
    pub plan: Plan,
}

impl Problem for Maze {
    const NAME: &'static str = "maze";
    type Case = Board;
    type Buffers = Solver;

    fn keeps_blanks(&self) -> bool {
        let first =
            self.dialect.layout.fields.iter().find(|field| !matches!(field, Field::Fixed(..)));
        first == Some(&Field::Lines)
    }

    fn read(&self, input: &mut Input, board: &mut Board) -> Result<()> {
        board.read(input, &self.dialect, self.plan.read_grid)
    }

    fn answer(&self, board: &Board, solver: &mut Solver, out: &mut impl Write) -> Answered {
        let findings = solver.solve(&self.dialect, self.plan, board);
        if findings.gave_up {
            return Err(NoAnswer::Refused {
                expected: "a case whose search fits in 2 GiB",
                found: "too many expensive cells in its queue",
            });
        }
        for piece in findings.template(&self.dialect) {
            findings.write(piece, self.dialect.base, board, out)?;
        }
        Ok(())
    }
}
