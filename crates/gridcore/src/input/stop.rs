//! The error type of reading, and the messages about bad input.

use super::{Input, Place, NOT_TEXT};
use std::fmt::Display;

/// How many characters of a word a message shows.
pub(super) const SHOWN: usize = 24;

/// Why this case has no answer: the input is bad, or the cases have ended normally.
///
/// Return it with `?`. The loop over the cases then prints the message, or ends with success.
#[derive(Debug)]
pub struct Stop {
    /// `None` if the cases have ended normally.
    pub(crate) message: Option<String>,
}

/// The result of every function that reads input.
pub type Result<T> = std::result::Result<T, Stop>;

/// `text` in quotes, with control characters escaped. A long text is cut short.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(SHOWN).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

impl Input<'_> {
    /// Makes an error for a check of your own: the current place, then "expected …, found …".
    pub fn error(&mut self, expected: impl Display, found: impl Display) -> Stop {
        let place = self.place();
        self.error_at(place, &expected, &found)
    }

    #[cold]
    pub(crate) fn error_at(&self, at: Place, expected: &dyn Display, found: &dyn Display) -> Stop {
        let place = format!("line {}, column {} (case {})", at.line, at.column, self.case);
        Stop { message: Some(format!("{place}: expected {expected}, found {found}")) }
    }

    /// Makes an error that shows the next character as what was found.
    #[cold]
    pub(crate) fn unexpected(&mut self, expected: &dyn Display) -> Stop {
        let found = match self.peek() {
            None => "the end of the input".into(),
            Some('\n' | '\r') => "the end of the line".into(),
            Some(NOT_TEXT) => "bytes that are not UTF-8".into(),
            Some(next) => quoted(&next.to_string()),
        };
        self.error(expected, found)
    }

    pub(crate) fn warn(&mut self, message: impl Display) {
        let case = self.case;
        self.output.report(format_args!("warning (case {case}): {message}"));
    }
}
