//! Chooses the next level. The way to do that depends on how the costs of the steps differ.
//!
//! | Steps differ | The next level is |
//! |---|---|
//! | not at all | the arrivals themselves, which is breadth-first search |
//! | by the move | the arrivals by the moves whose price has been paid |
//! | by the cell | the cheapest arrivals that wait in buckets, which is Dijkstra's algorithm |
//!
//! In breadth-first search, cells enter the queue in the order of the moves that lead to them. So
//! among all shortest routes, the search finds the first route in that order.
//!
//! The fire uses the same queue and moves first, so the fire gets a cell that both reach at the
//! same time. The fire never enters a cell that the walker has reached. That changes no answer,
//! because from such a cell the walker stays ahead of the fire.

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
    /// The moves of each price, the cheapest price first.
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

    /// A search for a goal with equal steps needs no levels. That saves time in a corridor, where
    /// each level is one cell.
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

    /// Spreads the `fire` by one move, and returns the cells that have caught fire.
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

    /// A level waits for the price of a move, and only then makes that move. So a cell is settled
    /// as soon as a move arrives, and one price bit is enough for all prices.
    #[inline(never)]
    pub(super) fn with_priced_moves<const JUMPS: bool>(&mut self) {
        // For each price, the levels that are waiting, each with the cost at which its wait ends.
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
        // With one price, a cell has one price bit, so it arrives only once. Only a move of price 0
        // could reach a start more cheaply.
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

/// Puts `arrivals` by moves of `price` into the buckets, each at the cost of its step.
#[inline(never)]
fn wait(arrivals: &[Arrival], price: u32, costs: &Numbers, waiting: &mut Buckets<u64, Arrival>) {
    let step = |arrival| u64::from(price) * u64::from(costs.get(cell_of(arrival)));
    waiting.push_later(arrivals.iter().map(|&arrival| (step(arrival), arrival)));
}
