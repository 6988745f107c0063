//! The fast paths. They know no problem's text, and tests hold each against a plain search.
//!
//! Each file opens with its idea, and with why that is right.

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
