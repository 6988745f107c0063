//! Runs a solution on one input file, and gives the verdict.

use super::report;
use super::source::Source;
use crate::problems::input::Input;
use crate::solutions::checker::Checker;
use crate::solutions::languages::Pace;
use crate::solutions::sanitizers::{self, Detail};
use crate::solutions::verdict::{Ruling, Verdict};
use crate::solutions::Solution;
use crate::system::process::{Ending, Resources, Run};
use crate::system::{messages, text};
use anyhow::{bail, Result};
use itertools::chain;
use std::cell::Cell;
use std::time::Duration;

pub(super) struct Trial<'a, S> {
    pub(super) source: &'a S,
    pub(super) checker: &'a Checker<'a>,
    pub(super) solution: &'a Solution,
    pub(super) timeout: Option<Duration>,
    pub(super) memory: u64,
    /// If false, the reference does not run, and any output passes. A crash, a limit and a
    /// sanitizer's error still fail.
    pub(super) compares: bool,
    pub(super) skips_sanitizers: Cell<bool>,
    /// The least time and memory of any run so far: what the solution needs only to start.
    pub(super) least_usage: Cell<Option<Resources>>,
}

/// An input file, and the result of running the solution on it.
#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) input: Input,
    pub(super) ruling: Ruling,
    /// The expected output as bytes. `expected` is the same output as text.
    pub(super) answer: Vec<u8>,
    pub(super) expected: String,
    pub(super) run: Run,
}

impl Attempt {
    pub(super) fn has_passed(&self) -> bool {
        !self.ruling.verdict.is_failure()
    }

    /// Whether the run was stopped at the limit on time or on memory.
    pub(super) fn is_over_a_limit(&self) -> bool {
        self.ruling.verdict.is_over_a_limit()
    }

    /// Whether this attempt has the same kind of failure as `other`.
    pub(super) fn fails_like(&self, other: &Attempt) -> bool {
        self.ruling.verdict == other.ruling.verdict
            || (self.is_over_a_limit() && other.is_over_a_limit())
    }
}

/// 3 seconds, and 1 more for every 10,000 cells, up to `most` seconds.
fn seconds_for(input: &Input, most: u64) -> Duration {
    Duration::from_secs((3 + input.cells() as u64 / 10_000).min(most))
}

/// A time limit for the many runs on small inputs that explain a failure. A correct solution needs
/// only a small part of this time.
pub(super) fn short_limit(input: &Input) -> Duration {
    Duration::from_millis(300 + input.cells() as u64 / 50)
}

impl<'a, S: Source> Trial<'a, S> {
    /// A copy that takes its inputs from another `source`.
    pub(super) fn with_source(&self, source: &'a S) -> Self {
        let skips_sanitizers = self.skips_sanitizers.clone();
        Trial { source, skips_sanitizers, least_usage: self.least_usage.clone(), ..*self }
    }

    /// A copy that runs the build with sanitizers only if they are `wanted`.
    pub(super) fn with_sanitizers(&self, wanted: bool) -> Self {
        let skips_sanitizers = (!wanted || !self.is_sanitized()).into();
        Trial { skips_sanitizers, ..self.with_source(self.source) }
    }

    /// A copy that does not compare outputs.
    pub(super) fn without_answers(&self) -> Self {
        Trial { compares: false, ..self.with_source(self.source) }
    }

    /// The solution's time limit.
    pub(super) fn limit(&self, input: &Input) -> Duration {
        self.timeout.unwrap_or(seconds_for(input, if input.cases() > 1 { 30 } else { 15 }))
    }

    pub(super) fn time_for_the_reference(&self, input: &Input) -> Duration {
        seconds_for(input, 30).max(self.timeout.unwrap_or_default())
    }

    /// The expected answers for `input`.
    pub(super) fn answers(&self, input: &Input) -> Result<Vec<u8>> {
        self.source.answers(input, self.time_for_the_reference(input))
    }

    pub(super) fn has_our_rules(&self) -> bool {
        S::has_our_rules(self)
    }

    /// The pace of each program that runs for one input.
    pub(super) fn paces(&self) -> impl Iterator<Item = Pace> {
        let sanitized = self.is_sanitized().then_some(Pace::SANITIZED);
        chain!([self.solution.pace], sanitized, self.source.paces())
    }

    pub(super) fn run(&self, input: &Input) -> Result<Attempt> {
        self.run_within(input, None, self.limit(input))
    }

    /// Like `run`, with a lower time `limit`. If there is a text `given`, the solution reads that
    /// text, and is judged as if it had read `input`.
    pub(super) fn run_within(
        &self,
        input: &Input,
        given: Option<&str>,
        limit: Duration,
    ) -> Result<Attempt> {
        let given = given.map_or(&*input.bytes, str::as_bytes);
        // A lower limit must not stop a program that is only slow to start.
        let to_start = self.cost_to_start().clock;
        let timeout = self.limit(input).min(limit + 3 * to_start);
        let answer = if self.compares { self.answers(input)? } else { Vec::new() };
        let expected = text::spell(&answer);

        // The output limit is high, because a legal path may visit every cell.
        let output = (1 << 20) + 8 * (expected.len() + input.bytes.len()) as u64;
        let limits = Resources { memory: self.memory, ..Resources::by_the_clock(timeout) };
        let limits = if self.compares { Resources { output, ..limits } } else { limits };
        let run = self.solution.run(given, limits)?;
        if matches!(run.ending, Ending::Success | Ending::Failure(..)) {
            self.remember_if_least(run.usage);
        }
        let mut ruling = match self.compares {
            true => Ruling::on(&run, &input.bytes, &answer, self.checker)?,
            false => Ruling::on_ending(&run).unwrap_or(Ruling::accepted()),
        };
        if ruling.verdict.is_open() {
            let attempt = Attempt { input: input.clone(), ruling, answer, expected, run };
            let reason = &attempt.ruling.reason;
            bail!(
                "there is no verdict, because {reason}\n\n{}",
                report::comparison(self, &attempt)
            );
        }
        if run.ending == Ending::Success && self.needs_a_checker(&expected, &run.stdout) {
            ruling.verdict = Verdict::Unjudged;
        }
        if self.sanitizers_find_an_error(given, &run)? {
            let without = match ruling.verdict == Verdict::Accepted {
                _ if !self.compares => "it did not crash, but its output may be wrong",
                true => {
                    "the output was correct, but it may be wrong at the judge. To look for \
                     other failures first, add --no-sanitizers"
                }
                false => "the output was wrong",
            };
            let reason = format!("a sanitizer reports an error. Without sanitizers {without}");
            ruling = Ruling { verdict: Verdict::RuntimeError, reason };
        }
        Ok(Attempt { input: input.clone(), ruling, answer, expected, run })
    }

    /// The time and memory that the solution needs only to start. Zero until a run has ended.
    pub(super) fn cost_to_start(&self) -> Resources {
        self.least_usage.get().unwrap_or_default()
    }

    fn remember_if_least(&self, usage: Resources) {
        let least = self.least_usage.get().unwrap_or(usage);
        let (clock, memory) = (least.clock.min(usage.clock), least.memory.min(usage.memory));
        self.least_usage.set(Some(Resources { clock, memory, ..least }));
    }

    /// Whether `actual` differs only in a path, which we cannot check without knowing the rules.
    fn needs_a_checker(&self, expected: &str, actual: &str) -> bool {
        !self.checker.is_external()
            && self.checker.differs_in_routes_only(expected, actual)
            && !self.has_our_rules()
    }

    pub(super) fn is_sanitized(&self) -> bool {
        self.solution.sanitized.is_some() && !self.skips_sanitizers.get()
    }

    /// `plain` is the normal build's run on `input`.
    fn sanitizers_find_an_error(&self, input: &[u8], plain: &Run) -> Result<bool> {
        // Any other ending is a failure already, and the sanitizers would only cost time.
        let is_needed = plain.ending == Ending::Success && self.is_sanitized();
        let Some(build) = self.solution.sanitized.as_ref().filter(|_| is_needed) else {
            return Ok(false);
        };
        let run = build.repeat(plain, input, Detail::Quick)?;
        if matches!(run.ending, Ending::OverClock | Ending::OverMemory) {
            messages::warn(
                "the build with sanitizers exceeds the time or memory limit. The test continues \
                 without sanitizers, so it may miss memory errors",
            );
            self.skips_sanitizers.set(true);
        }
        Ok(sanitizers::has_found_an_error(&run, plain))
    }
}
