//! What a cheapest-first search remembers: the best way to each state so far, and who is waiting.

use super::buckets::Buckets;
use super::cost_table::CostTable;
use super::{check_count, Cost};

#[derive(Default)]
pub(super) struct Best<C: Cost> {
    pub(super) costs: CostTable<C>,
    parents: Vec<u32>,
    pub(super) waiting: Buckets<C>,
    /// The states whose cost is final, cheapest first.
    pub(super) settled: Vec<u32>,
}

impl<C: Cost> Best<C> {
    /// Makes all of `count` states unreached.
    pub(super) fn fresh(&mut self, count: usize) -> &mut Self {
        check_count(count);
        // Every state that was reached is settled or still waiting.
        let costs = &mut self.costs;
        let mut forget = |state: u32| costs.forget(state as usize);
        self.settled.drain(..).for_each(&mut forget);
        self.waiting.drain(forget);
        if count > self.parents.len() {
            self.costs = CostTable::new(count);
            self.parents = vec![0; count];
        }
        self
    }

    /// The states from a reached `state` back to a start, which is its own parent.
    pub(super) fn way_back(&self, state: usize) -> Vec<u32> {
        let parent = |&state: &u32| Some(self.parents[state as usize]).filter(|&it| it != state);
        std::iter::successors(Some(state as u32), parent).collect()
    }

    /// Keeps this way to `state` if it is the best so far.
    #[inline(always)]
    pub(super) fn offer(&mut self, state: usize, cost: C, parent: usize) {
        if self.costs.get(state).map_or(true, |best| cost < best) {
            self.costs.set(state, cost);
            self.waiting.push(cost, state as u32);
            self.parents[state] = parent as u32;
        }
    }

    /// The cheapest state that is waiting, with its cost.
    #[inline]
    pub(super) fn settle_cheapest(&mut self) -> Option<(usize, C)> {
        loop {
            let (state, cost) = self.waiting.pop_nearby()?;
            // If a cheaper way turned up while it waited, the state has been settled already.
            if self.costs.get(state as usize) == Some(cost) {
                self.settled.push(state);
                return Some((state as usize, cost));
            }
        }
    }
}
