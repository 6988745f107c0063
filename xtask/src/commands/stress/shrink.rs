//! Looks for the smallest input that fails in the same way as a given input. The source of the
//! inputs decides which inputs to try.

use super::budget::Budget;
use super::doubts;
use super::growth::Growth;
use super::source::Source;
use super::trial::{short_limit, Attempt, Trial};
use crate::problems::input::Input;
use crate::solutions::reference::ReferenceFailed;
use crate::solutions::verdict::Verdict;
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;

/// An input with more cells than this is slow to shrink.
pub(super) const LARGE: usize = 1000;
/// If a solution is over a limit on so few cells, it is probably in an endless loop.
pub(super) const TOO_FEW_TO_BE_SLOW: usize = 50;

/// The smallest failing input is run this many more times, to see whether the failure repeats.
const REPEATS: usize = 4;

/// The result of shrinking.
pub(super) struct Shrunk {
    /// The smallest failure that was found.
    pub(super) failure: Attempt,
    pub(super) status: Status,
    /// The failure before it was shrunk.
    pub(super) original: Attempt,
    /// For a solution that is too slow or needs too much memory, its cost at several sizes.
    pub(super) growth: Option<Growth>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    /// The source has no more inputs to try.
    Finished,
    /// The budget did not allow all inputs to be tried.
    StoppedEarly,
    DoesNotRepeat,
    Interrupted,
}

pub(super) struct Shrinker<'a, S> {
    pub(super) trial: &'a Trial<'a, S>,
    /// The smallest failure so far.
    pub(super) failure: Attempt,
    pub(super) budget: Budget,
    pub(super) status: Status,
    growth: Option<Growth>,
}

pub(super) fn shrink(
    trial: &Trial<impl Source>,
    rng: &mut Rng,
    original: Attempt,
) -> Result<Shrunk> {
    doubts::rule_out(trial, &original)?;
    let mut shrinker = Shrinker {
        trial,
        failure: original.clone(),
        budget: Budget::for_about(8),
        status: Status::StoppedEarly,
        growth: None,
    };
    let outcome = match original.is_over_a_limit() {
        true => shrinker.shrink_a_slow_run(rng),
        false => shrinker.shrink_a_quick_run(rng),
    };
    let Shrinker { failure, status, growth, .. } = shrinker;
    let status = match outcome.and_then(|()| doubts::rule_out(trial, &failure)) {
        Err(error) if error.is::<Interrupted>() => Status::Interrupted,
        outcome => outcome.map(|()| status)?,
    };
    Ok(Shrunk { failure, status, original, growth })
}

impl<S: Source> Shrinker<'_, S> {
    /// For a wrong answer, a crash or endless output.
    fn shrink_a_quick_run(&mut self, rng: &mut Rng) -> Result<()> {
        S::shrink(self, rng)?;
        for _ in 0..REPEATS {
            match self.trial.run(&self.failure.input)? {
                again if again.has_passed() => self.status = Status::DoesNotRepeat,
                again => self.failure = again,
            }
        }
        Ok(())
    }

    /// For a time-out or too much memory. An endless loop is shrunk with a short time limit. A
    /// solution that is only slow gets its growth measured instead.
    fn shrink_a_slow_run(&mut self, rng: &mut Rng) -> Result<()> {
        let original = self.failure.clone();
        let is_confirmed = self.shrink_and_confirm(rng);
        // The smaller input may have failed only because of the short time limit.
        if !matches!(is_confirmed, Ok(true)) {
            self.failure = original;
            self.status = Status::StoppedEarly;
        }
        if is_confirmed? && self.status == Status::Finished {
            return Ok(());
        }
        self.growth = Growth::measure(self.trial, &self.failure)?;
        // The measurement has a time limit of its own, which may be lower than the real limit.
        let is_a_real_failure = |attempt: &&Attempt| {
            attempt.ruling.verdict == Verdict::MemoryLimit
                || attempt.run.limits.clock >= self.trial.limit(&attempt.input)
        };
        let stopped = self.growth.as_ref().and_then(Growth::smallest_stopped);
        if let Some(attempt) = stopped.filter(is_a_real_failure) {
            self.failure = attempt.clone();
        }
        Ok(())
    }

    /// Returns whether the result is over a limit with the real time limit too.
    fn shrink_and_confirm(&mut self, rng: &mut Rng) -> Result<bool> {
        let before = self.failure.input.clone();
        S::shrink(self, rng)?;
        if self.failure.input.bytes != before.bytes {
            self.failure = self.trial.run(&self.failure.input)?;
        }
        Ok(self.failure.is_over_a_limit())
    }

    /// Keeps `input` as the new smallest input, and returns true, if it fails in the same way.
    pub(super) fn try_input(&mut self, input: &Input) -> Result<bool> {
        let limit = match self.failure.is_over_a_limit() || input.cells() <= LARGE {
            true => short_limit(input),
            false => self.trial.limit(input),
        };
        match self.budget.run(self.trial, input, None, limit) {
            Ok(attempt) if attempt.fails_like(&self.failure) => {
                self.failure = attempt;
                Ok(true)
            }
            // If the user's reference fails, that is not a failure of the solution.
            Err(error) if !error.is::<ReferenceFailed>() => Err(error),
            _ => Ok(false),
        }
    }
}
