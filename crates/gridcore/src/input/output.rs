//! Writes answers to standard output through a buffer, and messages to standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

/// The answers are written when the buffer contains this many bytes.
const FLUSH_AT: usize = 1 << 16;

/// Collects answers. If a write fails, it keeps the first error.
pub struct Output<'a> {
    program: &'a str,
    answers: &'a mut dyn Write,
    messages: &'a mut dyn Write,
    pending: String,
    pub(crate) failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    /// Each message will begin with the name `program`.
    pub fn new(program: &'a str, answers: &'a mut dyn Write, messages: &'a mut dyn Write) -> Self {
        Output { program, answers, messages, pending: String::new(), failure: None }
    }

    pub(crate) fn flush(&mut self) {
        if !self.pending.is_empty() && self.failure.is_none() {
            let written = self.answers.write_all(self.pending.as_bytes());
            self.failure = written.and_then(|()| self.answers.flush()).err();
        }
        self.pending.clear();
    }

    /// Writes `text` to standard error, after the answers so far.
    pub(crate) fn show(&mut self, text: &str) {
        self.flush();
        // If standard error fails, there is no other way to report the failure.
        let _ = self.messages.write_all(text.as_bytes());
    }

    /// Writes a line that begins with the program's name to standard error.
    pub(crate) fn report(&mut self, message: impl Display) {
        let line = format!("{}: {message}\n", self.program);
        self.show(&line);
    }
}

/// After a panic, the answers of the earlier cases must still be written.
impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

impl fmt::Write for Output<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.pending.push_str(text);
        if self.pending.len() >= FLUSH_AT {
            self.flush();
        }
        self.failure.as_ref().map_or(Ok(()), |_| Err(fmt::Error))
    }
}
