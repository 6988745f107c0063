//! Makes failing boards smaller, one change at a time. A change is kept if the input is still legal
//! and the solution still gets the same verdict.

use super::edits::without;
use super::Boards;
use crate::commands::stress::budget::Budget;
use crate::commands::stress::shrink::{Shrinker, Status, LARGE, TOO_FEW_TO_BE_SLOW};
use crate::problems::boards::{lower, total_cells, TestBoard};
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use std::ops::Range;

/// A board with at most this many cells is easy to read.
const SMALL: usize = 12;
/// If a length splits into more ranges than this, only the first and the last range are tried.
const MOST_RANGES: usize = 32;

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

impl Shrinker<'_, Boards<'_>> {
    pub(super) fn shrink_the_boards(&mut self, rng: &mut Rng) -> Result<()> {
        if self.failure.is_over_a_limit() {
            return self.shrink_an_endless_loop(rng);
        }
        self.try_small_files(rng, LARGE, 6)?;
        self.shrink_fully()?;
        self.try_fresh_boards(rng)
    }

    /// Each run that is over the limit takes time, so only a tiny input is shrunk fully.
    fn shrink_an_endless_loop(&mut self, rng: &mut Rng) -> Result<()> {
        self.try_small_files(rng, TOO_FEW_TO_BE_SLOW, 3)?;
        while total_cells(self.boards()) <= LARGE && self.drop_cases()? {}
        if total_cells(self.boards()) <= TOO_FEW_TO_BE_SLOW {
            self.shrink_fully()?;
        }
        Ok(())
    }

    /// The smallest failing boards so far.
    fn boards(&self) -> &[TestBoard] {
        self.failure.input.boards()
    }

    /// If the input has more than `most_cells`, sees whether a new small input fails too.
    fn try_small_files(&mut self, rng: &mut Rng, most_cells: usize, slack: usize) -> Result<()> {
        let generator = self.trial.source.generator;
        let (files, cases) = if self.boards().len() > 1 { (20, 10) } else { (400, 1) };
        // The main budget is kept for a failure that happens only on large boards.
        let kept = std::mem::replace(&mut self.budget, Budget::for_about(2));
        for _ in 0..files {
            if total_cells(self.boards()) <= most_cells {
                break;
            }
            let boards = (0..cases).filter_map(|_| generator.small_board(rng, slack)).collect_vec();
            if total_cells(&boards) < total_cells(self.boards()) {
                self.try_boards(boards)?;
            }
        }
        self.budget = kept;
        Ok(())
    }

    /// When no small change helps, a new tiny board may still fail.
    fn try_fresh_boards(&mut self, rng: &mut Rng) -> Result<()> {
        for _ in 0..400 {
            let largest = self.boards().iter().map(|board| board.cells.len()).max().unwrap_or(0);
            if largest <= SMALL || largest > LARGE {
                break;
            }
            let fresh = self.trial.source.generator.small_board(rng, 3);
            let fresh = fresh.filter(|board| board.cells.len() < largest);
            if self.try_boards(Vec::from_iter(fresh))? {
                self.shrink_fully()?;
            }
        }
        Ok(())
    }

    fn shrink_fully(&mut self) -> Result<()> {
        loop {
            let before = self.boards().to_vec();
            while self.drop_cases()? {}
            for case in 0..self.boards().len() {
                self.crop(case)?;
                while self.cut(case)? {}
                self.simplify(case)?;
            }
            if self.boards() == before {
                self.status =
                    if self.budget.is_spent() { Status::StoppedEarly } else { Status::Finished };
                return Ok(());
            }
        }
    }

    /// Like [`Shrinker::try_input`], for an input that may have no boards.
    fn try_boards(&mut self, boards: Vec<TestBoard>) -> Result<bool> {
        if self.budget.is_spent() || boards.is_empty() {
            return Ok(false);
        }
        self.try_input(&self.trial.source.input(&boards))
    }

    /// Applies `change` to one test case, and tries the result if it is legal.
    fn change(&mut self, case: usize, change: impl FnOnce(&mut TestBoard)) -> Result<bool> {
        if self.budget.is_spent() {
            return Ok(false);
        }
        let mut boards = self.boards().to_vec();
        change(&mut boards[case]);
        let board = &boards[case];
        let legal = *board != self.boards()[case] && self.trial.source.generator.allows(board);
        Ok(legal && self.try_boards(boards)?)
    }

    fn drop_cases(&mut self) -> Result<bool> {
        let boards = self.boards().to_vec();
        let count = boards.len();
        let alone = (0..count).filter(|_| count > 1).map(|case| vec![boards[case].clone()]);
        let without =
            ranges(count).skip(1).map(|gone| [&boards[..gone.start], &boards[gone.end..]].concat());
        for candidate in alone.chain(without) {
            if self.try_boards(candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps only a corner of the board, and tries the smallest corner first.
    fn crop(&mut self, case: usize) -> Result<()> {
        let generator = self.trial.source.generator;
        let extent = self.boards()[case].extent;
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
        let generator = self.trial.source.generator;
        let extent = self.boards()[case].extent;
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
        let generator = self.trial.source.generator;
        let count = self.boards()[case].cells.len();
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
            let values = self.boards()[case].cells.iter().copied().sorted().dedup();
            for value in values.filter(|&cell| generator.is_value(cell)) {
                for lower in lower(value, plain).filter(|&lower| generator.is_value(lower)) {
                    let replace =
                        |cell: &mut i64| *cell = if *cell == value { lower } else { *cell };
                    self.change(case, |board| board.cells.iter_mut().for_each(replace))?;
                }
            }
        }
        for numbers in generator.simpler_numbers(&self.boards()[case].numbers) {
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
