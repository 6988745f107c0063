//! A solution as a type, which keeps reading apart from answering, and reuses its memory.

use super::{emit, on_standard_streams, repeat};
use crate::input::{Input, Result};
use std::fmt::{self, Write};
use std::process::ExitCode;

/// A problem is its checked options: they say how to read a case and how to answer it.
pub trait Problem {
    /// The program's name.
    const NAME: &'static str;
    /// A checked case. Reading overwrites the one before, to reuse its memory.
    type Case: Default;
    /// Memory for solving, which each use resets.
    type Buffers: Default;

    /// Whether blanks before a case belong to it.
    fn keeps_blanks(&self) -> bool {
        false
    }

    /// Reads the next case.
    fn read(&self, input: &mut Input, case: &mut Self::Case) -> Result<()>;

    /// Writes the answer, without the last line end. For a case that would take too much memory, it
    /// writes nothing and fails.
    fn answer(
        &self,
        case: &Self::Case,
        buffers: &mut Self::Buffers,
        out: &mut impl Write,
    ) -> fmt::Result;
}

/// The whole `main` of a bundle.
pub fn submit<P: Problem>(problem: &P) -> ExitCode {
    on_standard_streams(P::NAME, |input| answer_all(problem, input, |_, _| ()))
}

/// Answers every case, hands each to `after`, and returns the exit status.
pub fn answer_all<P: Problem>(
    problem: &P,
    input: &mut Input,
    mut after: impl FnMut(&P::Case, &mut Input),
) -> u8 {
    let mut case = P::Case::default();
    let mut buffers = P::Buffers::default();
    repeat(input, problem.keeps_blanks(), |input| {
        problem.read(input, &mut case)?;
        if emit(input, |out| problem.answer(&case, &mut buffers, out)).is_err()
            && !input.has_failed()
        {
            return Err(input.error(
                "a case whose search fits in 2 GiB",
                "too many dear cells waiting at once",
            ));
        }
        after(&case, input);
        Ok(())
    })
}
