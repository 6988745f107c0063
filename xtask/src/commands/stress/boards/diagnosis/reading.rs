//! The experiments on reading a test case. Each rewrites the input as the solution may expect it.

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
        if let Some(evidence) = passes_when(tester, "the grid's line breaks are removed", rewrite)?
        {
            return Ok(Some(evidence));
        }
    }
    Ok(None)
}

pub(super) fn passes_with_swapped_sizes(tester: &mut Tester) -> Result<Option<String>> {
    passes_when(tester, "the two sizes in the input are swapped", with_swapped_sizes)
}

/// Checks that the solution passes every board after `rewrite`. `change` describes the rewrite.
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
            "Your program passes when {change}. This is true for this input, and for {inputs} of \
             {inputs} other boards. Without that change, it fails on {failures} of them."
        )
    }))
}

/// Removes the line breaks in `breaks` from `input`, which is the text of `board`.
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
            // A digit would become part of the number before it. So keep the line break, and remove
            // the first cell: the solution reads the line break as that cell.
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

/// The two sizes are the first two words that change when rows and columns are swapped.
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
