//! The fast paths. They know no problem's input format, and tests compare each with a plain search.
//!
//! Each file starts with its idea, and with the reason why the idea is correct.

pub mod corridors;
pub mod floor;
pub(crate) mod queue;
pub mod rolling;
pub(crate) mod tiles;
pub(crate) mod union_find;
pub mod values;
pub mod walls;

#[inline]
fn without_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}
