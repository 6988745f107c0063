//! Where the cases begin and end: at the end of the input, after a count, or at a mark.

use super::{quoted, Input, Result, Stop};

impl Input<'_> {
    /// The number of the case being read, from 1.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// For an input that opens with its number of cases: call this first in every case.
    ///
    /// It reads the number once. The loop then runs that many cases, and fewer is bad input.
    pub fn case_count(&mut self) -> Result<()> {
        if self.promised_cases.is_some() {
            return Ok(());
        }
        self.promised_cases = Some(self.number("the number of cases", 0..=u64::MAX)?);
        self.check_for_case(true)
    }

    /// Ends the cases with success, at a mark such as `0 0`: `return Err(input.finish())`.
    ///
    /// Anything but zeros after the mark draws a warning.
    pub fn finish(&mut self) -> Stop {
        if let Some(count) = self.promised_cases.filter(|&count| self.case <= count) {
            return self.error(format_args!("{count} cases"), "the mark that ends the input");
        }
        self.ended |= self.interactive;
        while self.skip_whitespace().is_some() {
            let word = self.scan_word();
            if word.value != Some(0) {
                let (text, line) = (quoted(&word.text), word.place.line);
                self.output.report(format_args!(
                    "warning: the input goes on after the last case, with {text} on line {line}"
                ));
                break;
            }
        }
        Stop { message: None }
    }

    #[inline]
    pub(crate) fn next_case(&mut self, keep_blanks: bool) -> Result<()> {
        self.case += 1;
        self.check_for_case(keep_blanks)
    }

    fn check_for_case(&mut self, keep_blanks: bool) -> Result<()> {
        let case = self.case;
        if self.promised_cases.map_or(false, |count| case > count) {
            return Err(self.finish());
        }
        let ended = match (keep_blanks, self.promised_cases) {
            (false, _) => self.skip_whitespace().is_none(),
            (true, None) => self.is_blank_from(0),
            // A case that was promised may be all blanks. If it is missing, reading it says so.
            (true, Some(_)) => false,
        };
        match self.promised_cases {
            Some(count) if ended => Err(self.unexpected(&format_args!("case {case} of {count}"))),
            _ if ended || self.has_failed() => Err(Stop { message: None }),
            _ => Ok(()),
        }
    }
}
