//! Advice for a user who wrote a word in the wrong place of a command line.

use crate::problems::NamedProblem;
use clap::Command;
use std::path::Path;

/// A better text than the error `message`, if a word is misplaced. `program` lists the flags.
pub(super) fn advice(message: &str, program: &Command) -> Option<String> {
    let command = program.find_subcommand(std::env::args_os().nth(1)?)?;
    on_a_flag(message, command).or_else(|| on_a_solution(message, command))
}

fn takes(command: &Command, flag: &str) -> bool {
    command.get_arguments().any(|it| it.get_long() == Some(flag))
}

/// For a file that stands alone, or in the place of the problem.
fn on_a_solution(message: &str, command: &Command) -> Option<String> {
    let word = message.split('\'').nth(1)?;
    let complaints = [format!("unexpected argument '{word}'"), format!("'{word}' for '[PROBLEM]'")];
    let is_refused = complaints.iter().any(|complaint| message.contains(complaint));
    (is_refused && Path::new(word).is_file() && takes(command, "against")).then(|| {
        format!("write --against before the file {word}; `{} -h` has examples", command.get_name())
    })
}

/// For a flag on the wrong side of `--`.
fn on_a_flag(message: &str, command: &Command) -> Option<String> {
    let (_, rest) = message.split_once("unexpected argument '--")?;
    let flag = rest.split(['\'', '=']).next()?;
    if takes(command, flag) {
        let name = command.get_name();
        return Some(format!("--{flag} is a flag of {name}, so it belongs before the --"));
    }
    let named = std::env::args_os().filter_map(|word| NamedProblem::find(word.to_str()?));
    let name = named.map(|problem| problem.kind).find(|kind| takes(&kind.command(), flag))?.name;
    let example = format!("... -- --{flag} ...");
    Some(format!("--{flag} is an option of {name}, so it belongs after a --, as in: {example}"))
}
