//! The user's generator as the source of inputs.
//!
//! We do not know the format of these inputs, so we never edit an input. To find a smaller failing
//! input, we call the generator again with other seeds and smaller sizes.

mod beyond;
mod delays;
mod shrink;

use self::delays::Delays;
use super::coverage::Coverage;
use super::shrink::Shrinker;
use super::source::{NamedInput, Source};
use super::trial::{Attempt, Trial};
use super::Args;
use crate::problems::boards::{growing_sides, pick};
use crate::problems::input::{Call, Input, Origin};
use crate::solutions::generator::{first_seed, TooLarge, UserGenerator};
use crate::solutions::languages::Pace;
use crate::solutions::reference::Reference;
use crate::solutions::verdict::Verdict;
use crate::system::{files, messages};
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::{repeat_n, Itertools};
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::time::Duration;

/// Most inputs have a SIZE that is at most this far above the smallest SIZE.
const SLACK: usize = 9;
/// How many of the first inputs have each small SIZE, and each larger SIZE.
const DRAWS_IF_SMALL: usize = 8;
const DRAWS_IF_LARGE: usize = 2;

/// The budget of runs does not know how slow the user's programs are. So a step that should take a
/// few seconds also ends after this time.
const LONGEST_STEP: Duration = Duration::from_secs(10);

pub(super) struct UserInputs<'a> {
    generator: &'a UserGenerator,
    reference: &'a Reference<'a>,
    next_seed: Cell<u64>,
    /// The hash of each input so far.
    seen: RefCell<HashSet<u64>>,
    hasher: RandomState,
    /// The length of the longest input that the reference has answered.
    longest: Cell<usize>,
    next_large_round: Cell<usize>,
    delays: RefCell<Delays>,
}

impl<'a> UserInputs<'a> {
    pub(super) fn new(generator: &'a UserGenerator, reference: &'a Reference, seed: u64) -> Self {
        UserInputs {
            generator,
            reference,
            next_seed: first_seed(seed).into(),
            seen: RefCell::default(),
            hasher: RandomState::new(),
            longest: 0.into(),
            next_large_round: 0.into(),
            delays: RefCell::default(),
        }
    }

    fn least(&self) -> usize {
        *self.generator.sizes.start()
    }

    /// Calls the generator with a new seed. `None` if it has printed this input before.
    fn new_input(&self, size: usize) -> Result<Option<Input>> {
        let seed = self.next_seed.replace(self.next_seed.get() + 1);
        let input = self.generator.call(Call { seed, size })?;
        let is_new = self.seen.borrow_mut().insert(self.hasher.hash_one(&input.bytes));
        Ok(is_new.then_some(input))
    }

    /// Growing `sizes`. Each size comes several times.
    fn sizes_to_draw(&self, sizes: RangeInclusive<usize>) -> impl Iterator<Item = usize> + '_ {
        growing_sides(sizes).into_iter().flat_map(|size| match size <= self.least() + SLACK {
            true => repeat_n(size, DRAWS_IF_SMALL),
            false => repeat_n(size, DRAWS_IF_LARGE),
        })
    }

    /// New inputs of growing `sizes`. They end early if the reference gets slow.
    fn growing_inputs(
        &self,
        sizes: RangeInclusive<usize>,
    ) -> impl Iterator<Item = Result<Input>> + '_ {
        let is_in_reach = |&size: &usize| self.first_slow_call().is_none_or(|it| size < it.size);
        let sizes = self.sizes_to_draw(sizes).take_while(is_in_reach);
        sizes.filter_map(|size| self.new_input(size).transpose())
    }

    fn first_slow_call(&self) -> Option<Call> {
        self.delays.borrow().first_slow
    }

    /// The largest SIZE at which the reference has always been quick.
    fn largest_quick_size(&self) -> usize {
        let most = *self.generator.sizes.end();
        self.delays.borrow().first_noticeable.map_or(most, |call| call.size - 1)
    }
}

fn call_of(input: &Input) -> Call {
    match input.origin {
        Origin::Call(call) => call,
        Origin::Boards(_) => unreachable!("every input of this source comes from a call"),
    }
}

impl Source for UserInputs<'_> {
    fn describe(&self) -> String {
        let (least, most) = self.generator.sizes.clone().into_inner();
        format!("`{}` prints a legal input; SIZE from {least} to {most}", self.generator.usage())
    }

    fn paces(&self) -> Vec<Pace> {
        self.reference.pace().into_iter().chain([self.generator.pace()]).collect()
    }

    /// Also records how slow the reference was.
    fn answers(&self, input: &Input, timeout: Duration) -> Result<Vec<u8>> {
        let call = call_of(input);
        let answers = self.generator.ask(self.reference, input, timeout);
        let mut delays = self.delays.borrow_mut();
        let delay = match &answers {
            Ok((_, time)) => {
                self.longest.set(self.longest.get().max(input.cells()));
                delays.measure(*time, input.cells())
            }
            Err(error) if error.is::<TooLarge>() => Duration::MAX,
            Err(_) => Duration::ZERO,
        };
        if call.size > self.generator.tiny_size() {
            delays.record(call, delay);
        }
        Ok(answers?.0)
    }

    fn small_input(&self, rng: &mut Rng) -> Result<Option<Input>> {
        let size = self.generator.tiny_size();
        self.generator.call(Call { seed: rng.u64(1..1000), size }).map(Some)
    }

    fn first_inputs(&self, _: &mut Rng) -> impl Iterator<Item = Result<NamedInput>> {
        self.growing_inputs(self.generator.sizes.clone()).map_ok(|input| (None, input))
    }

    /// Most rounds are small. The longer a large input is, the more small rounds follow it.
    fn random_input(&self, rng: &mut Rng, round: usize) -> Result<Option<Input>> {
        let largest = self.largest_quick_size();
        if round < self.next_large_round.get() {
            let slack = pick(rng, &[1, 2, 2, 3, 3, 4, 4, 5, 7, SLACK]);
            return self.new_input(largest.min(self.least() + slack));
        }
        let any_size = pick(rng, &growing_sides(self.least()..=largest));
        let input = self.new_input(pick(rng, &[any_size, largest]))?;
        let length = input.as_ref().map_or(0, Input::cells);
        self.next_large_round.set(round + 4 + length / 10_000);
        Ok(input)
    }

    fn unanswered_inputs(&self) -> impl Iterator<Item = Result<Input>> {
        let most = *self.generator.sizes.end();
        let slow = self.first_slow_call().into_iter();
        let sizes = slow.flat_map(move |call| self.sizes_to_draw(call.size..=most));
        sizes.filter_map(|size| self.new_input(size).transpose())
    }

    fn conclude(
        trial: &Trial<Self>,
        coverage: &Coverage,
        args: &Args,
        rng: &mut Rng,
    ) -> Result<()> {
        let source = trial.source;
        let tested = coverage.largest.zip(coverage.slowest);
        let (largest, slowest) = tested.context("the reference printed nothing for every input")?;
        files::print_line(format_args!(
            "{} They went up to {largest}, and the longest input had {} bytes.\n\
             The slowest run took {:.2} s, at {}.",
            coverage.no_difference(trial.is_sanitized()),
            source.longest.get(),
            slowest.time.as_secs_f64(),
            slowest.size,
        ))?;
        coverage.warn();
        if let Some(call) = source.first_slow_call() {
            messages::warn(format_args!(
                "the reference is too slow for the input from `{}`. From that SIZE on, the \
                 solution was checked only for crashes and limits, so a wrong answer would pass",
                source.generator.command(call)
            ));
        } else if !args.assumptions.has_a_max_side() {
            beyond::try_larger_sizes(trial, args, rng)?;
        }
        Ok(())
    }

    fn shrink(shrinker: &mut Shrinker<Self>, rng: &mut Rng) -> Result<()> {
        shrinker.try_more_calls(rng)
    }

    /// The same seed at smaller sizes. A random choice may make such a copy longer than the next
    /// copy, and then it is left out.
    fn smaller_copies(&self, input: &Input) -> Result<Vec<Input>> {
        let Call { seed, size } = call_of(input);
        let mut copies: Vec<Input> = Vec::new();
        for size in growing_sides(self.least()..=size).into_iter().rev().skip(1) {
            let copy = self.generator.call(Call { seed, size })?;
            let next = copies.last().unwrap_or(input);
            if copy.cells() <= next.cells() && copy.bytes != next.bytes {
                copies.push(copy);
            }
        }
        copies.reverse();
        Ok(copies)
    }

    fn caption(&self, input: &Input) -> String {
        let call = call_of(input);
        let command = self.generator.command(call);
        match self.generator.call(call).is_ok_and(|again| again.bytes != input.bytes) {
            true => format!("from `{command}`, which prints another input each time"),
            false => format!("from `{command}`"),
        }
    }

    fn explain_the_answer(trial: &Trial<Self>, failure: &Attempt) -> Option<String> {
        let is_a_difference =
            failure.ruling.verdict == Verdict::WrongAnswer && !trial.checker.is_external();
        is_a_difference
            .then(|| "If both outputs are right, give a --checker or a --tolerance.".into())
    }
}
