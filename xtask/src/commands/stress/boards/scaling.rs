//! The boards on which a slow solution is measured: smaller copies of the failing input, and
//! corridors.

use super::{edits, BoardTrial};
use crate::commands::stress::growth::{climb, LONG_ENOUGH};
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::{growing_sides, total_cells, Generator, TestBoard};
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;

/// A corridor is reported if it takes this many times as long as a room.
const MUCH_SLOWER: u32 = 3;

fn sides_to_measure(boards: &[TestBoard]) -> Vec<usize> {
    growing_sides(1..=boards.iter().map(TestBoard::longest_side).max().unwrap_or(1))
}

/// The legal copies of `boards` that are smaller, with several different sides.
pub(super) fn smaller_copies(
    generator: &dyn Generator,
    boards: &[TestBoard],
) -> Vec<Vec<TestBoard>> {
    let sides = sides_to_measure(boards);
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

/// Compares a corridor with a room of the same size. Work that is repeated for each step of the
/// route grows only a little faster than the board, so reading the input can hide it. In a corridor
/// the route is as long as it can be.
pub(super) fn slow_corridor(trial: &BoardTrial, failing: &[TestBoard]) -> Result<Option<String>> {
    let generator = trial.source.generator;
    let alone = |board: TestBoard| trial.source.input(&[board]);
    let sides = sides_to_measure(failing).into_iter();
    let corridors = sides.filter_map(|side| generator.corridor(side)).dedup();
    let is_slow = |attempt: &Attempt| attempt.run.usage.clock > LONG_ENOUGH;
    let Some(corridor) = climb(trial, corridors.map(alone), |_| true)?.pop().filter(is_slow) else {
        return Ok(None);
    };
    let board = &corridor.input.boards()[0];
    // The side of a room does not include a border of walls, which the statement may require.
    let side = board.longest_side();
    let rooms = [side, side.saturating_sub(2)].into_iter().filter_map(|side| generator.room(side));
    let rooms = rooms.filter(|room| room.extent == board.extent).take(1);
    let Some(room) = climb(trial, rooms.map(alone), |_| true)?.pop() else {
        return Ok(None);
    };
    let slow = corridor.run.usage.clock;
    let quick = room.run.usage.clock;
    Ok((slow > MUCH_SLOWER * quick && !room.is_over_a_limit()).then(|| {
        format!(
            "On a board of {}, it needs {}{:.2} s for one long corridor, but only {:.2} s if there \
             are no walls. A breadth-first search is not slower in a corridor. So its time depends \
             on the length of the route, or on the number of walls.",
            corridor.input.size(),
            if corridor.is_over_a_limit() { "more than " } else { "" },
            slow.as_secs_f64(),
            quick.as_secs_f64(),
        )
    }))
}
