//! The visited states of a running search: as a set, and as a list in the order of the visits.
//!
//! Both searches take the states level by level. A level is a part of the list whose states have
//! the same cost.
//!
//! ```text
//!   index     0   1  2   3  4  5     The start S led to a and b. a led to c, and b to d and e.
//!   list      S | a  b | c  d  e     The levels end before the indices 1, 3 and 6.
//!   parent    -   0  0   1  2  2     A parent is an index.
//! ```
//!
//! A search that keeps no routes has no parents, and removes each finished level from the list.

use std::ops::Range;

/// The parent of a start.
pub(super) const NO_PARENT: u32 = u32::MAX;

/// The tables belong to a [`Memory`](super::memory::Memory). As slices, the compiler can keep them
/// in registers.
pub(super) struct Visited<'a, C> {
    /// One bit for each state.
    pub(super) set: &'a mut [u64],
    /// It has room for every state, and for one more. The first `length` entries are in use.
    pub(super) list: &'a mut [u32],
    pub(super) length: usize,
    /// Where the current level ends.
    pub(super) level_end: usize,
    /// The parents and the levels, if the search keeps routes.
    pub(super) routes: Option<(&'a mut [u32], &'a mut Levels<C>)>,
}

/// For each level, the index at which it ends and the cost of its states.
#[derive(Default)]
pub(super) struct Levels<C> {
    pub(super) ends: Vec<u32>,
    pub(super) costs: Vec<C>,
}

impl<C> Levels<C> {
    #[inline]
    fn add(&mut self, end: usize, cost: C) {
        self.ends.push(end as u32);
        self.costs.push(cost);
    }
}

impl<C> Visited<'_, C> {
    /// Adds `state` to the next level, if it `is_allowed` and has not been visited.
    ///
    /// There is no branch on either condition, because on a board with random walls the processor
    /// could not predict that branch. A state that is not allowed may be out of range.
    #[inline(always)]
    pub(super) fn add_if(&mut self, is_allowed: bool, state: usize, parent: u32) {
        if let Some(bits) = self.set.get_mut(state / 64) {
            let before = *bits;
            *bits |= u64::from(is_allowed) << (state % 64);
            let is_new = *bits != before;
            // Every state is written after the end of the list, but only a new state extends it.
            self.list[self.length] = state as u32;
            if let Some((parents, _)) = &mut self.routes {
                parents[self.length] = parent;
            }
            self.length += usize::from(is_new);
        }
    }

    #[inline(always)]
    pub(super) fn contains(&self, state: usize) -> bool {
        self.set.get(state / 64).map_or(false, |bits| bits >> (state % 64) & 1 != 0)
    }

    /// Begins the next level, whose states cost `cost`. Returns the indices of those states.
    #[inline(always)]
    pub(super) fn next_level(&mut self, cost: C) -> Range<usize> {
        let mut level = self.level_end..self.length;
        match &mut self.routes {
            Some(_) if level.is_empty() => {}
            Some((_, levels)) => levels.add(level.end, cost),
            None => {
                self.list.copy_within(level.clone(), 0);
                level = 0..level.len();
                self.length = level.end;
            }
        }
        self.level_end = level.end;
        level
    }
}
