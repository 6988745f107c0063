//! BFS and Dijkstra's algorithm for states that cannot be numbered. A state only needs a hash.
//!
//! A hash table is several times slower than the vectors of a [`Search`](super::Search). But a hash
//! table needs no list of all states, so there may even be infinitely many states. A small state
//! that is `Copy`, such as an array, is much faster than a `Vec` or a `Grid`.
//!
//! ```
//! use gridcore::search::hashed;
//!
//! // Swap neighbouring letters until they are in order.
//! let found = hashed::bfs([*b"cab"], |word| word == b"abc", |word, next| {
//!     for at in 1..word.len() {
//!         let mut swapped = *word;
//!         swapped.swap(at - 1, at);
//!         next.push(swapped);
//!     }
//! });
//! assert_eq!(found.cost(), Some(2));
//! ```

mod found;
mod hasher;

pub use self::found::Found;

use super::buckets::Buckets;
use super::cost::sum;
use std::hash::Hash;

/// Like [`Search::bfs`](super::Search::bfs), but the closures borrow the state.
pub fn bfs<T: Clone + Eq + Hash>(
    starts: impl IntoIterator<Item = T>,
    is_goal: impl FnMut(&T) -> bool,
    mut steps: impl FnMut(&T, &mut Steps<T>),
) -> Found<T> {
    // When every price is 1, the buckets work like a first-in, first-out queue.
    let starts = starts.into_iter().map(|start| (start, 0));
    dijkstra(starts, is_goal, |state, priced| steps(state, &mut Steps { priced }))
}

/// Like [`Search::dijkstra`](super::Search::dijkstra), but the closures borrow the state.
pub fn dijkstra<T: Clone + Eq + Hash>(
    starts: impl IntoIterator<Item = (T, u64)>,
    mut is_goal: impl FnMut(&T) -> bool,
    mut steps: impl FnMut(&T, &mut PricedSteps<T>),
) -> Found<T> {
    let mut found = Found::nothing();
    let mut waiting = Buckets::default();
    for (start, cost) in starts {
        found.offer(start, sum(0_u64, cost), None, &mut waiting);
    }
    let mut next = PricedSteps { pushed: Vec::new(), cost: 0 };
    while let Some((parent, cost)) = waiting.pop() {
        let way = &found.ways[parent as usize];
        if way.cost < cost {
            continue; // A cheaper way was found while this entry waited.
        }
        found.settled.push(parent);
        if is_goal(&way.state) {
            found.cost = Some(cost);
            break;
        }
        next.cost = cost;
        steps(&way.state, &mut next);
        for (to, price) in next.pushed.drain(..) {
            found.offer(to, sum(cost, price), Some(parent), &mut waiting);
        }
    }
    found
}

/// Collects the steps from one state, in [`bfs`].
pub struct Steps<'a, T> {
    priced: &'a mut PricedSteps<T>,
}

impl<T> Steps<'_, T> {
    /// A step leads to `state`.
    pub fn push(&mut self, state: T) {
        self.priced.push(state, 1);
    }

    /// Means `if is_allowed { push(state) }`.
    pub fn push_if(&mut self, is_allowed: bool, state: T) {
        self.priced.push_if(is_allowed, state, 1);
    }

    /// The number of steps to the state that these steps lead from.
    pub fn cost(&self) -> u64 {
        self.priced.cost
    }
}

/// Collects the steps from one state, in [`dijkstra`].
pub struct PricedSteps<T> {
    /// The steps wait here, because the table of states cannot grow while a state is borrowed.
    pushed: Vec<(T, u64)>,
    cost: u64,
}

impl<T> PricedSteps<T> {
    /// A step leads to `state` for `price`.
    pub fn push(&mut self, state: T, price: u64) {
        self.pushed.push((state, price));
    }

    /// Means `if is_allowed { push(state, price) }`.
    pub fn push_if(&mut self, is_allowed: bool, state: T, price: u64) {
        if is_allowed {
            self.push(state, price);
        }
    }

    /// The least cost of the state that these steps lead from.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}
