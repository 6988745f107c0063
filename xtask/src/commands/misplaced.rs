//! Advice for a user who wrote a flag on the wrong side of `--`.

use crate::problems::NamedProblem;
use clap::Command;

/// A better text than the error `message`, if a flag is misplaced. `program` lists the flags.
pub(super) fn advice(message: &str, program: &Command) -> Option<String> {
    let (_, rest) = message.split_once("unexpected argument '--")?;
    let flag = rest.split(['\'', '=']).next()?;
    let takes = |command: &Command| command.get_arguments().any(|it| it.get_long() == Some(flag));
    let command = program.find_subcommand(std::env::args_os().nth(1)?)?;
    if takes(command) {
        let name = command.get_name();
        return Some(format!("--{flag} is a flag of {name}, so it belongs before the --"));
    }
    let named = std::env::args_os().filter_map(|word| NamedProblem::find(word.to_str()?));
    let name = named.map(|problem| problem.kind).find(|kind| takes(&kind.command()))?.name;
    let example = format!("... -- --{flag} ...");
    Some(format!("--{flag} is an option of {name}, so it belongs after a --, as in: {example}"))
}
