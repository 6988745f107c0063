//! A number for each state, worked out when it is first asked for, behind a shared reference.
//!
//! Rust 1.63 has no `OnceLock`, and each way round that has a fault. A lock makes every look-up
//! slow. Atomics need no lock, but a debug build touches all their memory as it makes them. So a
//! table uses atomics once a search has visited enough states to pay for that, and a lock before.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::Mutex;

/// Atomics are worth it if one state in so many was visited.
const DENSE: usize = 16;

#[derive(Default)]
pub(super) struct LazyTable {
    count: usize,
    atomics: Vec<AtomicU32>,
    /// In use while there are no atomics.
    locked: Mutex<Vec<u32>>,
    is_filled: AtomicBool,
}

impl LazyTable {
    pub(super) fn new(count: usize) -> Self {
        LazyTable { count, ..LazyTable::default() }
    }

    /// Forgets its numbers, after a search that has `visited` so many states.
    pub(super) fn reset(&mut self, visited: usize) {
        if self.atomics.is_empty() && visited > self.count / DENSE {
            self.atomics = vec![0; self.count].into_iter().map(AtomicU32::new).collect();
        }
        self.is_filled = AtomicBool::new(false);
    }

    /// The number of `state`. The first call takes all states and their numbers from `entries`.
    #[inline]
    pub(super) fn get(&self, state: usize, entries: impl Iterator<Item = (u32, u32)>) -> u32 {
        match self.atomics.get(state) {
            Some(number) if self.is_filled.load(Ordering::Acquire) => {
                number.load(Ordering::Relaxed)
            }
            _ => self.get_under_lock(state, entries),
        }
    }

    #[inline(never)]
    fn get_under_lock(&self, state: usize, entries: impl Iterator<Item = (u32, u32)>) -> u32 {
        let mut locked = self.locked.lock().unwrap();
        if !self.is_filled.load(Ordering::Acquire) {
            if self.atomics.is_empty() && locked.is_empty() {
                *locked = vec![0; self.count];
            }
            for (state, number) in entries {
                match self.atomics.get(state as usize) {
                    Some(atomic) => atomic.store(number, Ordering::Relaxed),
                    None => locked[state as usize] = number,
                }
            }
            self.is_filled.store(true, Ordering::Release);
        }
        self.atomics
            .get(state)
            .map_or_else(|| locked[state], |number| number.load(Ordering::Relaxed))
    }
}
