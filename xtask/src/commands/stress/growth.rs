//! How the time or the memory of a solution grows with the size of the board.
//!
//! Such a failure is not shrunk step by step. Each step would be a slow run, and near the limit the
//! verdict depends on the machine. Instead the failing input is scaled down to a few sizes.

mod series;

pub(super) use self::series::Step;

use self::series::Series;
use super::boards::edits;
use super::trial::{Attempt, Trial};
use crate::problems::boards::{show_extent, total_cells, TestBoard};
use crate::solutions::reference::ReferenceFailed;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::time::Duration;

/// The time limit of each run. It is also the default limit for a small input, so a small input
/// that exceeds it can replace the failing input in the report.
const LIMIT: Duration = Duration::from_secs(3);
/// A run that takes this long is exact enough, so no larger size is needed.
const LONG_ENOUGH: Duration = Duration::from_secs(1);

/// A corridor is reported if it takes this many times as long as a room.
const MUCH_SLOWER: u32 = 3;

pub(super) struct Growth {
    series: Series,
    /// A sentence, if the solution is much slower in a corridor than in a room.
    slow_corridor: Option<String>,
}

impl Growth {
    /// `failure` is over a limit on `boards`. `None` if no smaller size stays within the limits.
    pub(super) fn measure(
        trial: &Trial,
        boards: &[TestBoard],
        failure: &Attempt,
    ) -> Result<Option<Growth>> {
        let trial = &Trial { skips_sanitizers: true.into(), ..trial.clone() };
        let sides = sides_up_to(boards.iter().map(TestBoard::longest_side).max().unwrap_or(1));

        // If the real limit is not higher than ours, go on until a size really fails.
        let may_stop = |boards: &[TestBoard]| trial.limit(boards) > LIMIT;
        let mut steps = climb(trial, scaled_copies(trial, boards, &sides), may_stop)?;
        if !steps.last().is_some_and(Step::was_stopped) {
            steps.push(Step { boards: boards.into(), attempt: failure.clone() });
        }
        let series = Series::new(steps, trial);
        let slow_corridor =
            if series.is_very_steep() { None } else { slow_corridor(trial, &sides)? };
        let says_something = series.steps.len() > 1 || slow_corridor.is_some();
        Ok(says_something.then_some(Growth { series, slow_corridor }))
    }

    /// The smallest size of the failing input that was stopped.
    pub(super) fn smallest_stopped(&self) -> Option<&Step> {
        self.series.steps.last()
    }
}

impl std::fmt::Display for Growth {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let series = (self.series.steps.len() > 1).then(|| self.series.to_string());
        write!(out, "{}", series.iter().chain(&self.slow_corridor).format("\n"))
    }
}

/// Compares a corridor with a room of the same size. Work that is repeated for each step of the
/// route grows only a little faster than the board, so reading the input can hide it. In a corridor
/// the route is as long as it can be.
fn slow_corridor(trial: &Trial, sides: &[usize]) -> Result<Option<String>> {
    let generator = trial.generator;
    let corridors = sides.iter().filter_map(|&side| generator.corridor(side)).dedup();
    let Some(corridor) = climb(trial, corridors.map(|it| vec![it]), |_| true)?.pop() else {
        return Ok(None);
    };
    let extent = corridor.boards[0].extent;
    let slow = corridor.attempt.run.usage.clock;
    // The side of a room does not include a border of walls, which the statement may require.
    let side = corridor.boards[0].longest_side();
    let rooms = [side, side.saturating_sub(2)].into_iter().filter_map(|side| generator.room(side));
    let rooms = rooms.filter(|room| room.extent == extent && slow > LONG_ENOUGH).take(1);
    let Some(room) = climb(trial, rooms.map(|it| vec![it]), |_| true)?.pop() else {
        return Ok(None);
    };
    let quick = room.attempt.run.usage.clock;
    Ok((slow > MUCH_SLOWER * quick && !room.was_stopped()).then(|| {
        format!(
            "On a board of {}, it needs {}{:.2} s for one long corridor, but only {:.2} s if there \
             are no walls. A breadth-first search is not slower in a corridor. So its time depends \
             on the length of the route, or on the number of walls.",
            show_extent(extent),
            if corridor.was_stopped() { "more than " } else { "" },
            slow.as_secs_f64(),
            quick.as_secs_f64(),
        )
    }))
}

/// Increasing sides, up to `longest`. From one side to the next, the area about doubles.
fn sides_up_to(longest: usize) -> Vec<usize> {
    let sides = std::iter::successors(Some(longest), |&side| (side > 2).then_some(side * 5 / 7));
    sides.sorted().collect()
}

/// The legal copies of `boards` that are smaller, one for each of the `sides` if possible.
fn scaled_copies(trial: &Trial, boards: &[TestBoard], sides: &[usize]) -> Vec<Vec<TestBoard>> {
    let generator = trial.generator;
    let longest = sides[sides.len() - 1];
    let scaled = |&side: &usize| -> Option<Vec<_>> {
        boards.iter().map(|board| edits::scaled(generator, board, side, longest)).collect()
    };
    // A copy that has lost all its walls, for example, is another kind of input.
    let symbols = |boards: &[TestBoard]| -> BTreeSet<i64> {
        let cells = boards.iter().flat_map(|board| &board.cells).copied().dedup();
        cells.filter(|&cell| !generator.is_value(cell)).collect()
    };
    let original_symbols = symbols(boards);
    let mut copies = sides.iter().filter_map(scaled).collect_vec();
    copies.retain(|copy| {
        total_cells(copy) < total_cells(boards) && symbols(copy) == original_symbols
    });
    copies.dedup_by_key(|copy| total_cells(copy));
    copies
}

/// Runs the `inputs` in order, until a run is stopped. A long run is also the last run, if its
/// input `may_stop` the measurement.
fn climb(
    trial: &Trial,
    inputs: impl IntoIterator<Item = Vec<TestBoard>>,
    may_stop: impl Fn(&[TestBoard]) -> bool,
) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for boards in inputs {
        let step = match trial.run_within(&boards, None, LIMIT) {
            Err(error) if error.is::<ReferenceFailed>() => continue,
            attempt => Step { boards, attempt: attempt? },
        };
        let run = &step.attempt.run;
        let is_last =
            step.was_stopped() || (run.usage.clock > LONG_ENOUGH && may_stop(&step.boards));
        // The time until a crash says nothing about the search.
        if step.was_stopped() || run.ending == Ending::Success {
            steps.push(step);
        }
        if is_last {
            break;
        }
    }
    Ok(steps)
}
