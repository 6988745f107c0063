//! Breadth-first search (BFS), for steps that all cost 1.
//!
//! The search keeps a queue, a visited set, and the parent of each state in the queue. It never
//! removes a state from the queue, but moves on to the next index. A level is the part of the queue
//! whose states have the same distance from the starts.
//!
//! ```text
//!   index     0   1  2   3  4  5     The start S added a and b. a added c, and b added d and e.
//!   queue     S | a  b | c  d  e     The levels end before the indices 1, 3 and 6.
//!   parent    0   0  0   1  2  2     A parent is an index. A start is its own parent.
//! ```

use super::found::{Found, Record};
use super::states::States;
use super::{check_count, Cost, Search};
use std::cell::{Cell, RefCell};

impl<C: Cost> Search<C> {
    /// Finds the fewest steps from any of `starts` to a goal, in O(states + steps) time.
    ///
    /// - `states` is the set of all states. The search uses it to give each state a number.
    /// - `is_goal(state)` says whether to stop at `state`. To find every distance, use `|_| false`.
    /// - `steps(state, next)` pushes each state that is one step from `state` to [`next`](Steps).
    ///
    /// If several routes are shortest, the search finds the first in the order of `starts` and of
    /// the pushes.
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
    /// If there are 2<sup>32</sup> states or more, or if a state is not in `states`.
    #[inline]
    pub fn bfs<S: States>(
        &mut self,
        states: S,
        starts: impl IntoIterator<Item = S::State>,
        mut is_goal: impl FnMut(S::State) -> bool,
        mut steps: impl FnMut(S::State, &mut Steps<S, C>),
    ) -> Found<'_, S, C> {
        let count = states.count();
        // If a closure panics, the half-used memory is dropped, and no later search can see it.
        let mut memory = std::mem::take(&mut self.bfs_memory);
        memory.reset(count);
        let mut next = Steps {
            states,
            visited: &mut memory.visited,
            queue: &mut memory.queue[..=count],
            parents: &mut memory.parents[..=count],
            length: 0,
            parent: 0,
            cost: C::from_u32(0),
        };
        for start in starts {
            next.parent = next.length;
            next.push(start);
        }

        let mut level = 0..next.length;
        let mut goal = None;
        'search: while !level.is_empty() {
            memory.level_ends.push(level.end as u32);
            for index in level.clone() {
                let state = states.state(next.queue[index] as usize);
                if is_goal(state) {
                    goal = Some((index, next.cost));
                    break 'search;
                }
                next.parent = index;
                steps(state, &mut next);
            }
            level = level.end..next.length;
            next.cost = next.cost + C::from_u32(1);
        }
        memory.length = next.length;
        self.bfs_memory = memory;
        Found::new(states, Record::Bfs(&self.bfs_memory), goal)
    }
}

/// Receives the steps from one state, in [`Search::bfs`].
pub struct Steps<'a, S, C = u64> {
    states: S,
    // These four are the fields of `Memory`. As slices, the compiler keeps them in registers.
    visited: &'a mut [u64],
    queue: &'a mut [u32],
    parents: &'a mut [u32],
    length: usize,
    /// The index of the state that the steps lead from.
    parent: usize,
    cost: C,
}

impl<S: States, C: Cost> Steps<'_, S, C> {
    /// Adds a step to `state`. The search ignores the step if it has visited `state` before.
    #[inline(always)]
    pub fn push(&mut self, state: S::State) {
        self.push_if(true, state);
    }

    /// Means `if is_allowed { push(state) }`, but is faster where walls lie at random, because the
    /// processor has no branch to predict. A state that is not allowed may be out of range.
    #[inline(always)]
    pub fn push_if(&mut self, is_allowed: bool, state: S::State) {
        let number = self.states.number_if(is_allowed, state);
        // A state is marked as visited when it enters the queue, so it never enters twice.
        if let Some(visited) = self.visited.get_mut(number / 64) {
            let bit = u64::from(is_allowed) << (number % 64);
            let is_new = bit & !*visited != 0;
            *visited |= bit;
            // Every state is written after the end of the queue, but only a new state extends it.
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

/// The tables of a search. They are kept afterwards, to answer questions and to be used again.
#[derive(Default)]
pub(super) struct Memory {
    /// One bit for each state, which is 1 if the state has entered the queue.
    visited: Vec<u64>,
    /// It has room for every state, and for one more. The first `length` entries are in use.
    queue: Vec<u32>,
    length: usize,
    parents: Vec<u32>,
    level_ends: Vec<u32>,
    /// The index of each visited state. Most programs ask only about the goal, and do not need this
    /// table, so the first question about another state fills it.
    indices: RefCell<Vec<u32>>,
    has_indices: Cell<bool>,
}

impl Memory {
    /// Forgets the last search, and makes room for `count` states.
    fn reset(&mut self, count: usize) {
        check_count(count);
        for &state in &self.queue[..self.length] {
            self.visited[state as usize / 64] = 0;
        }
        self.level_ends.clear();
        self.has_indices.set(false);
        if count >= self.queue.len() {
            // The operating system provides a page of zeros only when the program uses it.
            self.visited = vec![0; count / 64 + 1];
            self.queue = vec![0; count + 1];
            self.parents = vec![0; count + 1];
            self.indices = RefCell::new(vec![0; count]);
        }
    }

    /// The visited states, in the order in which they entered the queue.
    pub(super) fn order(&self) -> &[u32] {
        &self.queue[..self.length]
    }

    /// The index of `state` in the queue, if the search has visited it.
    #[inline]
    pub(super) fn index_of(&self, state: usize) -> Option<usize> {
        let mut indices = self.indices.borrow_mut();
        if !self.has_indices.replace(true) {
            for (&state, index) in self.order().iter().zip(0..) {
                indices[state as usize] = index;
            }
        }
        let is_visited = self.visited[state / 64] & 1 << (state % 64) != 0;
        is_visited.then(|| indices[state] as usize)
    }

    /// The distance of the state at `index`: the number of levels that end before that state.
    #[inline]
    pub(super) fn distance_at(&self, index: usize) -> u32 {
        self.level_ends.partition_point(|&end| end as usize <= index) as u32
    }

    /// The states from the state at `index` back to a start.
    pub(super) fn route_back_from(&self, index: usize) -> Vec<u32> {
        let parent = |&index: &usize| Some(self.parents[index] as usize).filter(|&it| it != index);
        std::iter::successors(Some(index), parent).map(|index| self.queue[index]).collect()
    }
}
