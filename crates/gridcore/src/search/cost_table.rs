//! A cost for each state, in four bytes where it fits.

use super::Cost;

/// In the narrow table: look in the wide one.
const IS_WIDE: u32 = u32::MAX;

/// Both tables hold a cost plus 1. So 0 means "not reached", and the system, which hands out
/// zeroed memory only when it is touched, charges nothing for the states that stay so.
#[derive(Default)]
pub(super) struct CostTable<C> {
    /// Empty if every cost is kept in the wide table.
    narrow: Vec<u32>,
    /// Empty until a cost needs it.
    wide: Vec<C>,
}

impl<C: Cost> CostTable<C> {
    pub(super) fn new(count: usize) -> Self {
        CostTable { narrow: vec![0; count], wide: Vec::new() }
    }

    /// Takes less memory than two tables, if most costs are large.
    pub(super) fn only_wide(count: usize) -> Self {
        CostTable { narrow: Vec::new(), wide: vec![C::from_u32(0); count] }
    }

    /// For how many states the narrow table has room.
    pub(super) fn room(&self) -> usize {
        self.narrow.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, state: usize) -> Option<C> {
        let stored = match self.narrow.get(state) {
            Some(&stored) if stored != IS_WIDE => C::from_u32(stored),
            _ => self.wide[state],
        };
        (stored != C::from_u32(0)).then(|| stored - C::from_u32(1))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, state: usize, cost: C) {
        let stored = cost + C::from_u32(1);
        match self.narrow.get_mut(state) {
            Some(narrow) if stored < C::from_u32(IS_WIDE) => *narrow = stored.to_u128() as u32,
            _ => self.set_wide(state, stored),
        }
    }

    fn set_wide(&mut self, state: usize, stored: C) {
        if let Some(narrow) = self.narrow.get_mut(state) {
            *narrow = IS_WIDE;
        }
        if self.wide.is_empty() {
            self.wide = vec![C::from_u32(0); self.narrow.len()];
        }
        self.wide[state] = stored;
    }

    /// Makes `state` unreached.
    #[inline]
    pub(super) fn forget(&mut self, state: usize) {
        match self.narrow.get_mut(state) {
            Some(narrow) => *narrow = 0,
            None => self.wide[state] = C::from_u32(0),
        }
    }
}
