//! Looks for a shorter failing input, by calling the generator with other seeds and smaller sizes.

use super::{call_of, UserInputs, LONGEST_STEP, SLACK};
use crate::commands::stress::budget::Budget;
use crate::commands::stress::shrink::{Shrinker, Status, LARGE, TOO_FEW_TO_BE_SLOW};
use crate::problems::input::Input;
use anyhow::Result;
use fastrand::Rng;
use std::time::Instant;

/// The search ends after this many calls in a row that gave no new input.
const MOST_REPEATS: usize = 50;

impl Shrinker<'_, UserInputs<'_>> {
    pub(super) fn try_more_calls(&mut self, rng: &mut Rng) -> Result<()> {
        let source = self.trial.source;
        let is_over_a_limit = self.failure.is_over_a_limit();
        // On a large input, each run that is over the limit would take long.
        if is_over_a_limit && self.failure.input.cells() > LARGE {
            return Ok(());
        }
        self.budget = Budget::for_about(4);
        let began = Instant::now();
        let mut repeats = 0;
        while !self.budget.is_spent() && repeats < MOST_REPEATS && began.elapsed() < LONGEST_STEP {
            let shortest = &self.failure.input;
            let input =
                source.new_input(size_between(source.least(), call_of(shortest).size, rng))?;
            repeats = if input.is_none() { repeats + 1 } else { 0 };
            match input {
                Some(input) if input.cells() < shortest.cells() => {
                    self.try_input(&input)?;
                }
                unused => {
                    let length = unused.as_ref().map_or(0, Input::cells);
                    self.budget.pay(source.generator.pace().for_cells(length));
                }
            }
        }
        // If the solution is over a limit on a larger input, its growth is measured next.
        let shortest = &self.failure.input;
        let is_tiny = shortest.cells() <= TOO_FEW_TO_BE_SLOW && call_of(shortest).size <= SLACK;
        if is_tiny || !is_over_a_limit {
            self.status = Status::Finished;
        }
        Ok(())
    }
}

/// A random SIZE. Half of the sizes are near `least`. The others are near `failing`, for a mistake
/// that needs a large input.
fn size_between(least: usize, failing: usize, rng: &mut Rng) -> usize {
    let room = failing - least;
    if rng.bool() {
        return least + rng.usize(..=room.min(SLACK));
    }
    let halvings = rng.u32(..=room.max(1).ilog2());
    failing - rng.usize(..=room >> halvings)
}
