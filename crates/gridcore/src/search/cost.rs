//! The integer types for prices and costs.

use std::convert::{TryFrom, TryInto};
use std::fmt::Display;
use std::ops::{Add, Mul, Sub};

/// An integer type for a price (an edge weight), or for a cost, which is a sum of prices.
///
/// | In | a price is | a cost is |
/// |---|---|---|
/// | [`bfs`](super::bfs()) and [`dijkstra`](super::dijkstra()) | of any such type | a `u64` |
/// | `Search::new()` and [`hashed`](super::hashed) | a `u64` | a `u64` |
/// | `Search::<C>::new()` | a `C` | a `C` |
///
/// ```
/// use gridcore::prelude::*;
///
/// let tolls: [i32; 3] = [2_000_000_000; 3];
/// let cost = dijkstra(4, [(0, 0)], |n| n == 3, |n, next| next.push(n + 1, tolls[n]));
/// assert_eq!(cost, Some(6_000_000_000));
/// ```
///
/// A search panics if a price is negative, or if a cost reaches the largest number of its type.
///
/// Rust makes a number an `i32` if nothing says what its type is. The search adds such prices
/// correctly, but your own `a * b` may overflow. So give large numbers a type, such as `u64`.
pub trait Cost:
    Copy
    + Ord
    + Default
    + Display
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + TryFrom<u128>
    + TryInto<u128>
{
    /// The largest value of the type. Every cost must be less.
    const MAX: Self;

    /// `number` must fit in this type.
    #[doc(hidden)]
    #[inline]
    fn from_u32(number: u32) -> Self {
        Self::try_from(number.into()).unwrap_or(Self::MAX)
    }

    /// A negative number becomes `u128::MAX`.
    #[doc(hidden)]
    #[inline]
    fn to_u128(self) -> u128 {
        self.try_into().unwrap_or(u128::MAX)
    }
}

impl Cost for u8 {
    const MAX: Self = u8::MAX;
}

impl Cost for u16 {
    const MAX: Self = u16::MAX;
}

impl Cost for u32 {
    const MAX: Self = u32::MAX;
}

impl Cost for u64 {
    const MAX: Self = u64::MAX;
}

impl Cost for u128 {
    const MAX: Self = u128::MAX;
}

impl Cost for usize {
    const MAX: Self = usize::MAX;
}

impl Cost for i32 {
    const MAX: Self = i32::MAX;
}

impl Cost for i64 {
    const MAX: Self = i64::MAX;
}

impl Cost for isize {
    const MAX: Self = isize::MAX;
}

/// The cost of a route that costs `cost`, after one more step for `price`.
#[inline]
#[track_caller]
pub(super) fn sum<C: Cost>(cost: C, price: impl Cost) -> C {
    match C::try_from(price.to_u128()) {
        Ok(price) if price < C::MAX - cost => cost + price,
        _ => refuse(cost, price),
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn refuse<C: Cost, P: Cost>(cost: C, price: P) -> ! {
    assert!(price >= P::default(), "a price is negative: {}", price);
    panic!("the cost overflows: {} + {} is not below {}", cost, price, C::MAX)
}
