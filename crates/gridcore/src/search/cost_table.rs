//! A cost for each state. A cost takes four bytes if it fits in them.

use super::Cost;

/// In the narrow table, this value means that the cost is in the wide table.
const IS_WIDE: u32 = u32::MAX;

/// The narrow table stores the cost plus 1, so that 0 can mean "not reached". The operating system
/// provides a page of zeros only when the program uses it, so unreached states take no memory.
#[derive(Default)]
pub(super) struct CostTable<C> {
    narrow: Vec<u32>,
    /// Empty until a cost is too large for the narrow table.
    wide: Vec<C>,
}

impl<C: Cost> CostTable<C> {
    pub(super) fn new(count: usize) -> Self {
        CostTable { narrow: vec![0; count], wide: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn get(&self, state: usize) -> Option<C> {
        match self.narrow[state] {
            0 => None,
            IS_WIDE => Some(self.wide[state]),
            stored => Some(C::from_u32(stored - 1)),
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, state: usize, cost: C) {
        if cost < C::from_u32(IS_WIDE - 1) {
            self.narrow[state] = cost.to_u128() as u32 + 1;
        } else {
            self.set_wide(state, cost);
        }
    }

    fn set_wide(&mut self, state: usize, cost: C) {
        if self.wide.is_empty() {
            self.wide = vec![C::from_u32(0); self.narrow.len()];
        }
        self.narrow[state] = IS_WIDE;
        self.wide[state] = cost;
    }

    /// Makes `state` unreached.
    #[inline]
    pub(super) fn forget(&mut self, state: usize) {
        self.narrow[state] = 0;
    }
}
