//! Dijkstra's algorithm, for steps that have prices (edge weights).
//!
//! The search keeps a priority queue, and the lowest known cost and the parent of each state. It
//! always takes the cheapest state from the queue. No price is negative, so no later route can make
//! that state cheaper. Its cost is final, and we say that the state is settled.

use super::buckets::Buckets;
use super::cost::{sum, Cost};
use super::cost_table::CostTable;
use super::found::{Found, Record};
use super::states::{number_of, States};
use super::{check_count, Search};

impl<C: Cost> Search<C> {
    /// Finds the least cost from any of `starts` to a goal, by Dijkstra's algorithm.
    ///
    /// The arguments are those of [`Search::bfs`], but each start comes with its first cost, and
    /// each step is [pushed](PricedSteps) with its price, which may be 0. A price may depend on the
    /// cost so far, if arriving earlier is never worse. A step with a price below 64 takes constant
    /// time, and any other step takes O(log steps).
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
    /// In the same cases as [`Search::bfs`], and if a cost reaches the largest number of its type.
    #[inline]
    pub fn dijkstra<S: States>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = (S::State, C)>,
        mut is_goal: impl FnMut(S::State) -> bool,
        mut steps: impl FnMut(S::State, &mut PricedSteps<S, C>),
    ) -> Found<'_, S, C> {
        let memory = &mut self.dijkstra_memory;
        memory.reset(states.count());
        for (start, cost) in starts {
            let start = number_of(states, start);
            memory.relax(start, sum(C::from_u32(0), cost), start);
        }

        let mut goal = None;
        while let Some((number, cost)) = memory.queue.pop_nearby() {
            let parent = number as usize;
            if memory.costs.get(parent) != Some(cost) {
                continue; // A cheaper route to this state was found after this entry was pushed.
            }
            memory.settled.push(number);
            let state = states.state(parent);
            if is_goal(state) {
                goal = Some((memory.settled.len() - 1, cost));
                break;
            }
            steps(state, &mut PricedSteps { states, memory, parent, cost });
        }
        Found::new(states, Record::Dijkstra(memory), goal)
    }
}

/// Receives the steps from one state, in [`Search::dijkstra`].
pub struct PricedSteps<'a, S, C: Cost = u64> {
    states: S,
    memory: &'a mut Memory<C>,
    /// The number of the state that the steps lead from.
    parent: usize,
    cost: C,
}

impl<S: States, C: Cost> PricedSteps<'_, S, C> {
    /// Adds a step to `state` for `price`. The search keeps the step if it gives a cheaper route.
    #[inline(always)]
    pub fn push(&mut self, state: S::State, price: C) {
        self.memory.relax(number_of(self.states, state), sum(self.cost, price), self.parent);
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

/// The tables of a search. They are kept afterwards, to answer questions and to be used again.
#[derive(Default)]
pub(super) struct Memory<C: Cost> {
    queue: Buckets<C>,
    pub(super) costs: CostTable<C>,
    /// A start is its own parent.
    parents: Vec<u32>,
    /// The cheapest state comes first.
    pub(super) settled: Vec<u32>,
}

impl<C: Cost> Memory<C> {
    /// Forgets the last search, and makes room for `count` states.
    fn reset(&mut self, count: usize) {
        check_count(count);
        // Every state that the last search reached is settled, or is still in the queue.
        let costs = &mut self.costs;
        let mut forget = |state: u32| costs.forget(state as usize);
        self.settled.drain(..).for_each(&mut forget);
        self.queue.drain(forget);
        if count > self.parents.len() {
            self.costs = CostTable::new(count);
            self.parents = vec![0; count];
        }
    }

    /// Keeps the route to `state` through `parent`, if it is the cheapest so far.
    #[inline(always)]
    fn relax(&mut self, state: usize, cost: C, parent: usize) {
        if self.costs.get(state).map_or(true, |best| cost < best) {
            self.costs.set(state, cost);
            self.parents[state] = parent as u32;
            self.queue.push(cost, state as u32);
        }
    }

    /// The states from a reached `state` back to a start.
    pub(super) fn route_back_from(&self, state: usize) -> Vec<u32> {
        let parent = |&state: &u32| Some(self.parents[state as usize]).filter(|&it| it != state);
        std::iter::successors(Some(state as u32), parent).collect()
    }
}
