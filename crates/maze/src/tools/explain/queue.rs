//! What the queue of a scene's search held, and when.

use gridcore::maze::dialect::Dialect;
use gridcore::maze::Board;
use gridcore::tools::scene::{Scene, Waiting};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Goes through the cells that the scene shows as reached, and notes each step that is queued.
pub(super) fn replay(dialect: &Dialect, board: &Board, scene: &Scene) -> Vec<Waiting> {
    let wait = |cell, cost, since| Waiting { cell, cost, levels: since..=cost, badge: None };
    let first_cost = |start| u128::from(dialect.count_start) * u128::from(board.costs.get(start));
    let mut queue =
        board.starts.iter().map(|start| wait(start, first_cost(start), 0)).collect_vec();
    // Where in `queue` each cell's cheapest stay so far is.
    let mut best = vec![None; board.cells()];
    for (index, stay) in queue.iter().enumerate() {
        best[stay.cell] = Some(index);
    }
    // The cheapest has its turn first, and among equals the first to come.
    let turn_of = |stay: &Waiting, index| Reverse((stay.cost, index));
    let mut turns: BinaryHeap<_> =
        queue.iter().zip(0..).map(|(stay, index)| turn_of(stay, index)).collect();
    while let Some(Reverse((level, index))) = turns.pop() {
        let from = queue[index].cell;
        if best[from] != Some(index) || scene.cells[from].level.is_none() {
            continue;
        }
        for (to, step) in board.steps::<u128>(from) {
            let cost = level + step;
            let is_burning = scene.cells[to].burns.is_some_and(|burns| burns <= cost);
            if is_burning || best[to].is_some_and(|known| queue[known].cost <= cost) {
                continue;
            }
            if let Some(beaten) = best[to].replace(queue.len()) {
                queue[beaten].levels = *queue[beaten].levels.start()..=level;
            }
            let stay = wait(to, cost, level + 1);
            turns.push(turn_of(&stay, queue.len()));
            queue.push(stay);
        }
    }
    // The search ends at its goal, so no later turn comes.
    let last = scene.cells.iter().filter_map(|cell| cell.level).max().unwrap_or(0);
    for stay in &mut queue {
        stay.levels = *stay.levels.start()..=last.min(*stay.levels.end());
    }
    queue
}
