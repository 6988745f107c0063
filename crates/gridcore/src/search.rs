//! Breadth-first and cheapest-first search over any states that can be numbered.

mod buckets;
mod states;
mod visited;

pub use self::states::States;

use self::buckets::Buckets;
use self::visited::Visited;
use std::ops::{Add, Mul, Not, Sub};

/// An unsigned integer to sum costs in.
#[doc(hidden)]
pub trait Cost:
    Copy
    + Ord
    + Default
    + From<u32>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Not<Output = Self>
{
}

impl Cost for u32 {}
impl Cost for u64 {}
impl Cost for u128 {}

/// The memory of a search, to be used again and again. Starting a search resets it.
///
/// It takes up to 16 bytes a state, of which only the reached part is touched.
#[derive(Default)]
pub struct Search<C: Cost = u64> {
    visited: Visited<C>,
    buckets: Buckets<C>,
    batch: Vec<u32>,
    /// Set by a caller that will ask for no route, to save the memory that routes take.
    pub(crate) costs_only: bool,
}

impl Search {
    /// A search that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<C: Cost> Search<C> {
    /// Finds the fewest steps from any of `starts` to a goal, in O(states + steps) time.
    ///
    /// `steps(state, cost)` lists the states one step from `state`, which took `cost` steps to
    /// reach. Of the shortest routes, the first in the order of `starts` and `steps` is found.
    /// For every distance, let `is_goal` be `|_| false`.
    ///
    /// # Panics
    /// If there are 2<sup>32</sup> states or more, or a state is not one of `states`.
    pub fn breadth_first<S: States, I: IntoIterator<Item = S::State>>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = S::State>,
        mut steps: impl FnMut(S::State, C) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Found<'_, S, C> {
        let visited = self.visited.fresh(states.count(), !self.costs_only);
        for start in starts {
            let start = states.number(start);
            visited.improve(start, C::from(0), start, usize::MAX);
        }
        // The states in the order that they were reached are the queue.
        let (mut cursor, mut goal) = (0, None);
        while let Some(&from) = visited.order.get(cursor) {
            let from = from as usize;
            let (state, cost) = (states.state(from), visited.cost(from));
            if is_goal(state) {
                goal = Some(from);
                break;
            }
            steps(state, cost).into_iter().for_each(|to| {
                visited.improve(states.number(to), cost + C::from(1), from, usize::MAX);
            });
            cursor += 1;
        }
        Found { states, visited, goal }
    }

    /// Finds the least cost from any of `starts`, each with its own first cost, to a goal.
    ///
    /// `steps(state, cost)` lists the states one step from `state`, each with the price of that
    /// step, which may be 0. It may depend on `cost`, provided that arriving sooner is never worse.
    /// Prices below 64 take constant time each, and others O(log steps).
    ///
    /// # Panics
    /// As [`Search::breadth_first`] does, and if a cost reaches the largest integer.
    pub fn cheapest_first<S: States, I: IntoIterator<Item = (S::State, C)>>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = (S::State, C)>,
        mut steps: impl FnMut(S::State, C) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Found<'_, S, C> {
        let (visited, queue) =
            (self.visited.fresh(states.count(), !self.costs_only), self.buckets.fresh());
        let listed = visited.many();
        for (start, cost) in starts {
            let start = states.number(start);
            if visited.improve(start, cost, start, listed) {
                queue.push(cost, start as u32);
            }
        }
        while let Some(cost) = queue.pop_cheapest(&mut self.batch) {
            for from in self.batch.iter().map(|&from| from as usize) {
                if visited.cost(from) < cost {
                    continue; // A cheaper way turned up while this one waited.
                }
                let state = states.state(from);
                if is_goal(state) {
                    return Found { states, visited, goal: Some(from) };
                }
                steps(state, cost).into_iter().for_each(|(to, price)| {
                    assert!(price < !cost, "the cost overflows");
                    let to = states.number(to);
                    if visited.improve(to, cost + price, from, listed) {
                        queue.push(cost + price, to as u32);
                    }
                });
            }
        }
        Found { states, visited, goal: None }
    }
}

/// What a search found out.
///
/// A search stops at its first goal, so it knows every state that is cheaper than that goal and
/// none that is dearer. If it met no goal, it knows every state that can be reached.
pub struct Found<'a, S, C = u64> {
    states: S,
    visited: &'a Visited<C>,
    goal: Option<usize>,
}

impl<S: States, C: Cost> Found<'_, S, C> {
    /// The least cost of a goal, or `None` if none can be reached.
    pub fn cost(&self) -> Option<C> {
        self.goal.map(|goal| self.visited.cost(goal))
    }

    /// A cheapest route to a goal, the start and the goal included.
    pub fn route(&self) -> Option<Vec<S::State>> {
        self.route_to(self.states.state(self.goal?))
    }

    /// The least cost of `state`, if the search knows it.
    pub fn cost_to(&self, state: S::State) -> Option<C> {
        let cost = self.visited.cost(self.states.number(state));
        (cost != !C::from(0) && self.cost().map_or(true, |goal| cost <= goal)).then_some(cost)
    }

    /// A cheapest route to `state`, both ends included, if the search knows one.
    pub fn route_to(&self, state: S::State) -> Option<Vec<S::State>> {
        let numbers = self.numbers_to(state)?.into_iter();
        Some(numbers.map(|number| self.states.state(number as usize)).collect())
    }

    pub(crate) fn numbers_to(&self, state: S::State) -> Option<Vec<u32>> {
        self.cost_to(state)?;
        let back = |&at: &u32| Some(self.visited.parent(at)).filter(|&parent| parent != at);
        let mut route: Vec<_> =
            std::iter::successors(Some(self.states.number(state) as u32), back).collect();
        route.reverse();
        Some(route)
    }
}
