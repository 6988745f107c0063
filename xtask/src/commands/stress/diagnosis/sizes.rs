//! The experiments on larger and larger boards.

use super::tester::Tester;
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::{pick, show_extent, Ends, Extent, Shape, TestBoard};
use crate::solutions::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

/// A room is a board without walls. Each room has less than 3 times the cells of the one before.
const SIDES_OF_ROOMS: [usize; 6] = [6, 10, 16, 26, 42, 68];
/// If the time grows by this factor from one room to the next, the search is not just slow.
const EXPLOSION: u32 = 10;
const SHORTEST_MEASURABLE: Duration = Duration::from_millis(10);
const TIME_FOR_A_ROOM: Duration = Duration::from_millis(1200);
/// Nobody declares a smaller array. A failure that begins at a smaller side has another cause.
const SMALLEST_ARRAY: usize = 8;
/// Deep recursion also fails only on large boards, but a larger array does not fix it.
const SIGNS_OF_RECURSION: [&str; 4] =
    ["RecursionError", "StackOverflow", "stack-overflow", "overflowed its stack"];

pub(super) fn a_room_is_too_much(tester: &mut Tester) -> Result<Option<String>> {
    if !exceeds_a_limit(&tester.failure) {
        return Ok(None);
    }
    let Some((side, room, failure)) = first_room_that_is_too_much(tester)? else { return Ok(None) };
    // Half of the corridor's board is wall, so it needs a longer side to have as many open cells.
    let Some(corridor) = tester.trial.generator.corridor(side * 3 / 2) else { return Ok(None) };
    // A queue that is too short crashes too. To exclude it, the corridor must have as many open
    // cells as the room.
    let has_crashed = failure.ruling.verdict == Verdict::RuntimeError;
    let is_long_enough = !has_crashed || corridor.cells.len() >= 2 * room.cells.len();
    let corridor = [corridor];
    if !is_long_enough || !tester.run(&corridor)?.has_passed() || !small_boards_pass(tester, 4)? {
        return Ok(None);
    }
    let outcome = match failure.ruling.verdict {
        Verdict::TimeLimit => "is too slow on",
        Verdict::MemoryLimit => "runs out of memory on",
        _ => "crashes on",
    };
    Ok(Some(format!(
        "Your program {outcome} a board of {} without walls. But it passes tiny boards, and a \
         board of {} that is one long corridor. So it visits the same cells again and again.",
        show_extent(room.extent),
        show_extent(corridor[0].extent),
    )))
}

fn exceeds_a_limit(attempt: &Attempt) -> bool {
    use Verdict::{MemoryLimit, RuntimeError, TimeLimit};
    matches!(attempt.ruling.verdict, TimeLimit | MemoryLimit | RuntimeError)
}

/// Returns the side length, the room and the solution's result.
fn first_room_that_is_too_much(tester: &mut Tester) -> Result<Option<(usize, TestBoard, Attempt)>> {
    let mut time_to_start = None;
    let mut time_before = SHORTEST_MEASURABLE;
    let mut has_exploded = false;
    for side in [2].into_iter().chain(SIDES_OF_ROOMS) {
        let Some(room) = tester.trial.generator.room(side).filter(|_| tester.has_time()) else {
            continue;
        };
        let attempt = tester.run_within(std::slice::from_ref(&room), None, TIME_FOR_A_ROOM)?;
        let clock = attempt.run.usage.clock;
        let time = clock.saturating_sub(*time_to_start.get_or_insert(clock));
        has_exploded |= time > EXPLOSION * time_before;
        time_before = time.max(SHORTEST_MEASURABLE);
        if !attempt.has_passed() {
            let is_merely_slow = attempt.ruling.verdict == Verdict::TimeLimit && !has_exploded;
            let fits = exceeds_a_limit(&attempt) && !is_merely_slow;
            return Ok(fits.then_some((side, room, attempt)));
        }
    }
    Ok(None)
}

/// Whether the solution passes 12 boards with sides up to `side`, or the smallest legal boards.
fn small_boards_pass(tester: &mut Tester, side: usize) -> Result<bool> {
    let generator = tester.trial.generator;
    let least = generator.sizes().nearest([0; 3])[1];
    for _ in 0..12 {
        let board = generator.small_board(&mut tester.rng, side.saturating_sub(least));
        if !tester.has_time() || !tester.run(&Vec::from_iter(board))?.has_passed() {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn fails_from_some_size_on(tester: &mut Tester) -> Result<Option<String>> {
    let [failing] = tester.failing else { return Ok(None) };
    let longest = failing.extent.into_iter().max().unwrap_or(0);
    if longest < SMALLEST_ARRAY || !may_be_an_overflow(&tester.failure) {
        return Ok(None);
    }
    let mut boards =
        Boards { tester, extent: failing.extent, passed: Vec::new(), failed: Vec::new() };
    let Some(first_bad) = boards.least_side_that_fails(longest)? else { return Ok(None) };
    let last_good = first_bad - 1;
    if first_bad < SMALLEST_ARRAY || !boards.divide_at(last_good, longest)? {
        return Ok(None);
    }
    let [good, bad] = [last_good, first_bad].map(|side| show_extent(boards.cut_to(side)));
    let [passed, failed] = [&boards.passed, &boards.failed].map(Vec::len);
    let is_explained = !boards.may_be_a_number_that_overflows()
        && small_boards_pass(tester, last_good.min(SMALLEST_ARRAY))?;
    Ok(is_explained.then(|| {
        format!(
            "Your program passes {passed} other boards of up to {good}, and fails on {failed} \
             boards of {bad} or larger."
        )
    }))
}

fn may_be_an_overflow(attempt: &Attempt) -> bool {
    matches!(attempt.ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && !SIGNS_OF_RECURSION.iter().any(|sign| attempt.run.stderr.contains(sign))
}

/// Runs new boards with the size of the failing board, but with each side limited to some length.
struct Boards<'l, 'a> {
    tester: &'l mut Tester<'a>,
    extent: Extent,
    passed: Vec<Attempt>,
    failed: Vec<Attempt>,
}

impl Boards<'_, '_> {
    fn cut_to(&self, side: usize) -> Extent {
        self.tester.trial.generator.sizes().nearest(self.extent.map(|length| length.min(side)))
    }

    /// Whether one such board passes. `None` if it was not run, or failed for another reason.
    fn passes(&mut self, side: usize, shape: Shape, ends: Ends) -> Result<Option<bool>> {
        let extent = self.cut_to(side);
        let board = self.tester.trial.generator.draw(&mut self.tester.rng, extent, shape, ends);
        let Some(board) = board.filter(|_| self.tester.has_time()) else { return Ok(None) };
        let attempt = self.tester.run(&[board])?;
        let has_passed = attempt.has_passed();
        let is_evidence = has_passed || may_be_an_overflow(&attempt);
        if has_passed { &mut self.passed } else { &mut self.failed }.push(attempt);
        Ok(is_evidence.then_some(has_passed))
    }

    /// A binary search. The side length `bad` is known to fail.
    fn least_side_that_fails(&mut self, mut bad: usize) -> Result<Option<usize>> {
        let roomy = self.tester.trial.generator.roomy_shape();
        let mut good = 0;
        // The failing input was shrunk, so the limit is probably just below its size.
        let mut side = bad - 1;
        while good + 1 < bad {
            match self.passes(side, roomy, Ends::Outermost)? {
                Some(true) => good = side,
                Some(false) => bad = side,
                None => return Ok(None),
            }
            side = good.midpoint(bad);
        }
        Ok(Some(bad))
    }

    /// Whether boards of all shapes pass at the side `good`, while many at the side `bad` fail.
    fn divide_at(&mut self, good: usize, bad: usize) -> Result<bool> {
        let generator = self.tester.trial.generator;
        for &shape in generator.shapes() {
            if self.passes(good, shape, Ends::Far)? != Some(true) {
                return Ok(false);
            }
        }
        let failed_before = self.failed.len();
        for round in 0..8 {
            let any_shape = pick(&mut self.tester.rng, generator.shapes());
            let (shape, ends) = match round % 2 {
                0 => (generator.roomy_shape(), Ends::Outermost),
                _ => (any_shape, Ends::Anywhere),
            };
            self.passes(bad, shape, ends)?;
        }
        Ok(self.failed.len() >= failed_before + 3)
    }

    /// If an integer type or an "infinity" is too small, only the largest answers are wrong.
    fn may_be_a_number_that_overflows(&self) -> bool {
        let largest_number = |attempt: &Attempt| {
            let words = attempt.expected.split(|next: char| !next.is_ascii_digit());
            words.filter_map(|word| word.parse::<u128>().ok()).max()
        };
        let largest_that_passes = self.passed.iter().map(largest_number).max();
        self.failed.iter().all(|attempt| {
            attempt.ruling.verdict == Verdict::WrongAnswer
                && Some(largest_number(attempt)) > largest_that_passes
        })
    }
}
