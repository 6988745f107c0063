//! Breadth-first search in which each cell keeps the step that entered it.
//!
//! ```text
//!   S > > #      Following the steps backwards from the goal gives the route. Cells enter the queue
//!   v # v >      in the order of the steps that lead to them, so of all the shortest routes this
//!   v > # E      is the first in that order.
//! ```
//!
//! A fire shares the queue and goes first, so it wins a cell that both reach in one step. It never
//! follows the walker through a cell, and need not: he is ahead there, and can go wherever it can.

use super::{Padded, GOAL};
use crate::fast::floor::Floor;
use crate::fast::queue::Queue;

/// The bits of a cell that hold the number of the step that entered it.
const WAY: u8 = 0x07;
/// In place of that number, on a start.
const START: u8 = 4;
/// The bit of a cell that can still be entered. Entering it swaps this bit for the step's number.
const OPEN: u8 = 0x08;
const FIREPROOF: u8 = 0x10;
/// In the queue, the bit that tells the fire from the walker.
const FLAME: u32 = 1 << 31;

/// The memory of the search. Reset it, and then ask for the route.
#[derive(Default)]
pub(crate) struct Trail {
    board: Padded,
    /// Where in the board's bytes the fires are.
    fires: Vec<u32>,
    queue: Queue<u32>,
}

impl Trail {
    /// Makes all of `floor` unreached, but for the `fires`.
    pub(crate) fn reset(
        &mut self,
        floor: &Floor,
        fires: impl Iterator<Item = usize>,
        fireproof: impl Iterator<Item = usize>,
    ) {
        let board = &mut self.board;
        board.lay_out(floor, OPEN);
        board.mark(fireproof, FIREPROOF);
        self.fires.clear();
        self.fires.extend(fires.map(|fire| board.index(fire) as u32));
        self.fires.iter().for_each(|&fire| board.bytes[fire as usize] = 0);
    }

    /// The cells of the first shortest route in the order of `starts` and `steps`, or none.
    pub(crate) fn first_route(
        &mut self,
        steps: [(isize, isize); 4],
        starts: impl Iterator<Item = usize>,
        goals: impl Iterator<Item = usize>,
    ) -> Vec<u32> {
        let board = &mut self.board;
        let mut queue = self.queue.fresh();
        self.fires.iter().for_each(|&fire| queue.push(FLAME | fire));
        for start in starts {
            let at = board.index(start);
            board.bytes[at] = START;
            queue.push(at as u32);
        }
        board.mark(goals, GOAL);

        // Going back, the sum wraps round.
        let steps = steps.map(|(rows, cols)| (rows * board.stride() as isize + cols) as u32);
        let bytes = &mut board.bytes[..];
        let mut last = None;
        while let Some(at) = queue.pop_oldest() {
            if at & FLAME != 0 {
                for to in steps.map(|step| at.wrapping_add(step)) {
                    let byte = &mut bytes[(to & !FLAME) as usize];
                    let burns = *byte & (OPEN | FIREPROOF) == OPEN;
                    *byte -= u8::from(burns) * OPEN;
                    queue.push_if(burns, to);
                }
            } else if bytes[at as usize] & GOAL != 0 {
                last = Some(at);
                break;
            } else {
                for (way, step) in (0..).zip(steps) {
                    let to = at.wrapping_add(step);
                    let byte = &mut bytes[to as usize];
                    let is_new = *byte & OPEN != 0;
                    *byte -= u8::from(is_new) * (OPEN - way);
                    queue.push_if(is_new, to);
                }
            }
        }
        self.queue = queue;

        let mut route = Vec::new();
        while let Some(at) = last {
            route.push(board.cell(at));
            let way = board.bytes[at as usize] & WAY;
            last = steps.get(usize::from(way)).map(|&step| at.wrapping_sub(step));
        }
        route.reverse();
        route
    }
}
