//! What a cheapest-first search remembers: the best way to each state so far, and who is waiting.

use super::buckets::Buckets;
use super::{check_count, Cost};

#[derive(Default)]
pub(super) struct Best<C: Cost> {
    /// Each cost plus 1. So 0 means "not reached", and memory that is never touched is never paid for.
    costs: Vec<C>,
    parents: Vec<u32>,
    pub(super) waiting: Buckets<C>,
    /// The states whose cost is final, cheapest first.
    pub(super) settled: Vec<u32>,
    // What `Search::save_memory` does without.
    pub(super) without_order: bool,
    pub(super) without_routes: bool,
}

impl<C: Cost> Best<C> {
    /// Makes all of `count` states unreached.
    pub(super) fn fresh(&mut self, count: usize) -> &mut Self {
        check_count(count);
        // Every state that was reached is settled or still waiting.
        let costs = &mut self.costs;
        let mut forget = |state: u32| costs[state as usize] = C::from(0);
        self.settled.drain(..).for_each(&mut forget);
        self.waiting.drain(forget);
        if count > self.costs.len() || self.without_order {
            self.costs = vec![C::from(0); count];
        }
        if count > self.parents.len() && !self.without_routes {
            self.parents = vec![0; count];
        }
        self
    }

    /// The least cost of `state` so far.
    #[inline]
    pub(super) fn cost(&self, state: usize) -> Option<C> {
        let stored = self.costs[state];
        (stored != C::from(0)).then(|| stored - C::from(1))
    }

    /// A start is its own parent.
    pub(super) fn parent(&self, state: usize) -> usize {
        self.parents[state] as usize
    }

    /// Keeps this way to `state` if it is the best so far.
    #[inline]
    pub(super) fn offer(&mut self, state: usize, cost: C, parent: usize) {
        if self.cost(state).map_or(true, |best| cost < best) {
            self.costs[state] = cost + C::from(1);
            self.waiting.push(cost, state as u32);
            if !self.without_routes {
                self.parents[state] = parent as u32;
            }
        }
    }

    /// The cheapest state that is waiting, with its cost.
    #[inline]
    pub(super) fn settle_cheapest(&mut self) -> Option<(usize, C)> {
        loop {
            let (state, cost) = self.waiting.pop()?;
            // If a cheaper way turned up while it waited, the state has been settled already.
            if self.cost(state as usize) == Some(cost) {
                if self.without_order {
                    self.settled.clear();
                }
                self.settled.push(state);
                return Some((state as usize, cost));
            }
        }
    }
}
