//! Tells of a failure, and saves its input.

use super::judge::{Failure, Judge, Verdict};
use super::Args;
use crate::boards::{show_extent, Board};
use crate::workspace;
use anyhow::{Context, Result};
use gridcore::tools::words::{counted, printable};
use itertools::Itertools;
use std::time::Duration;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 160;

/// `elapsed` is how long it took to find the failure.
pub(super) fn print(
    args: &Args,
    judge: &Judge,
    boards: &[Board],
    failure: &Failure,
    elapsed: Duration,
) -> Result<()> {
    let (input, sizes) = (
        judge.rules.write(boards),
        boards.iter().map(|board| show_extent(board.extent)).join(" and "),
    );
    println!("\n{}", failure.headline);
    section(&format!("Input ({}, {sizes})", counted(boards.len(), "case")), &input);
    section("Expected", &failure.expected);
    section("Actual", &failure.actual);
    if !failure.stderr.trim().is_empty() {
        section("Its standard error", &failure.stderr);
    }
    let passes_alone =
        |board| matches!(judge.judge(std::slice::from_ref(board), 1), Ok(Verdict::Agreed));
    if boards.len() > 1 && boards.iter().all(passes_alone) {
        println!("\nEach case passes alone, so state is probably left over from the case before.");
    }

    let folder = args.save.clone().unwrap_or_else(|| workspace::output_dir("stress"));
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
    if judge
        .ours
        .answers(input.as_bytes())
        .is_ok_and(|ours| judge.rules.accepts(&input, &failure.expected, &ours))
    {
        println!("\nWhy:\n{}", judge.ours.explanation(input.as_bytes()).trim_end());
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
    format!("cargo xtask {}", shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default())
}
