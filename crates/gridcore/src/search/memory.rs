//! The tables of a search. A [`Search`](super::Search) keeps them afterwards, to answer questions
//! and to use them again. [`Visited`] explains what they hold.

use super::visited::{Levels, Visited, NO_PARENT};
use super::{check_count, Cost};
use std::cell::{Cell, RefCell};

/// Whether a search keeps what it needs to give the cost and the route of every state.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Routes {
    Kept,
    NotKept,
}

#[derive(Default)]
pub(super) struct Memory<C> {
    set: Vec<u64>,
    list: Vec<u32>,
    /// How many entries of `list` the last search used.
    pub(super) length: usize,
    parents: Vec<u32>,
    levels: Levels<C>,
    /// The index of each visited state in `list`.
    index_of: Lookup,
    /// The number of the level of each visited state.
    level_of: Lookup,
}

/// A table with an entry for each state. Most programs ask only about the goal, and do not need
/// such a table, so the first question about another state fills it.
#[derive(Default)]
struct Lookup {
    table: RefCell<Vec<u32>>,
    is_filled: Cell<bool>,
}

impl<C: Cost> Memory<C> {
    /// Forgets the last search, and makes room for a search of `count` states.
    #[inline(always)]
    #[track_caller]
    pub(super) fn start(&mut self, count: usize, routes: Routes) -> Visited<'_, C> {
        check_count(count);
        for &state in &self.list[..self.length] {
            self.set[state as usize / 64] = 0;
        }
        self.levels.ends.clear();
        self.levels.costs.clear();
        self.index_of.is_filled.set(false);
        self.level_of.is_filled.set(false);
        if count >= self.list.len() {
            // The operating system provides a page of zeros only when the program uses it.
            self.set = vec![0; count / 64 + 1];
            self.list = vec![0; count + 1];
            if routes == Routes::Kept {
                self.parents = vec![0; count + 1];
            }
        }
        let routes = match routes {
            Routes::Kept => Some((&mut self.parents[..=count], &mut self.levels)),
            Routes::NotKept => None,
        };
        let list = &mut self.list[..=count];
        Visited { set: &mut self.set, list, length: 0, level_end: 0, routes }
    }

    /// The visited states, in the order of the visits.
    pub(super) fn order(&self) -> &[u32] {
        &self.list[..self.length]
    }

    /// The cost of `state`, if it is in a level that the search has begun.
    #[inline]
    pub(super) fn cost_of(&self, state: usize) -> Option<C> {
        let level = self.look_up(&self.level_of, state, |table| {
            let mut level = 0;
            for (&state, index) in self.order().iter().zip(0..) {
                level += usize::from(self.levels.ends.get(level) == Some(&index));
                table[state as usize] = level as u32;
            }
        })?;
        self.levels.costs.get(level).copied()
    }

    /// The index of `state` in the order of the visits, if the search has visited it.
    pub(super) fn index_of(&self, state: usize) -> Option<usize> {
        self.look_up(&self.index_of, state, |table| {
            for (&state, index) in self.order().iter().zip(0..) {
                table[state as usize] = index;
            }
        })
    }

    /// The entry of a visited `state`. If necessary, `fill` first writes all the entries.
    #[inline]
    fn look_up(&self, lookup: &Lookup, state: usize, fill: impl Fn(&mut [u32])) -> Option<usize> {
        let mut table = lookup.table.borrow_mut();
        if !lookup.is_filled.replace(true) {
            if table.len() < self.list.len() {
                *table = vec![0; self.list.len()];
            }
            fill(&mut table);
        }
        let is_visited = self.set[state / 64] & 1 << (state % 64) != 0;
        is_visited.then(|| table[state] as usize)
    }

    /// The states from the state at `index` back to a start.
    pub(super) fn route_back_from(&self, index: usize) -> Vec<u32> {
        let parent = |&index: &usize| {
            Some(self.parents[index]).filter(|&it| it != NO_PARENT).map(|it| it as usize)
        };
        std::iter::successors(Some(index), parent).map(|index| self.list[index]).collect()
    }
}
