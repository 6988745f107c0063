//! One streaming reader for numbers, words and grids, which reports bad input by its place.
//!
//! It takes any line ends, tabs and Unicode blanks, UTF-8 or UTF-16 with a byte-order mark, and a
//! final Ctrl-Z. Its memory does not depend on the input.

mod decode;
mod framing;
mod place;
mod rows;
mod stop;
mod words;

pub(crate) use self::place::Place;
pub(crate) use self::rows::Cells;
pub(crate) use self::stop::quoted;
pub use self::stop::{Result, Stop};

use self::decode::Decoder;
use crate::output::Output;
use std::io::{self, Read};

const CAPACITY: usize = 1 << 17;
const CACHE_LINE: usize = 64;
const CTRL_Z: u8 = 0x1a;

/// The input of a program, as [`cases::run`](crate::cases::run) hands it out.
pub struct Input<'a> {
    source: Decoder<'a>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[at..end]`.
    at: usize,
    end: usize,
    ended: bool,
    /// The place of `buffer[counted]`. It catches up only when asked, so no hot loop counts lines.
    place: Place,
    counted: usize,
    case: u64,
    promised_cases: Option<u64>,
    /// Whether someone may be typing, who should not be kept waiting after the last case.
    pub(crate) interactive: bool,
    pub(crate) failure: Option<io::Error>,
    /// The reader holds the answers, to flush them before it blocks.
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
            promised_cases: None,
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

    /// Waits for more bytes. False if none will come, or there is no room for them.
    #[cold]
    fn refill(&mut self) -> bool {
        if self.ended || self.end - self.at > CAPACITY / 2 {
            return false;
        }
        self.place();
        // Some AMD processors copy several times slower to where the allocator puts a large buffer.
        let start = (self.buffer.as_ptr() as usize).wrapping_neg() % CACHE_LINE;
        self.buffer.copy_within(self.at..self.end, start);
        (self.end, self.at, self.counted) = (start + self.end - self.at, start, start);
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

    /// The next character, left unread. What is not valid text appears as U+FFFD.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<char> {
        match self.buffer.get(self.at) {
            Some(&byte) if self.at < self.end && byte < 128 && byte != CTRL_Z => Some(byte as char),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Option<char> {
        match self.char_at(0) {
            Some('\x1a') if self.is_blank_from(1) => {
                self.end = self.at;
                None
            }
            next => next,
        }
    }

    fn char_at(&mut self, offset: usize) -> Option<char> {
        if self.at + offset == self.end && !self.refill() {
            return None;
        }
        let length = self.buffer[self.at + offset].leading_ones().clamp(1, 4) as usize;
        while self.at + offset + length > self.end && self.refill() {}
        let bytes = &self.buffer[self.at + offset..self.end.min(self.at + offset + length)];
        Some(std::str::from_utf8(bytes).ok().and_then(|s| s.chars().next()).unwrap_or('\u{fffd}'))
    }

    /// Looks ahead, as far as the buffer allows, for anything but whitespace and Ctrl-Z.
    fn is_blank_from(&mut self, mut offset: usize) -> bool {
        while let Some(next) = self.char_at(offset) {
            if !next.is_whitespace() && next != '\x1a' {
                return false;
            }
            offset += next.len_utf8();
        }
        self.ended
    }

    /// Skips the characters that `skipped` accepts, and peeks at the next.
    #[inline]
    fn skip(&mut self, skipped: impl Fn(char) -> bool) -> Option<char> {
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
