//! After "No difference": a short look past each default that the user did not set.
//!
//! The defaults are narrow, so that no right solution is accused. A failure here is no verdict, since
//! the statement may well rule such an input out.

use super::trial::{Attempt, Trial};
use super::{doubts, file_for_round, report, shrink, Args};
use crate::problems::boards::{EdgeCase, Ends, Extent, Shape, TestBoard};
use crate::system::files;
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;
use indicatif::ProgressBar;
use std::time::{Duration, Instant};

/// For one default, it tries the first so many files, and further ones for so long.
const FEWEST_FILES: usize = 15;
const TIME_PER_DEFAULT: Duration = Duration::from_millis(700);
/// For how long boards keep growing, and for how long a size that fails is narrowed down.
const TIME_FOR_SIZES: Duration = Duration::from_secs(3);

/// An input, and how the solution failed on it.
type Failure = (Vec<TestBoard>, Attempt);

pub(super) fn try_past_the_defaults(args: &Args, trial: &Trial, rng: &mut Rng) -> Result<()> {
    let ours = trial.reference.ours;
    let mut heading = Some("Past the defaults, which matters only if the statement goes there:");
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
                format!(
                    "{words} ({}); saved {saved}",
                    attempt.ruling.verdict.title().to_lowercase()
                )
            }
            Err(error) if error.is::<Interrupted>() => return Ok(()),
            Err(error) => {
                format!("not known, since {}", error.to_string().lines().next().unwrap_or_default())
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
    // The first rounds have one case only.
    let random = rounds.map(|round| file_for_round(trial.generator, rng, 10 + round));
    let files = edge_cases.map(|edge_case| vec![edge_case.board]).chain(random);
    let Some((boards, attempt)) = first_failure(trial, files)? else {
        return Ok(("holds".into(), None));
    };
    let shrunk = shrink::shrink(trial, rng, boards, attempt, &ProgressBar::hidden())?;
    Ok(("fails".into(), Some((shrunk.boards, shrunk.failure))))
}

/// Doubles the side from one that `holds`, and then closes in on the first that fails.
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
        // These failures are not shrunk, which is where the others are checked.
        if let Some((boards, attempt)) = &failure {
            doubts::rule_out(trial, boards, attempt)?;
        }
        anyhow::Ok(failure)
    };
    let longest = longest_side(generator.sizes().largest());
    let began = Instant::now();
    let (mut fails, mut failure) = loop {
        if passes == longest {
            return Ok(("holds".into(), None));
        } else if began.elapsed() > TIME_FOR_SIZES {
            return Ok((
                format!("holds up to {passes}, which is as far as there was time for"),
                None,
            ));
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
    Ok((format!("fails from about {fails} on"), Some(failure)))
}

fn longest_side(extent: Extent) -> usize {
    extent.into_iter().max().unwrap_or(1)
}
