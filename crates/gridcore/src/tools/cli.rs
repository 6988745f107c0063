//! The command line that all three programs share.

use super::output_file::OutputFile;
use super::pictures::Pictures;
use super::scene::Explain;
use super::words::printable;
use crate::cases::{answer_all, Problem};
use crate::input::Input;
use crate::input::Output;
use clap::builder::BoolishValueParser;
use clap::{Arg, Args, Command, FromArgMatches};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// A program's own options.
pub trait Options: Args {
    /// The problem that these options describe.
    type Problem: Explain;
    /// One line for `--help` that says what the program does.
    const ABOUT: &'static str;

    /// The input format and an example, for the end of `--help`.
    fn format() -> String;

    /// Makes the problem, or returns why these options are not valid.
    fn check(&self) -> Result<Self::Problem, String>;

    /// Rust statements for a bundle's `main`, which put `problem` in a variable of that name. If
    /// `fast_paths` is false, they leave out the fast paths that the program does not need.
    fn source(problem: &Self::Problem, fast_paths: bool) -> String;

    /// The text to print instead of reading any input, if an option asks for such a text.
    fn listing(&self) -> Option<String> {
        None
    }
}

/// Makes `switch = ()` available in an `#[arg]` attribute.
pub trait Switch {
    /// Makes a flag that turns something on. With `=no`, the flag turns it off.
    fn switch(self, _: ()) -> Self;
}

impl Switch for Arg {
    fn switch(self, (): ()) -> Arg {
        let optional = self.num_args(0..=1).require_equals(true).default_missing_value("yes");
        optional.value_name("no").value_parser(BoolishValueParser::new()).hide_possible_values(true)
    }
}

#[derive(Args)]
struct Shared {
    /// The input file [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    pictures: Pictures,
}

/// The whole `main` of a program.
pub fn main<O: Options>(version: &'static str) -> ExitCode {
    let mut answers = io::stdout();
    let mut messages = io::stderr();
    let (status, text) = match start::<O>(version) {
        Ok(Ready { problem, shared, files, mut source }) => {
            let output = Output::new(O::Problem::NAME, &mut answers, &mut messages);
            let mut input = Input::new(&mut source, output);
            input.interactive = shared.file.is_none() && io::stdin().is_terminal();
            return shared.pictures.answer_and_draw(&problem, &mut input, &files).into();
        }
        Err(exit) => exit,
    };
    let stream: &mut dyn Write = if status == 0 { &mut answers } else { &mut messages };
    match writeln!(stream, "{}", printable(text.trim_end())) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => status.max(1).into(),
        _ => status.into(),
    }
}

/// The parser for a program's own options, with its help.
pub fn command<O: Options>() -> Command {
    let command = O::augment_args(Command::new(O::Problem::NAME));
    command.about(O::ABOUT).long_about(None).after_help(O::format())
}

/// Everything that the program needs to start answering.
struct Ready<P> {
    problem: P,
    shared: Shared,
    files: Vec<OutputFile>,
    source: Box<dyn Read>,
}

/// If the program must end before it reads input, the error is the exit status and the text.
fn start<O: Options>(version: &'static str) -> Result<Ready<O::Problem>, (u8, String)> {
    let name = O::Problem::NAME;
    let command = command::<O>().next_help_heading(None).version(version);
    let command = Shared::augment_args(command).about(O::ABOUT).long_about(None);
    let parsed = command.try_get_matches().and_then(|matches| {
        Ok((O::from_arg_matches(&matches)?, Shared::from_arg_matches(&matches)?))
    });
    let (options, mut shared) = parsed.map_err(|error| match error.use_stderr() {
        true => (2, format!("{name}: {}", error.to_string().trim_start_matches("error: "))),
        false => (0, error.to_string()),
    })?;
    if let Some(listing) = options.listing() {
        return Err((0, listing));
    }
    let refuse = |reason| (2, format!("{name}: {reason}"));
    let problem = options.check().map_err(refuse)?;
    shared.file.take_if(|file| file.as_os_str() == "-");
    let files = shared.pictures.claim_files().map_err(refuse)?;
    let source: Box<dyn Read> = match &shared.file {
        None => Box::new(io::stdin()),
        Some(path) => {
            let failure = |error| (1, format!("{name}: cannot read {path:?}: {error}"));
            Box::new(File::open(path).map_err(failure)?)
        }
    };
    Ok(Ready { problem, shared, files, source })
}

/// Parses `words`, which may contain only the options of `A`.
pub fn parse<A: Args>(words: &[String]) -> Result<A, String> {
    let command =
        A::augment_args(Command::new("OPTIONS").no_binary_name(true)).disable_help_flag(true);
    let parsed = command.try_get_matches_from(words).and_then(|found| A::from_arg_matches(&found));
    parsed.map_err(|error| {
        // clap's usage line would describe a command that the user has never seen.
        let message = error.to_string();
        let reason = message.split("\nUsage:").next().unwrap_or_default();
        reason.trim_start_matches("error: ").trim_end().into()
    })
}

/// Runs `problem` on `source`, and returns the exit status, the answers and the messages.
pub fn capture<P: Problem>(
    problem: &P,
    mut source: impl Read,
    mut inspect: impl FnMut(&P::Case),
) -> (u8, String, String) {
    let mut answers = Vec::new();
    let mut messages = Vec::new();
    let output = Output::new(P::NAME, &mut answers, &mut messages);
    let status = answer_all(problem, &mut Input::new(&mut source, output), |case, _| inspect(case));
    (status, String::from_utf8_lossy(&answers).into(), String::from_utf8_lossy(&messages).into())
}
