//! Where the expected answers come from: our program, or another with rules of its own.
//!
//! Another program may be at fault itself. That must be said of it, and not blamed on a solution.

use super::verdict::Ruling;
use super::Solution;
use crate::problems::boards::{Generator, TestBoard};
use crate::problems::Statement;
use crate::system::process::Resources;
use crate::system::text;
use anyhow::{bail, Context, Result};
use gridcore::tools::words::cut_short;
use itertools::Itertools;
use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

pub(crate) struct Reference<'a> {
    pub(crate) ours: &'a dyn Statement,
    other: Option<Solution>,
    /// Whether the other program has shown that it answers every case of a file.
    reads_several_cases: Cell<bool>,
}

/// The error of an input on which the other program is at fault. It holds the whole message, whose
/// first line says what happened.
#[derive(Debug)]
pub(crate) struct ReferenceFailed(String);

impl ReferenceFailed {
    /// `what` went wrong on `input`.
    pub(crate) fn on(input: &str, what: &str) -> ReferenceFailed {
        let beginning = input.lines().take(20).map(|line| cut_short(line, 160)).join("\n");
        ReferenceFailed(format!("the reference {}\nThe input began:\n{beginning}", what.trim_end()))
    }
}

impl std::fmt::Display for ReferenceFailed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

impl<'a> Reference<'a> {
    /// Builds the `other` program, if there is one.
    pub(crate) fn new(ours: &'a dyn Statement, other: Option<&Path>) -> Result<Self> {
        let other = other.map(|path| Solution::announced(path, false)).transpose();
        let other = other.context("the reference cannot be used")?;
        Ok(Reference { ours, other, reads_several_cases: false.into() })
    }

    pub(crate) fn is_ours(&self) -> bool {
        self.other.is_none()
    }

    /// The answers to `input`, as the bytes of a clean file.
    pub(crate) fn answers(&self, input: &str, timeout: Duration) -> Result<Vec<u8>> {
        let Some(other) = &self.other else {
            return self.ours.answers(input.as_bytes()).map(Vec::from).context(
                "our program refuses a board that these flags describe. If the problem has rules \
                 that the options do not say, give a --reference",
            );
        };
        let run = other.run(input.as_bytes(), Resources::by_the_clock(timeout))?;
        if let Some(Ruling { verdict, reason }) = Ruling::on_ending(&run) {
            let failure = format!("failed. {}: {reason}.\n{}", verdict.title(), run.stderr);
            bail!(ReferenceFailed::on(input, &failure));
        }
        let may_be_empty =
            || self.ours.answers(input.as_bytes()).is_ok_and(|it| it.trim().is_empty());
        if run.stdout.trim().is_empty() && !may_be_empty() {
            let hint = other.hint("").unwrap_or_default();
            bail!(ReferenceFailed::on(input, &format!("printed nothing.\n{hint}")));
        }
        Ok(text::clean(&run.output))
    }

    /// The answers to `input`, which is the file of `boards`. The first file of several cases is
    /// [checked](Self::check_each_case).
    pub(crate) fn answers_to(
        &self,
        input: &str,
        generator: &dyn Generator,
        boards: &[TestBoard],
        timeout: Duration,
    ) -> Result<Vec<u8>> {
        let answers = self.answers(input, timeout)?;
        if boards.len() > 1 && !self.reads_several_cases.get() {
            self.check_each_case(generator, boards, &answers, timeout)?;
            self.reads_several_cases.set(true);
        }
        Ok(answers)
    }

    /// Checks that `answers` hold what the other program answers to each of `boards` alone.
    pub(crate) fn check_each_case(
        &self,
        generator: &dyn Generator,
        boards: &[TestBoard],
        answers: &[u8],
        timeout: Duration,
    ) -> Result<()> {
        if self.is_ours() || boards.len() == 1 {
            return Ok(());
        }
        let answers = text::spell(answers);
        let mut words = answers.split_whitespace();
        for (number, board) in (1_usize..).zip(boards.chunks(1)) {
            let alone = text::spell(&self.answers(&generator.write(board), timeout)?);
            let has_ended = words.clone().next().is_none();
            // Alone, a case is called "Case 1". Between two cases there may be further words.
            let mut is_next = |word: &str| {
                words.any(|it| it == word || it == word.replacen('1', &number.to_string(), 1))
            };
            if alone.split_whitespace().all(&mut is_next) {
                continue;
            }
            let what = match number {
                2 if has_ended => format!("gave one answer for {} cases.", boards.len()),
                _ => format!(
                    "answers case {number} in one way alone, and in another way in this file."
                ),
            };
            let advice = "If it reads one case only, say --per-file one.";
            bail!(ReferenceFailed::on(&generator.write(boards), &format!("{what} {advice}")));
        }
        Ok(())
    }
}
