//! The experiment for repeated work. A room, which is a board without walls, has very many paths to
//! each cell. A corridor has only one path. A correct search needs about the same time for both.

use super::tester::Tester;
use crate::problems::boards::{show_extent, TestBoard};
use crate::solutions::crash::Fault;
use crate::solutions::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

const SIDES_OF_ROOMS: [usize; 7] = [4, 6, 8, 12, 18, 28, 42];
/// On a larger room, a search that is only slow could be over the limit too.
const MOST_CELLS: usize = 2000;
/// This is several times the limit of the corridor.
const TIME_FOR_A_ROOM: Duration = Duration::from_secs(2);

pub(super) fn a_room_is_too_much(tester: &mut Tester) -> Result<Option<String>> {
    let Some((room, verdict)) = first_room_that_is_too_much(tester)? else { return Ok(None) };
    let Some(corridor) = corridor_for(tester, &room) else { return Ok(None) };
    let corridor = [corridor];
    if !tester.run(&corridor)?.has_passed() || !tiny_boards_pass(tester)? {
        return Ok(None);
    }
    let outcome = match verdict {
        Verdict::RuntimeError => "fills its queue on",
        _ => "runs out of time or memory on",
    };
    Ok(Some(format!(
        "Your program {outcome} a board of {} without walls. But it passes a board of {} that is \
         one long corridor, with only one path to each cell. So it visits the same cells again and \
         again.",
        show_extent(room.extent),
        show_extent(corridor[0].extent),
    )))
}

fn first_room_that_is_too_much(tester: &mut Tester) -> Result<Option<(TestBoard, Verdict)>> {
    let generator = tester.trial.source.generator;
    // A crash counts only if the program has filled an array that has room for every state.
    let full_array = match tester.fault() {
        Some(Fault::Index { index, length }) if index == length => Some(length as usize),
        _ => None,
    };
    if full_array.is_none() && !tester.failure.ruling.verdict.is_over_a_limit() {
        return Ok(None);
    }
    let rooms = SIDES_OF_ROOMS.into_iter().filter_map(|side| generator.room(side));
    for room in rooms.filter(|room| room.cells.len() <= MOST_CELLS) {
        let input = tester.trial.source.input(std::slice::from_ref(&room));
        let attempt = tester.budget.run(&tester.trial, &input, None, TIME_FOR_A_ROOM)?;
        let verdict = attempt.ruling.verdict;
        let states = room.cells.len() * generator.states_per_cell();
        let is_too_much = match verdict {
            _ if attempt.has_passed() => continue,
            Verdict::RuntimeError => full_array.is_some_and(|length| length > 4 * states),
            _ => verdict.is_over_a_limit(),
        };
        return Ok(is_too_much.then_some((room, verdict)));
    }
    Ok(None)
}

/// A corridor that has at least half as many states as the `room`, and more if the size allows.
fn corridor_for(tester: &Tester, room: &TestBoard) -> Option<TestBoard> {
    let generator = tester.trial.source.generator;
    let floor = |board: &TestBoard| {
        board.cells.iter().filter(|&&cell| cell == generator.plain_cell()).count()
    };
    // A die has many states on each cell of a room, but only one state on each cell of a corridor.
    let states = floor(room) * generator.states_per_cell();
    let stretch = 2 * generator.states_per_cell().isqrt();
    let corridor = generator.corridor(room.longest_side() * stretch)?;
    (2 * floor(&corridor) >= states).then_some(corridor)
}

/// An endless loop fails on tiny boards too, and has other causes.
fn tiny_boards_pass(tester: &mut Tester) -> Result<bool> {
    let generator = tester.trial.source.generator;
    let least = generator.sizes().nearest([0; 3])[1];
    for _ in 0..12 {
        let Some(board) = generator.small_board(&mut tester.rng, 3_usize.saturating_sub(least))
        else {
            continue;
        };
        if !tester.run(&[board])?.has_passed() {
            return Ok(false);
        }
    }
    Ok(true)
}
