//! Dijkstra's algorithm, for steps that have prices (edge weights).
//!
//! Each step waits in a priority queue, at the cost of the route that ends with that step. The
//! search always takes the cheapest steps from the queue. No price is negative, so the first step
//! into a state that leaves the queue gives the least cost of that state. The state is then marked
//! as visited, and any later step into it is skipped.

use super::cost::{sum, Cost};
use super::memory::{Memory, Routes};
use super::states::States;
use super::visited::{Visited, NO_PARENT};
use super::waiting::{self, Arrival, Waiting, QUICK_STEPS};
use std::marker::PhantomData;

/// The least cost from any of `starts` to a goal, or `None` if no goal can be reached.
///
/// The arguments are those of [`bfs`](super::bfs()), but each start comes with its first cost, and
/// each step is [pushed](PricedSteps) with its price, which may be 0. A price may depend on the
/// cost so far, if arriving earlier is never worse. A price may have [any integer type](Cost).
///
/// A step with a price below 64 takes constant time, and any other step takes O(log steps). To get
/// the route too, call [`Search::dijkstra`](super::Search::dijkstra) with the same arguments.
///
/// ```
/// use gridcore::prelude::*;
///
/// // From 1 to 10, where adding one costs 1 and doubling costs 2.
/// let cost = dijkstra(11, [(1, 0)], |n| n == 10, |n, next| {
///     next.push(n + 1, 1);
///     next.push_if(n * 2 <= 10, n * 2, 2);
/// });
/// assert_eq!(cost, Some(6));
/// ```
///
/// # Panics
/// In the same cases as [`bfs`](super::bfs()), if a price is negative, and if a cost overflows.
#[inline(always)]
#[track_caller]
pub fn dijkstra<S: States, P: Cost>(
    states: S,
    starts: impl IntoIterator<Item = (S::State, P)>,
    is_goal: impl FnMut(S::State) -> bool,
    steps: impl FnMut(S::State, &mut PricedSteps<S, u64, P>),
) -> Option<u64> {
    let memory = &mut Memory::default();
    let waiting = &mut Waiting::default();
    let goal = search(states, starts, is_goal, steps, memory, waiting, Routes::NotKept);
    goal.map(|(_, cost)| cost)
}

/// Returns the index of the goal among the visited states, and its cost. `waiting` must be empty.
#[inline(always)] // Then a search that keeps no routes has no code for routes.
#[track_caller]
pub(super) fn search<S: States, C: Cost, P: Cost>(
    states: S,
    starts: impl IntoIterator<Item = (S::State, P)>,
    mut is_goal: impl FnMut(S::State) -> bool,
    mut steps: impl FnMut(S::State, &mut PricedSteps<S, C, P>),
    memory: &mut Memory<C>,
    waiting: &mut Waiting<C>,
    routes: Routes,
) -> Option<(usize, C)> {
    let visited = memory.start(states.count(), routes);
    let mut next = PricedSteps {
        states,
        visited,
        waiting,
        parent: NO_PARENT,
        cost: C::from_u32(0),
        pushed: 0,
        prices: PhantomData,
    };
    for (start, cost) in starts {
        next.pushed = 0;
        next.push(start, cost);
    }

    let mut goal = None;
    'search: while let Some((cheapest, cost)) = next.waiting.pop_cheapest() {
        for arrival in cheapest {
            next.visited.add_if(true, arrival.state as usize, arrival.parent);
        }
        next.cost = cost;
        for index in next.visited.next_level(cost) {
            let state = states.state(next.visited.list[index] as usize);
            if is_goal(state) {
                goal = Some((index, cost));
                break 'search;
            }
            next.parent = index as u32;
            next.pushed = 0;
            steps(state, &mut next);
        }
    }
    memory.length = next.visited.length;
    goal
}

/// Receives the steps from one state, in [`dijkstra`] and
/// [`Search::dijkstra`](super::Search::dijkstra).
///
/// `C` is the type of a cost, and `P` is the type of a price.
pub struct PricedSteps<'a, S, C: Cost = u64, P = C> {
    states: S,
    visited: Visited<'a, C>,
    waiting: &'a mut Waiting<C>,
    /// The index of the state that the steps lead from.
    parent: u32,
    cost: C,
    /// How many steps that state has pushed.
    pushed: usize,
    prices: PhantomData<P>,
}

impl<S: States, C: Cost, P: Cost> PricedSteps<'_, S, C, P> {
    /// Adds a step to `state` for `price`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State, price: P) {
        self.push_if(true, state, price);
    }

    /// Means `if is_allowed { push(state, price) }`, but is faster where walls lie at random. A
    /// step that is not allowed may have any state and any price.
    #[inline(always)]
    #[track_caller]
    pub fn push_if(&mut self, is_allowed: bool, state: S::State, price: P) {
        let number = self.states.number_if(is_allowed, state);
        let arrival = Arrival { state: number as u32, parent: self.parent };
        let is_new = !self.visited.contains(number);
        self.pushed += 1;
        match waiting::small_price(self.cost, price) {
            Some(price) if self.pushed <= QUICK_STEPS => {
                self.waiting.push_quickly_if(is_allowed & is_new, arrival, price)
            }
            _ if is_allowed => {
                let cost = sum(self.cost, price);
                if is_new {
                    self.waiting.push_if_cheaper(arrival, cost, self.states.count());
                }
            }
            _ => {}
        }
    }

    /// The least cost of the state that these steps lead from.
    #[inline]
    pub fn cost(&self) -> C {
        self.cost
    }
}
