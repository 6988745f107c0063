//! A streaming reader of numbers, words and grids. It reports the line and column of bad input.
//!
//! It accepts any line ends, tabs and Unicode spaces, UTF-8 or UTF-16 with a byte-order mark, and a
//! final Ctrl-Z. It uses a fixed amount of memory, except that [`Input::word`] stores one word.

mod decode;
pub(crate) mod drawing;
mod framing;
mod output;
pub(crate) mod paragraph;
mod place;
mod rows;
mod stop;
mod words;

#[doc(hidden)]
pub use self::output::Output;
pub(crate) use self::place::Place;
pub(crate) use self::rows::Cells;
pub(crate) use self::stop::quoted;
pub use self::stop::{Result, Stop};

use self::decode::Decoder;
use std::io::{self, Read};

/// The number of bytes that one read asks for.
const CAPACITY: usize = 1 << 17;
const CACHE_LINE: usize = 64;
/// Old Windows editors end a file with this character.
const CTRL_Z: char = '\x1a';
/// Replaces bytes that are not valid text.
pub(crate) const NOT_TEXT: char = char::REPLACEMENT_CHARACTER;

/// The input of a program. [`cases::run`](crate::cases::run) passes it to your closure.
///
/// ```
/// let sums = gridcore::cases::run_on("2 3\n40 2", |input| {
///     let first = input.number("the first number", 0..=100)?;
///     let second = input.number("the second number", 0..=100)?;
///     Ok(first + second)
/// });
/// assert_eq!(sums.unwrap(), "5\n42\n");
/// ```
pub struct Input<'a> {
    source: Decoder<'a>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[at..end]`.
    at: usize,
    end: usize,
    /// Whether the source has no more bytes.
    ended: bool,
    /// The place of `buffer[counted]`. Only `place()` updates it, so no hot loop counts lines.
    place: Place,
    counted: usize,
    pub(crate) case: u64,
    /// Where this case began. A drawn grid needs this for the spaces before its first symbol.
    pub(crate) case_start: Place,
    /// The number of cases, if the input began with that number.
    declared_cases: Option<u64>,
    /// The last case in which `end_at_zeros` was called.
    looked_for_zeros_in: u64,
    /// The ASCII characters that end a word, in addition to whitespace.
    pub(crate) separators: &'static str,
    /// Whether the input is a terminal. If so, the program does not wait after the last case.
    pub(crate) interactive: bool,
    pub(crate) failure: Option<io::Error>,
    /// The reader owns the output, so that it can flush the answers before it waits for input.
    pub(crate) output: Output<'a>,
}

impl<'a> Input<'a> {
    #[doc(hidden)]
    pub fn new(source: &'a mut dyn Read, output: Output<'a>) -> Self {
        Input {
            source: Decoder::new(source),
            buffer: vec![0; CACHE_LINE + CAPACITY],
            at: 0,
            end: 0,
            ended: false,
            place: Place::START,
            counted: 0,
            case: 0,
            case_start: Place::START,
            declared_cases: None,
            looked_for_zeros_in: 0,
            separators: "",
            interactive: false,
            failure: None,
            output,
        }
    }

    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.failure.is_some() || self.output.failure.is_some()
    }

    /// The bytes that have arrived and are not yet read.
    #[inline]
    pub(crate) fn unread(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    #[inline]
    pub(crate) fn consume(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub(crate) fn place(&mut self) -> Place {
        self.place.advance(&self.buffer[self.counted..self.at]);
        self.counted = self.at;
        self.place
    }

    /// Waits for more bytes. Returns false if the input has ended, or the buffer is too full.
    #[cold]
    fn refill(&mut self) -> bool {
        let unread = self.end - self.at;
        if self.ended || unread > CAPACITY / 2 {
            return false;
        }
        // The lines of the text that has been read must be counted before it is dropped.
        self.place();
        // Some AMD processors copy several times slower if the target is not cache-line aligned.
        let start = self.buffer.as_ptr().align_offset(CACHE_LINE) % CACHE_LINE;
        self.buffer.copy_within(self.at..self.end, start);
        self.at = start;
        self.counted = start;
        self.end = start + unread;

        self.output.flush();
        let mut count = 0;
        if !self.has_failed() {
            match self.source.read(&mut self.buffer[self.end..start + CAPACITY]) {
                Ok(read) => count = read,
                Err(error) => self.failure = Some(error),
            }
        }
        self.end += count;
        self.ended = count == 0;
        !self.ended
    }

    /// Returns the next character without consuming it. Invalid text appears as [`NOT_TEXT`].
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<char> {
        let is_plain = |byte: u8| byte.is_ascii() && byte as char != CTRL_Z;
        match self.buffer.get(self.at) {
            Some(&byte) if self.at < self.end && is_plain(byte) => Some(byte as char),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Option<char> {
        match self.char_at(0) {
            Some(CTRL_Z) if self.is_blank_from(1) => {
                self.end = self.at;
                None
            }
            next => next,
        }
    }

    /// The character that begins `offset` bytes into the unread text.
    fn char_at(&mut self, offset: usize) -> Option<char> {
        if self.at + offset == self.end && !self.refill() {
            return None;
        }
        // In UTF-8, the number of leading 1 bits in the first byte is the character's length.
        let length = self.buffer[self.at + offset].leading_ones().clamp(1, 4) as usize;
        while self.at + offset + length > self.end && self.refill() {}
        let bytes = &self.buffer[self.at + offset..self.end.min(self.at + offset + length)];
        std::str::from_utf8(bytes).map_or(Some(NOT_TEXT), |text| text.chars().next())
    }

    /// Whether only whitespace and Ctrl-Z follow `offset`. It looks at most half a buffer ahead.
    fn is_blank_from(&mut self, offset: usize) -> bool {
        let end = self.look_past(offset, is_blank);
        self.char_at(end).is_none() && self.ended
    }

    /// The offset of the first character at or after `offset` for which `skipped` is false.
    fn look_past(&mut self, mut offset: usize, skipped: fn(char) -> bool) -> usize {
        while let Some(next) = self.char_at(offset).filter(|&next| skipped(next)) {
            offset += next.len_utf8();
        }
        offset
    }

    /// Skips characters while `skipped` is true, and peeks at the next character.
    #[inline]
    pub(crate) fn skip(&mut self, skipped: impl Fn(char) -> bool) -> Option<char> {
        loop {
            match self.peek() {
                Some(next) if skipped(next) => self.at += next.len_utf8(),
                next => return next,
            }
        }
    }

    #[inline]
    pub(crate) fn skip_whitespace(&mut self) -> Option<char> {
        self.skip(char::is_whitespace)
    }
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == CTRL_Z
}
