//! A solution as a closure that reads a case and returns its answer.

use super::{conclude, emit, on_standard_streams, repeat};
use crate::input::{Input, Output, Result};
use std::fmt::{Display, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Calls `solve` for each test case until standard input ends, and prints each answer on a line.
///
/// An answer is written as soon as `solve` returns it. So it appears in the right order with your
/// own `print!`s, and a later panic does not lose it. For bad input, the message goes to standard
/// error and the exit status is 1. Otherwise the status is 0, even if the reader closes the pipe
/// early. `solve` must read something, or the loop never ends.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     gridcore::cases::run(|input| {
///         let side = input.number("the side", 0..=1000)?;
///         Ok(format!("Case {}: {}", input.case(), side * side))
///     })
/// }
/// ```
pub fn run<A: Display>(solve: impl FnMut(&mut Input) -> Result<A>) -> ExitCode {
    on_standard_streams(&program_name(), |input| each_case(input, solve))
}

/// Like [`run`], for an input that is one test case. `solve` returns any number of answers, and
/// each answer is printed on a line.
///
/// If anything except zeros is left in the input, a warning is printed. If `solve` returns an
/// `Err`, there are no answers, so the exit status is 1. This is also true for the `Err` of an end
/// mark.
pub fn run_once<A>(solve: impl FnOnce(&mut Input) -> Result<A>) -> ExitCode
where
    A: IntoIterator,
    A::Item: Display,
{
    on_standard_streams(&program_name(), |input| only_case(input, solve))
}

/// Like [`run`], but it reads `text` and returns the output. Use it to test a solution.
///
/// # Errors
/// The message that [`run`] would print.
pub fn run_on<A: Display>(
    text: &str,
    solve: impl FnMut(&mut Input) -> Result<A>,
) -> std::result::Result<String, String> {
    on_text(text, |input| each_case(input, solve))
}

/// Like [`run_once`], but it reads `text` and returns the output.
///
/// ```
/// let countdown = gridcore::cases::run_once_on("3", |input| {
///     let first = input.number("the first number", 0..=9)?;
///     Ok((1..=first).rev())
/// });
/// assert_eq!(countdown.unwrap(), "3\n2\n1\n");
/// ```
///
/// # Errors
/// The message that [`run_once`] would print.
pub fn run_once_on<A>(
    text: &str,
    solve: impl FnOnce(&mut Input) -> Result<A>,
) -> std::result::Result<String, String>
where
    A: IntoIterator,
    A::Item: Display,
{
    on_text(text, |input| only_case(input, solve))
}

fn each_case<A: Display>(input: &mut Input, mut solve: impl FnMut(&mut Input) -> Result<A>) -> u8 {
    repeat(input, false, |input| {
        input.case_start = input.place();
        let answer = solve(input)?;
        print_answer(input, answer)?;
        input.output.flush();
        Ok(())
    })
}

fn only_case<A>(input: &mut Input, solve: impl FnOnce(&mut Input) -> Result<A>) -> u8
where
    A: IntoIterator,
    A::Item: Display,
{
    input.case = 1;
    let answers = solve(input).map_err(|stop| input.without_answers(stop));
    let printed = answers
        .and_then(|answers| answers.into_iter().try_for_each(|answer| print_answer(input, answer)));
    let stop = printed.err().unwrap_or_else(|| {
        input.case += 1;
        input.finish()
    });
    conclude(input, stop.message)
}

fn print_answer(input: &mut Input, answer: impl Display) -> Result<()> {
    match emit(input, |out| Ok(write!(out, "{answer}")?)) {
        // `conclude` reports a failed read or write, in place of this message.
        Err(_) => Err(input.error("an answer that can be printed", "one whose Display fails")),
        Ok(()) => Ok(()),
    }
}

fn program_name() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn on_text(text: &str, body: impl FnOnce(&mut Input) -> u8) -> std::result::Result<String, String> {
    let mut source = text.as_bytes();
    let mut answers = Vec::new();
    let mut messages = Vec::new();
    let status =
        body(&mut Input::new(&mut source, Output::new("input", &mut answers, &mut messages)));
    match status {
        0 => Ok(String::from_utf8_lossy(&answers).into()),
        _ => Err(String::from_utf8_lossy(&messages).trim_end().into()),
    }
}
