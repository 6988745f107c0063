//! Breadth-first search: where every step costs 1.
//!
//! It keeps a queue, the set of states that have been in it, and the parent of each:
//!
//! ```text
//!   place     0  1  2  3  4  5      Nothing is removed from the queue, so a state keeps its place.
//!   queue     S  a  b  c  d  e      The start S added a and b, a added c, and b added d and e.
//!   parent    0  0  0  1  2  2      A start is its own parent.
//! ```

use super::found::{Found, Record};
use super::states::States;
use super::{Cost, Search};

impl<C: Cost> Search<C> {
    /// Finds the fewest steps from any of `starts` to a goal, in O(states + steps) time.
    ///
    /// - `states` is the set of all states, so that the search can number them.
    /// - `is_goal(state)` ends the search. For every distance, let it be `|_| false`.
    /// - `steps(state, next)` pushes the states one step from `state` to [`next`](Steps).
    ///
    /// Of the shortest routes, the first in the order of `starts` and of the pushes is found.
    ///
    /// ```
    /// use gridcore::grid::{Point, Size, KNIGHT};
    /// use gridcore::search::Search;
    ///
    /// let board = Size { rows: 8, cols: 8 };
    /// let mut search = Search::new();
    /// let found = search.bfs(board, [Point::default()], |at| at == board.last(), |at, next| {
    ///     for to in board.leaps(at, &KNIGHT) {
    ///         next.push(to);
    ///     }
    /// });
    /// assert_eq!(found.cost(), Some(6));
    /// ```
    ///
    /// # Panics
    /// If there are 2<sup>32</sup> states or more, or a state is not one of `states`.
    #[inline]
    pub fn bfs<S: States>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
        mut steps: impl FnMut(S::State, &mut Steps<S, C>),
    ) -> Found<'_, S, C> {
        let count = states.count();
        self.tree.clear(count);
        let mut next = Steps {
            states,
            visited: &mut self.tree.visited,
            queue: &mut self.tree.queue[..=count],
            parents: &mut self.tree.parents[..=count],
            length: 0,
            parent: 0,
            cost: C::from_u32(0),
        };
        for start in starts {
            next.parent = next.length;
            next.push(start);
        }

        // A level is the stretch of the queue that has one cost.
        let mut level = 0..next.length;
        let mut goal = None;
        'search: while !level.is_empty() {
            for place in level.clone() {
                let state = states.state(next.queue[place] as usize);
                if is_goal(state) {
                    goal = Some((place, next.cost));
                    break 'search;
                }
                next.parent = place;
                steps(state, &mut next);
            }
            level = level.end..next.length;
            next.cost = next.cost + C::from_u32(1);
        }
        let length = next.length;
        Found::new(states, Record::Steps(self.tree.finish(length)), goal)
    }
}

/// Takes the steps from one state, in [`Search::bfs`].
pub struct Steps<'a, S, C = u64> {
    states: S,
    /// A bit for each state.
    visited: &'a mut [u64],
    queue: &'a mut [u32],
    parents: &'a mut [u32],
    /// How much of the queue is used.
    length: usize,
    /// Where the state that the steps lead from stands in the queue.
    parent: usize,
    cost: C,
}

impl<S: States, C: Cost> Steps<'_, S, C> {
    /// A step leads to `state`. The search ignores it if it has been there before.
    #[inline(always)]
    pub fn push(&mut self, state: S::State) {
        self.push_if(true, state);
    }

    /// Means `if is_allowed { push(state) }`, but is faster where walls lie at random, because the
    /// processor has no `if` to guess. A state that is not allowed may be out of range.
    #[inline(always)]
    pub fn push_if(&mut self, is_allowed: bool, state: S::State) {
        let number = self.states.number_if(is_allowed, state);
        // A state is visited as it enters the queue, not as it leaves, so it never waits there twice.
        if let Some(visited) = self.visited.get_mut(number / 64) {
            let bit = u64::from(is_allowed) << (number % 64);
            let is_new = bit & !*visited != 0;
            *visited |= bit;
            // Every state is written after the end of the queue, and only a new one is kept there.
            self.queue[self.length] = number as u32;
            self.parents[self.length] = self.parent as u32;
            self.length += usize::from(is_new);
        }
    }

    /// The number of steps to the state that these steps lead from.
    #[inline]
    pub fn cost(&self) -> C {
        self.cost
    }
}
