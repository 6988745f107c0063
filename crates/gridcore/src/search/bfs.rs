//! Breadth-first search (BFS), for steps that all cost 1.
//!
//! The search takes the states level by level. The first level is the starts. The next level is all
//! the new states that are one step from a state of this level.

use super::cost::{sum, Cost};
use super::memory::{Memory, Routes};
use super::states::States;
use super::visited::{Visited, NO_PARENT};

/// The fewest steps from any of `starts` to a goal, or `None` if no goal can be reached.
///
/// - `states` is the set of all states. The search uses it to give each state a number.
/// - `is_goal(state)` says whether to stop at `state`. To visit every state, use `|_| false`.
/// - `steps(state, next)` pushes each state that is one step from `state` to [`next`](Steps). The
///   search calls it once for each state that it visits before the goal, nearest first.
///
/// The search takes O(states + steps) time. It stores one bit for each state, and its queue. It
/// reserves four bytes for each state for the queue, but writes only as many as two levels need.
///
/// To get the route too, call [`Search::bfs`](super::Search::bfs) with the same arguments. A
/// `Search` is also better for many searches that each reach only a few of the states.
///
/// ```
/// use gridcore::prelude::*;
///
/// let board = Size { rows: 8, cols: 8 };
/// let moves = bfs(board, [Point::default()], |at| at == board.last(), |at, next| {
///     board.leaps(at, &KNIGHT).for_each(|to| next.push(to));
/// });
/// assert_eq!(moves, Some(6));
/// ```
///
/// # Panics
/// If there are 2<sup>32</sup> states or more, or if a state is not in `states`.
#[inline(always)]
#[track_caller]
pub fn bfs<S: States>(
    states: S,
    starts: impl IntoIterator<Item = S::State>,
    is_goal: impl FnMut(S::State) -> bool,
    steps: impl FnMut(S::State, &mut Steps<S>),
) -> Option<u64> {
    let goal = search(states, starts, is_goal, steps, &mut Memory::default(), Routes::NotKept);
    goal.map(|(_, cost)| cost)
}

/// Returns the index of the goal among the visited states, and its cost.
#[inline(always)] // Then a search that keeps no routes has no code for routes.
#[track_caller]
pub(super) fn search<S: States, C: Cost>(
    states: S,
    starts: impl IntoIterator<Item = S::State>,
    mut is_goal: impl FnMut(S::State) -> bool,
    mut steps: impl FnMut(S::State, &mut Steps<S, C>),
    memory: &mut Memory<C>,
    routes: Routes,
) -> Option<(usize, C)> {
    let visited = memory.start(states.count(), routes);
    let mut next = Steps { states, visited, parent: NO_PARENT, cost: C::from_u32(0) };
    for start in starts {
        next.push(start);
    }

    let goal = 'search: loop {
        let level = next.visited.next_level(next.cost);
        if level.is_empty() {
            break None;
        }
        for index in level {
            let state = states.state(next.visited.list[index] as usize);
            if is_goal(state) {
                break 'search Some((index, next.cost));
            }
            next.parent = index as u32;
            steps(state, &mut next);
        }
        next.cost = sum(next.cost, 1_u8);
    };
    memory.length = next.visited.length;
    goal
}

/// Receives the steps from one state, in [`bfs`] and [`Search::bfs`](super::Search::bfs).
pub struct Steps<'a, S, C = u64> {
    states: S,
    visited: Visited<'a, C>,
    /// The index of the state that the steps lead from.
    parent: u32,
    cost: C,
}

impl<S: States, C: Cost> Steps<'_, S, C> {
    /// Adds a step to `state`. The search ignores the step if it has visited `state` before.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State) {
        self.push_if(true, state);
    }

    /// Means `if is_allowed { push(state) }`, but is faster where walls lie at random, because the
    /// processor has no branch to predict. A state that is not allowed may be out of range.
    #[inline(always)]
    #[track_caller]
    pub fn push_if(&mut self, is_allowed: bool, state: S::State) {
        let number = self.states.number_if(is_allowed, state);
        // A state is marked as visited when it enters the queue, so it never enters twice.
        self.visited.add_if(is_allowed, number, self.parent);
    }

    /// The number of steps to the state that these steps lead from.
    #[inline]
    pub fn cost(&self) -> C {
        self.cost
    }
}
