//! The loop of `stress`: runs the solution on one input after another, until an input fails.

use super::coverage::Coverage;
use super::progress::Progress;
use super::source::Source;
use super::trial::{Attempt, Trial};
use super::{report, shrink, Args};
use crate::problems::input::Input;
use crate::solutions::crash::Crash;
use crate::solutions::generator::TooLarge;
use crate::solutions::reference::FailureKind;
use crate::solutions::verdict::Verdict;
use crate::system::files;
use crate::system::process::{Ending, Interrupted, Resources};
use anyhow::{bail, Result};
use fastrand::Rng;
use gridcore::tools::words::counted;
use std::time::Instant;

/// On a slow machine, the default `--seconds` may end before this many random test cases.
const MANY_CASES: usize = 200;
/// If the reference prints nothing for the first so many inputs, it is broken.
const MOST_SILENT_INPUTS: usize = 16;

struct Search<'a, S> {
    args: &'a Args,
    trial: &'a Trial<'a, S>,
    coverage: Coverage,
    /// When the random rounds end.
    deadline: Instant,
    /// How many inputs were skipped, because neither program printed anything.
    silent_inputs: usize,
    /// The first output that differs only in a path, which we cannot check without the rules.
    other_path: Option<Attempt>,
}

/// The first input on which the solution has failed.
struct Failure {
    edge_case: Option<&'static str>,
    attempt: Attempt,
}

/// Prints the report, and returns whether the solution passed every input.
pub(super) fn run<S: Source>(trial: &Trial<S>, args: &Args) -> Result<bool> {
    let rng = &mut Rng::with_seed(args.seed);
    let mut search = Search {
        args,
        trial,
        coverage: Coverage::new(),
        deadline: Instant::now(),
        silent_inputs: 0,
        other_path: None,
    };
    if let Some(failure) = search.first_failure(rng)? {
        search.explain(failure, rng)?;
        return Ok(false);
    }
    let mut search = Search { trial: &trial.without_answers(), ..search };
    if let Some(failure) = search.failure_without_answers()? {
        search.explain(failure, rng)?;
        return Ok(false);
    }
    if let Some(example) = &search.other_path {
        bail!(
            "the solution and the reference printed different paths. Everything else was the same. \
             The reference has its own rules, so this needs a checker: see --checker. For \
             example:\n\n{}",
            report::comparison(trial, example)
        );
    }
    S::conclude(trial, &search.coverage, args, rng)?;
    Ok(true)
}

impl<S: Source> Search<'_, S> {
    fn first_failure(&mut self, rng: &mut Rng) -> Result<Option<Failure>> {
        let source = self.trial.source;
        let progress = &Progress::of("trying the first inputs");
        for named in source.first_inputs(rng) {
            let (edge_case, input) = named?;
            if let Some(attempt) = self.failure_on(edge_case, &input, progress)? {
                return Ok(Some(Failure { edge_case, attempt }));
            }
        }
        self.deadline = Instant::now() + self.args.seconds;
        for round in 0.. {
            if Instant::now() >= self.deadline {
                break;
            }
            let Some(input) = source.random_input(rng, round)? else { continue };
            if let Some(attempt) = self.failure_on(None, &input, progress)? {
                return Ok(Some(Failure { edge_case: None, attempt }));
            }
        }
        Ok(None)
    }

    fn failure_without_answers(&mut self) -> Result<Option<Failure>> {
        let progress = &Progress::of("trying larger inputs without the reference");
        for input in self.trial.source.unanswered_inputs() {
            if let Some(attempt) = self.failure_on(None, &input?, progress)? {
                return Ok(Some(Failure { edge_case: None, attempt }));
            }
        }
        Ok(None)
    }

    fn failure_on(
        &mut self,
        edge_case: Option<&'static str>,
        input: &Input,
        progress: &Progress,
    ) -> Result<Option<Attempt>> {
        let began = Instant::now();
        let attempt = match self.trial.run(input) {
            // The source makes smaller inputs from now on, and they still get the whole time.
            Err(error) if error.is::<TooLarge>() => {
                self.deadline += began.elapsed();
                return Ok(None);
            }
            Err(error) if self.may_need_no_output(input, &error)? => {
                self.silent_inputs += 1;
                return Ok(None);
            }
            attempt => attempt?,
        };
        if !attempt.has_passed() {
            return Ok(Some(attempt));
        }
        // Only a runtime such as Java's gets time to start.
        let to_start = self.trial.solution.start_up.min(self.trial.cost_to_start().clock);
        self.coverage.add_time(input, attempt.run.usage.clock.saturating_sub(to_start));
        if self.trial.compares {
            self.coverage.add(edge_case, input);
            progress.set(format!("{} passed", counted(self.coverage.cases, "test case")));
        }
        if attempt.ruling.verdict == Verdict::Unjudged {
            self.other_path.get_or_insert(attempt);
        }
        Ok(None)
    }

    /// Whether the `error` is only that the reference printed nothing, and so does the solution.
    /// That is right for an input without any query, for example.
    fn may_need_no_output(&self, input: &Input, error: &anyhow::Error) -> Result<bool> {
        let is_always_silent = self.coverage.cases == 0 && self.silent_inputs >= MOST_SILENT_INPUTS;
        if FailureKind::of(error) != Some(FailureKind::PrintedNothing) || is_always_silent {
            return Ok(false);
        }
        let limits = Resources::by_the_clock(self.trial.limit(input));
        let run = self.trial.solution.run(&input.bytes, limits)?;
        Ok(run.ending == Ending::Success && run.has_read && run.stdout.trim().is_empty())
    }

    /// Shrinks the failure, and prints the report.
    fn explain(&self, Failure { edge_case, attempt }: Failure, rng: &mut Rng) -> Result<()> {
        let progress = Progress::of("found a failing input, and making it smaller");
        let shrunk = shrink::shrink(self.trial, rng, attempt)?;
        let crash = self.crash(&shrunk.failure)?;
        drop(progress);
        let origin = edge_case.map(|name| format!(" It came from the edge case of {name}."));
        let origin = origin.unwrap_or_default();
        let passed = counted(self.coverage.cases, "test case");
        files::print_line(format_args!("{passed} passed before this failure.{origin}"))?;
        let came_late = self.coverage.cases > MANY_CASES;
        report::print(self.args, self.trial, &shrunk, crash.as_ref(), came_late)?;
        S::diagnose(self.trial, &shrunk, crash, rng.fork())
    }

    /// Where the solution crashed in this `failure`, if it did.
    fn crash(&self, failure: &Attempt) -> Result<Option<Crash>> {
        let solution = self.trial.solution;
        // The sanitizers have already run on an input with a wrong answer, and found nothing.
        if failure.ruling.verdict == Verdict::WrongAnswer && solution.sanitized.is_some() {
            return Ok(None);
        }
        match solution.crash(&failure.run, &failure.input.bytes) {
            Err(error) if error.is::<Interrupted>() => Ok(None),
            crash => crash,
        }
    }
}
