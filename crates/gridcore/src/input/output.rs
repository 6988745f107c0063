//! Answers on their way to standard output, and messages to standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

/// So many bytes of answers are worth a system call.
const FLUSH_AT: usize = 1 << 16;

/// Collects answers, and keeps the first failure to write them.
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
        // There is nowhere left to report this failure.
        let _ = self.messages.write_all(text.as_bytes());
    }

    /// Writes a line that begins with the program's name to standard error.
    pub(crate) fn report(&mut self, message: impl Display) {
        let line = format!("{}: {message}\n", self.program);
        self.show(&line);
    }
}

/// A panic must not lose the answers before it.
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
