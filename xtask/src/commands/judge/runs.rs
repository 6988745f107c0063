//! Runs each student's solutions on the tests.

use super::class::Entry;
use super::scorecard::{Outcome, Scorecard, Student};
use super::test_status::{Status, Test};
use crate::solutions::checker::Checker;
use crate::solutions::crash::Crash;
use crate::solutions::verdict::{Ruling, Verdict};
use crate::solutions::Solution;
use crate::system::compile::Refusal;
use crate::system::messages;
use crate::system::process::{self, Interrupted, Resources};
use anyhow::{ensure, Result};
use gridcore::tools::words::{cut_short, printable};
use indicatif::ProgressBar;
use itertools::{chain, Itertools};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) struct Judge<'a> {
    pub(super) time: Duration,
    pub(super) memory: u64,
    pub(super) checker: Checker<'a>,
    pub(super) tests: &'a [Test],
    pub(super) progress: ProgressBar,
}

impl Judge<'_> {
    pub(super) fn student<'a>(&self, entry: &'a Entry) -> Student<'a> {
        let passed = |scorecard: &Scorecard| scorecard.count(Verdict::Accepted);
        let score = |path: &PathBuf| self.score(entry, path);
        let mut scorecards = entry.programs.likely.iter().map(score).collect_vec();
        // We only guessed which file is the program. A wrong guess must not lower the grade.
        let best = scorecards.iter().map(passed).max().unwrap_or(0);
        if best < self.tests.iter().filter(|test| test.counts()).count() {
            let fallbacks = &entry.programs.fallback;
            self.progress.inc_length((fallbacks.len() * self.tests.len()) as u64);
            scorecards
                .extend(fallbacks.iter().map(score).filter(|fallback| passed(fallback) > best));
        }
        // A generator, a test driver or an unused module has a `main` too, but reads no input.
        if !scorecards.iter().all(Scorecard::ignores_its_input) {
            scorecards.retain(|scorecard| !scorecard.ignores_its_input());
        } else if let Some(file) = entry.file_of_another_program() {
            let reason = format!("it reads no input, so the real program may be in {file}");
            scorecards.iter_mut().for_each(|it| it.withdraw(&reason));
        }
        Student { entry, scorecards }
    }

    /// Any error is recorded on the scorecard, so that the other solutions still run.
    fn score(&self, entry: &Entry, path: &Path) -> Scorecard {
        let name = entry.name_of(path);
        let mut scorecard =
            Scorecard { name, notes: Vec::new(), outcomes: Vec::new(), stopped_by: None };
        if let Err(error) = self.fill_in(&mut scorecard, entry, path) {
            let (verdict, reason) = match error.is::<Refusal>() {
                // Ctrl-C also stops a compiler, and that looks like a compile error.
                _ if process::is_interrupted() => (Verdict::Unjudged, Interrupted.to_string()),
                true => (Verdict::CompileError, format!("{error:#}")),
                false => (Verdict::Unjudged, format!("{error:#}")),
            };
            let ruling = Ruling { verdict, reason };
            self.progress.inc((self.tests.len() - scorecard.outcomes.len()) as u64);
            scorecard.outcomes.resize(self.tests.len(), Outcome::without_a_run(ruling.clone()));
            scorecard.stopped_by = Some(ruling);
        }
        scorecard
    }

    fn fill_in(&self, scorecard: &mut Scorecard, entry: &Entry, path: &Path) -> Result<()> {
        ensure!(!process::is_interrupted(), Interrupted);
        if self.progress.is_hidden() {
            messages::tell(format_args!("judging {}", scorecard.name));
        }
        self.progress.set_message(printable(&scorecard.name));
        let mut solution = Solution::in_project(path, entry.project.as_deref())?;
        scorecard.notes.clone_from(&solution.notes);
        for test in self.tests {
            let outcome = match &test.status {
                Status::Broken(reason) => Outcome::without_a_run(Ruling::in_doubt(reason)),
                _ => {
                    self.try_on(&mut solution, test, scorecard.first_crash(self.tests).is_none())?
                }
            };
            scorecard.outcomes.push(outcome);
            self.progress.inc(1);
        }
        Ok(())
    }

    /// Only a solution's first crash is explained, because that may need another run.
    fn try_on(
        &self,
        solution: &mut Solution,
        test: &Test,
        explains_a_crash: bool,
    ) -> Result<Outcome> {
        let (input, answer) = (test.input()?, test.answer()?);
        let limits = Resources {
            time: self.time,
            // A program that sleeps uses no CPU time, so it needs a second limit.
            clock: 3 * self.time + Duration::from_secs(1),
            memory: self.memory,
            output: (64 << 20) + 2 * answer.len() as u64,
        };
        let run = solution.run(&input, limits)?;
        let mut ruling = match test.why_not_counted() {
            None => Ruling::on(&run, &input, &answer, &self.checker)?,
            Some(reason) => Ruling::on_ending(&run)
                .unwrap_or(Ruling { verdict: Verdict::Unjudged, reason: reason.into() }),
        };
        let mut crash = None;
        if ruling.verdict == Verdict::RuntimeError && explains_a_crash {
            // A crash of C or C++ has no message. The sanitizers find the line, but change no
            // verdict. So an error on the way loses only the line.
            let found = solution.add_sanitizers().and_then(|_| solution.crash(&run, &input));
            crash = found.ok().flatten();
            let messages = crash.as_ref().map_or(&run.stderr, |crash| &crash.other_messages);
            let messages = messages.trim().lines().take(5).map(|line| cut_short(line, 160));
            let lines = chain(crash.as_ref().map(Crash::to_string), messages).join("\n");
            ruling.reason.extend(lines.lines().map(|line| format!("\n  {line}")));
        }
        if let Some(hint) = solution.hint(&run).filter(|_| ruling.verdict != Verdict::Unjudged) {
            ruling.reason += &format!("\n  {hint}");
        }
        let usage = Some(run.usage).filter(|usage| usage.memory > 0);
        if usage.is_none() && ruling.verdict == Verdict::Accepted {
            let reason = "the output is correct, but this system does not report the memory used";
            ruling = Ruling::in_doubt(reason);
        }
        Ok(Outcome { ruling, usage, has_read: run.has_read, crash })
    }
}
