//! A hash with one multiplication for every eight bytes. It is several times faster than `std`'s.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// 2<sup>64</sup> divided by the golden ratio: an odd number with no pattern in its bits.
const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;

/// The hash starts from a random seed, so nobody can make a test case in which many states collide.
/// No answer depends on the seed, because nothing iterates over the table.
#[derive(Clone, Copy)]
pub(super) struct Mixer {
    hash: u64,
}

impl Mixer {
    pub(super) fn seeded() -> Self {
        Mixer { hash: RandomState::new().build_hasher().finish() }
    }
}

impl BuildHasher for Mixer {
    type Hasher = Mixer;

    #[inline]
    fn build_hasher(&self) -> Mixer {
        *self
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.hash ^ u64::from_le_bytes(word)) * MULTIPLIER;
            // The low half alone would not depend on the word's high bits.
            self.hash = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.hash
    }
}
