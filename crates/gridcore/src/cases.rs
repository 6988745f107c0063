//! The loop over cases, with its exit statuses.

use crate::input::{Input, Result};
use crate::output::Output;
use std::fmt::{self, Display, Write};
use std::io;
use std::process::ExitCode;

/// Calls `solve` once a case until standard input ends, and prints each answer on a line.
///
/// Answers are written out before the program waits for input. At an error the answers so far are
/// printed, the message goes to standard error, and the status is 1. Otherwise it is 0, also when
/// the reader closes the pipe early. `solve` must read something, or the loop never ends.
pub fn run<A: Display>(solve: impl FnMut(&mut Input) -> Result<A>) -> ExitCode {
    let path = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let program = path.file_stem().unwrap_or_default().to_string_lossy();
    on_standard_streams(&program, |input| each(input, solve))
}

/// Like [`run`], but from `text` to a string: for testing a solution.
///
/// # Errors
/// The message that [`run`] would print.
pub fn run_on<A: Display>(
    text: &str,
    solve: impl FnMut(&mut Input) -> Result<A>,
) -> std::result::Result<String, String> {
    let (mut source, mut answers, mut messages) = (text.as_bytes(), Vec::new(), Vec::new());
    let output = Output::new("input", &mut answers, &mut messages);
    match each(&mut Input::new(&mut source, output), solve) {
        0 => Ok(String::from_utf8_lossy(&answers).into()),
        _ => Err(String::from_utf8_lossy(&messages).trim_end().into()),
    }
}

/// A problem is its checked options: they say how to read a case and how to answer it.
#[doc(hidden)]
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

    /// Writes the answer, without the last line end.
    fn answer(
        &self,
        case: &Self::Case,
        buffers: &mut Self::Buffers,
        out: &mut impl Write,
    ) -> fmt::Result;
}

/// The whole `main` of a bundle.
#[doc(hidden)]
pub fn submit<P: Problem>(problem: &P) -> ExitCode {
    on_standard_streams(P::NAME, |input| answer_all(problem, input, |_, _| ()))
}

/// Answers every case, hands each to `after`, and returns the exit status.
#[doc(hidden)]
pub fn answer_all<P: Problem>(
    problem: &P,
    input: &mut Input,
    mut after: impl FnMut(&P::Case, &mut Input),
) -> u8 {
    let (mut case, mut buffers) = (P::Case::default(), P::Buffers::default());
    drive(input, problem.keeps_blanks(), |input| {
        problem.read(input, &mut case)?;
        emit(input, |out| problem.answer(&case, &mut buffers, out));
        after(&case, input);
        Ok(())
    })
}

fn on_standard_streams(program: &str, body: impl FnOnce(&mut Input) -> u8) -> ExitCode {
    let (mut source, mut answers, mut messages) = (io::stdin(), io::stdout(), io::stderr());
    let mut input = Input::new(&mut source, Output::new(program, &mut answers, &mut messages));
    // Rust 1.63 cannot tell a terminal from a file, so assume that someone is waiting.
    input.interactive = true;
    ExitCode::from(body(&mut input))
}

fn each<A: Display>(input: &mut Input, mut solve: impl FnMut(&mut Input) -> Result<A>) -> u8 {
    drive(input, false, |input| {
        let answer = solve(input)?;
        emit(input, |out| write!(out, "{answer}"));
        Ok(())
    })
}

fn emit(input: &mut Input, write: impl FnOnce(&mut Output) -> fmt::Result) {
    // A failed read may have cut the last number short. `drive` reports either kind of failure.
    if !input.has_failed() {
        let _ = write(&mut input.output).and_then(|()| input.output.write_str("\n"));
    }
}

fn drive(
    input: &mut Input,
    keep_blanks: bool,
    mut case: impl FnMut(&mut Input) -> Result<()>,
) -> u8 {
    let stop = loop {
        if let Err(stop) = input.next_case(keep_blanks).and_then(|()| case(input)) {
            break stop;
        }
    };
    input.output.flush();
    let message = match (input.output.failure.take(), input.failure.take(), stop.message) {
        (Some(error), ..) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        (Some(error), ..) => format!("cannot write the answers: {error}"),
        (_, Some(error), _) => format!("cannot read the input: {error}"),
        (_, _, Some(message)) => message,
        _ => return 0,
    };
    input.output.report(message);
    1
}
