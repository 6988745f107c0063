//! A solution as a type. It separates reading from answering, and reuses its memory.

use super::{emit, on_standard_streams, repeat};
use crate::input::{Input, Result};
use std::fmt::{self, Write};
use std::process::ExitCode;

/// A problem with its checked options. The options say how to read a case and how to answer it.
pub trait Problem {
    /// The program's name.
    const NAME: &'static str;
    /// A checked case. Reading overwrites the previous case, to reuse its memory.
    type Case: Default;
    /// Memory for solving. Each case resets it.
    type Buffers: Default;

    /// Whether the spaces before a case are a part of the case.
    fn keeps_blanks(&self) -> bool {
        false
    }

    /// Reads the next case.
    fn read(&self, input: &mut Input, case: &mut Self::Case) -> Result<()>;

    /// Writes the answer, without the last line end.
    fn answer(
        &self,
        case: &Self::Case,
        buffers: &mut Self::Buffers,
        out: &mut impl Write,
    ) -> Answered;
}

/// The result of answering a case.
pub type Answered = std::result::Result<(), NoAnswer>;

/// Why a case has no answer.
pub enum NoAnswer {
    /// The answer could not be written.
    Unwritten,
    /// The problem refuses the case as bad input, and has written nothing.
    Refused {
        /// What the message says after "expected".
        expected: &'static str,
        /// What the message says after "found".
        found: &'static str,
    },
}

impl From<fmt::Error> for NoAnswer {
    fn from(_: fmt::Error) -> NoAnswer {
        NoAnswer::Unwritten
    }
}

/// The whole `main` of a bundle.
pub fn submit<P: Problem>(problem: &P) -> ExitCode {
    on_standard_streams(P::NAME, |input| answer_all(problem, input, |_, _| ()))
}

/// Answers every case, passes each case to `after`, and returns the exit status.
pub fn answer_all<P: Problem>(
    problem: &P,
    input: &mut Input,
    mut after: impl FnMut(&P::Case, &mut Input),
) -> u8 {
    let mut case = P::Case::default();
    let mut buffers = P::Buffers::default();
    repeat(input, problem.keeps_blanks(), |input| {
        problem.read(input, &mut case)?;
        let answered = emit(input, |out| problem.answer(&case, &mut buffers, out));
        if let Err(NoAnswer::Refused { expected, found }) = answered {
            return Err(input.error(expected, found));
        }
        after(&case, input);
        Ok(())
    })
}
