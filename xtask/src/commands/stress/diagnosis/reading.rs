//! The experiments on how a case is read. Each writes the input as the solution may expect it.

use super::tester::{Tally, Tester};
use crate::problems::boards::TestBoard;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

/// The line breaks that a program may fail to skip.
#[derive(Clone, Copy)]
struct Breaks {
    before_the_grid: bool,
    between_rows: bool,
}

pub(super) fn passes_without_line_breaks(tester: &mut Tester) -> Result<Option<String>> {
    for (before_the_grid, between_rows) in [(true, true), (false, true), (true, false)] {
        let breaks = Breaks { before_the_grid, between_rows };
        let rewrite =
            |tester: &Tester, board: &TestBoard| without(breaks, board, &tester.write_one(board));
        if let Some(evidence) =
            passes_when(tester, "the grid's line breaks are taken out", rewrite)?
        {
            return Ok(Some(evidence));
        }
    }
    Ok(None)
}

pub(super) fn passes_with_swapped_sizes(tester: &mut Tester) -> Result<Option<String>> {
    passes_when(tester, "the two sizes change places in the input", with_swapped_sizes)
}

/// Whether the solution is right on every board once `rewrite` has made the `change` to its input.
fn passes_when(
    tester: &mut Tester,
    change: &str,
    rewrite: impl Fn(&Tester, &TestBoard) -> String,
) -> Result<Option<String>> {
    let tally = tester.try_hypothesis(1..=1, |tester, boards, attempt| {
        let [board] = boards else { return Ok(false) };
        let rewritten = rewrite(tester, board);
        Ok(match rewritten == tester.write(boards) {
            true => attempt.has_passed(),
            false => tester.run_as(boards, &rewritten)?.has_passed(),
        })
    })?;
    Ok(tally.map(|Tally { inputs, failures }| {
        format!(
            "Your program passes once {change}. That holds for this input, and for {inputs} of \
             {inputs} further boards, {failures} of which fail as they are."
        )
    }))
}

/// `input`, which holds `board`, without those `breaks`.
fn without(breaks: Breaks, board: &TestBoard, input: &str) -> String {
    let rows: HashSet<String> = board.lines(false).collect();
    let mut text = String::new();
    let mut is_in_the_grid = false;
    for line in input.split_inclusive('\n') {
        let is_a_row = !text.is_empty() && rows.contains(line);
        let joins = if is_in_the_grid { breaks.between_rows } else { breaks.before_the_grid };
        if is_a_row
            && joins
            && !is_in_the_grid
            && line.starts_with(|cell: char| cell.is_ascii_digit())
        {
            // A digit would join the size before it. So the break stays, and stands for this cell.
            text += &line[1..];
        } else if is_a_row && joins {
            text.truncate(text.trim_end_matches('\n').len());
            text += line;
        } else {
            text += line;
        }
        is_in_the_grid |= is_a_row;
    }
    text
}

/// The sizes are the first two words that change when the board gets the other shape.
fn with_swapped_sizes(tester: &Tester, board: &TestBoard) -> String {
    let [layers, rows, cols] = board.extent;
    let input = tester.write_one(board);
    let transposed = tester.write_one(&TestBoard { extent: [layers, cols, rows], ..board.clone() });
    let mut words = input.split_inclusive(char::is_whitespace).collect_vec();
    let others = transposed.split_inclusive(char::is_whitespace);
    for (word, other) in words.iter_mut().zip(others).filter(|(word, other)| *word != other).take(2)
    {
        *word = other;
    }
    words.concat()
}
