//! Random choices that are the same on every machine.

use fastrand::Rng;

/// A number below `count`. Unlike `Rng::usize`, it is the same on 32-bit machines.
pub fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

/// A random item. `items` must not be empty.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[below(rng, items.len())]
}
