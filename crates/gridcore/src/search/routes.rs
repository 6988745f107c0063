//! The searches that keep a route to every state.

use super::memory::{Memory, Routes};
use super::waiting::Waiting;
use super::{bfs, dijkstra, Cost, Found, PricedSteps, States, Steps};
use std::mem::take;

/// A search that keeps the cost of every state that it reaches, and a route to that state.
///
/// That takes 8 to 40 bytes for each reached state. If you need only the cost of the goal, the
/// functions [`bfs`](super::bfs()) and [`dijkstra`](super::dijkstra()) are faster.
///
/// You can use one `Search` for many test cases. Each search first resets its memory. The reset
/// takes no longer than the previous search took, however many states there are.
///
/// Prices (edge weights) and costs are `u64`s. For [another type](Cost), name that type:
///
/// ```
/// use gridcore::prelude::*;
///
/// let tolls: [i64; 3] = [0, 5, 2];
/// let mut search = Search::<i64>::new();
/// let found = search.dijkstra(3, [(0, 0)], |town| town == 2, |town, next| {
///     next.push(town + 1, tolls[town + 1]);
/// });
/// assert_eq!(found.cost(), Some(tolls.iter().sum()));
/// ```
#[derive(Default)]
pub struct Search<C: Cost = u64> {
    memory: Memory<C>,
    waiting: Waiting<C>,
}

impl Search {
    /// A search that holds no memory yet.
    pub fn new() -> Self {
        Default::default()
    }
}

/// Lets you write `Search::<i64>::new()`, or the same with any other [`Cost`].
///
/// [`Search::new`] itself is only for `u64`. If it were for every type, Rust would need to be told
/// the type even in a program such as `Search::new().bfs(…)`, which has no prices.
pub trait NewSearch: Default {
    /// A search that holds no memory yet.
    fn new() -> Self {
        Self::default()
    }
}

impl<C: Cost> NewSearch for Search<C> {}

impl<C: Cost> Search<C> {
    /// Like the function [`bfs`](super::bfs()), but the result also has the routes.
    ///
    /// If several routes are shortest, the search finds the first in the order of `starts` and of
    /// the pushes.
    #[inline]
    #[track_caller]
    pub fn bfs<S: States>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = S::State>,
        is_goal: impl FnMut(S::State) -> bool,
        steps: impl FnMut(S::State, &mut Steps<S, C>),
    ) -> Found<'_, S, C> {
        // If a closure panics, the half-used memory is dropped, and no later search can see it.
        let mut memory = take(&mut self.memory);
        let goal = bfs::search(states, starts, is_goal, steps, &mut memory, Routes::Kept);
        self.memory = memory;
        Found { states, memory: &self.memory, goal }
    }

    /// Like the function [`dijkstra`](super::dijkstra()), but the result also has the routes.
    #[inline]
    #[track_caller]
    pub fn dijkstra<S: States>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = (S::State, C)>,
        is_goal: impl FnMut(S::State) -> bool,
        steps: impl FnMut(S::State, &mut PricedSteps<S, C>),
    ) -> Found<'_, S, C> {
        // If a closure panics, the half-used memory is dropped, and no later search can see it.
        let Search { mut memory, mut waiting } = take(self);
        let routes = Routes::Kept;
        let goal =
            dijkstra::search(states, starts, is_goal, steps, &mut memory, &mut waiting, routes);
        waiting.clear(memory.order());
        *self = Search { memory, waiting };
        Found { states, memory: &self.memory, goal }
    }
}
