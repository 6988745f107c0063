//! A number as its decimal digits, one digit in each byte: binary-coded decimal.
//!
//! ```text
//!   the text "345"     33 34 35      clear the high half of each byte, and that is the value
//!   its value          03 04 05
//! ```
//!
//! A more significant digit is in a higher byte. So values compare in the same way as the numbers,
//! and decoding needs no multiplication. The ninth digit shares the top byte with the eighth digit.

use crate::fast::floor::word;

/// The largest value of a cell.
pub const MAX_VALUE: u32 = 999_999_999;
/// The digits of the largest value.
pub(super) const MAX_DIGITS: usize = 9;
/// In each byte, the bit that all ASCII digits have and whitespace lacks.
pub(super) const DIGIT_FLAGS: u64 = 0x1010_1010_1010_1010;
const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
/// The bit at which each digit begins, units first.
const PLACES: [u32; MAX_DIGITS] = [0, 8, 16, 24, 32, 40, 48, 56, 60];

/// A number that is quick to take from text, and to compare.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u64);

impl Value {
    pub(super) fn new(mut number: u32) -> Value {
        let mut digits = 0;
        for place in PLACES {
            digits |= u64::from(number % 10) << place;
            number /= 10;
        }
        Value(digits)
    }

    /// The number that ends at the ninth byte of `text`. All nine bytes are digits or whitespace.
    #[inline]
    pub(super) fn from_text(text: &[u8]) -> Value {
        let last_eight = word(&text[1..]).swap_bytes();
        let digits = last_eight & LOW_HALVES;
        let blanks = !last_eight & DIGIT_FLAGS;
        if blanks == 0 {
            let ninth = text[0].saturating_sub(b'0');
            return Value(digits | u64::from(ninth) << PLACES[8]);
        }
        // The lowest whitespace byte is just before the number. Its flag is the fifth bit of the
        // byte.
        let up_to_the_flag = blanks ^ (blanks - 1);
        Value(digits & up_to_the_flag >> 5)
    }

    /// The number itself.
    pub fn number(self) -> u32 {
        let digits = PLACES.iter().rev().map(|place| (self.0 >> place & 0xf) as u32);
        digits.fold(0, |number, digit| number * 10 + digit)
    }
}
