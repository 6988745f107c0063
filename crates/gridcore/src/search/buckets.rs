//! A priority queue for Dijkstra's algorithm, where no item costs less than the last popped item.
//! It is a ring of buckets (Dial's algorithm), and a heap for the items that do not fit in the
//! ring.
//!
//! ```text
//!   cost    62  63  64  65 ...         The 64 costs from the present one on have a bucket each.
//!   bucket  62  63   0   1 ...         Costlier items wait in the heap.
//! ```

use super::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) const BUCKETS: u32 = u64::BITS;
/// An emptied bucket keeps room for this many items. If it kept all its room, memory would grow
/// with the number of buckets and of searches.
const ROOM_KEPT: usize = 1024;

pub(crate) struct Buckets<C: Cost, T = u32> {
    /// The cost of the last popped item.
    now: C,
    /// Items of that cost, and how many of them have been popped.
    batch: Vec<T>,
    popped: usize,
    ring: [Vec<T>; BUCKETS as usize],
    /// A bit for each bucket that holds something.
    filled: u64,
    far: BinaryHeap<Reverse<(C, T)>>,
}

fn bucket(cost: impl Cost) -> u32 {
    (cost.to_u128() % u128::from(BUCKETS)) as u32
}

impl<C: Cost, T: Ord> Default for Buckets<C, T> {
    fn default() -> Self {
        Buckets {
            now: C::from_u32(0),
            batch: Vec::new(),
            popped: 0,
            ring: std::array::from_fn(|_| Vec::new()),
            filled: 0,
            far: BinaryHeap::new(),
        }
    }
}

impl<C: Cost, T: Copy + Ord> Buckets<C, T> {
    /// Passes each waiting item to `take`, and starts again from cost 0.
    pub(crate) fn drain(&mut self, mut take: impl FnMut(T)) {
        for items in self.ring.iter_mut().chain([&mut self.batch]) {
            items.drain(..).for_each(&mut take);
            items.shrink_to(ROOM_KEPT);
        }
        self.far.drain().for_each(|Reverse((_, item))| take(item));
        self.now = C::from_u32(0);
        self.popped = 0;
        self.filled = 0;
    }

    #[inline]
    pub(crate) fn push(&mut self, cost: C, item: T) {
        self.push_later([(cost - self.now, item)]);
    }

    /// Pushes items. Each item comes with how much more it costs than the last popped item.
    #[inline(always)]
    pub(crate) fn push_later(&mut self, items: impl IntoIterator<Item = (C, T)>) {
        // The compiler can keep local copies in registers.
        let now = self.now;
        let mut filled = self.filled;
        for (more, item) in items {
            if more < C::from_u32(BUCKETS) {
                self.ring[bucket(now + more) as usize].push(item);
                filled |= 1 << bucket(now + more);
            } else {
                self.push_far(now + more, item);
            }
        }
        self.filled = filled;
    }

    /// If `is_wanted`, pushes an item that costs `more` than the last popped item. `more` must be
    /// below [`BUCKETS`]. There is no branch on `is_wanted` for the processor to predict.
    #[inline(always)]
    pub(super) fn push_near_if(&mut self, is_wanted: bool, more: u32, item: T) {
        let place = (bucket(self.now) + more) % BUCKETS;
        let items = &mut self.ring[place as usize];
        let length = items.len() + usize::from(is_wanted);
        items.push(item);
        items.truncate(length);
        self.filled |= u64::from(is_wanted) << place;
    }

    #[cold]
    #[inline(never)]
    fn push_far(&mut self, cost: C, item: T) {
        self.far.push(Reverse((cost, item)));
    }

    /// How many items wait in the heap.
    pub(crate) fn far_count(&self) -> usize {
        self.far.len()
    }

    /// An item of the least cost, with that cost.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(T, C)> {
        if self.popped == self.batch.len() {
            self.pop_batch()?;
            self.popped = 0;
        }
        self.popped += 1;
        Some((self.batch[self.popped - 1], self.now))
    }

    /// The items of the least cost, with that cost.
    #[inline]
    pub(crate) fn pop_batch(&mut self) -> Option<(&[T], C)> {
        let empty_ahead = self.filled.rotate_right(bucket(self.now)).trailing_zeros();
        let near = (self.filled != 0).then(|| self.now + C::from_u32(empty_ahead));
        let far = self.far.peek().map(|&Reverse((cost, _))| cost);
        let least = near.into_iter().chain(far).min()?;
        if least > self.now {
            self.ring[bucket(self.now) as usize].shrink_to(ROOM_KEPT);
        }
        self.now = least;

        self.batch.clear();
        std::mem::swap(&mut self.batch, &mut self.ring[bucket(self.now) as usize]);
        self.filled &= !(1 << bucket(self.now));
        while let Some(&Reverse((cost, item))) = self.far.peek() {
            if cost > self.now {
                break;
            }
            self.batch.push(item);
            self.far.pop();
        }
        self.popped = self.batch.len();
        Some((&self.batch, self.now))
    }
}
