//! Whose turn is next. That depends on how the steps of a board differ in cost.
//!
//! | Steps differ | The next level is |
//! |---|---|
//! | not at all | the arrivals themselves, which is breadth-first search |
//! | by the move | the arrivals by the moves whose price has been paid |
//! | by the cell | the cheapest arrivals that wait in buckets, which is Dijkstra's algorithm |
//!
//! In breadth-first search, cells enter the queue in the order of the moves that lead to them. So of
//! all the shortest routes, the first in that order is found.
//!
//! The fire shares the queue and goes first, so it wins a cell that both reach in one step. It never
//! follows the walker through a cell, and need not: he is ahead there, and can go wherever it can.

use super::cells::{self, PriceBit};
use super::moves::{Moves, WITHOUT_JUMPS};
use super::queue::{arrival, cell_of, Arrival, CellQueue, Level, NO_PARENT};
use crate::maze::solve::tally::{self, Tally};
use crate::maze::solve::Findings;
use crate::maze::sparse::Numbers;
use crate::maze::Board;
use crate::search::buckets::Buckets;
use std::collections::VecDeque;
use std::mem::size_of;

/// The bytes that a search of costly cells may use. With the board, maze then stays under 2 GiB.
const MEMORY: usize = 3 << 29;
/// This many arrivals may always wait in the heap, even if the tables have used all of `MEMORY`.
const ALWAYS_MAY_WAIT: usize = 1 << 20;
/// The size of the heap is checked each time that this many arrivals have been pushed.
const PUSHES_PER_CHECK: usize = 1 << 16;

/// The search would need more than its `MEMORY`.
pub(super) struct OutOfMemory;

/// A search that is running.
pub(super) struct Run<'a, 'b> {
    pub(super) board: &'b Board,
    /// The cheapest first.
    pub(super) moves: Vec<Moves<'b>>,
    pub(super) queue: CellQueue<'a>,
    pub(super) tally: Tally<'a, 'b, u64>,
    pub(super) wants_route: bool,
}

impl<'a> Run<'a, '_> {
    pub(super) fn findings(self) -> Findings<'a> {
        let mut findings = self.tally.findings();
        if self.wants_route {
            findings.route.extend(self.queue.way_back());
            findings.route.reverse();
        }
        findings
    }

    /// Equal steps to a goal need no levels, which in a corridor are one cell each.
    #[inline(never)]
    pub(super) fn straight_to_goal<const JUMPS: bool>(&mut self) {
        self.queue.start(self.board.starts.iter());
        self.moves[0].make_until_goal::<JUMPS>(&mut self.queue);
        if let Some(steps) = self.queue.way_back().count().checked_sub(1) {
            self.tally.add_goal(u64::from(tally::first_cost(self.board)) + steps as u64);
        }
    }

    #[inline(never)]
    pub(super) fn with_equal_steps<const JUMPS: bool>(&mut self) {
        let mut fire = self.queue.start(self.board.fires.iter());
        let mut level = self.queue.start(self.board.starts.iter());
        let mut cost = u64::from(tally::first_cost(self.board));
        while !level.is_empty() && self.tally.add_level(&self.queue.arrivals[level.clone()], cost) {
            if !fire.is_empty() {
                fire = self.burn(fire);
            }
            level = self.moves[0].make_from_level::<JUMPS>(
                level,
                PriceBit::of_price(0),
                &mut self.queue,
            );
            if self.queue.goal.is_some() && !self.tally.add_goal(cost) {
                break;
            }
            cost += 1;
        }
    }

    /// Spreads the `fire` by one move, and returns what has caught fire.
    #[cold]
    #[inline(never)]
    fn burn(&mut self, fire: Level) -> Level {
        let queue = &mut self.queue;
        let walkers_goal = queue.goal;
        let burnt =
            self.moves[0].make_from_level::<WITHOUT_JUMPS>(fire, PriceBit::of_fire(), queue);
        queue.goal = walkers_goal;
        for &arrival in &queue.arrivals[burnt.clone()] {
            cells::settle(&mut queue.cells[cell_of(arrival)]);
        }
        burnt
    }

    /// A level makes its moves only when their price has been paid. So a cell is settled as soon as
    /// a move arrives, and one door serves all prices.
    #[inline(never)]
    pub(super) fn with_priced_moves<const JUMPS: bool>(&mut self) {
        // For each price, the levels that are paying it, each with the cost at which it is done.
        let mut paying = vec![VecDeque::<(u64, Level)>::new(); self.moves.len()];
        let mut level = self.queue.start(self.board.starts.iter());
        let mut cost = u64::from(tally::first_cost(self.board));
        while self.tally.add_level(&self.queue.arrivals[level.clone()], cost) {
            self.queue.look_for_goal(level.clone());
            if self.queue.goal.is_some() && !self.tally.add_goal(cost) {
                break;
            }
            for (moves, levels) in self.moves.iter().zip(&mut paying) {
                let paid = cost + u64::from(moves.price);
                match levels.back_mut() {
                    _ if level.is_empty() => {}
                    Some((due, earlier)) if *due == paid => earlier.end = level.end,
                    _ => levels.push_back((paid, level.clone())),
                }
            }
            match paying.iter().filter_map(|levels| Some(levels.front()?.0)).min() {
                Some(least) => cost = least,
                None => break,
            }
            for (moves, levels) in self.moves.iter().zip(&mut paying) {
                if let Some((_, paid)) = levels.front().filter(|first| first.0 == cost).cloned() {
                    moves.make_from_level::<JUMPS>(paid, PriceBit::of_price(0), &mut self.queue);
                    levels.pop_front();
                }
            }
            level = level.end..self.queue.end;
        }
    }

    #[inline(never)]
    pub(super) fn with_costly_cells<const JUMPS: bool>(
        &mut self,
        waiting: &mut Buckets<u64, Arrival>,
    ) -> Result<(), OutOfMemory> {
        let Run { board, moves, queue, tally, wants_route } = self;
        waiting.drain(drop);
        let bytes_per_cell = 1 + 2 * size_of::<Arrival>();
        let bytes_left = MEMORY.saturating_sub(board.cells() * bytes_per_cell + tally.bytes());
        let may_wait = (bytes_left / size_of::<(u64, Arrival)>()).max(ALWAYS_MAY_WAIT);
        let check_memory = |waiting: &Buckets<_, _>| {
            (waiting.far_count() <= may_wait).then_some(()).ok_or(OutOfMemory)
        };
        // With one price a cell has one door, so it arrives once. Only a free move could beat a start.
        let arrives_once = matches!(&moves[..], [only] if only.price > 0);
        for start in board.starts.iter() {
            waiting.push(board.start_cost(start).into(), arrival(start, NO_PARENT));
            check_memory(waiting)?;
            if arrives_once {
                cells::settle(&mut queue.cells[start]);
            }
        }
        while let Some((batch, cost)) = waiting.pop_batch() {
            if !*wants_route {
                queue.end = 0;
            }
            let level =
                if arrives_once { queue.take_all(batch) } else { queue.take_unsettled(batch) };
            if !tally.add_level(&queue.arrivals[level.clone()], cost) {
                break;
            }
            for (rank, moves) in moves.iter().enumerate() {
                let new =
                    moves.make_from_level::<JUMPS>(level.clone(), PriceBit::of_price(rank), queue);
                for arrivals in queue.arrivals[new].chunks(PUSHES_PER_CHECK) {
                    wait(arrivals, moves.price, &board.costs, waiting);
                    check_memory(waiting)?;
                }
                queue.end = level.end;
            }
            if queue.goal.is_some() && !tally.add_goal(cost) {
                break;
            }
        }
        Ok(())
    }
}

/// Lets `arrivals` by moves of `price` wait until their cells are paid for.
#[inline(never)]
fn wait(arrivals: &[Arrival], price: u32, costs: &Numbers, waiting: &mut Buckets<u64, Arrival>) {
    let step = |arrival| u64::from(price) * u64::from(costs.get(cell_of(arrival)));
    waiting.push_later(arrivals.iter().map(|&arrival| (step(arrival), arrival)));
}
