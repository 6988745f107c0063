//! For a solution that fails only on large boards: the size up to which it passes.

use super::survey::{Sample, Survey};
use super::tester::Tester;
use crate::commands::stress::boards::sizes::SizeSearch;
use crate::commands::stress::boards::BoardTrial;
use crate::commands::stress::shrink::Shrunk;
use crate::problems::boards::{longest_side, show_extent, Extent, TestBoard};
use crate::solutions::crash::Fault;
use anyhow::Result;
use fastrand::Rng;

/// Many mistakes need a few rows and columns to show. Only a longer side than this says something.
const SHORTEST_SIDE: usize = 8;

/// The solution passed every board that fits into `extent`, and failed on a larger board.
pub(super) struct SizeLimit {
    extent: Extent,
    smaller: usize,
    larger: usize,
    larger_failures: usize,
}

impl SizeLimit {
    pub(super) fn find(
        trial: &BoardTrial,
        shrunk: &Shrunk,
        survey: &Survey,
        rng: Rng,
    ) -> Result<Option<SizeLimit>> {
        let side_of = |sample: &Sample| sample.boards().iter().map(TestBoard::longest_side).max();
        let outcomes =
            survey.samples.iter().filter_map(|it| Some((side_of(it)?, it.attempt.has_passed())));
        let mut tried: Vec<_> = outcomes.collect();
        let failing_sides =
            tried.iter().filter(|(_, has_passed)| !has_passed).map(|&(side, _)| side);
        let side = failing_sides.min().unwrap_or(0);
        let least = longest_side(trial.source.generator.sizes().nearest([0; 3]));
        if side <= SHORTEST_SIDE.max(least) || shrunk.failure.input.cases() > 1 {
            return Ok(None);
        }

        let mut search = SizeSearch::new(trial, rng);
        // The failing input was shrunk, so the limit is probably just below its size.
        let [passes, _] = match search.fails_at(side - 1)? {
            true => search.narrow(SHORTEST_SIDE, side - 1)?,
            false => [side - 1, side],
        };
        // If usual boards of the same size pass, the failure needs more than a large board.
        if search.failure.is_none() && !search.fails_at(side)? {
            return Ok(None);
        }
        tried.extend(search.tried);
        let (smaller, larger): (Vec<_>, Vec<_>) = tried.into_iter().partition(|it| it.0 <= passes);
        let limit = SizeLimit {
            extent: trial.source.generator.sizes().nearest([passes; 3]),
            smaller: smaller.len(),
            larger: larger.len(),
            larger_failures: larger.iter().filter(|(_, has_passed)| !has_passed).count(),
        };
        Ok(smaller.iter().all(|&(_, has_passed)| has_passed).then_some(limit))
    }
}

impl std::fmt::Display for SizeLimit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let SizeLimit { extent, smaller, larger, larger_failures } = self;
        write!(
            out,
            "It passes {smaller} of {smaller} boards of up to {}, and fails on {larger_failures} of \
             {larger} larger boards.",
            show_extent(*extent)
        )
    }
}

/// A size limit alone does not prove a small array: a `memset` that is too short, or an "infinity"
/// that is too small, has the same effect. The crash must show the array.
pub(super) fn an_array_is_too_small(tester: &mut Tester) -> Result<Option<String>> {
    let (Some(Fault::Index { index, length }), Some(_)) = (tester.fault(), &tester.seen.size_limit)
    else {
        return Ok(None);
    };
    // A longer array is full because the program stores too much, not because the array is small.
    let [layers, rows, cols] = tester.failing[0].extent;
    let may_be_needed =
        layers * (rows + 2) * (cols + 2) * tester.trial.source.generator.states_per_cell();
    let is_too_small = (length..2 * length).contains(&index) && length <= may_be_needed as i64;
    Ok(is_too_small.then(|| {
        format!(
            "On a board of {}, your program needs more than the {length} elements of that array. \
             On smaller boards the crash goes away.",
            show_extent(tester.failing[0].extent)
        )
    }))
}
