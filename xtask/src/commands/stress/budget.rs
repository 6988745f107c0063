//! Limits how many runs a step of `stress` makes.
//!
//! A clock would allow fewer runs on a busy machine, and the report would change. So each run has a
//! fixed price, which depends on the language, the size of the input and the verdict. Only a
//! program that is unusually slow to start pays more.

use super::source::Source;
use super::trial::{Attempt, Trial};
use crate::problems::input::Input;
use crate::solutions::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

/// The price of a run is roughly the number of milliseconds that it takes on an idle machine.
pub(super) struct Budget {
    left: usize,
}

impl Budget {
    /// Enough for the runs that an idle machine makes in about this many `seconds`.
    pub(super) fn for_about(seconds: usize) -> Budget {
        Budget { left: 1000 * seconds }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Like [`Trial::run_within`], and pays for the run.
    pub(super) fn run(
        &mut self,
        trial: &Trial<impl Source>,
        input: &Input,
        given: Option<&str>,
        limit: Duration,
    ) -> Result<Attempt> {
        let attempt = trial.run_within(input, given, limit);
        // A run that ends with an error takes time too.
        self.pay(trial.paces().map(|pace| pace.for_cells(input.cells())).sum());
        let to_start = trial.cost_to_start().clock.as_millis() as usize;
        self.pay(surcharge(to_start, trial.solution.pace.for_cells(0)));
        let attempt = attempt?;
        let verdict = attempt.ruling.verdict;
        if verdict.is_over_a_limit() || verdict == Verdict::OutputLimit {
            self.pay(limit.as_millis() as usize);
        }
        Ok(attempt)
    }

    pub(super) fn pay(&mut self, price: usize) {
        self.left = self.left.saturating_sub(price);
    }
}

/// The extra price of each run of a program that is much slower to start than its language is. It
/// rises in large steps, so that a small change in the measured time seldom changes it.
/// All three numbers are milliseconds.
fn surcharge(measured: usize, usual: usize) -> usize {
    let steps = std::iter::successors(Some(8 * usual), |step| Some(4 * step));
    steps.take_while(|&step| step <= measured).last().unwrap_or(0)
}

#[test]
fn only_a_very_slow_start_costs_more_and_the_price_rises_in_steps() {
    let prices = [2, 23, 24, 95, 96, 400].map(|measured| surcharge(measured, 3));
    assert_eq!(prices, [0, 0, 24, 24, 96, 384]);
}
