//! Runs a solution on one file, and says what went wrong.

use crate::problems::boards::{total_cells, Board, Generator};
use crate::problems::Reference;
use crate::solutions::checker::Checker;
use crate::solutions::Solution;
use crate::system::messages;
use crate::system::process::{self, Ending, Run};
use anyhow::Result;
use itertools::Itertools;
use std::cell::Cell;
use std::time::Duration;
use tempfile::TempPath;

pub(super) struct Trial<'a> {
    pub(super) rules: &'a dyn Generator,
    pub(super) checker: Checker,
    pub(super) ours: Box<dyn Reference>,
    pub(super) reference: Option<Solution>,
    pub(super) solution: Solution,
    pub(super) sanitizer_is_stuck: Cell<bool>,
    pub(super) timeout: Option<Duration>,
    pub(super) input: TempPath,
}

pub(super) enum Verdict {
    /// In so much time, start-up aside.
    Agreed(Duration),
    Failed(Failure),
    /// The other reference failed, for this reason.
    NoReference(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    WrongAnswer,
    Crash,
    TimeOut,
    EndlessOutput,
}

#[derive(Clone)]
pub(super) struct Failure {
    pub(super) kind: Kind,
    pub(super) headline: String,
    pub(super) expected: String,
    pub(super) actual: String,
    pub(super) stderr: String,
}

impl Trial<'_> {
    /// The solution gets its time-out divided by `haste`.
    pub(super) fn run(&self, boards: &[Board], haste: u32) -> Result<Verdict> {
        if boards.is_empty() {
            return Ok(Verdict::Agreed(Duration::ZERO));
        }
        let input = self.rules.write(boards);
        std::fs::write(&self.input, &input)?;
        let generous = Duration::from_secs((3 + total_cells(boards) as u64 / 10_000).min(30));
        let timeout = self.timeout.unwrap_or(generous) / haste + self.solution.start_up;
        let expected = match &self.reference {
            None => self.ours.answers(input.as_bytes())?,
            Some(reference) => {
                let timeout = generous.max(timeout) + reference.start_up;
                let run = process::run(reference.command(), &self.input, timeout, 1 << 28)?;
                if let Some((_, headline)) = mishap(&run, timeout) {
                    let said = run.stderr.trim_end();
                    let input = input
                        .lines()
                        .take(20)
                        .map(|line| line.chars().take(160).join(""))
                        .join("\n");
                    let reason = format!(
                        "the reference failed. {headline}\n{said}\nThe input began:\n{input}"
                    );
                    return Ok(Verdict::NoReference(reason));
                }
                run.stdout
            }
        };

        // A route that need not be the shortest may visit every cell.
        let most_output = (1 << 20) + 8 * (expected.len() + input.len());
        let mut run = process::run(self.solution.command(), &self.input, timeout, most_output)?;
        let right = self.checker.accepts(input.as_bytes(), &expected, &run.stdout);
        let mut fault =
            mishap(&run, timeout).or((!right).then(|| (Kind::WrongAnswer, "Wrong answer.".into())));
        if matches!(run.ending, Ending::Exited(_)) {
            // Sanitizers make every call larger, so their running out of stack proves nothing alone.
            let counts = |report: &String| fault.is_some() || !report.contains("stack-overflow");
            if let Some(report) = self.sanitizers_report(timeout, most_output)?.filter(counts) {
                let answer =
                    if right { "was right all the same, by luck" } else { "was wrong as well" };
                let headline =
                    format!("Crash: a sanitizer reports an error. Without it the answer {answer}.");
                fault = Some((Kind::Crash, headline));
                run.stderr = report;
            }
        }
        Ok(match fault {
            None => Verdict::Agreed(run.elapsed.saturating_sub(self.solution.start_up)),
            Some((kind, headline)) => Verdict::Failed(Failure {
                kind,
                headline,
                expected,
                actual: run.stdout,
                stderr: run.stderr,
            }),
        })
    }

    pub(super) fn is_sanitized(&self) -> bool {
        self.solution.sanitized_command().is_some() && !self.sanitizer_is_stuck.get()
    }

    /// The error that the sanitized build finds in the solution, if any.
    fn sanitizers_report(&self, timeout: Duration, most_output: usize) -> Result<Option<String>> {
        let Some(command) = self.solution.sanitized_command().filter(|_| self.is_sanitized())
        else {
            return Ok(None);
        };
        let run = process::run(command, &self.input, timeout * 3, most_output)?;
        if run.stderr.contains("ERROR: AddressSanitizer: ")
            || run.stderr.contains(": runtime error: ")
        {
            // What follows is a dump of memory.
            return Ok(run.stderr.split("Shadow bytes").next().map(String::from));
        }
        if run.ending == Ending::TimedOut {
            messages::warn(
                "the sanitized build hangs and is dropped, so memory errors may go unnoticed",
            );
            self.sanitizer_is_stuck.set(true);
        }
        Ok(None)
    }
}

fn mishap(run: &Run, timeout: Duration) -> Option<(Kind, String)> {
    match run.ending {
        Ending::Exited(status) if status.success() => None,
        Ending::Exited(status) => Some((Kind::Crash, format!("Crash ({status})."))),
        Ending::TimedOut => Some((Kind::TimeOut, format!("Time-out after {timeout:.1?}."))),
        Ending::Flooded => Some((Kind::EndlessOutput, "Endless output.".into())),
    }
}
