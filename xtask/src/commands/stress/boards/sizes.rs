//! Finds the size from which a solution fails.

use super::BoardTrial;
use crate::commands::stress::budget::Budget;
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::{Ends, Shape};
use anyhow::Result;
use fastrand::Rng;

/// Runs a solution on boards whose sides all have the same length.
pub(super) struct SizeSearch<'a> {
    trial: &'a BoardTrial<'a>,
    rng: Rng,
    pub(super) budget: Budget,
    /// The longest side of each board that was tried, and whether the solution passed that board.
    pub(super) tried: Vec<(usize, bool)>,
    /// The failure on the smallest board.
    pub(super) failure: Option<Attempt>,
}

impl<'a> SizeSearch<'a> {
    pub(super) fn new(trial: &'a BoardTrial<'a>, rng: Rng) -> SizeSearch<'a> {
        SizeSearch { trial, rng, budget: Budget::for_about(8), tried: Vec::new(), failure: None }
    }

    /// Tries up to three boards: with many open cells, with a long route, and with random walls.
    pub(super) fn fails_at(&mut self, side: usize) -> Result<bool> {
        let generator = self.trial.source.generator;
        let extent = generator.sizes().nearest([side; 3]);
        for shape in [generator.roomy_shape(), Shape::Serpentine, Shape::Rubble] {
            let Some(board) = generator.draw(&mut self.rng, extent, shape, Ends::Outermost) else {
                continue;
            };
            let side = board.longest_side();
            let input = self.trial.source.input(&[board]);
            let attempt = self.budget.run(self.trial, &input, None, self.trial.limit(&input))?;
            self.tried.push((side, attempt.has_passed()));
            if !attempt.has_passed() {
                self.failure = Some(attempt);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A binary search between a side that `passes` and a side that `fails`. Returns the two sides
    /// that it ends with. They differ by more than 1 only if the budget is spent.
    pub(super) fn narrow(&mut self, mut passes: usize, mut fails: usize) -> Result<[usize; 2]> {
        while passes + 1 < fails && !self.budget.is_spent() {
            let side = passes.midpoint(fails);
            *(if self.fails_at(side)? { &mut fails } else { &mut passes }) = side;
        }
        Ok([passes, fails])
    }
}
