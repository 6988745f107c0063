//! Dijkstra's algorithm with a ring of buckets, one for each cost: Dial's algorithm.
//!
//! ```text
//!   cost     7   8   9  10 ...      No price is as large as the ring, so the costs that are
//!   bucket  [a] [ ] [bc] [d]        waiting never lap the present one.
//! ```
//!
//! A cell costs the same from every side, and cells leave the ring cheapest first. So the first
//! visit to a cell is its cheapest: it waits only once, and no table of costs is needed.

use super::{Padded, GOAL};
use crate::fast::floor::Floor;
use crate::fast::queue::Queue;

const BUCKETS: usize = 64;
pub(crate) const MAX_PRICE: u8 = BUCKETS as u8 - 1;
/// The bit of a cell that can still be entered. The bits below it are the cell's price.
const OPEN: u8 = 0x40;

/// The memory of the search.
#[derive(Default)]
pub(crate) struct Dial {
    board: Padded,
    ring: Vec<Queue<u32>>,
}

impl Dial {
    /// The least cost of a goal from `starts`, each with its first cost. `prices` has a byte for
    /// each cell, or is empty if all cost 1.
    pub(crate) fn least_cost(
        &mut self,
        floor: &Floor,
        prices: &[u8],
        starts: impl Iterator<Item = (usize, u8)>,
        goals: impl Iterator<Item = usize>,
    ) -> Option<u64> {
        let board = &mut self.board;
        board.lay_out(floor, OPEN | u8::from(prices.is_empty()));
        let stride = board.stride();
        for (bytes, prices) in board.bytes.chunks_mut(stride).skip(1).zip(prices.chunks(board.cols))
        {
            bytes.iter_mut().zip(prices).for_each(|(byte, price)| *byte |= price);
        }
        self.ring.resize_with(BUCKETS, Queue::default);
        let ring = &mut self.ring[..BUCKETS];
        ring.iter_mut().for_each(|bucket| *bucket = bucket.fresh());
        for (start, cost) in starts {
            // Entering a start from another would cost its price, and more.
            let at = board.index(start);
            board.bytes[at] = 0;
            ring[usize::from(cost)].push(at as u32);
        }
        board.mark(goals, GOAL);

        let bytes = &mut board.bytes[..];
        let mut cost = 0;
        let mut idle_buckets = 0;
        while idle_buckets <= BUCKETS {
            let now = (cost % BUCKETS as u64) as usize;
            while let Some(at) = ring[now].pop_oldest() {
                let at = at as usize;
                if bytes[at] & GOAL != 0 {
                    return Some(cost);
                }
                for to in [at - stride, at + stride, at - 1, at + 1] {
                    let byte = bytes[to];
                    bytes[to] = byte & GOAL;
                    // The flags are multiples of the ring's length, so only the price counts.
                    ring[(now + usize::from(byte)) % BUCKETS].push_if(byte & OPEN != 0, to as u32);
                }
                idle_buckets = 0;
            }
            idle_buckets += 1;
            cost += 1;
        }
        None
    }
}
