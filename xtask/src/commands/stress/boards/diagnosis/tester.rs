//! Runs a failed solution on more inputs, to prove or rule out a mistake.

use super::Observations;
use crate::commands::stress::boards::BoardTrial;
use crate::commands::stress::budget::Budget;
use crate::commands::stress::shrink::Shrunk;
use crate::commands::stress::trial::{short_limit, Attempt};
use crate::problems::boards::{total_cells, TestBoard};
use crate::solutions::crash::Fault;
use crate::solutions::verdict::Verdict;
use anyhow::Result;
use fastrand::Rng;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// This many new inputs are tried for a mistake, if the budget allows.
pub(super) const INPUTS_WANTED: usize = 40;
/// If few inputs fail, more inputs are tried, up to this number.
pub(super) const MOST_INPUTS: usize = 200;
/// With fewer inputs than this, or fewer failures among them, an experiment proves nothing.
const FEWEST_INPUTS: usize = 8;
const FEWEST_FAILURES: usize = 4;
/// If the failing input has more cells than this, it is too slow to experiment with.
const MOST_CELLS: usize = 5000;

pub(super) struct Tester<'a> {
    pub(super) trial: BoardTrial<'a>,
    /// The smallest failing input. `failure` is the solution's result on it.
    pub(super) failing: &'a [TestBoard],
    pub(super) failure: Attempt,
    pub(super) seen: &'a Observations,
    pub(super) rng: Rng,
    pub(super) budget: Budget,
}

/// Counts the new inputs on which the solution behaved as a mistake predicts.
pub(super) struct Tally {
    pub(super) inputs: usize,
    /// How many of these inputs the solution fails when they are not changed.
    pub(super) failures: usize,
}

impl<'a> Tester<'a> {
    pub(super) fn new(
        trial: &BoardTrial<'a>,
        shrunk: &'a Shrunk,
        seen: &'a Observations,
        rng: Rng,
    ) -> Result<Tester<'a>> {
        let mut tester = Tester {
            trial: trial.with_sanitizers(false),
            failing: shrunk.failure.input.boards(),
            failure: shrunk.failure.clone(),
            seen,
            rng,
            budget: Budget::for_about(8),
        };
        // A sanitizer's error hides the answer. So the sanitizers stay on only if the solution
        // passes the failing input without them.
        if trial.is_sanitized() {
            match tester.trial.run(&shrunk.failure.input)? {
                plain if plain.has_passed() => tester.trial.skips_sanitizers.set(false),
                plain => tester.failure = plain,
            }
        }
        Ok(tester)
    }

    /// The kind of error, if the solution crashes on the failing input.
    pub(super) fn fault(&self) -> Option<Fault> {
        self.seen.crash.as_ref().map(|crash| crash.fault)
    }

    pub(super) fn has_a_small_failure(&self) -> bool {
        total_cells(self.failing) <= MOST_CELLS
    }

    pub(super) fn write(&self, boards: &[TestBoard]) -> String {
        self.trial.source.generator.write(boards)
    }

    pub(super) fn write_one(&self, board: &TestBoard) -> String {
        self.write(std::slice::from_ref(board))
    }

    pub(super) fn run(&mut self, boards: &[TestBoard]) -> Result<Attempt> {
        let input = self.trial.source.input(boards);
        self.budget.run(&self.trial, &input, None, short_limit(&input))
    }

    /// The solution reads `given`, and is judged as if it had read `boards`.
    pub(super) fn run_as(&mut self, boards: &[TestBoard], given: &str) -> Result<Attempt> {
        let input = self.trial.source.input(boards);
        self.budget.run(&self.trial, &input, Some(given), short_limit(&input))
    }

    /// Whether `answers` are right for `boards`.
    pub(super) fn accepts(&self, boards: &[TestBoard], answers: &str) -> Result<bool> {
        let input = self.trial.source.input(boards);
        let ruling = self.trial.checker.rule(&input.bytes, self.trial.answers(&input)?, answers)?;
        Ok(ruling.verdict == Verdict::Accepted)
    }

    /// A new small board, but not so small that every program gives the same answer.
    pub(super) fn fresh_board(&mut self) -> Option<TestBoard> {
        let slack = self.rng.usize(2..=7);
        self.trial.source.generator.small_board(&mut self.rng, slack)
    }

    /// Checks that the failure `fits` a mistake, and that new input files do too. `cases` is the
    /// number of test cases in a file. `None` if a file does not fit, or too few were tried.
    pub(super) fn try_hypothesis(
        &mut self,
        cases: RangeInclusive<usize>,
        mut fits: impl FnMut(&mut Tester, &[TestBoard], &Attempt) -> Result<bool>,
    ) -> Result<Option<Tally>> {
        let (failing, failure) = (self.failing, self.failure.clone());
        if self.budget.is_spent() || !self.has_a_small_failure() || !fits(self, failing, &failure)?
        {
            return Ok(None);
        }
        let mut tally = Tally { inputs: 0, failures: 0 };
        let mut right_answers = HashSet::new();
        let wanted = |tally: &Tally| {
            if tally.failures < FEWEST_FAILURES {
                MOST_INPUTS
            } else {
                INPUTS_WANTED
            }
        };
        // Failures may be rare, so begin with some that the survey has found.
        let known = self.seen.survey.failures().skip(1).map(|sample| sample.boards().to_vec());
        let known = known.filter(|it| cases.contains(&it.len()) && total_cells(it) <= MOST_CELLS);
        let mut known = known.take(FEWEST_FAILURES).collect::<Vec<_>>();
        while tally.inputs < wanted(&tally) && !self.budget.is_spent() {
            let count = self.rng.usize(cases.clone());
            let boards = known.pop().or_else(|| (0..count).map(|_| self.fresh_board()).collect());
            let Some(boards) = boards else {
                // Without a price, this loop would not end if no board can be drawn.
                self.budget.pay(10);
                continue;
            };
            let attempt = self.run(&boards)?;
            if !fits(self, &boards, &attempt)? {
                return Ok(None);
            }
            tally.inputs += 1;
            tally.failures += usize::from(!attempt.has_passed());
            right_answers.insert(attempt.expected);
        }
        let is_enough = tally.inputs >= FEWEST_INPUTS && tally.failures >= FEWEST_FAILURES;
        // If all inputs have the same answer, a program that always prints it would fit too.
        Ok((is_enough && right_answers.len() > 1).then_some(tally))
    }
}
