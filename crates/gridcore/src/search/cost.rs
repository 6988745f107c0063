//! The integer types for costs.

use std::ops::{Add, Mul, Sub};

/// An unsigned integer type for costs: `u32`, `usize`, `u64` or `u128`.
#[doc(hidden)]
pub trait Cost:
    Copy + Ord + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// The largest value of the type. Every cost must be less.
    const MAX: Self;

    // `usize` has neither `From<u32>` nor `Into<u128>`.
    fn from_u32(number: u32) -> Self;

    fn to_u128(self) -> u128;
}

impl Cost for u32 {
    const MAX: Self = u32::MAX;

    #[inline]
    fn from_u32(number: u32) -> Self {
        number
    }

    #[inline]
    fn to_u128(self) -> u128 {
        self.into()
    }
}

impl Cost for usize {
    const MAX: Self = usize::MAX;

    #[inline]
    fn from_u32(number: u32) -> Self {
        number as usize
    }

    #[inline]
    fn to_u128(self) -> u128 {
        self as u128
    }
}

impl Cost for u64 {
    const MAX: Self = u64::MAX;

    #[inline]
    fn from_u32(number: u32) -> Self {
        number.into()
    }

    #[inline]
    fn to_u128(self) -> u128 {
        self.into()
    }
}

impl Cost for u128 {
    const MAX: Self = u128::MAX;

    #[inline]
    fn from_u32(number: u32) -> Self {
        number.into()
    }

    #[inline]
    fn to_u128(self) -> u128 {
        self
    }
}

#[inline]
pub(super) fn sum<C: Cost>(cost: C, price: C) -> C {
    if price >= C::MAX - cost {
        overflow(cost.to_u128(), price.to_u128(), C::MAX.to_u128());
    }
    cost + price
}

#[cold]
#[inline(never)]
fn overflow(cost: u128, price: u128, limit: u128) -> ! {
    panic!("the cost overflows: {} + {} is not below {}", cost, price, limit)
}
