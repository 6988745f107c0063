//! Numbers and other words.

use super::stop::SHOWN;
use super::{quoted, Input, Place, Result, NOT_TEXT};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The most bytes in a word. Without this limit, an input with no whitespace could fill the memory.
const LONGEST_WORD: usize = 1 << 26;
/// Only this many bytes of a number's text are kept. That is more than a message shows.
pub(super) const KEPT_OF_A_NUMBER: usize = 4096;
/// A number with this many characters cannot overflow an `i64`.
const SHORT_NUMBER: usize = 18;
/// A larger absolute value is stored as this value. Both are bad input.
const BEYOND_64_BITS: i128 = 1 << 65;

pub(crate) struct Word {
    pub(crate) place: Place,
    pub(crate) text: String,
    /// Its value, if it is a whole number.
    pub(crate) value: Option<i128>,
}

impl Input<'_> {
    /// Reads a whole number of any integer type, after any whitespace.
    ///
    /// `what` is its name in an error, such as "the time limit". A sign and leading zeros are fine.
    ///
    /// # Errors
    /// If the next word is missing, is not a number, needs over 64 bits, or is outside `range`.
    #[inline]
    pub fn number<T>(&mut self, what: impl Display, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        match self.usual_number(&range) {
            Some(number) => Ok(number),
            None => self.any_number(&what, range, &""),
        }
    }

    /// Reads a size. If the size is too large, the message gives `max_cells` as the reason.
    #[inline]
    pub(crate) fn size(
        &mut self,
        what: &str,
        range: RangeInclusive<usize>,
        max_cells: usize,
    ) -> Result<usize> {
        match self.usual_number(&range) {
            Some(size) => Ok(size),
            None => self.any_number(
                &what,
                range,
                &format_args!(" (a board has at most {max_cells} cells)"),
            ),
        }
    }

    /// Reads a word, and converts it with `parse`. `what` names the word in an error message.
    ///
    /// # Errors
    /// If the word is missing or longer than 64 MiB, or if `parse` returns `None`.
    pub fn word<T>(&mut self, what: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        let Word { place, text, .. } = self.next_word(&what, LONGEST_WORD)?;
        if text.len() > LONGEST_WORD {
            return Err(self.error_at(place, &what, &"a word of more than 64 MiB"));
        }
        parse(&text).ok_or_else(|| self.error_at(place, &what, &quoted(&text)))
    }

    /// Calls `read` `count` times, and returns the results.
    ///
    /// ```
    /// let totals = gridcore::cases::run_on("3  10 20 12", |input| {
    ///     let count = input.number("the number of coins", 0..=100)?;
    ///     let coins = input.list(count, |input| input.number("a coin", 1..=50))?;
    ///     Ok(coins.iter().sum::<u32>())
    /// });
    /// assert_eq!(totals.unwrap(), "42\n");
    /// ```
    ///
    /// # Errors
    /// The first error that `read` returns.
    pub fn list<T>(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        // No memory is reserved, because a wrong `count` in the input could be huge.
        let mut items = Vec::new();
        for _ in 0..count {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// Peeks at a short number that is completely in the buffer. Returns its value and its length.
    #[inline]
    pub(crate) fn short_number(&mut self) -> Option<(i64, usize)> {
        self.skip_whitespace();
        let text = self.unread();
        let sign = usize::from(matches!(text.first(), Some(b'-' | b'+')));
        let mut value = 0;
        let mut length = sign;
        while length < SHORT_NUMBER && text.get(length)?.is_ascii_digit() {
            value = value * 10 + i64::from(text[length] - b'0');
            length += 1;
        }
        let next = text.get(length)?;
        let whole = length > sign
            && (next.is_ascii_whitespace() || self.separators.bytes().any(|byte| byte == *next));
        whole.then_some((if text[0] == b'-' { -value } else { value }, length))
    }

    /// The fast way to read a number. If it returns `None`, the number is still unread.
    #[inline]
    fn usual_number<T: TryFrom<i128> + PartialOrd>(
        &mut self,
        range: &RangeInclusive<T>,
    ) -> Option<T> {
        let (value, length) = self.short_number()?;
        let value = T::try_from(value.into()).ok().filter(|value| range.contains(value))?;
        self.at += length;
        Some(value)
    }

    /// The slow way, which handles every case. In a message, `why` explains the upper limit.
    #[cold]
    fn any_number<T>(
        &mut self,
        what: &dyn Display,
        range: RangeInclusive<T>,
        why: &dyn Display,
    ) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let word = self.next_word(what, KEPT_OF_A_NUMBER)?;
        let expected = match word.value {
            None => what.to_string(),
            Some(value) if value < i64::MIN.into() || value > u64::MAX.into() => {
                format!("{what} that fits in 64 bits")
            }
            Some(value) => match T::try_from(value) {
                Ok(value) if range.contains(&value) => return Ok(value),
                _ if value > 0 => format!("{what} from {} to {}{why}", range.start(), range.end()),
                _ => format!("{what} from {} to {}", range.start(), range.end()),
            },
        };
        Err(self.error_at(word.place, &expected, &quoted(&word.text)))
    }

    fn next_word(&mut self, what: &dyn Display, most_kept: usize) -> Result<Word> {
        match self.skip_whitespace() {
            None | Some(NOT_TEXT) => Err(self.unexpected(what)),
            Some(_) => Ok(self.scan_word(most_kept)),
        }
    }

    /// Reads up to the next whitespace or separator. Keeps at most one character past `most_kept`.
    pub(crate) fn scan_word(&mut self, most_kept: usize) -> Word {
        let place = self.place();
        let mut text = String::with_capacity(SHOWN);
        let mut magnitude = 0i128;
        let mut has_digits = false;
        let mut is_number = true;
        while let Some(next) = self.peek() {
            if next.is_whitespace() || self.separators.contains(next) {
                break;
            }
            match next.to_digit(10) {
                Some(digit) => {
                    magnitude = (magnitude * 10 + i128::from(digit)).min(BEYOND_64_BITS);
                    has_digits = true;
                }
                None => is_number &= text.is_empty() && (next == '+' || next == '-'),
            }
            if text.len() <= most_kept {
                text.push(next);
            } else if !is_number || magnitude == BEYOND_64_BITS {
                break; // The word is already bad input, and it may never end.
            }
            self.at += if next == NOT_TEXT { 1 } else { next.len_utf8() };
        }
        let value = if text.starts_with('-') { -magnitude } else { magnitude };
        Word { place, text, value: (is_number && has_digits).then_some(value) }
    }
}
