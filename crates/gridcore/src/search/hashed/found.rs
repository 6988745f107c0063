//! The memory and the result of a search of hashed states.

use super::hasher::Mixer;
use crate::grid::{Grid, Point, Size};
use crate::search::buckets::Buckets;
use crate::search::{check_count, picture};
use std::collections::HashMap;
use std::hash::Hash;

/// The result of a search. Its methods mean the same as in [`search::Found`](crate::search::Found).
pub struct Found<T> {
    /// States are numbered in the order in which the search first sees them.
    numbers: HashMap<T, u32, Mixer>,
    pub(super) ways: Vec<Way<T>>,
    pub(super) settled: Vec<u32>,
    pub(super) cost: Option<u64>,
}

/// The best way to a state so far.
pub(super) struct Way<T> {
    pub(super) state: T,
    pub(super) cost: u64,
    parent: Option<u32>,
}

impl<T: Clone + Eq + Hash> Found<T> {
    pub(super) fn nothing() -> Self {
        let numbers = HashMap::with_hasher(Mixer::seeded());
        Found { numbers, ways: Vec::new(), settled: Vec::new(), cost: None }
    }

    /// If this way to `state` is the best so far, keeps the way and puts the state in the queue.
    #[inline]
    pub(super) fn offer(
        &mut self,
        state: T,
        cost: u64,
        parent: Option<u32>,
        waiting: &mut Buckets<u64>,
    ) {
        let way = Way { state, cost, parent };
        match self.numbers.get(&way.state) {
            None => {
                let number = self.ways.len() as u32;
                self.numbers.insert(way.state.clone(), number);
                self.ways.push(way);
                check_count(self.ways.len());
                waiting.push(cost, number);
            }
            // The state is replaced too, because two equal states may differ in a field that `Eq`
            // ignores.
            Some(&number) if cost < self.ways[number as usize].cost => {
                self.ways[number as usize] = way;
                waiting.push(cost, number);
            }
            Some(_) => {}
        }
    }

    /// The least cost of a goal, or `None` if no goal can be reached.
    pub fn cost(&self) -> Option<u64> {
        self.cost
    }

    /// The goal that the search found.
    pub fn goal(&self) -> Option<&T> {
        self.cost.and_then(|_| self.reached().next_back())
    }

    /// A cheapest route to a goal, the start and the goal included.
    pub fn route(&self) -> Option<Vec<T>> {
        self.route_to(self.goal()?)
    }

    /// The states that the search reached, cheapest first, from the starts up to the goal.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + '_ {
        self.settled.iter().map(move |&number| &self.ways[number as usize].state)
    }

    /// The least cost of `state`, if the search knows it.
    pub fn cost_to(&self, state: &T) -> Option<u64> {
        self.way_to(state).map(|way| way.cost)
    }

    /// A cheapest route to `state`, both ends included, if the search knows such a route.
    pub fn route_to(&self, state: &T) -> Option<Vec<T>> {
        let mut way = self.way_to(state)?;
        let mut route = vec![way.state.clone()];
        while let Some(parent) = way.parent {
            way = &self.ways[parent as usize];
            route.push(way.state.clone());
        }
        route.reverse();
        Some(route)
    }

    /// A picture of the search, like [`search::Found::draw`](crate::search::Found::draw).
    #[track_caller]
    pub fn draw<P>(&self, size: Size, cell_of: impl Fn(&T) -> P) -> Grid<String>
    where
        P: Into<Option<Point>>,
    {
        let cell_of = |state: &T| cell_of(state).into();
        let reached = self.reached().filter_map(|state| cell_of(state).zip(self.cost_to(state)));
        let route: Vec<_> = self.route().iter().flatten().filter_map(cell_of).collect();
        picture::draw(size, reached, &route)
    }

    fn way_to(&self, state: &T) -> Option<&Way<T>> {
        let way = &self.ways[*self.numbers.get(state)? as usize];
        self.cost.map_or(true, |goal| way.cost <= goal).then_some(way)
    }
}
