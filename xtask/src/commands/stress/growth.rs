//! How the time or the memory of a solution grows with the size of the input.
//!
//! Such a failure is not shrunk step by step. Each step would be a slow run, and near the limit the
//! verdict depends on the machine. Instead the failing input is scaled down to a few sizes.

mod series;

use self::series::Series;
use super::source::Source;
use super::trial::{Attempt, Trial};
use crate::problems::input::Input;
use crate::solutions::reference::ReferenceFailed;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;

/// The time limit of each run. It is also the default limit for a small input, so a small input
/// that exceeds it can replace the failing input in the report.
const LIMIT: Duration = Duration::from_secs(3);
/// A run that takes this long is exact enough, so no larger size is needed.
pub(super) const LONG_ENOUGH: Duration = Duration::from_secs(1);

pub(super) struct Growth {
    series: Series,
    /// A sentence on which other inputs are slow.
    remark: Option<String>,
}

impl Growth {
    /// `failure` is over a limit. `None` if no smaller size stays within the limits.
    pub(super) fn measure<S: Source>(
        trial: &Trial<S>,
        failure: &Attempt,
    ) -> Result<Option<Growth>> {
        let trial = &trial.with_sanitizers(false);

        // If the real limit is not higher than ours, go on until a size really fails.
        let may_stop = |input: &Input| trial.limit(input) > LIMIT;
        let mut steps = climb(trial, trial.source.smaller_copies(&failure.input)?, may_stop)?;
        if !steps.last().is_some_and(Attempt::is_over_a_limit) {
            steps.push(failure.clone());
        }
        let series = Series::new(steps, trial.cost_to_start());
        let remark = match series.is_very_steep() {
            true => None,
            false => S::what_else_is_slow(trial, &failure.input)?,
        };
        let says_something = series.steps.len() > 1 || remark.is_some();
        Ok(says_something.then_some(Growth { series, remark }))
    }

    /// The smallest size of the failing input that was stopped.
    pub(super) fn smallest_stopped(&self) -> Option<&Attempt> {
        self.series.steps.last()
    }
}

impl std::fmt::Display for Growth {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let series = (self.series.steps.len() > 1).then(|| self.series.to_string());
        write!(out, "{}", series.iter().chain(&self.remark).format("\n"))
    }
}

/// Runs the `inputs` in order, until a run is stopped. A long run is also the last run, if its
/// input `may_stop` the measurement.
pub(super) fn climb(
    trial: &Trial<impl Source>,
    inputs: impl IntoIterator<Item = Input>,
    may_stop: impl Fn(&Input) -> bool,
) -> Result<Vec<Attempt>> {
    let mut steps = Vec::new();
    for input in inputs {
        let step = match trial.run_within(&input, None, LIMIT) {
            Err(error) if error.is::<ReferenceFailed>() => continue,
            attempt => attempt?,
        };
        let is_long_enough = step.run.usage.clock > LONG_ENOUGH && may_stop(&input);
        let is_last = step.is_over_a_limit() || is_long_enough;
        // The time until a crash says nothing about the search.
        if step.is_over_a_limit() || step.run.ending == Ending::Success {
            steps.push(step);
        }
        if is_last {
            break;
        }
    }
    Ok(steps)
}
