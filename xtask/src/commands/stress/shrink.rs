//! Makes a failing input smaller, one change at a time. A change is kept if the input is still
//! legal and the solution still gets the same verdict.

use super::boards::edits::without;
use super::budget::Budget;
use super::doubts;
use super::growth::{Growth, Step};
use super::trial::{short_limit, Attempt, Trial};
use crate::problems::boards::{lower, total_cells, TestBoard};
use crate::solutions::reference::ReferenceFailed;
use crate::solutions::verdict::Verdict;
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use std::ops::Range;

/// A board with at most this many cells is easy to read.
const SMALL: usize = 12;
/// An input with more cells than this is slow to shrink.
const LARGE: usize = 1000;
/// If a solution is over a limit on so few cells, it is probably in an endless loop.
const TOO_FEW_TO_BE_SLOW: usize = 50;
/// If a length splits into more ranges than this, only the first and the last range are tried.
const MOST_RANGES: usize = 32;

/// The smallest failing input is run this many more times, to see whether the failure repeats.
const REPEATS: usize = 4;

/// The smallest failing input found.
pub(super) struct Shrunk {
    pub(super) boards: Vec<TestBoard>,
    pub(super) failure: Attempt,
    pub(super) status: Status,
    /// The failing input before it was shrunk, and the result on it.
    pub(super) original: (Vec<TestBoard>, Attempt),
    /// For a solution that is too slow or needs too much memory, its cost at several sizes.
    pub(super) growth: Option<Growth>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    /// No small change gives a smaller input that fails too.
    Finished,
    /// The budget did not allow all changes to be tried.
    StoppedEarly,
    DoesNotRepeat,
    Interrupted,
}

struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    boards: Vec<TestBoard>,
    failure: Attempt,
    budget: Budget,
    status: Status,
    growth: Option<Growth>,
}

pub(super) fn shrink(
    trial: &Trial,
    rng: &mut Rng,
    boards: Vec<TestBoard>,
    failure: Attempt,
) -> Result<Shrunk> {
    doubts::rule_out(trial, &boards, &failure)?;
    let original = (boards.clone(), failure.clone());
    let budget = Budget::for_about(8);
    let mut shrinker =
        Shrinker { trial, boards, failure, budget, status: Status::StoppedEarly, growth: None };
    let outcome = match shrinker.is_over_a_limit() {
        true => shrinker.shrink_a_slow_run(rng),
        false => shrinker.shrink_a_quick_run(rng),
    };
    let Shrinker { boards, failure, status, growth, .. } = shrinker;
    let status = match outcome.and_then(|()| doubts::rule_out(trial, &boards, &failure)) {
        Err(error) if error.is::<Interrupted>() => Status::Interrupted,
        outcome => outcome.map(|()| status)?,
    };
    Ok(Shrunk { boards, failure, status, original, growth })
}

/// Parts of `0..length`: the whole range, then its halves, then its quarters, and so on.
fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        let count = length.div_ceil(width);
        let tried = (0..count)
            .filter(move |&index| count <= MOST_RANGES || index == 0 || index + 1 == count);
        tried.rev().map(move |index| index * width..length.min((index + 1) * width))
    })
}

impl Shrinker<'_> {
    fn is_over_a_limit(&self) -> bool {
        self.failure.ruling.verdict.is_over_a_limit()
    }

    /// For a wrong answer, a crash or endless output.
    fn shrink_a_quick_run(&mut self, rng: &mut Rng) -> Result<()> {
        self.try_small_files(rng, LARGE, 6)?;
        self.shrink_fully()?;
        self.try_fresh_boards(rng)?;
        for _ in 0..REPEATS {
            match self.trial.run(&self.boards)? {
                again if again.has_passed() => self.status = Status::DoesNotRepeat,
                again => self.failure = again,
            }
        }
        Ok(())
    }

    /// For a time-out or too much memory. An endless loop is shrunk with a short time limit. A
    /// solution that is only slow gets its growth measured instead.
    fn shrink_a_slow_run(&mut self, rng: &mut Rng) -> Result<()> {
        let original = (self.boards.clone(), self.failure.clone());
        let is_confirmed = self.shrink_an_endless_loop(rng);
        // The smaller input may have failed only because of the short time limit.
        if !matches!(is_confirmed, Ok(true)) {
            (self.boards, self.failure) = original;
            self.status = Status::StoppedEarly;
        }
        if is_confirmed? && self.status == Status::Finished {
            return Ok(());
        }
        self.growth = Growth::measure(self.trial, &self.boards, &self.failure)?;
        // The measurement has a time limit of its own, which may be lower than the real limit.
        let is_a_real_failure = |step: &&Step| {
            step.attempt.ruling.verdict == Verdict::MemoryLimit
                || step.attempt.run.limits.clock >= self.trial.limit(&step.boards)
        };
        if let Some(step) =
            self.growth.as_ref().and_then(Growth::smallest_stopped).filter(is_a_real_failure)
        {
            (self.boards, self.failure) = (step.boards.clone(), step.attempt.clone());
        }
        Ok(())
    }

    /// Returns whether the result is over a limit with the real time limit too.
    fn shrink_an_endless_loop(&mut self, rng: &mut Rng) -> Result<bool> {
        let before = self.boards.clone();
        self.try_small_files(rng, TOO_FEW_TO_BE_SLOW, 3)?;
        while total_cells(&self.boards) <= LARGE && self.drop_cases()? {}
        if total_cells(&self.boards) <= TOO_FEW_TO_BE_SLOW {
            self.shrink_fully()?;
        }
        if self.boards != before {
            self.failure = self.trial.run(&self.boards)?;
        }
        Ok(self.is_over_a_limit())
    }

    /// If the input has more than `most_cells`, sees whether a new small input fails too.
    fn try_small_files(&mut self, rng: &mut Rng, most_cells: usize, slack: usize) -> Result<()> {
        let generator = self.trial.generator;
        let (files, cases) = if self.boards.len() > 1 { (20, 10) } else { (400, 1) };
        // The main budget is kept for a failure that happens only on large boards.
        let kept = std::mem::replace(&mut self.budget, Budget::for_about(2));
        for _ in 0..files {
            if total_cells(&self.boards) <= most_cells {
                break;
            }
            let boards = (0..cases).filter_map(|_| generator.small_board(rng, slack)).collect_vec();
            if total_cells(&boards) < total_cells(&self.boards) {
                self.try_input(boards)?;
            }
        }
        self.budget = kept;
        Ok(())
    }

    /// When no small change helps, a new tiny board may still fail.
    fn try_fresh_boards(&mut self, rng: &mut Rng) -> Result<()> {
        for _ in 0..400 {
            let largest = self.boards.iter().map(|board| board.cells.len()).max().unwrap_or(0);
            if largest <= SMALL || largest > LARGE {
                break;
            }
            let fresh = self.trial.generator.small_board(rng, 3);
            let fresh = fresh.filter(|board| board.cells.len() < largest);
            if self.try_input(Vec::from_iter(fresh))? {
                self.shrink_fully()?;
            }
        }
        Ok(())
    }

    fn shrink_fully(&mut self) -> Result<()> {
        loop {
            let before = self.boards.clone();
            while self.drop_cases()? {}
            for case in 0..self.boards.len() {
                self.crop(case)?;
                while self.cut(case)? {}
                self.simplify(case)?;
            }
            if self.boards == before {
                self.status =
                    if self.budget.is_spent() { Status::StoppedEarly } else { Status::Finished };
                return Ok(());
            }
        }
    }

    /// Keeps `boards` as the new smallest input, and returns true, if they fail in the same way.
    fn try_input(&mut self, boards: Vec<TestBoard>) -> Result<bool> {
        if self.budget.is_spent() || boards.is_empty() {
            return Ok(false);
        }
        let limit = match self.is_over_a_limit() || total_cells(&boards) <= LARGE {
            true => short_limit(&boards),
            false => self.trial.limit(&boards),
        };
        match self.budget.run(self.trial, &boards, None, limit) {
            Ok(attempt) if attempt.fails_like(&self.failure) => {
                (self.boards, self.failure) = (boards, attempt);
                Ok(true)
            }
            // If the user's reference fails, that is not a failure of the solution.
            Err(error) if !error.is::<ReferenceFailed>() => Err(error),
            _ => Ok(false),
        }
    }

    /// Applies `change` to one test case, and tries the result if it is legal.
    fn change(&mut self, case: usize, change: impl FnOnce(&mut TestBoard)) -> Result<bool> {
        if self.budget.is_spent() {
            return Ok(false);
        }
        let mut boards = self.boards.clone();
        change(&mut boards[case]);
        let board = &boards[case];
        let legal = *board != self.boards[case] && self.trial.generator.allows(board);
        Ok(legal && self.try_input(boards)?)
    }

    fn drop_cases(&mut self) -> Result<bool> {
        let boards = self.boards.clone();
        let count = boards.len();
        let alone = (0..count).filter(|_| count > 1).map(|case| vec![boards[case].clone()]);
        let without =
            ranges(count).skip(1).map(|gone| [&boards[..gone.start], &boards[gone.end..]].concat());
        for candidate in alone.chain(without) {
            if self.try_input(candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps only a corner of the board, and tries the smallest corner first.
    fn crop(&mut self, case: usize) -> Result<()> {
        let generator = self.trial.generator;
        let extent = self.boards[case].extent;
        let sides = std::iter::successors(Some(4), |side| Some(side + side / 3));
        for side in sides.take_while(|side| extent.iter().any(|&length| 2 * side < length)) {
            let crop = |board: &mut TestBoard| {
                for axis in (0..3).filter(|&axis| extent[axis] > side) {
                    *board = without(generator, board, axis, |line| line >= side);
                }
            };
            if self.change(case, crop)? {
                break;
            }
        }
        Ok(())
    }

    /// Removes some layers, rows or columns, or rows and columns together.
    fn cut(&mut self, case: usize) -> Result<bool> {
        let generator = self.trial.generator;
        let extent = self.boards[case].extent;
        for axes in [&[0][..], &[1], &[2], &[1, 2]] {
            let length = axes.iter().map(|&axis| extent[axis]).min().unwrap_or(1);
            for gone in ranges(length).skip(1) {
                let cut = |board: &mut TestBoard| {
                    axes.iter().for_each(|&axis| {
                        *board = without(generator, board, axis, |line| gone.contains(&line))
                    });
                };
                if self.change(case, cut)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Removes walls, lowers values and numbers, and moves the start and the goal to the top left.
    fn simplify(&mut self, case: usize) -> Result<()> {
        let generator = self.trial.generator;
        let count = self.boards[case].cells.len();
        let plain = generator.plain_cell();
        for range in ranges(count) {
            let single = range.len() == 1;
            let clear = |cell: &mut i64| {
                *cell = if generator.is_mark(*cell) && !single { *cell } else { plain }
            };
            self.change(case, |board| board.cells[range].iter_mut().for_each(clear))?;
        }
        if count <= 4 * MOST_RANGES {
            // Lower all cells with the same value together, so that ties remain ties.
            let values = self.boards[case].cells.iter().copied().sorted().dedup();
            for value in values.filter(|&cell| generator.is_value(cell)) {
                for lower in lower(value, plain).filter(|&lower| generator.is_value(lower)) {
                    let replace =
                        |cell: &mut i64| *cell = if *cell == value { lower } else { *cell };
                    self.change(case, |board| board.cells.iter_mut().for_each(replace))?;
                }
            }
        }
        for numbers in generator.simpler_numbers(&self.boards[case].numbers) {
            if self.change(case, |board| board.numbers = numbers)? {
                break;
            }
        }
        for end in 0..2 {
            self.change(case, |board| board.ends[end].row /= 2)?;
            self.change(case, |board| board.ends[end].col /= 2)?;
        }
        Ok(())
    }
}
