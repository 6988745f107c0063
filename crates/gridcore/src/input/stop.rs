//! Why reading stops, and the wording of bad input.

use super::{Input, Place, NOT_TEXT};
use std::fmt::Display;

/// How many characters of a word a message shows.
pub(super) const SHOWN: usize = 24;

/// Why there is no answer to this case: bad input, or the regular end of the cases.
///
/// Pass it on with `?`; the loop over cases knows what to do with it.
#[derive(Debug)]
pub struct Stop {
    /// There is none at the regular end.
    pub(crate) message: Option<String>,
}

/// What reading gives.
pub type Result<T> = std::result::Result<T, Stop>;

/// `text` in quotes, cut short, with nothing in it that a terminal would act on.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(SHOWN).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

impl Input<'_> {
    /// Bad input at the reader's place, for a rule of your own: "expected …, found …".
    pub fn error(&mut self, expected: impl Display, found: impl Display) -> Stop {
        let place = self.place();
        self.error_at(place, &expected, &found)
    }

    #[cold]
    pub(crate) fn error_at(&self, at: Place, expected: &dyn Display, found: &dyn Display) -> Stop {
        let place = format!("line {}, column {} (case {})", at.line, at.column, self.case);
        Stop { message: Some(format!("{place}: expected {expected}, found {found}")) }
    }

    /// Bad input that blames whatever comes next.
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
