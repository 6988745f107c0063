//! Writes long lists of numbers, several times as fast as `write!` does.

use std::fmt::{self, Write};

/// The buffer is flushed when it contains this many bytes.
const FULL: usize = 960;
/// A smaller number has at most 8 digits, so its text fits in a `u64`.
const NINE_DIGITS: u128 = 100_000_000;

/// UTF-8 text that is not yet written.
pub(super) struct Buffer(pub(super) Vec<u8>);

impl Buffer {
    pub(super) fn new() -> Buffer {
        Buffer(Vec::with_capacity(FULL + 64))
    }

    #[inline(always)]
    pub(super) fn push(&mut self, text: &[u8]) {
        self.0.extend_from_slice(text);
    }

    #[inline(always)]
    pub(super) fn push_number(&mut self, number: u128) {
        if number >= NINE_DIGITS {
            return self.push(number.to_string().as_bytes());
        }
        // The last digit comes first. Each new digit goes into the lowest byte, before the others.
        let mut rest = number as u32;
        let mut digits = 0;
        let mut length = self.0.len();
        loop {
            digits = digits << 8 | u64::from(rest % 10) | u64::from(b'0');
            length += 1;
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        // It is faster to copy all 8 bytes and then remove the extra ones.
        self.push(&digits.to_le_bytes());
        self.0.truncate(length);
    }

    #[inline(always)]
    pub(super) fn flush_if_full(&mut self, out: &mut impl Write) -> fmt::Result {
        if self.0.len() < FULL {
            return Ok(());
        }
        self.flush(out)
    }

    #[inline]
    pub(super) fn flush(&mut self, out: &mut impl Write) -> fmt::Result {
        out.write_str(std::str::from_utf8(&self.0).map_err(|_| fmt::Error)?)?;
        self.0.clear();
        Ok(())
    }
}
