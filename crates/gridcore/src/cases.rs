//! The loop over the test cases, and its exit statuses.

mod answers;
mod closures;
mod problem;

pub use self::answers::{answer_or, letters, spaced};
pub use self::closures::{run, run_on, run_once, run_once_on};
#[doc(hidden)]
pub use self::problem::{answer_all, submit, Answered, NoAnswer, Problem};

use crate::input::{Input, Output, Result};
use std::fmt::Write;
use std::io;
use std::process::ExitCode;

/// Calls `case` until the cases end, and returns the exit status.
fn repeat(
    input: &mut Input,
    keep_blanks: bool,
    mut case: impl FnMut(&mut Input) -> Result<()>,
) -> u8 {
    loop {
        if let Err(stop) = input.next_case(keep_blanks).and_then(|()| case(input)) {
            return conclude(input, stop.message);
        }
    }
}

/// Writes an answer and its line end. `conclude` reports a failed read or write.
fn emit(input: &mut Input, write: impl FnOnce(&mut Output) -> Answered) -> Answered {
    if input.has_failed() {
        // A failed read may have cut the last number short.
        return Err(NoAnswer::Unwritten);
    }
    write(&mut input.output)?;
    Ok(input.output.write_str("\n")?)
}

/// Writes out the answers, reports an error if there was one, and returns the exit status.
fn conclude(input: &mut Input, bad_input: Option<String>) -> u8 {
    input.output.flush();
    let message = match (input.output.failure.take(), input.failure.take(), bad_input) {
        (Some(error), ..) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        (Some(error), ..) => format!("cannot write the answers: {error}"),
        (_, Some(error), _) => format!("cannot read the input: {error}"),
        (_, _, Some(message)) => message,
        _ => return 0,
    };
    input.output.report(message);
    1
}

fn on_standard_streams(program: &str, body: impl FnOnce(&mut Input) -> u8) -> ExitCode {
    let mut source = io::stdin();
    let mut answers = io::stdout();
    let mut messages = io::stderr();
    let mut input = Input::new(&mut source, Output::new(program, &mut answers, &mut messages));
    // Rust 1.63 cannot detect a terminal, so assume that a person is waiting for each answer.
    input.interactive = true;
    ExitCode::from(body(&mut input))
}
