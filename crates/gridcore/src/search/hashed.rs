//! The same two searches, for states that cannot be numbered: any that can be hashed.
//!
//! A hash table is several times slower than the vectors of a [`Search`](super::Search), but it
//! needs no list of all states, so there may even be infinitely many.
//!
//! ```
//! use gridcore::search::hashed;
//!
//! // Swap neighbouring letters until they are in order.
//! let swaps = |word: &Vec<u8>, _| {
//!     let swapped = |at: usize| {
//!         let mut next = word.clone();
//!         next.swap(at - 1, at);
//!         next
//!     };
//!     (1..word.len()).map(swapped).collect::<Vec<_>>()
//! };
//! let found = hashed::breadth_first([b"cab".to_vec()], swaps, |word| word == b"abc");
//! assert_eq!(found.cost(), Some(2));
//! ```

use super::buckets::Buckets;
use super::{check_count, sum};
use std::collections::HashMap;
use std::hash::Hash;

/// As [`Search::breadth_first`](super::Search::breadth_first), but the closures borrow the state.
pub fn breadth_first<T: Clone + Eq + Hash, I: IntoIterator<Item = T>>(
    starts: impl IntoIterator<Item = T>,
    mut steps: impl FnMut(&T, u64) -> I,
    is_goal: impl FnMut(&T) -> bool,
) -> Found<T> {
    // Where every price is 1, the buckets are a plain queue.
    let starts = starts.into_iter().map(|start| (start, 0));
    cheapest_first(starts, |state, cost| steps(state, cost).into_iter().map(|to| (to, 1)), is_goal)
}

/// As [`Search::cheapest_first`](super::Search::cheapest_first), but the closures borrow the state.
pub fn cheapest_first<T: Clone + Eq + Hash, I: IntoIterator<Item = (T, u64)>>(
    starts: impl IntoIterator<Item = (T, u64)>,
    mut steps: impl FnMut(&T, u64) -> I,
    mut is_goal: impl FnMut(&T) -> bool,
) -> Found<T> {
    let mut found =
        Found { numbers: HashMap::new(), ways: Vec::new(), settled: Vec::new(), cost: None };
    let mut waiting = Buckets::default();
    for (start, cost) in starts {
        found.offer(start, sum(0, cost), None, &mut waiting);
    }
    while let Some((from, cost)) = waiting.pop() {
        let way = &found.ways[from as usize];
        if way.cost < cost {
            continue; // A cheaper way turned up while this one waited.
        }
        found.settled.push(from);
        if is_goal(&way.state) {
            found.cost = Some(cost);
            break;
        }
        for (to, price) in steps(&way.state, cost) {
            found.offer(to, sum(cost, price), Some(from), &mut waiting);
        }
    }
    found
}

/// What a search found out. It answers as [`search::Found`](super::Found) does.
pub struct Found<T> {
    /// States are numbered as they turn up.
    numbers: HashMap<T, u32>,
    ways: Vec<Way<T>>,
    settled: Vec<u32>,
    cost: Option<u64>,
}

/// The best way to a state so far.
struct Way<T> {
    state: T,
    cost: u64,
    parent: Option<u32>,
}

impl<T: Clone + Eq + Hash> Found<T> {
    fn offer(&mut self, state: T, cost: u64, parent: Option<u32>, waiting: &mut Buckets<u64>) {
        let unused = self.ways.len() as u32;
        let number = *self.numbers.entry(state.clone()).or_insert(unused);
        let way = Way { state, cost, parent };
        match self.ways.get_mut(number as usize) {
            Some(best) if best.cost <= cost => return,
            Some(best) => *best = way,
            None => self.ways.push(way),
        }
        check_count(self.ways.len());
        waiting.push(cost, number);
    }

    /// The least cost of a goal, or `None` if none can be reached.
    pub fn cost(&self) -> Option<u64> {
        self.cost
    }

    /// The goal that the search met.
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

    /// A cheapest route to `state`, both ends included, if the search knows one.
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

    fn way_to(&self, state: &T) -> Option<&Way<T>> {
        let way = &self.ways[*self.numbers.get(state)? as usize];
        self.cost.map_or(true, |goal| way.cost <= goal).then_some(way)
    }
}
