//! The source of the expected answers: our program, or the user's `--reference` program.
//!
//! The user's reference can be wrong too. Then the error must name the reference, not the solution.

use super::languages::Pace;
use super::verdict::{Ruling, Verdict};
use super::Solution;
use crate::problems::boards::Generator;
use crate::problems::input::Input;
use crate::problems::Statement;
use crate::system::process::Resources;
use crate::system::text;
use anyhow::{bail, Context, Result};
use gridcore::tools::words::cut_short;
use itertools::Itertools;
use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

/// At least one of the two programs exists.
pub(crate) struct Reference<'a> {
    ours: Option<&'a dyn Statement>,
    other: Option<Solution>,
    /// Whether the other program has shown that it answers every case of a file.
    reads_several_cases: Cell<bool>,
}

/// The error for an input on which the user's reference fails.
#[derive(Debug)]
pub(crate) struct ReferenceFailed {
    /// The first line says what happened.
    message: String,
    kind: FailureKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FailureKind {
    TimedOut,
    PrintedNothing,
    Other,
}

impl FailureKind {
    /// How the reference failed, or `None` if the `error` has another cause.
    pub(crate) fn of(error: &anyhow::Error) -> Option<FailureKind> {
        error.downcast_ref().map(|failure: &ReferenceFailed| failure.kind)
    }
}

impl ReferenceFailed {
    /// `what` completes a sentence that begins with "the reference".
    pub(crate) fn on(input: &[u8], what: &str) -> ReferenceFailed {
        let input = text::spell(input);
        let beginning = input.lines().take(20).map(|line| cut_short(line, 160)).join("\n");
        let message = format!("the reference {}\nThe input began:\n{beginning}", what.trim_end());
        ReferenceFailed { message, kind: FailureKind::Other }
    }
}

impl std::fmt::Display for ReferenceFailed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.message)
    }
}

impl<'a> Reference<'a> {
    /// Builds the `other` program, if there is one.
    pub(crate) fn new(ours: Option<&'a dyn Statement>, other: Option<&Path>) -> Result<Self> {
        let other = other.map(|path| Solution::announced(path, false)).transpose();
        let other = other.context("the reference cannot be used")?;
        Ok(Reference { ours, other, reads_several_cases: false.into() })
    }

    pub(crate) fn is_ours(&self) -> bool {
        self.other.is_none()
    }

    /// The pace of the user's reference, if there is one.
    pub(crate) fn pace(&self) -> Option<Pace> {
        self.other.as_ref().map(|other| other.pace)
    }

    /// The answers to `input`, after [`text::clean`].
    pub(crate) fn answers(&self, input: &[u8], timeout: Duration) -> Result<Vec<u8>> {
        self.timed_answers(input, timeout).map(|(answers, _)| answers)
    }

    /// The answers to `input`, and the time that the user's reference needed for them.
    pub(crate) fn timed_answers(
        &self,
        input: &[u8],
        timeout: Duration,
    ) -> Result<(Vec<u8>, Duration)> {
        let our_answers = || self.ours.context("no problem is named")?.answers(input);
        let Some(other) = &self.other else {
            let answers = our_answers().context(
                "our program rejects a board that these flags allow. If the problem has rules \
                 that the options cannot describe, give a --reference",
            )?;
            return Ok((answers.into(), Duration::ZERO));
        };
        let run = other.run(input, Resources::by_the_clock(timeout))?;
        if let Some(Ruling { verdict, reason }) = Ruling::on_ending(&run) {
            let failure = format!("failed. {}: {reason}.\n{}", verdict.title(), run.stderr);
            let kind = match verdict {
                Verdict::TimeLimit => FailureKind::TimedOut,
                _ => FailureKind::Other,
            };
            bail!(ReferenceFailed { kind, ..ReferenceFailed::on(input, &failure) });
        }
        let may_be_empty = || our_answers().is_ok_and(|it| it.trim().is_empty());
        if run.stdout.trim().is_empty() && !may_be_empty() {
            let hint = other.hint(&run).unwrap_or(&run.stderr);
            let failure = ReferenceFailed::on(input, &format!("printed nothing.\n{hint}"));
            bail!(ReferenceFailed { kind: FailureKind::PrintedNothing, ..failure });
        }
        Ok((text::clean(&run.output), run.usage.clock))
    }

    /// The answers to an `input` whose boards `generator` wrote. For the first input with several
    /// cases, this also calls [`Self::check_each_case`].
    pub(crate) fn answers_to_boards(
        &self,
        input: &Input,
        generator: &dyn Generator,
        timeout: Duration,
    ) -> Result<Vec<u8>> {
        let answers = self.answers(&input.bytes, timeout)?;
        if input.cases() > 1 && !self.reads_several_cases.get() {
            self.check_each_case(input, generator, &answers, timeout)?;
            self.reads_several_cases.set(true);
        }
        Ok(answers)
    }

    /// Checks that `answers` contains the answer that the reference gives to each board alone.
    pub(crate) fn check_each_case(
        &self,
        input: &Input,
        generator: &dyn Generator,
        answers: &[u8],
        timeout: Duration,
    ) -> Result<()> {
        if self.is_ours() || input.cases() == 1 {
            return Ok(());
        }
        let answers = text::spell(answers);
        let mut words = answers.split_whitespace();
        for (number, board) in (1_usize..).zip(input.boards().chunks(1)) {
            let alone = text::spell(&self.answers(generator.write(board).as_bytes(), timeout)?);
            let has_ended = words.clone().next().is_none();
            // A case that is run alone is "Case 1". There may be extra words between two cases.
            let mut is_next = |word: &str| {
                words.any(|it| it == word || it == word.replacen('1', &number.to_string(), 1))
            };
            if alone.split_whitespace().all(&mut is_next) {
                continue;
            }
            let what = match number {
                2 if has_ended => format!("gave one answer for {} cases.", input.cases()),
                _ => format!("gives a different answer to case {number} when it is the only case."),
            };
            let advice = "If it reads only one case, add --per-file one.";
            bail!(ReferenceFailed::on(&input.bytes, &format!("{what} {advice}")));
        }
        Ok(())
    }
}
