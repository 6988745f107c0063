//! Runs a solution on one file, and says what went wrong.

use crate::boards::{total_cells, Board, Rules};
use crate::problem::Reference;
use crate::process::{self, Ending, Run};
use crate::solution::Solution;
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;
use tempfile::TempPath;

pub(super) struct Judge<'a> {
    pub(super) rules: &'a dyn Rules,
    pub(super) ours: Box<dyn Reference>,
    pub(super) reference: Option<Solution>,
    pub(super) solution: Solution,
    pub(super) timeout: Option<Duration>,
    pub(super) input: TempPath,
}

pub(super) enum Verdict {
    Agreed,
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

impl Judge<'_> {
    /// The solution gets its time-out divided by `haste`.
    pub(super) fn judge(&self, boards: &[Board], haste: u32) -> Result<Verdict> {
        if boards.is_empty() {
            return Ok(Verdict::Agreed);
        }
        let input = self.rules.write(boards);
        std::fs::write(&self.input, &input)?;
        let generous = Duration::from_secs((3 + total_cells(boards) as u64 / 10_000).min(30));
        let timeout = self.timeout.unwrap_or(generous) / haste;
        let expected = match &self.reference {
            None => self.ours.answers(input.as_bytes())?,
            Some(reference) => {
                let run =
                    process::run(reference.command(), &self.input, generous.max(timeout), 1 << 28)?;
                if let Some((_, headline)) = mishap(&run, generous.max(timeout)) {
                    let (said, input) = (run.stderr.trim_end(), input.lines().take(20).join("\n"));
                    return Ok(Verdict::NoReference(format!(
                        "the reference failed. {headline}\n{said}\nThe input began:\n{input}"
                    )));
                }
                run.stdout
            }
        };

        let most_output = (1 << 20) + 8 * expected.len();
        let mut run = process::run(self.solution.command(), &self.input, timeout, most_output)?;
        let right = self.rules.accepts(&input, &expected, &run.stdout);
        let mut fault =
            mishap(&run, timeout).or((!right).then(|| (Kind::WrongAnswer, "Wrong answer.".into())));
        let finished = matches!(run.ending, Ending::Exited(_));
        if let Some(command) = self.solution.sanitized_command().filter(|_| finished) {
            let report = process::run(command, &self.input, timeout * 3, most_output)?.stderr;
            if report.contains("AddressSanitizer: ") || report.contains(": runtime error: ") {
                let answer =
                    if right { "was right all the same, by luck" } else { "was wrong as well" };
                fault = Some((
                    Kind::Crash,
                    format!("Crash: a sanitizer reports an error. Without it the answer {answer}."),
                ));
                // What follows is a dump of memory.
                run.stderr = report.split("Shadow bytes").next().unwrap_or_default().into();
            }
        }
        Ok(fault.map_or(Verdict::Agreed, |(kind, headline)| {
            Verdict::Failed(Failure {
                kind,
                headline,
                expected,
                actual: run.stdout,
                stderr: run.stderr,
            })
        }))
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
