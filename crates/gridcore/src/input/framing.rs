//! Where the cases end: at the end of the input, after a given number of cases, or at an end mark.

use super::words::KEPT_OF_A_NUMBER;
use super::{is_blank, quoted, Input, Result, Stop};

impl Input<'_> {
    /// The number of the current case, counted from 1.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// For an input that begins with the number of cases. Call this first in every case.
    ///
    /// It reads the number once. The loop then runs that many cases. Fewer cases are bad input.
    pub fn case_count(&mut self) -> Result<()> {
        if self.declared_cases.is_some() {
            return Ok(());
        }
        self.declared_cases = Some(self.number("the number of cases", 0..=u64::MAX)?);
        self.check_for_case(true)
    }

    /// For an input that ends with `count` zeros, such as `0 0`. Call this first in every case.
    ///
    /// If `count` zeros come next, it ends the cases with success. Otherwise it reads nothing.
    ///
    /// In your own loop, write `while input.end_at_zeros(2).is_ok()`. Do not use `?` there: the
    /// closure would return without its answers, and you would get an error message.
    ///
    /// ```
    /// use gridcore::grid::Size;
    ///
    /// let areas = gridcore::cases::run_on("2 3  4 5  0 0", |input| {
    ///     input.end_at_zeros(2)?;
    ///     Ok(Size::read(input, 100)?.cells())
    /// });
    /// assert_eq!(areas.unwrap(), "6\n20\n");
    /// ```
    pub fn end_at_zeros(&mut self, count: usize) -> Result<()> {
        let is_in_own_loop = self.looked_for_zeros_in == self.case;
        self.looked_for_zeros_in = self.case;
        let mut ahead = 0;
        for _ in 0..count {
            ahead = self.look_past(ahead, char::is_whitespace);
            ahead += usize::from(matches!(self.char_at(ahead), Some('+' | '-')));
            let digits = ahead;
            ahead = self.look_past(digits, |next| next == '0');
            if ahead == digits || !self.char_at(ahead).map_or(true, is_blank) {
                return Ok(());
            }
        }
        let stop = self.finish();
        Err(if is_in_own_loop { self.without_answers(stop) } else { stop })
    }

    /// Makes a normal end an error. This is for a closure that ended before it returned answers.
    pub(crate) fn without_answers(&mut self, stop: Stop) -> Stop {
        match stop.message {
            Some(_) => stop,
            None => self.error(
                "the closure to return its answers",
                "? or Err at the end mark; use break to leave your loop",
            ),
        }
    }

    /// Whether only whitespace is left. It reads nothing.
    ///
    /// Use it to read a list that continues to the end of the input. Do not use `while let Ok(…)`
    /// for that, because it would treat bad input as the end of the list.
    ///
    /// ```
    /// let doubled = gridcore::cases::run_once_on("1 2\n3\n", |input| {
    ///     let mut answers = Vec::new();
    ///     while !input.has_ended() {
    ///         answers.push(2 * input.number("a number", 0..=9)?);
    ///     }
    ///     Ok(answers)
    /// });
    /// assert_eq!(doubled.unwrap(), "2\n4\n6\n");
    /// ```
    pub fn has_ended(&mut self) -> bool {
        self.is_blank_from(0)
    }

    /// Ends the cases with success. At your own end mark, write `return Err(input.finish())`.
    ///
    /// It prints a warning if anything other than zeros follows the mark. Inside
    /// [`run_once`](crate::cases::run_once), leave your loop and return the answers instead.
    pub fn finish(&mut self) -> Stop {
        if let Some(count) = self.declared_cases.filter(|&count| self.case <= count) {
            return self.error(format_args!("{count} cases"), "the mark that ends the input");
        }
        // At a terminal, check only the text that has already arrived, and do not wait for more.
        self.ended |= self.interactive;
        while self.skip_whitespace().is_some() {
            let word = self.scan_word(KEPT_OF_A_NUMBER);
            if word.value != Some(0) {
                let text = quoted(&word.text);
                let line = word.place.line;
                self.output.report(format_args!(
                    "warning: the input continues after the last case, with {text} on line {line}"
                ));
                break;
            }
        }
        Stop { message: None }
    }

    /// Starts the next case, or returns a [`Stop`] if there is no next case.
    #[inline]
    pub(crate) fn next_case(&mut self, keep_blanks: bool) -> Result<()> {
        self.case += 1;
        self.check_for_case(keep_blanks)
    }

    fn check_for_case(&mut self, keep_blanks: bool) -> Result<()> {
        let case = self.case;
        if self.declared_cases.map_or(false, |count| case > count) {
            return Err(self.finish());
        }
        let ended = match (keep_blanks, self.declared_cases) {
            (false, _) => self.skip_whitespace().is_none(),
            (true, None) => self.has_ended(),
            // A declared case may be all spaces. If it is missing, reading it gives the error.
            (true, Some(_)) => false,
        };
        match self.declared_cases {
            Some(count) if ended => Err(self.unexpected(&format_args!("case {case} of {count}"))),
            _ if ended || self.has_failed() => Err(Stop { message: None }),
            _ => Ok(()),
        }
    }
}
