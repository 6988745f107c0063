//! Runs the solution on new small boards. While all failures share a trait, it looks for a failure
//! that lacks the trait.

use crate::commands::stress::boards::edits;
use crate::commands::stress::boards::BoardTrial;
use crate::commands::stress::budget::Budget;
use crate::commands::stress::shrink::Shrunk;
use crate::commands::stress::trial::{short_limit, Attempt};
use crate::problems::boards::{below, pick, EdgeCase, TestBoard};
use crate::problems::traits::Trait;
use crate::solutions::reference::ReferenceFailed;
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;

/// While all failures share a trait, the survey goes on until it has this many inputs with that
/// trait, and this many inputs without it.
const WANTED_WITH: usize = 30;
const WANTED_WITHOUT: usize = 200;
/// If the failures share no trait, the survey ends after this many inputs.
const WANTED_IN_ALL: usize = 100;
/// The survey also ends after this many draws in a row that gave no useful input.
const MOST_USELESS_DRAWS: usize = 300;

/// A board of up to this many cells is quick to vary.
const MOST_CELLS_TO_VARY: usize = 400;
const SEVERAL_CASES: Trait = "the input has several test cases";

/// An input, and the solution's result on it.
pub(super) struct Sample {
    pub(super) attempt: Attempt,
    /// Whether the solution fails in the same way as on the smallest failing input.
    pub(super) is_failure: bool,
    pub(super) traits: Vec<Trait>,
}

impl Sample {
    pub(super) fn boards(&self) -> &[TestBoard] {
        self.attempt.input.boards()
    }
}

/// The first sample is the smallest failing input. No input occurs twice.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) samples: Vec<Sample>,
    /// The traits that all failing inputs have.
    shared: Vec<Trait>,
}

/// How many of some inputs the solution fails.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) failures: usize,
    pub(super) inputs: usize,
}

impl Count {
    pub(super) fn share(self) -> f64 {
        self.failures as f64 / self.inputs.max(1) as f64
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} of {}", self.failures, self.inputs)
    }
}

impl Survey {
    pub(super) fn take(trial: &BoardTrial, shrunk: &Shrunk, rng: &mut Rng) -> Result<Survey> {
        let generator = trial.source.generator;
        let needs_several_cases = shrunk.failure.input.cases() > 1;
        let has_our_rules = trial.has_our_rules();
        let traits_of = |boards: &[TestBoard]| {
            let table = match boards {
                [board] if !needs_several_cases => generator.traits(board, has_our_rules),
                _ => vec![(SEVERAL_CASES, boards.len() > 1)],
            };
            table.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect_vec()
        };
        let mut survey =
            Survey { samples: Vec::new(), shared: traits_of(shrunk.failure.input.boards()) };
        let mut tried = HashSet::new();
        for attempt in [&shrunk.failure, &shrunk.original] {
            let input = &attempt.input;
            if (input.cases() > 1) == needs_several_cases && tried.insert(input.bytes.clone()) {
                survey.add(attempt.clone(), traits_of(input.boards()), &shrunk.failure);
            }
        }

        let mut edge_cases = generator.edge_cases().into_iter().filter(EdgeCase::is_small);
        let mut budget = Budget::for_about(12);
        let mut useless_draws = 0;
        while useless_draws < MOST_USELESS_DRAWS && !survey.is_complete() && !budget.is_spent() {
            let edge_case = edge_cases.next().map(|edge_case| vec![edge_case.board]);
            let boards = edge_case.unwrap_or_else(|| survey.draw(trial, rng));
            let traits = traits_of(&boards);
            let input = trial.source.input(&boards);
            if boards.is_empty() || !survey.wants(&traits) || !tried.insert(input.bytes.clone()) {
                useless_draws += 1;
                continue;
            }
            useless_draws = 0;
            match budget.run(trial, &input, None, short_limit(&input)) {
                Err(error) if error.is::<ReferenceFailed>() => {}
                attempt => survey.add(attempt?, traits, &shrunk.failure),
            }
        }
        Ok(survey)
    }

    fn add(&mut self, attempt: Attempt, traits: Vec<Trait>, failure: &Attempt) {
        let is_failure = attempt.fails_like(failure);
        if is_failure {
            self.shared.retain(|shared| traits.contains(shared));
        }
        self.samples.push(Sample { attempt, is_failure, traits });
    }

    /// A new input. It is empty if the draw gave no legal board.
    fn draw(&self, trial: &BoardTrial, rng: &mut Rng) -> Vec<TestBoard> {
        let generator = trial.source.generator;
        if self.needs_several_cases() {
            let cases = pick(rng, &[1, 1, 2, 3]);
            return (0..cases).filter_map(|_| generator.small_board(rng, 5)).collect();
        }
        // A board that is almost a failing board, but lacks a trait, is the best test of that
        // trait.
        let failure = pick(rng, &self.failures().collect_vec());
        if below(rng, 3) == 0 && failure.attempt.input.cells() <= MOST_CELLS_TO_VARY {
            let lacks_a_trait = |board: &TestBoard| {
                let table = generator.traits(board, trial.has_our_rules());
                table.iter().any(|(name, applies)| !applies && self.shared.contains(name))
            };
            return Vec::from_iter(
                edits::varied(generator, rng, &failure.boards()[0]).filter(lacks_a_trait),
            );
        }
        let slack = pick(rng, &[1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 12]);
        Vec::from_iter(generator.small_board(rng, slack))
    }

    pub(super) fn needs_several_cases(&self) -> bool {
        self.samples[0].boards().len() > 1
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Sample> {
        self.samples.iter().filter(|sample| sample.is_failure)
    }

    /// Counts the samples for which `applies` is true. A failure of another kind is left out.
    pub(super) fn count(&self, applies: impl Fn(&Sample) -> bool) -> Count {
        let counted = |sample: &&Sample| sample.is_failure || sample.attempt.has_passed();
        let samples = self.samples.iter().filter(counted).filter(|sample| applies(sample));
        let outcomes = samples.map(|sample| sample.is_failure).collect_vec();
        Count {
            failures: outcomes.iter().filter(|&&failed| failed).count(),
            inputs: outcomes.len(),
        }
    }

    /// Whether more inputs are needed that have (or lack) the shared trait `name`.
    fn needs_more(&self, name: Trait, has_it: bool) -> bool {
        let count = self.count(|sample| sample.traits.contains(&name) == has_it);
        count.inputs < if has_it { WANTED_WITH } else { WANTED_WITHOUT }
    }

    fn wants(&self, traits: &[Trait]) -> bool {
        self.samples.len() < WANTED_IN_ALL
            || self.shared.iter().any(|name| self.needs_more(name, traits.contains(name)))
    }

    fn is_complete(&self) -> bool {
        let is_settled =
            |name: &Trait| !self.needs_more(name, true) && !self.needs_more(name, false);
        self.samples.len() >= WANTED_IN_ALL && self.shared.iter().all(is_settled)
    }
}
