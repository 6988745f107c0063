//! Breadth-first search in which each cell keeps the step that entered it.
//!
//! ```text
//!   S > > #      Following the steps backwards from the goal gives the route. Cells enter the queue
//!   v # v >      in the order of the steps that lead to them, so of all the shortest routes this
//!   v > # E      is the first in that order.
//! ```

use super::{Padded, GOAL};
use crate::fast::floor::Floor;
use crate::fast::queue::Queue;

/// The bit of a cell that can still be entered. Entering it swaps this bit for the step's number.
const OPEN: u8 = 0x08;
/// In place of a step's number, on a start.
const START: u8 = 4;

/// The memory of the search.
#[derive(Default)]
pub(crate) struct Trail {
    board: Padded,
    queue: Queue<u32>,
}

impl Trail {
    /// The cells of the first shortest route in the order of `starts` and `steps`, or none.
    pub(crate) fn first_route(
        &mut self,
        floor: &Floor,
        steps: [(isize, isize); 4],
        starts: impl Iterator<Item = usize>,
        goals: impl Iterator<Item = usize>,
    ) -> Vec<u32> {
        let board = &mut self.board;
        board.lay_out(floor, OPEN);
        let mut queue = self.queue.fresh();
        for start in starts {
            let at = board.index(start);
            board.bytes[at] = START;
            queue.push(at as u32);
        }
        board.mark_goals(goals);

        // Going back, the sum wraps round.
        let steps = steps.map(|(rows, cols)| (rows * board.stride() as isize + cols) as u32);
        let bytes = &mut board.bytes[..];
        let mut last = None;
        while let Some(at) = queue.pop_oldest() {
            if bytes[at as usize] & GOAL != 0 {
                last = Some(at);
                break;
            }
            for (way, step) in (0..).zip(steps) {
                let to = at.wrapping_add(step);
                let byte = &mut bytes[to as usize];
                let is_new = *byte & OPEN != 0;
                *byte -= u8::from(is_new) * (OPEN - way);
                queue.push_if(is_new, to);
            }
        }
        self.queue = queue;

        let mut route = Vec::new();
        while let Some(at) = last {
            route.push(board.cell(at));
            let way = board.bytes[at as usize] & !GOAL;
            last = steps.get(usize::from(way)).map(|&step| at.wrapping_sub(step));
        }
        route.reverse();
        route
    }
}
