//! Counts lines and columns, many bytes at a time.

/// A count over this many bytes fits in a `u8`, so the compiler can count 16 bytes at a time.
const CHUNK: usize = 224;

/// A line and a column, counted from 1. A column is a character. LF, CR and CRLF each end a line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
    /// Whether the last byte was a CR. If so, an LF that follows belongs to the same line end.
    after_cr: bool,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1, after_cr: false };

    /// Moves past `bytes`.
    pub(super) fn advance(&mut self, mut bytes: &[u8]) {
        let ends_in_cr = match bytes.last() {
            Some(&last) => last == b'\r',
            None => return,
        };
        let mut breaks = 0;
        let mut any_cr = 0;
        for chunk in bytes.chunks(CHUNK) {
            let mut feeds = 0;
            for &byte in chunk {
                feeds += u8::from(byte == b'\n');
                any_cr |= if byte == b'\r' { u8::MAX } else { 0 };
            }
            breaks += u64::from(feeds);
        }
        if any_cr != 0 {
            let is_lone_cr = |byte, next| (byte == b'\r') & (next != b'\n');
            breaks += count(bytes, &bytes[1..], is_lone_cr) + u64::from(ends_in_cr);
        }
        if breaks > 0 {
            self.line += breaks - u64::from(self.after_cr && bytes[0] == b'\n');
            self.column = 1;
            bytes = bytes.rsplit(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(bytes);
        }
        // In UTF-8, all bytes of a character except the first begin with the bits 10.
        let begins_a_character = |byte: u8, _| byte >> 6 != 0b10;
        self.column += count(bytes, bytes, begins_a_character);
        self.after_cr = ends_in_cr;
    }
}

/// The number of indexes `i` for which `test(first[i], second[i])` is true.
fn count(first: &[u8], second: &[u8], test: impl Fn(u8, u8) -> bool) -> u64 {
    let mut total = 0;
    for (first, second) in first.chunks(CHUNK).zip(second.chunks(CHUNK)) {
        let passed = first.iter().zip(second).map(|(&a, &b)| u8::from(test(a, b)));
        total += u64::from(passed.sum::<u8>());
    }
    total
}
