//! A priority queue for costs that never fall: Dial's ring of buckets, with a heap behind it.
//!
//! ```text
//!   cost    62  63  64  65 ...         The 64 costs from the present one on have a bucket each.
//!   bucket  62  63   0   1 ...         Dearer states wait in the heap.
//! ```

use super::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BUCKETS: u32 = u64::BITS;

pub(super) struct Buckets<C: Cost> {
    /// The cost last popped.
    now: C,
    /// States of that cost, and how many of them have been popped.
    batch: Vec<u32>,
    popped: usize,
    ring: Vec<Vec<u32>>,
    /// A bit for each bucket that holds something.
    filled: u64,
    far: BinaryHeap<Reverse<(C, u32)>>,
    /// If more than so many would wait in the heap, the queue gives up and pops no further batch.
    pub(super) most_far: usize,
    pub(super) gave_up: bool,
}

fn bucket(cost: impl Cost) -> u32 {
    (cost.into() % u128::from(BUCKETS)) as u32
}

impl<C: Cost> Default for Buckets<C> {
    fn default() -> Self {
        let ring = vec![Vec::new(); BUCKETS as usize];
        Buckets {
            now: C::from(0),
            batch: Vec::new(),
            popped: 0,
            ring,
            filled: 0,
            far: BinaryHeap::new(),
            most_far: usize::MAX,
            gave_up: false,
        }
    }
}

impl<C: Cost> Buckets<C> {
    /// Hands each waiting state to `take`, and starts again from cost 0.
    pub(super) fn drain(&mut self, mut take: impl FnMut(u32)) {
        for states in self.ring.iter_mut().chain([&mut self.batch]) {
            states.drain(..).for_each(&mut take);
        }
        self.far.drain().for_each(|Reverse((_, state))| take(state));
        self.now = C::from(0);
        self.popped = 0;
        self.filled = 0;
        self.gave_up = false;
    }

    #[inline]
    pub(super) fn push(&mut self, cost: C, state: u32) {
        if cost - self.now < C::from(BUCKETS) {
            self.ring[bucket(cost) as usize].push(state);
            self.filled |= 1 << bucket(cost);
        } else if self.far.len() < self.most_far {
            self.far.push(Reverse((cost, state)));
        } else {
            self.gave_up = true;
        }
    }

    /// A state of the least cost, with that cost.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u32, C)> {
        if self.popped == self.batch.len() {
            self.next_batch()?;
        }
        self.popped += 1;
        Some((self.batch[self.popped - 1], self.now))
    }

    fn next_batch(&mut self) -> Option<()> {
        self.batch.clear();
        self.popped = 0;
        let empty_ahead = self.filled.rotate_right(bucket(self.now)).trailing_zeros();
        let near = (self.filled != 0).then(|| self.now + C::from(empty_ahead));
        match self.far.peek() {
            _ if self.gave_up => return None,
            Some(&Reverse((cost, state))) if near.map_or(true, |near| cost < near) => {
                self.far.pop();
                self.now = cost;
                self.batch.push(state);
            }
            _ => {
                self.now = near?;
                self.filled &= !(1 << bucket(self.now));
                std::mem::swap(&mut self.batch, &mut self.ring[bucket(self.now) as usize]);
            }
        }
        Some(())
    }
}
