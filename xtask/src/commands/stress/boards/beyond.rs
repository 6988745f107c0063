//! The harder kinds of board that are tried past the defaults.

use super::sizes::SizeSearch;
use super::{BoardTrial, Boards};
use crate::commands::stress::beyond::{self, Finding};
use crate::commands::stress::budget::Budget;
use crate::commands::stress::{doubts, shrink, Args};
use crate::problems::boards::{longest_side, EdgeCase};
use crate::system::{files, process};
use anyhow::Result;
use fastrand::Rng;

/// Each default gets at least this many random input files, and more until its budget is spent.
const FEWEST_FILES: usize = 15;

pub(super) fn try_past_the_defaults(args: &Args, trial: &BoardTrial, rng: &mut Rng) -> Result<()> {
    let Boards { ours, generator: usual, .. } = trial.source;
    let mut heading = Some(beyond::HEADING);
    for (flag, assumptions) in ours.widenings(&args.assumptions) {
        let Ok(generator) = ours.generator(&assumptions) else { continue };
        if generator.describe() == usual.describe() || process::is_interrupted() {
            continue;
        }
        heading.take().map_or(Ok(()), files::print_line)?;
        let source = Boards { generator: &*generator, ..trial.source.clone() };
        let wider = trial.with_source(&source);
        let largest = usual.sizes().largest();
        beyond::report_on(args, &flag, || match generator.sizes().largest() == largest {
            true => try_small_boards(&wider, rng),
            false => try_larger_boards(&wider, rng, longest_side(largest)),
        })?;
    }
    Ok(())
}

fn try_small_boards(trial: &BoardTrial, rng: &mut Rng) -> Result<Finding> {
    let source = trial.source;
    let mut budget = Budget::for_about(1);
    let edge_cases = source.generator.edge_cases().into_iter().filter(EdgeCase::is_small);
    let mut edge_cases = edge_cases.map(|edge_case| vec![edge_case.board]);
    // Start at round 10, because the first rounds have only one test case.
    let mut rounds = 10..;
    while rounds.start < 10 + FEWEST_FILES || !budget.is_spent() {
        let random = || Some(source.boards_for_round(rng, rounds.next()?));
        let Some(boards) = edge_cases.next().or_else(random).filter(|it| !it.is_empty()) else {
            // Drawing a file takes time even if it fails.
            budget.pay(10);
            continue;
        };
        let input = source.input(&boards);
        let attempt = budget.run(trial, &input, None, trial.limit(&input))?;
        if !attempt.has_passed() {
            let failure = shrink::shrink(trial, rng, attempt)?.failure;
            return Ok(Finding { words: "fails".into(), failure: Some(failure) });
        }
    }
    Ok(Finding::passes())
}

/// Doubles a side length that `passes` until a board fails. Then a binary search finds the smallest
/// side length that fails.
fn try_larger_boards(trial: &BoardTrial, rng: &mut Rng, mut passes: usize) -> Result<Finding> {
    let longest = longest_side(trial.source.generator.sizes().largest());
    let mut search = SizeSearch::new(trial, rng.fork());
    let fails = loop {
        if passes == longest {
            return Ok(Finding::passes());
        } else if search.budget.is_spent() {
            return Ok(Finding::passes_up_to(passes));
        }
        let side = longest.min(2 * passes);
        if search.fails_at(side)? {
            break side;
        }
        passes = side;
    };
    let [_, fails] = search.narrow(passes, fails)?;
    // `shrink` does this check for other failures, but this failure is not shrunk.
    search.failure.iter().try_for_each(|failure| doubts::rule_out(trial, failure))?;
    let words = format!("fails from about {fails} cells per side");
    Ok(Finding { words, failure: search.failure })
}
