//! What a breadth-first search remembers: a bit for each state, and the queue.
//!
//! ```text
//!   queue       S  a  b  c  d  e        The states that one state adds to the queue are its
//!   families    1  2  1  2              family. S is the only start; S added a and b, a added c,
//!                                       and b added d and e.
//! ```
//!
//! The sizes of the families are enough to work out every parent, and so every cost and route. Most
//! searches ask for none of them, so that work waits until one does.

use super::check_count;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::*};

/// A family's size is the sum of its bytes, the last of which is below this.
const GOES_ON: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct Tree {
    /// The states that have been in the queue, 64 to a word.
    seen: Vec<u64>,
    /// Room for every state, and one more.
    queue: Vec<u32>,
    /// How much of that is used. It is not known if a search has panicked.
    length: Option<usize>,
    families: Vec<u8>,
    // Tables by state. They are filled behind a shared reference, hence the atomics.
    costs: Vec<AtomicU32>,
    parents: Vec<AtomicU32>,
    has_tables: AtomicBool,
}

/// A tree while it grows. As a local value, its counters live in registers.
pub(super) struct Queue<'a> {
    seen: &'a mut [u64],
    states: &'a mut [u32],
    length: usize,
    /// Where the latest family begins.
    family_start: usize,
    families: &'a mut Vec<u8>,
    final_length: &'a mut Option<usize>,
}

impl Queue<'_> {
    #[inline]
    pub(super) fn length(&self) -> usize {
        self.length
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> usize {
        self.states[place] as usize
    }

    /// A state is marked as it enters the queue, not as it leaves, so it never waits there twice.
    #[inline]
    pub(super) fn push_if_new(&mut self, state: usize) {
        let is_new = !contains(self.seen, state);
        self.seen[state / 64] |= 1 << (state % 64);
        // The processor cannot guess what is new, so any state is written, and a new one is kept.
        self.states[self.length] = state as u32;
        self.length += usize::from(is_new);
    }

    /// Notes that the states pushed since the last call have one parent.
    #[inline]
    pub(super) fn end_family(&mut self) {
        let mut size = self.length - self.family_start;
        self.family_start = self.length;
        while size >= GOES_ON.into() {
            self.families.push(GOES_ON);
            size -= usize::from(GOES_ON);
        }
        self.families.push(size as u8);
    }

    #[inline]
    pub(super) fn finish(self) {
        *self.final_length = Some(self.length);
    }
}

#[inline]
fn contains(set: &[u64], state: usize) -> bool {
    set[state / 64] & 1 << (state % 64) != 0
}

impl Tree {
    /// Forgets the last search, and begins one over `count` states.
    #[inline]
    pub(super) fn empty_queue(&mut self, count: usize) -> Queue<'_> {
        self.clear(count);
        let Tree { seen, queue, families, length, .. } = self;
        Queue { seen, states: queue, length: 0, family_start: 0, families, final_length: length }
    }

    fn clear(&mut self, count: usize) {
        check_count(count);
        if count > self.costs.len() || self.length.is_none() {
            // The system hands out zeroed memory only when it is touched.
            let table = || vec![0; count].into_iter().map(AtomicU32::new).collect();
            *self = Tree {
                seen: vec![0; count / 64 + 1],
                queue: vec![0; count + 1],
                costs: table(),
                parents: table(),
                ..Tree::default()
            };
        }
        for &state in &self.queue[..self.length.take().unwrap_or(0)] {
            self.seen[state as usize / 64] = 0;
        }
        self.families.clear();
        self.has_tables = AtomicBool::new(false);
    }

    /// The states in the order that they entered the queue.
    pub(super) fn order(&self) -> &[u32] {
        &self.queue[..self.length.unwrap_or(0)]
    }

    /// The steps to `state`, if it has been seen.
    #[inline]
    pub(super) fn cost(&self, state: usize) -> Option<u32> {
        self.need_tables();
        contains(&self.seen, state).then(|| self.costs[state].load(Relaxed))
    }

    /// The parent of a state that has been seen. A start is its own.
    pub(super) fn parent(&self, state: usize) -> usize {
        self.need_tables();
        self.parents[state].load(Relaxed) as usize
    }

    #[inline]
    fn need_tables(&self) {
        if !self.has_tables.load(Acquire) {
            self.fill_tables();
        }
    }

    #[cold]
    fn fill_tables(&self) {
        let mut children = self.queue.iter();
        let mut parents = self.queue.iter();
        // The first family is the starts.
        let mut parent: Option<&u32> = None;
        for &size in &self.families {
            let cost = parent.map_or(0, |&parent| self.costs[parent as usize].load(Relaxed) + 1);
            for child in children.by_ref().take(size.into()) {
                self.costs[*child as usize].store(cost, Relaxed);
                self.parents[*child as usize].store(*parent.unwrap_or(child), Relaxed);
            }
            if size != GOES_ON {
                parent = parents.next();
            }
        }
        self.has_tables.store(true, Release);
    }
}
