//! The help that clap does not give by itself.

use crate::problems::{NamedProblem, ProblemKind};
use clap::error::ErrorKind;
use clap::{Arg, Command};
use itertools::Itertools;

/// For each command that has many flags: the flags that `-h` shows, and the examples below them.
const SHORT_HELP: [(&str, &[&str], &[&str]); 3] = [
    (
        "stress",
        &["against", "generator", "reference", "max-side", "seconds", "checker"],
        &[
            "hdu-1242 --against mine.cpp",
            "maze --against mine.cpp --max-side 100 -- --wall 1",
            "--generator gen.py --reference brute.py --against mine.cpp",
        ],
    ),
    (
        "judge",
        &["tests", "against", "reference", "time", "grades"],
        &["--tests tests --against mine.cpp", "--tests tests --against class --grades grades.csv"],
    ),
    (
        "generate",
        &["tests", "generator", "reference", "size", "seed"],
        &[
            "hdu-1242 --size 5x8",
            "hdu-1242 --tests tests",
            "--generator gen.py --reference brute.py --tests tests",
        ],
    ),
];

/// Makes `-h` show only the flags that most people need. `--help` still shows all flags.
pub(super) fn with_short_help(mut program: Command) -> Command {
    let invocation = super::home::invocation();
    for (name, flags, examples) in SHORT_HELP {
        let shorten = |arg: Arg| match arg.get_long() {
            Some(flag) if flags.contains(&flag) => arg.help_heading(None),
            Some(_) => arg.hide_short_help(true),
            None => arg,
        };
        let mut examples = examples.iter().map(|words| format!("  {invocation} {name} {words}"));
        let examples = format!("Examples:\n{}", examples.join("\n"));
        program =
            program.mut_subcommand(name, |command| command.mut_args(shorten).after_help(examples));
    }
    program.after_help(format!(
        "To test a solution:          {invocation} stress hdu-1242 --against mine.cpp\n\
         To list the known problems:  {invocation} --list-presets"
    ))
}

/// The text that `--list-presets`, or `--help` after the `--`, asks for. These two need no other
/// arguments, so they are answered before the command line is checked.
pub(super) fn on_the_options(program: Command) -> Option<String> {
    if std::env::args_os().any(|word| word == "--list-presets") {
        return Some(maze::tools::presets::listing());
    }
    let matches = program.ignore_errors(true).try_get_matches().ok()?;
    let (command, matches) = matches.subcommand()?;
    let words_of = |id| matches.try_get_raw(id).ok().flatten().into_iter().flatten();
    let name = words_of("problem").chain(words_of("target")).next();
    let named = name.and_then(|name| NamedProblem::find(name.to_str()?));
    let kind = named.map(|problem| problem.kind).or(ProblemKind::named("maze"))?;

    let usage = format!("{} {command} {} ... -- [OPTIONS]", super::home::invocation(), kind.name);
    let parser = kind.command().no_binary_name(true).override_usage(usage);
    let options = std::env::args_os().skip_while(|word| word != "--").skip(1);
    let error = parser.try_get_matches_from(options).err()?;
    (error.kind() == ErrorKind::DisplayHelp).then(|| error.to_string())
}
