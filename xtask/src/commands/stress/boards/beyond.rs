//! After "No difference": a short test past each default that the user did not set.
//!
//! The defaults allow only simple inputs, so that a correct solution does not fail. A failure here
//! does not change the exit status, because the statement may forbid such an input.

use super::sizes::SizeSearch;
use crate::commands::stress::budget::Budget;
use crate::commands::stress::progress::Progress;
use crate::commands::stress::trial::{Attempt, Trial};
use crate::commands::stress::{doubts, file_for_round, report, shrink, Args};
use crate::problems::boards::{longest_side, EdgeCase, TestBoard};
use crate::system::files;
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;

/// Each default gets at least this many random input files, and more until its budget is spent.
const FEWEST_FILES: usize = 15;

/// An input, and how the solution failed on it.
type Failure = (Vec<TestBoard>, Attempt);

pub(crate) fn try_past_the_defaults(args: &Args, trial: &Trial, rng: &mut Rng) -> Result<()> {
    let ours = trial.reference.ours;
    let mut heading = Some("Past the defaults (this matters only if the statement allows it):");
    for (flag, assumptions) in ours.widenings(&args.assumptions) {
        let Ok(generator) = ours.generator(&assumptions) else { continue };
        if generator.describe() == trial.generator.describe() {
            continue;
        }
        heading.take().map_or(Ok(()), files::print_line)?;
        let wider = Trial { generator: &*generator, ..trial.clone() };
        let usual = trial.generator.sizes().largest();
        let progress = Progress::of("trying inputs past the defaults");
        let outcome = match generator.sizes().largest() == usual {
            true => try_small_boards(&wider, rng),
            false => try_larger_boards(&wider, rng, longest_side(usual)),
        };
        drop(progress);
        let line = match outcome {
            Ok((words, None)) => words,
            Ok((words, Some((boards, attempt)))) => {
                let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
                let saved = report::save(args, name, &generator.write(&boards), &attempt.answer)?;
                let verdict = attempt.ruling.verdict.title().to_lowercase();
                format!("{words} ({verdict}); saved {saved}")
            }
            Err(error) if error.is::<Interrupted>() => return Ok(()),
            Err(error) => {
                format!("unknown, because {}", error.to_string().lines().next().unwrap_or_default())
            }
        };
        files::print_line(format_args!("  {flag}: {line}"))?;
    }
    Ok(())
}

fn try_small_boards(trial: &Trial, rng: &mut Rng) -> Result<(String, Option<Failure>)> {
    let mut budget = Budget::for_about(1);
    let edge_cases = trial.generator.edge_cases().into_iter().filter(EdgeCase::is_small);
    let mut edge_cases = edge_cases.map(|edge_case| vec![edge_case.board]);
    // Start at round 10, because the first rounds have only one test case.
    let mut rounds = 10..;
    while rounds.start < 10 + FEWEST_FILES || !budget.is_spent() {
        let random = || Some(file_for_round(trial.generator, rng, rounds.next()?));
        let Some(boards) = edge_cases.next().or_else(random).filter(|it| !it.is_empty()) else {
            // Drawing a file takes time even if it fails.
            budget.pay(10);
            continue;
        };
        let attempt = budget.run(trial, &boards, None, trial.limit(&boards))?;
        if !attempt.has_passed() {
            let shrunk = shrink::shrink(trial, rng, boards, attempt)?;
            return Ok(("fails".into(), Some((shrunk.boards, shrunk.failure))));
        }
    }
    Ok(("passes".into(), None))
}

/// Doubles a side length that `passes` until a board fails. Then a binary search finds the smallest
/// side length that fails.
fn try_larger_boards(
    trial: &Trial,
    rng: &mut Rng,
    mut passes: usize,
) -> Result<(String, Option<Failure>)> {
    let longest = longest_side(trial.generator.sizes().largest());
    let mut search = SizeSearch::new(trial, rng.fork());
    let fails = loop {
        if passes == longest {
            return Ok(("passes".into(), None));
        } else if search.budget.is_spent() {
            return Ok((format!("passes up to {passes}; larger boards would take too long"), None));
        }
        let side = longest.min(2 * passes);
        if search.fails_at(side)? {
            break side;
        }
        passes = side;
    };
    let [_, fails] = search.narrow(passes, fails)?;
    let failure = search.failure.map(|(board, attempt)| (vec![board], attempt));
    // `shrink` does this check for other failures, but this failure is not shrunk.
    failure.iter().try_for_each(|(boards, attempt)| doubts::rule_out(trial, boards, attempt))?;
    Ok((format!("fails from about {fails} cells per side"), failure))
}
