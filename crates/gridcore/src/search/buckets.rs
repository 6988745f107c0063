//! A priority queue for costs that never fall: a ring of buckets for the near, a heap for the far.

use super::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub(super) struct Buckets<C: Cost> {
    /// The cost last popped. The ring holds the 64 costs from here on.
    now: C,
    ring: Vec<Vec<u32>>,
    /// A bit for each bucket that holds something.
    filled: u64,
    far: BinaryHeap<Reverse<(C, u32)>>,
}

fn slot(cost: impl Cost) -> u32 {
    (cost.into() % 64) as u32
}

impl<C: Cost> Buckets<C> {
    pub(super) fn fresh(&mut self) -> &mut Self {
        self.ring.resize(64, Vec::new());
        self.ring.iter_mut().for_each(Vec::clear);
        self.far.clear();
        (self.now, self.filled) = (C::default(), 0);
        self
    }

    #[inline]
    pub(super) fn push(&mut self, cost: C, state: u32) {
        if cost - self.now < C::from(64) {
            self.ring[slot(cost) as usize].push(state);
            self.filled |= 1 << slot(cost);
        } else {
            self.far.push(Reverse((cost, state)));
        }
    }

    /// Replaces `batch` by some states of the least cost, and returns that cost.
    pub(super) fn pop_cheapest(&mut self, batch: &mut Vec<u32>) -> Option<C> {
        batch.clear();
        let ahead = self.filled.rotate_right(slot(self.now)).trailing_zeros();
        let near = (self.filled != 0).then(|| self.now + C::from(ahead));
        match self.far.peek() {
            Some(&Reverse((cost, state))) if near.map_or(true, |near| cost < near) => {
                self.far.pop();
                self.now = cost;
                batch.push(state);
            }
            _ => {
                self.now = near?;
                self.filled &= !(1 << slot(self.now));
                std::mem::swap(batch, &mut self.ring[slot(self.now) as usize]);
            }
        }
        Some(self.now)
    }
}
