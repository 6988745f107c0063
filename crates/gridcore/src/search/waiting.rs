//! The steps that wait in Dijkstra's algorithm.
//!
//! Several steps into one state may wait together. That is correct, because the search skips all
//! but the cheapest. The textbook algorithm keeps the queue short with a table of the lowest known
//! costs, and pushes only a step that is cheaper. But on a large board that table does not fit in
//! the processor's cache, and a lookup takes longer than a needless step in a bucket.
//!
//! So the table is used only where it helps: for a step with a large price, which waits in a heap,
//! and for a state with many steps, which would fill the memory.

use super::buckets::{Buckets, BUCKETS};
use super::Cost;

/// This many steps from each state may enter the queue without a look at the table.
pub(super) const QUICK_STEPS: usize = 8;

/// A step that waits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival {
    /// The number of the state that the step leads to.
    pub(super) state: u32,
    /// The index of the state that the step leads from.
    pub(super) parent: u32,
}

#[derive(Default)]
pub(super) struct Waiting<C: Cost> {
    queue: Buckets<C, Arrival>,
    /// The lowest known cost of each state plus 1, so that 0 can mean "not known". The operating
    /// system provides a page of zeros only when the program uses it.
    lowest: Vec<C>,
}

/// `price` as a `u32`, if a step for this price fits in a bucket and its sum cannot overflow.
#[inline(always)]
pub(super) fn small_price<C: Cost>(cost: C, price: impl Cost) -> Option<u32> {
    let has_room = cost < C::MAX - C::from_u32(BUCKETS);
    (has_room && price.to_u128() < BUCKETS.into()).then_some(price.to_u128() as u32)
}

impl<C: Cost> Waiting<C> {
    /// Pushes a step with a [`small_price`], if it `is_wanted`.
    #[inline(always)]
    pub(super) fn push_quickly_if(&mut self, is_wanted: bool, arrival: Arrival, price: u32) {
        self.queue.push_near_if(is_wanted, price, arrival);
    }

    /// Pushes a step unless the table knows that a step into the same state costs no more. The
    /// search has `count` states.
    #[inline(always)]
    pub(super) fn push_if_cheaper(&mut self, arrival: Arrival, cost: C, count: usize) {
        let known = self.lowest.get(arrival.state as usize).copied().unwrap_or_default();
        let entry = cost + C::from_u32(1);
        if known == C::from_u32(0) || entry < known {
            self.push_cheaper(arrival, cost, count);
        }
    }

    #[inline(never)]
    fn push_cheaper(&mut self, arrival: Arrival, cost: C, count: usize) {
        if self.lowest.len() < count {
            self.lowest = vec![C::from_u32(0); count];
        }
        self.lowest[arrival.state as usize] = cost + C::from_u32(1);
        self.queue.push(cost, arrival);
    }

    /// Removes the cheapest steps, and returns them with their cost.
    #[inline]
    pub(super) fn pop_cheapest(&mut self) -> Option<(&[Arrival], C)> {
        self.queue.pop_batch()
    }

    /// Empties the queue and the table, after a search that has `visited` these states.
    pub(super) fn clear(&mut self, visited: &[u32]) {
        let lowest = &mut self.lowest;
        let mut forget = |state: u32| {
            if let Some(known) = lowest.get_mut(state as usize) {
                *known = C::from_u32(0);
            }
        };
        // Every state in the table has been visited, or still has a step in the queue.
        visited.iter().copied().for_each(&mut forget);
        self.queue.drain(|arrival| forget(arrival.state));
    }
}
