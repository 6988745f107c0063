//! Lines and columns, counted in bulk.

/// A line and a column, from 1. A column is a character; LF, CR and CRLF each end a line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
    after_cr: bool,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1, after_cr: false };

    pub(super) fn advance(&mut self, mut bytes: &[u8]) {
        let last = match bytes.last() {
            Some(&last) => last,
            None => return,
        };
        // Sums that fit in a byte let the compiler count sixteen bytes at a time.
        let (mut breaks, mut returns) = (0, 0);
        for chunk in bytes.chunks(224) {
            let mut feeds = 0;
            for &byte in chunk {
                feeds += u8::from(byte == b'\n');
                returns |= if byte == b'\r' { 0xff } else { 0u8 };
            }
            breaks += u64::from(feeds);
        }
        if returns != 0 {
            breaks += count(bytes, &bytes[1..], |byte, next| (byte == b'\r') & (next != b'\n'));
            breaks += u64::from(last == b'\r');
        }
        if breaks > 0 {
            self.line += breaks - u64::from(self.after_cr && bytes[0] == b'\n');
            self.column = 1;
            bytes = bytes.rsplit(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(bytes);
        }
        self.column += count(bytes, bytes, |byte, _| byte & 0xc0 != 0x80);
        self.after_cr = last == b'\r';
    }
}

/// How many bytes of `first` pass the test, each beside the same byte of `second`.
fn count(first: &[u8], second: &[u8], test: impl Fn(u8, u8) -> bool) -> u64 {
    let sum = |(a, b): (&[u8], &[u8])| {
        u64::from(a.iter().zip(b).map(|(&a, &b)| u8::from(test(a, b))).sum::<u8>())
    };
    first.chunks(224).zip(second.chunks(224)).map(sum).sum()
}
