//! Tells of a failure, and saves its input.

use super::shrink::{Shrunk, Status};
use super::trial::{Kind, Trial, Verdict};
use super::Args;
use crate::commands::home;
use crate::problems::boards::show_extent;
use anyhow::{Context, Result};
use gridcore::tools::words::{counted, printable};
use itertools::Itertools;
use std::time::Duration;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 160;

/// `elapsed` is how long it took to find the failure.
pub(super) fn print(args: &Args, trial: &Trial, shrunk: &Shrunk, elapsed: Duration) -> Result<()> {
    let Shrunk { boards, failure, status } = shrunk;
    let input = trial.rules.write(boards);
    let sizes = boards.iter().map(|board| show_extent(board.extent)).join(" and ");
    println!("\n{}", failure.headline);
    match status {
        Status::Repeats => {}
        Status::Interrupted => println!("Shrinking was interrupted, so a smaller input may fail too."),
        Status::DoesNotRepeat => println!(
            "This failure does not repeat every time. The solution may depend on uninitialised memory, \
             on chance or on the clock."
        ),
    }
    section(&format!("Input ({}, {sizes})", counted(boards.len(), "case")), &input);
    section("Expected", &failure.expected);
    section("Actual", &failure.actual);
    let is_cut = |text: &str| {
        text.lines().count() > MOST_LINES || text.lines().any(|line| line.len() > MOST_COLUMNS)
    };
    if failure.kind == Kind::WrongAnswer && is_cut(&failure.expected) {
        let difference =
            trial.checker.difference(input.as_bytes(), &failure.expected, &failure.actual);
        println!("\nThe first difference is on {difference}");
    }
    if let Some(hint) = trial.solution.hint(&failure.actual) {
        println!("\n{hint}");
    }
    if !failure.stderr.trim().is_empty() {
        section("Its standard error", &failure.stderr);
    }
    let passes_alone =
        |board| matches!(trial.run(std::slice::from_ref(board), 1), Ok(Verdict::Agreed(_)));
    if *status == Status::Repeats && boards.len() > 1 && boards.iter().all(passes_alone) {
        println!("\nEach case passes alone, so state is probably left over from the case before.");
    }

    let folder = args.folder();
    let files =
        [(folder.join("smallest.in"), &input), (folder.join("smallest.out"), &failure.expected)];
    let saved = std::fs::create_dir_all(&folder)
        .and_then(|()| files.iter().try_for_each(|(path, text)| std::fs::write(path, text)));
    saved.with_context(|| format!("cannot save to {}", folder.display()))?;
    println!(
        "\nSaved {} and smallest.out, the expected output.",
        printable(&files[0].0.to_string_lossy())
    );
    println!("To repeat: {}", printable(&repeating_command(args, elapsed)));

    // Another reference may follow rules that our explanation knows nothing of.
    let ours = trial.ours.answers(input.as_bytes());
    if ours.is_ok_and(|ours| trial.checker.accepts(input.as_bytes(), &failure.expected, &ours)) {
        println!("\nWhy:\n{}", trial.ours.explanation(input.as_bytes()).trim_end());
    }
    Ok(())
}

fn section(title: &str, text: &str) {
    println!("\n{title}:");
    for line in text.lines().take(MOST_LINES) {
        let shown: String = line.chars().take(MOST_COLUMNS).collect();
        println!("{}{}", printable(&shown), if shown.len() < line.len() { "..." } else { "" });
    }
    match text.lines().count() {
        0 => println!("(nothing)"),
        count if count > MOST_LINES => {
            println!("... and {}", counted(count - MOST_LINES, "more line"))
        }
        _ => {}
    }
}

/// This command line with its seed spelt out, and time enough to get as far.
fn repeating_command(args: &Args, elapsed: Duration) -> String {
    let mut words =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let flags = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let needed = [
        ("--seed", args.seed, true),
        ("--seconds", 2 * elapsed.as_secs() + 2, elapsed * 2 > args.seconds),
    ];
    for (flag, value, _) in needed.into_iter().filter(|entry| entry.2) {
        if !words[..flags].iter().any(|word| word.starts_with(flag)) {
            words.splice(flags..flags, [flag.into(), value.to_string()]);
        }
    }
    format!(
        "{} {}",
        home::invocation(),
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    )
}
