//! Prints the report on a failure, and saves the failing input.

use super::shrink::{Shrunk, Status};
use super::source::Source;
use super::trial::{Attempt, Trial};
use super::Args;
use crate::commands::home;
use crate::solutions::crash::Crash;
use crate::solutions::verdict::{Ruling, Verdict};
use crate::system::files::{self, OutputFile};
use crate::system::text;
use anyhow::{Error, Result};
use gridcore::tools::words::{counted, cut_short};
use itertools::Itertools;

/// A text with more lines than this is too long to read, so only its beginning is shown.
const MOST_LINES: usize = 30;
const LINES_OF_A_LONG_TEXT: usize = 10;
const MOST_COLUMNS: usize = 160;

/// `came_late` says that many random inputs passed before the failure.
pub(super) fn print<S: Source>(
    args: &Args,
    trial: &Trial<S>,
    shrunk: &Shrunk,
    crash: Option<&Crash>,
    came_late: bool,
) -> Result<()> {
    let Shrunk { failure, status, growth, .. } = shrunk;
    let saved = match trial.compares {
        true => {
            format!("the input and the expected output as {}", save(args, "smallest", failure)?)
        }
        false => format!("the input as {}", save_unanswered(args, failure)?),
    };
    let Ruling { verdict, reason } = &failure.ruling;
    let mut parts = vec![match verdict {
        Verdict::WrongAnswer => format!("\n{}.", verdict.title()),
        _ => format!("\n{}: {reason}.", verdict.title()),
    }];
    parts[0] += match status {
        Status::Finished => "",
        Status::StoppedEarly => {
            "\nShrinking stopped early, because more runs would take too long. A smaller input may \
             fail too."
        }
        Status::Interrupted => "\nShrinking was interrupted, so a smaller input may fail too.",
        Status::DoesNotRepeat => {
            "\nThis failure does not repeat every time. The solution may use an uninitialised \
             variable, random numbers or the clock."
        }
    };
    parts.push(comparison(trial, failure));
    if *verdict == Verdict::WrongAnswer {
        let opening =
            if trial.checker.is_external() { "Here" } else { "The first difference is on" };
        parts.push(format!("{opening} {reason}"));
    }
    parts.extend(trial.solution.hint(&failure.run).map(String::from));
    let messages = crash.map_or(&failure.run.stderr, |crash| &crash.other_messages);
    if !messages.trim().is_empty() {
        parts.push(section("Standard error of the solution", messages));
    }
    parts.push(format!("Saved {saved}.\nTo repeat: {}", repeating_command(args, came_late)));
    parts.extend(S::explain_the_answer(trial, failure));
    parts.extend(crash.map(|crash| format!("Where it crashed:\n{crash}")));
    parts.extend(growth.as_ref().map(|growth| format!("How it grows:\n{growth}")));
    files::print_line(parts.join("\n\n"))
}

/// The input, the expected output and the actual output.
pub(super) fn comparison(trial: &Trial<impl Source>, attempt: &Attempt) -> String {
    let Attempt { input, expected, run, .. } = attempt;
    let sections = [
        section(&format!("Input ({})", trial.source.caption(input)), &text::spell(&input.bytes)),
        section("Expected", if trial.compares { expected } else { "(the reference is too slow)" }),
        section("Actual", &run.stdout),
    ];
    sections.join("\n\n")
}

/// Writes `NAME.in` and `NAME.out`. If the user has a file with such a name, it writes `NAME-2.in`
/// and `NAME-2.out` instead, and so on. Returns the two paths, for a message.
pub(super) fn save(args: &Args, name: &str, attempt: &Attempt) -> Result<String> {
    let paths = ["in", "out"].map(|extension| args.folder().join(name).with_extension(extension));
    let [test, answer] = OutputFile::claim_free("stress", [&paths[0], &paths[1]]);
    test.write(&attempt.input.bytes).map_err(Error::msg)?;
    answer.write(&attempt.answer).map_err(Error::msg)?;
    let answer = files::name_within(&args.folder(), answer.path());
    Ok(format!("{} and {answer}", text::name(test.path())))
}

/// This input has its own name, so that nobody pairs it with an older `smallest.out`.
fn save_unanswered(args: &Args, attempt: &Attempt) -> Result<String> {
    let [file] = OutputFile::claim_free("stress", [&args.folder().join("large.in")]);
    file.write(&attempt.input.bytes).map_err(Error::msg)?;
    Ok(text::name(file.path()))
}

fn section(title: &str, text: &str) -> String {
    let cut = |line| cut_short(line, MOST_COLUMNS);
    let count = text.lines().count();
    let shown = if count > MOST_LINES { LINES_OF_A_LONG_TEXT } else { count };
    let last = match count {
        0 => Some("(nothing)".into()),
        _ => (shown < count).then(|| format!("... and {}", counted(count - shown, "more line"))),
    };
    format!("{title}:\n{}", text.lines().take(shown).map(cut).chain(last).join("\n"))
}

/// This run's command line, with `--seed` added. If the failure `came_late`, it also gets more
/// `--seconds`, so that a slower machine reaches the same input.
fn repeating_command(args: &Args, came_late: bool) -> String {
    let mut words =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let flags = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let more_time = came_late.then(|| ("--seconds", 3 * args.seconds.as_secs()));
    for (flag, value) in [("--seed", args.seed)].into_iter().chain(more_time) {
        if !words[..flags].iter().any(|word| word.starts_with(flag)) {
            words.splice(flags..flags, [flag.into(), value.to_string()]);
        }
    }
    let arguments = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    format!("{} {arguments}", home::invocation())
}
