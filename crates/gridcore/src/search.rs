//! Breadth-first and cheapest-first search.
//!
//! | To search | use |
//! |---|---|
//! | a grid alone, for its regions or distances | [`flood`] |
//! | states that can be numbered, such as a cell and some keys | [`Search`] |
//! | any other states, such as the tiles of a puzzle | [`hashed`] |

mod best;
mod buckets;
mod compound;
pub mod flood;
mod found;
pub mod hashed;
mod states;
mod tree;

pub use self::compound::Layers;
pub use self::found::Found;
pub use self::states::States;

use self::best::Best;
use self::found::Record;
use self::states::number_of;
use self::tree::Tree;
use std::ops::{Add, Mul, Sub};

/// The memory of a search, to be used again and again.
///
/// Starting a search resets it, which costs no more than the last search did, however many states
/// there are. It touches memory only for the states that it reaches.
pub struct Search<C: Cost = u64> {
    tree: Tree,
    best: Best<C>,
}

impl<C: Cost> Search<C> {
    /// Finds the fewest steps from any of `starts` to a goal, in O(states + steps) time.
    ///
    /// - `states` is the set of all states, so that the search can number them.
    /// - `steps(state, cost)` lists the states one step from `state`, which took `cost` steps.
    /// - `is_goal(state)` ends the search. For every distance, let it be `|_| false`.
    ///
    /// Of the shortest routes, the first in the order of `starts` and `steps` is found.
    ///
    /// ```
    /// use gridcore::grid::{Point, Size, KNIGHT};
    /// use gridcore::search::Search;
    ///
    /// let board = Size { rows: 8, cols: 8 };
    /// let leaps = |at, _| board.leaps(at, &KNIGHT);
    /// let mut search = Search::new();
    /// let found = search.breadth_first(board, [Point::default()], leaps, |at| at == board.last());
    /// assert_eq!(found.cost(), Some(6));
    /// ```
    ///
    /// # Panics
    /// If there are 2<sup>32</sup> states or more, or a state is not one of `states`.
    #[inline]
    pub fn breadth_first<S: States, I: IntoIterator<Item = S::State>>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = S::State>,
        mut steps: impl FnMut(S::State, C) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Found<'_, S, C> {
        let mut queue = self.tree.empty_queue(states.count());
        for start in starts {
            queue.push_if_new(number_of(states, start));
        }
        queue.end_family();

        // Nothing is removed from the queue. A level is the stretch of it that has one cost.
        let mut level = 0..queue.length();
        let mut cost = C::from(0);
        while !level.is_empty() {
            for place in level.clone() {
                let state = states.state(queue.get(place));
                if is_goal(state) {
                    queue.finish();
                    return Found::new(states, Record::Steps(&self.tree), Some((place, cost)));
                }
                for to in steps(state, cost) {
                    queue.push_if_new(number_of(states, to));
                }
                queue.end_family();
            }
            level = level.end..queue.length();
            cost = cost + C::from(1);
        }
        queue.finish();
        Found::new(states, Record::Steps(&self.tree), None)
    }

    /// Finds the least cost from any of `starts` to a goal, by Dijkstra's algorithm.
    ///
    /// It differs from [`Search::breadth_first`] in that each start comes with its first cost, and
    /// each step with its price, which may be 0. A price may depend on `cost`, provided that
    /// arriving sooner is never worse. Prices below 64 take constant time, and others O(log steps).
    ///
    /// ```
    /// use gridcore::search::Search;
    ///
    /// // From 1 to 10, where adding one costs 1 and doubling costs 2.
    /// let steps = |n, _| [(n + 1, 1), (n * 2, 2)].into_iter().filter(|&(to, _)| to <= 10);
    /// let mut search = Search::new();
    /// let found = search.cheapest_first(11, [(1, 0)], steps, |n| n == 10);
    /// assert_eq!(found.cost(), Some(6));
    /// ```
    ///
    /// # Panics
    /// As [`Search::breadth_first`] does, and if a cost reaches `u64::MAX`.
    #[inline]
    pub fn cheapest_first<S: States, I: IntoIterator<Item = (S::State, C)>>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = (S::State, C)>,
        mut steps: impl FnMut(S::State, C) -> I,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Found<'_, S, C> {
        let best = self.best.fresh(states.count());
        for (start, cost) in starts {
            let start = number_of(states, start);
            best.offer(start, sum(C::from(0), cost), start);
        }
        // No price is negative, so nothing can undercut the cheapest state that is waiting.
        while let Some((from, cost)) = best.settle_cheapest() {
            let state = states.state(from);
            if is_goal(state) {
                let place = best.settled.len() - 1;
                return Found::new(states, Record::Costs(best), Some((place, cost)));
            }
            steps(state, cost).into_iter().for_each(|(to, price)| {
                best.offer(number_of(states, to), sum(cost, price), from);
            });
        }
        Found::new(states, Record::Costs(best), None)
    }

    /// For the largest boards. From now on `cheapest_first` keeps no order of the states, keeps
    /// `routes` only if asked to, and gives up rather than let more than `most_waiting` wait.
    pub(crate) fn save_memory(&mut self, routes: bool, most_waiting: usize) {
        self.best.without_order = true;
        self.best.without_routes = !routes;
        self.best.waiting.most_far = most_waiting;
    }
}

impl Search {
    /// A search that holds no memory yet.
    pub fn new() -> Self {
        Default::default()
    }

    /// Stands before the trait's method, which would leave the type of a cost open.
    #[doc(hidden)]
    #[allow(clippy::should_implement_trait)]
    pub fn default() -> Self {
        Self::new()
    }
}

impl<C: Cost> Default for Search<C> {
    fn default() -> Self {
        Search { tree: Tree::default(), best: Best::default() }
    }
}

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
{
    /// The largest, which no cost may reach.
    const MAX: Self;
}

impl Cost for u32 {
    const MAX: u32 = u32::MAX;
}

impl Cost for u64 {
    const MAX: u64 = u64::MAX;
}

impl Cost for u128 {
    const MAX: u128 = u128::MAX;
}

#[inline]
fn sum<C: Cost>(cost: C, price: C) -> C {
    let fits = price < C::MAX - cost;
    assert!(
        fits,
        "the cost overflows: {} + {} is not below {}",
        cost.into(),
        price.into(),
        C::MAX.into()
    );
    cost + price
}

/// States are stored as `u32`s.
fn check_count(count: usize) {
    assert!(
        count <= u32::MAX as usize,
        "there are too many states: {} is above {}",
        count,
        u32::MAX
    );
}
