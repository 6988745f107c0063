//! After "No difference": a short test past each default that the user did not set.
//!
//! The defaults allow only simple inputs, so that a correct solution does not fail. A failure here
//! does not change the exit status, because the statement may forbid such an input.

use super::trial::{Attempt, Trial};
use super::{doubts, file_for_round, report, shrink, Args};
use crate::problems::boards::{EdgeCase, Ends, Extent, Shape, TestBoard};
use crate::system::files;
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;
use indicatif::ProgressBar;
use std::time::{Duration, Instant};

/// Each default gets at least this many input files, and more until `TIME_PER_DEFAULT` is over.
const FEWEST_FILES: usize = 15;
const TIME_PER_DEFAULT: Duration = Duration::from_millis(700);
/// The time for doubling the board size. The binary search after it gets the same time.
const TIME_FOR_SIZES: Duration = Duration::from_secs(3);

/// An input, and how the solution failed on it.
type Failure = (Vec<TestBoard>, Attempt);

pub(super) fn try_past_the_defaults(args: &Args, trial: &Trial, rng: &mut Rng) -> Result<()> {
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
        let outcome = match generator.sizes().largest() == usual {
            true => try_small_boards(&wider, rng),
            false => try_larger_boards(&wider, rng, longest_side(usual)),
        };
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

fn first_failure(
    trial: &Trial,
    files: impl Iterator<Item = Vec<TestBoard>>,
) -> Result<Option<Failure>> {
    for boards in files.filter(|boards| !boards.is_empty()) {
        let attempt = trial.run(&boards, 1)?;
        if !attempt.has_passed() {
            return Ok(Some((boards, attempt)));
        }
    }
    Ok(None)
}

fn try_small_boards(trial: &Trial, rng: &mut Rng) -> Result<(String, Option<Failure>)> {
    let began = Instant::now();
    let edge_cases = trial.generator.edge_cases().into_iter().filter(EdgeCase::is_small);
    let rounds =
        (0..).take_while(|&round| round < FEWEST_FILES || began.elapsed() < TIME_PER_DEFAULT);
    // Start at round 10, because the first rounds have only one test case.
    let random = rounds.map(|round| file_for_round(trial.generator, rng, 10 + round));
    let files = edge_cases.map(|edge_case| vec![edge_case.board]).chain(random);
    let Some((boards, attempt)) = first_failure(trial, files)? else {
        return Ok(("passes".into(), None));
    };
    let shrunk = shrink::shrink(trial, rng, boards, attempt, &ProgressBar::hidden())?;
    Ok(("fails".into(), Some((shrunk.boards, shrunk.failure))))
}

/// Doubles a side length that `passes` until a board fails. Then a binary search finds the smallest
/// side length that fails.
fn try_larger_boards(
    trial: &Trial,
    rng: &mut Rng,
    mut passes: usize,
) -> Result<(String, Option<Failure>)> {
    let generator = trial.generator;
    let mut failure_at = |side: usize| {
        let extent = generator.sizes().nearest([side; 3]);
        let shapes = [Shape::Open, Shape::Serpentine, Shape::Rubble].into_iter();
        let boards = shapes.map(|shape| generator.draw(rng, extent, shape, Ends::Outermost));
        let failure = first_failure(trial, boards.map(Vec::from_iter))?;
        // `shrink` does this check for other failures, but these failures are not shrunk.
        if let Some((boards, attempt)) = &failure {
            doubts::rule_out(trial, boards, attempt)?;
        }
        anyhow::Ok(failure)
    };
    let longest = longest_side(generator.sizes().largest());
    let began = Instant::now();
    let (mut fails, mut failure) = loop {
        if passes == longest {
            return Ok(("passes".into(), None));
        } else if began.elapsed() > TIME_FOR_SIZES {
            return Ok((format!("passes up to {passes}; no time for larger boards"), None));
        }
        let side = longest.min(2 * passes);
        match failure_at(side)? {
            Some(failure) => break (side, failure),
            None => passes = side,
        }
    };
    let began = Instant::now();
    while passes + 1 < fails && began.elapsed() < TIME_FOR_SIZES {
        let side = passes.midpoint(fails);
        match failure_at(side)? {
            Some(smaller) => (fails, failure) = (side, smaller),
            None => passes = side,
        }
    }
    Ok((format!("fails from about {fails} cells per side"), Some(failure)))
}

fn longest_side(extent: Extent) -> usize {
    extent.into_iter().max().unwrap_or(1)
}
