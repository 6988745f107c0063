//! When each cell burns, and which steps that forbids.

use super::Board;
use crate::search::{Found, Search};

/// The fire of a board. It spreads with the same moves as the walker, one move for each step.
///
/// On a board with fire every step costs 1, so the cost of a route is also its time.
pub struct Fire<'a> {
    spread: Option<Found<'a, usize, u32>>,
    /// The walker's time starts at 1 if the start is counted, so the fire's time must start at 1
    /// too.
    first_time: u128,
}

impl<'a> Fire<'a> {
    /// Spreads the fire as far as it can go.
    pub fn spread(board: &Board, search: &'a mut Search<u32>) -> Fire<'a> {
        let spread = (!board.fires.is_empty()).then(move || {
            let no_goal = |_| false;
            search.bfs(board.cells(), board.fires.iter(), no_goal, |cell, next| {
                for to in board.neighbours(cell) {
                    next.push_if(!board.fireproof.contains(to), to);
                }
            })
        });
        Fire { spread, first_time: board.pays_for_start.into() }
    }

    /// The time at which `cell` catches fire, if it ever does.
    #[inline]
    pub fn arrival(&self, cell: usize) -> Option<u128> {
        Some(self.first_time + u128::from(self.spread.as_ref()?.cost_to(cell)?))
    }

    /// Whether it is too late to enter `cell` at `time`. The walker must be there before the fire.
    #[inline]
    pub fn forbids(&self, cell: usize, time: u128) -> bool {
        self.arrival(cell).map_or(false, |arrival| arrival <= time)
    }
}
