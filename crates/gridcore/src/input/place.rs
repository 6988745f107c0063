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
        let (mut feeds, mut returns) = (0, 0);
        // Sums that fit in a byte let the compiler count sixteen bytes at a time.
        for chunk in bytes.chunks(192) {
            let (mut more_feeds, mut more_returns) = (0u8, 0u8);
            for &byte in chunk {
                more_feeds += u8::from(byte == b'\n');
                more_returns += u8::from(byte == b'\r');
            }
            feeds += u64::from(more_feeds);
            returns += u64::from(more_returns);
        }
        let mut pairs = u64::from(self.after_cr && bytes[0] == b'\n');
        if returns > 0 {
            pairs += count_pairs(bytes, &bytes[1..], |a, b| (a == b'\r') & (b == b'\n'));
        }
        if feeds + returns > 0 {
            self.line += feeds + returns - pairs;
            self.column = 1;
            bytes = bytes.rsplit(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(bytes);
        }
        self.column += count_pairs(bytes, bytes, |byte, _| byte & 0xc0 != 0x80);
        self.after_cr = last == b'\r';
    }
}

fn count_pairs(first: &[u8], second: &[u8], test: impl Fn(u8, u8) -> bool) -> u64 {
    let count = |(a, b): (&[u8], &[u8])| {
        u64::from(a.iter().zip(b).map(|(&a, &b)| u8::from(test(a, b))).sum::<u8>())
    };
    first.chunks(192).zip(second.chunks(192)).map(count).sum()
}
