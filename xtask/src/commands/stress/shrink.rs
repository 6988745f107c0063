//! Makes a failing input smaller, one legal change at a time, for as long as it fails the same way.

use super::trial::{Failure, Kind, Trial, Verdict};
use crate::problems::boards::{lower, total_cells, Board};
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;
use gridcore::grid::Point;
use indicatif::ProgressBar;
use itertools::{iproduct, Itertools};
use std::ops::Range;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(5);
/// A board of this many cells is read at a glance.
const SMALL: usize = 12;
/// Where a length has more stretches than this, only those at its two ends are tried.
const STRETCHES: usize = 32;

/// A failure is run so many more times, to see whether it repeats.
const REPEATS: usize = 4;

/// The smallest failing input found.
pub(super) struct Shrunk {
    pub(super) boards: Vec<Board>,
    pub(super) failure: Failure,
    pub(super) status: Status,
}

#[derive(PartialEq)]
pub(super) enum Status {
    Repeats,
    DoesNotRepeat,
    Interrupted,
}

struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    progress: &'a ProgressBar,
    boards: Vec<Board>,
    failure: Failure,
    haste: u32,
    deadline: Instant,
}

pub(super) fn shrink(
    trial: &Trial,
    rng: &mut Rng,
    boards: Vec<Board>,
    failure: Failure,
    progress: &ProgressBar,
) -> Result<Shrunk> {
    let deadline = Instant::now() + BUDGET + 20 * trial.solution.start_up;
    let mut shrinker = Shrinker { trial, progress, boards, failure, haste: 1, deadline };
    let status = match shrinker.run(rng) {
        Err(error) if error.is::<Interrupted>() => Status::Interrupted,
        status => status?,
    };
    Ok(Shrunk { boards: shrinker.boards, failure: shrinker.failure, status })
}

/// Stretches of `0..length`, the long ones first.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| {
        let count = length.div_ceil(width);
        let tried =
            (0..count).filter(move |&index| count <= STRETCHES || index == 0 || index + 1 == count);
        tried.rev().map(move |index| index * width..length.min((index + 1) * width))
    })
}

impl Shrinker<'_> {
    fn run(&mut self, rng: &mut Rng) -> Result<Status> {
        let first = (self.boards.clone(), self.failure.clone());
        // What runs long on a small board is stuck, and need not be waited for in full each time.
        let is_timed_out = self.failure.kind == Kind::TimeOut;
        let is_stuck = is_timed_out && total_cells(&self.boards) < 1000;
        self.haste = if is_stuck { 10 } else { 1 };
        self.settle()?;
        self.try_fresh_boards(rng)?;
        for _ in 0..if is_timed_out { usize::from(is_stuck) } else { REPEATS } {
            match self.trial.run(&self.boards, 1)? {
                Verdict::Failed(failure) => self.failure = failure,
                _ if is_stuck && self.boards != first.0 => {
                    // It was only the haste that made it fail.
                    (self.boards, self.failure) = first;
                    break;
                }
                _ => return Ok(Status::DoesNotRepeat),
            }
        }
        Ok(Status::Repeats)
    }

    /// Small changes can get stuck where a fresh tiny board would not.
    fn try_fresh_boards(&mut self, rng: &mut Rng) -> Result<()> {
        for _ in 0..400 {
            let largest = self.boards.iter().map(|board| board.cells.len()).max().unwrap_or(0);
            if largest <= SMALL || largest > 1000 {
                break;
            }
            let fresh =
                self.trial.rules.small_board(rng, 3).filter(|board| board.cells.len() < largest);
            if self.adopt(Vec::from_iter(fresh))? {
                self.settle()?;
            }
        }
        Ok(())
    }

    fn settle(&mut self) -> Result<()> {
        loop {
            let before = self.boards.clone();
            while self.drop_cases()? {}
            for case in 0..self.boards.len() {
                while self.cut(case)? {}
                self.simplify(case)?;
            }
            if self.boards == before {
                return Ok(());
            }
        }
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Takes `boards` in place of the present ones if they fail in the same way.
    fn adopt(&mut self, boards: Vec<Board>) -> Result<bool> {
        self.progress.tick();
        if self.is_late() {
            return Ok(false);
        }
        match self.trial.run(&boards, self.haste)? {
            Verdict::Failed(failure) if failure.kind == self.failure.kind => {
                self.boards = boards;
                self.failure = failure;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Tries one case after a `change`, if that leaves it legal.
    fn change(&mut self, case: usize, change: impl FnOnce(&mut Board)) -> Result<bool> {
        if self.is_late() {
            return Ok(false);
        }
        let rules = self.trial.rules;
        let mut boards = self.boards.clone();
        change(&mut boards[case]);
        let board = &boards[case];
        let legal = *board != self.boards[case]
            && rules.limits().allow(board.extent)
            && rules.is_legal(board);
        Ok(legal && self.adopt(boards)?)
    }

    fn drop_cases(&mut self) -> Result<bool> {
        let boards = self.boards.clone();
        let count = boards.len();
        let alone = (0..count).filter(|_| count > 1).map(|case| vec![boards[case].clone()]);
        let without = stretches(count)
            .skip(1)
            .map(|gone| [&boards[..gone.start], &boards[gone.end..]].concat());
        for candidate in alone.chain(without) {
            if self.adopt(candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Removes some layers, rows or columns, or rows and columns together.
    fn cut(&mut self, case: usize) -> Result<bool> {
        let rules = self.trial.rules;
        let extent = self.boards[case].extent;
        for axes in [&[0][..], &[1], &[2], &[1, 2]] {
            let length = axes.iter().map(|&axis| extent[axis]).min().unwrap_or(1);
            for gone in stretches(length).skip(1) {
                let cut = |board: &mut Board| {
                    axes.iter().for_each(|&axis| {
                        *board = without(board, axis, &gone, |cell| rules.is_mark(cell))
                    });
                    // One number that must not exceed the cells would otherwise bar most cuts.
                    if let [number] = board.numbers[..] {
                        if !rules.is_legal(board) {
                            board.numbers[0] = number.min(board.cells.len() as i64);
                        }
                    }
                };
                if self.change(case, cut)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Clears walls, lowers values and numbers, and moves the ends towards the first cell.
    fn simplify(&mut self, case: usize) -> Result<()> {
        let rules = self.trial.rules;
        let count = self.boards[case].cells.len();
        let plain = rules.plain_cell();
        for stretch in stretches(count) {
            let single = stretch.len() == 1;
            let clear = |cell: &mut i64| {
                *cell = if rules.is_mark(*cell) && !single { *cell } else { plain }
            };
            self.change(case, |board| board.cells[stretch].iter_mut().for_each(clear))?;
        }
        if count <= 4 * STRETCHES {
            // All cells of a value fall together, which keeps their ties.
            for value in self.boards[case]
                .cells
                .clone()
                .into_iter()
                .filter(|&cell| rules.is_value(cell))
                .sorted()
                .dedup()
            {
                for lower in lower(value, plain).filter(|&lower| rules.is_value(lower)) {
                    self.change(case, |board| {
                        board
                            .cells
                            .iter_mut()
                            .filter(|cell| **cell == value)
                            .for_each(|cell| *cell = lower)
                    })?;
                }
            }
        }
        for numbers in rules.simpler_numbers(&self.boards[case].numbers) {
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

/// `board` without a stretch of one axis. Its ends and its marks move to the nearest cell left.
fn without(
    board: &Board,
    axis: usize,
    gone: &Range<usize>,
    is_mark: impl Fn(i64) -> bool,
) -> Board {
    let mut extent = board.extent;
    extent[axis] -= gone.len();
    let moved = |mut place: [usize; 3]| {
        place[axis] = (place[axis] - place[axis].saturating_sub(gone.start).min(gone.len()))
            .min(extent[axis] - 1);
        place
    };
    let places = iproduct!(0..board.extent[0], 0..board.extent[1], 0..board.extent[2])
        .map(<[usize; 3]>::from);
    let mut cells = Vec::new();
    let mut homeless = Vec::new();
    for (place, &cell) in places.zip(&board.cells) {
        if !gone.contains(&place[axis]) {
            cells.push(cell);
        } else if is_mark(cell) {
            homeless.push((moved(place), cell));
        }
    }
    for ([layer, row, col], mark) in homeless {
        if !cells.contains(&mark) {
            cells[(layer * extent[1] + row) * extent[2] + col] = mark;
        }
    }
    let ends =
        board.ends.map(|end| moved([0, end.row, end.col])).map(|[_, row, col]| Point { row, col });
    Board { extent, cells, ends, numbers: board.numbers.clone() }
}
