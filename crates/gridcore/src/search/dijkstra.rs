//! Dijkstra's algorithm: where steps have prices.

use super::best::Best;
use super::cost::{sum, Cost};
use super::found::{Found, Record};
use super::states::{number_of, States};
use super::Search;

impl<C: Cost> Search<C> {
    /// Finds the least cost from any of `starts` to a goal, by Dijkstra's algorithm.
    ///
    /// It differs from [`Search::bfs`] in that each start comes with its first cost, and each step
    /// is [pushed](PricedSteps) with its price, which may be 0. A price may depend on the cost so
    /// far, provided that arriving sooner is never worse. Prices below 64 take constant time, and
    /// others O(log steps).
    ///
    /// ```
    /// use gridcore::search::Search;
    ///
    /// // From 1 to 10, where adding one costs 1 and doubling costs 2.
    /// let mut search = Search::new();
    /// let found = search.dijkstra(11, [(1, 0)], |n| n == 10, |n, next| {
    ///     next.push(n + 1, 1);
    ///     next.push_if(n * 2 <= 10, n * 2, 2);
    /// });
    /// assert_eq!(found.cost(), Some(6));
    /// ```
    ///
    /// # Panics
    /// As [`Search::bfs`] does, and if a cost reaches the largest number of its type.
    #[inline]
    pub fn dijkstra<S: States>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = (S::State, C)>,
        mut is_goal: impl FnMut(S::State) -> bool,
        mut steps: impl FnMut(S::State, &mut PricedSteps<S, C>),
    ) -> Found<'_, S, C> {
        let best = self.best.fresh(states.count());
        for (start, cost) in starts {
            let start = number_of(states, start);
            best.offer(start, sum(C::from_u32(0), cost), start);
        }
        // No price is negative, so nothing can undercut the cheapest state that is waiting.
        while let Some((parent, cost)) = best.settle_cheapest() {
            let state = states.state(parent);
            if is_goal(state) {
                let place = best.settled.len() - 1;
                return Found::new(states, Record::Costs(best), Some((place, cost)));
            }
            steps(state, &mut PricedSteps { states, best, parent, cost });
        }
        Found::new(states, Record::Costs(best), None)
    }
}

/// Takes the steps from one state, in [`Search::dijkstra`].
pub struct PricedSteps<'a, S, C: Cost = u64> {
    states: S,
    best: &'a mut Best<C>,
    /// The number of the state that the steps lead from.
    parent: usize,
    cost: C,
}

impl<S: States, C: Cost> PricedSteps<'_, S, C> {
    /// A step leads to `state` for `price`. The search keeps it if it is the best way there so far.
    #[inline(always)]
    pub fn push(&mut self, state: S::State, price: C) {
        self.best.offer(number_of(self.states, state), sum(self.cost, price), self.parent);
    }

    /// Means `if is_allowed { push(state, price) }`.
    #[inline(always)]
    pub fn push_if(&mut self, is_allowed: bool, state: S::State, price: C) {
        if is_allowed {
            self.push(state, price);
        }
    }

    /// The least cost of the state that these steps lead from.
    #[inline]
    pub fn cost(&self) -> C {
        self.cost
    }
}
