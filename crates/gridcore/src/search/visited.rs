//! The states that a search has reached, with the best way to each so far.

use super::Cost;

#[derive(Default)]
pub(super) struct Visited<C> {
    /// Each cost with its bits inverted. Zero then means "unreached", and untouched pages stay free.
    inverted: Vec<C>,
    parents: Vec<u32>,
    /// The reached states, oldest first. A search that needs no more may stop listing at `many`.
    pub(super) order: Vec<u32>,
}

impl<C: Cost> Visited<C> {
    /// An empty set of `count` states. Emptying costs no more than the last search did.
    pub(super) fn fresh(&mut self, count: usize, routes: bool) -> &mut Self {
        assert!(count <= u32::MAX as usize, "there are too many states");
        if count > self.inverted.len() || (routes && count > self.parents.len()) {
            *self = Self::default();
            self.inverted = vec![C::default(); count];
            self.parents = vec![0; if routes { count } else { 0 }];
        }
        if self.order.len() >= self.many() {
            self.inverted.fill(C::default());
        } else {
            for &state in &self.order {
                self.inverted[state as usize] = C::default();
            }
        }
        self.order.clear();
        self
    }

    /// From this many reached states on, emptying all is quicker than emptying each.
    #[inline]
    pub(super) fn many(&self) -> usize {
        self.inverted.len() / 8
    }

    /// The largest integer if `state` is unreached.
    #[inline]
    pub(super) fn cost(&self, state: usize) -> C {
        !self.inverted[state]
    }

    /// A start is its own parent.
    pub(super) fn parent(&self, state: u32) -> u32 {
        self.parents[state as usize]
    }

    /// Records this way to `state` if it is the best so far, and says whether it was.
    #[inline]
    pub(super) fn improve(&mut self, state: usize, cost: C, parent: usize, listed: usize) -> bool {
        let best = &mut self.inverted[state];
        if !cost <= *best {
            return false;
        }
        *best = !cost;
        if self.order.len() < listed {
            self.order.push(state as u32);
        }
        if let Some(slot) = self.parents.get_mut(state) {
            *slot = parent as u32;
        }
        true
    }
}
