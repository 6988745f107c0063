//! The result of a search.

use super::memory::Memory;
use super::states::{number_of, States};
use super::{picture, Cost};
use crate::grid::{Grid, Point, Size};

/// The result of a [`Search`](super::Search).
///
/// A search stops at the first goal. It then knows every state that is cheaper than that goal, and
/// no state that costs more. If the search found no goal, it knows every reachable state.
///
/// ```
/// use gridcore::prelude::*;
///
/// // Count up in twos and threes, to a square number above 1.
/// let mut search = Search::new();
/// let found = search.bfs(20, [0], |n| n == 4 || n == 9, |n, next| {
///     next.push(n + 2);
///     next.push(n + 3);
/// });
/// assert_eq!(found.goal(), Some(4));
/// assert_eq!(found.route(), Some(vec![0, 2, 4]));
/// assert_eq!(found.cost_to(3), Some(1));
/// assert!(found.reached().eq([0, 2, 3, 4]));
/// ```
pub struct Found<'a, S, C: Cost = u64> {
    pub(super) states: S,
    pub(super) memory: &'a Memory<C>,
    /// The index of the goal among the visited states, and its cost.
    pub(super) goal: Option<(usize, C)>,
}

impl<S: States, C: Cost> Found<'_, S, C> {
    /// The least cost of a goal, or `None` if no goal can be reached.
    pub fn cost(&self) -> Option<C> {
        self.goal.map(|(_, cost)| cost)
    }

    /// The goal that the search found.
    pub fn goal(&self) -> Option<S::State> {
        self.goal.and_then(|_| self.reached().next_back())
    }

    /// A cheapest route to a goal, the start and the goal included.
    pub fn route(&self) -> Option<Vec<S::State>> {
        self.goal.map(|(index, _)| self.route_to_index(index))
    }

    /// The states that the search reached, cheapest first, from the starts up to the goal.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        let order = self.memory.order();
        let reached = self.goal.map_or(order, |(index, _)| &order[..=index]);
        reached.iter().map(move |&number| self.states.state(number as usize))
    }

    /// The least cost of `state`, if the search knows it.
    #[inline]
    #[track_caller]
    pub fn cost_to(&self, state: S::State) -> Option<C> {
        self.memory.cost_of(number_of(self.states, state))
    }

    /// A cheapest route to `state`, both ends included, if the search knows such a route.
    #[track_caller]
    pub fn route_to(&self, state: S::State) -> Option<Vec<S::State>> {
        self.cost_to(state)?;
        let index = self.memory.index_of(self.states.number(state))?;
        Some(self.route_to_index(index))
    }

    /// A picture of the search on a board of this `size`, for `eprintln!`.
    ///
    /// `cell_of(state)` is the cell of a state, or `None` if that state has no cell. Each cell
    /// shows the least cost of its states, or `-` if the search did not reach the cell. The route
    /// has an arrow wherever it leaves a cell, and a `*` at its end.
    ///
    /// ```
    /// use gridcore::prelude::*;
    ///
    /// let map: Grid<char> = "S#E\n...".parse().unwrap();
    /// let size = map.size();
    /// let mut search = Search::new();
    /// let found = search.bfs(size, map.find('S'), |at| map[at] == 'E', |at, next| {
    ///     size.neighbours(at).for_each(|to| next.push_if(map[to] != '#', to));
    /// });
    /// assert_eq!(found.draw(size, |at| at).to_string(), "↓0  - *4\n→1 →2 ↑3");
    /// ```
    #[track_caller]
    pub fn draw<P>(&self, size: Size, cell_of: impl Fn(S::State) -> P) -> Grid<String>
    where
        P: Into<Option<Point>>,
    {
        let cell_of = |state| cell_of(state).into();
        let reached = self.reached().filter_map(|state| cell_of(state).zip(self.cost_to(state)));
        let route: Vec<_> = self.route().into_iter().flatten().filter_map(cell_of).collect();
        picture::draw(size, reached, &route)
    }

    fn route_to_index(&self, index: usize) -> Vec<S::State> {
        let route_back = self.memory.route_back_from(index);
        route_back.iter().rev().map(|&number| self.states.state(number as usize)).collect()
    }
}
