//! What a wrong solver answers for teemo. The solver only walks, and needs no search.

use crate::problems::boards::TestBoard;
use crate::problems::wrong_solver::{Guess, WrongSolver};
use gridcore::maze::dialect::Move;
use itertools::Itertools;
use std::collections::HashSet;

/// `moves` are the right moves, from the statement.
pub(super) fn guess(solver: &WrongSolver, moves: &[Move], board: &TestBoard) -> Guess {
    let size = board.layer();
    let moves = solver.moves.as_deref().unwrap_or(moves);
    let offsets = moves.iter().map(|&Move { by: (_, rows, cols), .. }| (rows, cols)).collect_vec();
    let value = |at| board.cells[size.index(at)];

    let mut planted = HashSet::new();
    let mut at = board.ends[0];
    for _ in 0..solver.count(board.numbers[0] as u128 - 1) {
        planted.insert(at);
        let mut near = size.leaps(at, &offsets).collect_vec();
        near.retain(|&to| !solver.has_lost(size.index(to), board.extent));
        near.retain(|to| !(solver.ignores_planted && planted.contains(to)));
        let largest = near.iter().map(|&to| value(to)).max();
        match near.iter().find(|&&to| Some(value(to)) == largest && !planted.contains(&to)) {
            Some(&to) => at = to,
            None => return Guess::Exactly("BOOM".into()),
        }
    }
    Guess::Exactly(format!("Teemo: {} {}", at.row + 1, at.col + 1))
}
