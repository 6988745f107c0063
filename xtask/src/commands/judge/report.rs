//! The verdicts as a table with the first failures, and as a CSV file.

use super::test_files::Test;
use super::{Entry, Outcome, Verdict};
use anyhow::Result;
use gridcore::tools::words::printable;
use gridcore::tools::words::some_of;
use itertools::Itertools;
use std::path::Path;

/// More solutions go into a further table.
const SOLUTIONS_ACROSS: usize = 4;

impl Verdict {
    fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
            Verdict::Unjudged => "?",
        }
    }
}

impl Outcome {
    /// Seconds and mebibytes.
    fn figures(&self) -> Option<(f64, f64)> {
        self.usage.map(|(time, peak)| (time.as_secs_f64(), peak as f64 / f64::from(1 << 20)))
    }

    fn cell(&self) -> String {
        let figures =
            self.figures().map(|(seconds, memory)| format!("{seconds:5.2} s {memory:3.0} MiB"));
        format!("{:3} {}", self.verdict.code(), figures.unwrap_or_default())
    }
}

pub(super) fn text(tests: &[Test], entries: &[Entry]) -> String {
    let mut parts =
        entries.chunks(SOLUTIONS_ACROSS).map(|entries| table(tests, entries)).collect_vec();
    parts.extend(entries.iter().filter_map(|entry| remarks(tests, entry)));

    let unjudged = tests.iter().enumerate().filter_map(|(index, test)| {
        let outcome = entries
            .iter()
            .map(|entry| &entry.outcomes[index])
            .find(|outcome| outcome.verdict == Verdict::Unjudged)?;
        Some((&outcome.detail, &test.name))
    });
    for (reason, names) in &unjudged.chunk_by(|&(reason, _)| reason) {
        let names = some_of(names.map(|(_, name)| name), 10);
        parts.push(format!("? is no pass. Not judged, since {reason}: {names}"));
    }
    printable(&parts.join("\n\n")) + "\n"
}

fn table(tests: &[Test], entries: &[Entry]) -> String {
    let one_line = |name: &str| printable(name).replace('\n', "\\n");
    let names = tests.iter().map(|test| one_line(&test.name));
    let mut columns =
        vec![["test".into()].into_iter().chain(names).chain(["passed".into()]).collect_vec()];
    for entry in entries {
        let passed =
            entry.outcomes.iter().filter(|outcome| outcome.verdict == Verdict::Accepted).count();
        let cells = entry.outcomes.iter().map(Outcome::cell);
        columns.push(
            [one_line(&entry.name)]
                .into_iter()
                .chain(cells)
                .chain([format!("{passed} of {}", tests.len())])
                .collect(),
        );
    }
    let widths = columns
        .iter()
        .map(|column| column.iter().map(|cell| cell.chars().count()).max().unwrap_or(0))
        .collect_vec();
    let row = |row: usize| {
        columns
            .iter()
            .zip(&widths)
            .map(|(column, width)| format!("{:width$}", column[row]))
            .join("   ")
    };
    (0..tests.len() + 2).map(|index| row(index).trim_end().to_string()).join("\n")
}

/// How a solution was built, and its first failure.
fn remarks(tests: &[Test], entry: &Entry) -> Option<String> {
    let has_failed =
        |outcome: &Outcome| !matches!(outcome.verdict, Verdict::Accepted | Verdict::Unjudged);
    let failure = tests.iter().zip(&entry.outcomes).find(|(_, outcome)| has_failed(outcome));
    let failure = failure.map(|(test, Outcome { verdict, detail, .. })| match verdict {
        Verdict::CompileError => format!("CE: {detail}"),
        _ => format!("{} on {}: {detail}", verdict.code(), test.name),
    });
    let lines =
        entry.notes.iter().chain(&failure).map(|line| format!("{}: {line}", entry.name)).join("\n");
    (!lines.is_empty()).then_some(lines)
}

pub(super) fn write_csv(path: &Path, tests: &[Test], entries: &[Entry]) -> Result<()> {
    let mut csv = csv::Writer::from_path(path)?;
    csv.write_record(["solution", "test", "verdict", "seconds", "mib"])?;
    for entry in entries {
        for (test, outcome) in tests.iter().zip(&entry.outcomes) {
            let figures = outcome
                .figures()
                .map(|(seconds, memory)| (format!("{seconds:.3}"), format!("{memory:.1}")));
            let (seconds, memory) = figures.unwrap_or_default();
            csv.write_record([
                as_text(&entry.name),
                as_text(&test.name),
                outcome.verdict.code().into(),
                seconds,
                memory,
            ])?;
        }
    }
    Ok(csv.flush()?)
}

/// `name`, after an apostrophe if a spreadsheet would take it for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = !name.contains(|symbol: char| symbol.is_alphabetic() && !"eE".contains(symbol));
    format!("{}{name}", if is_formula || is_number { "'" } else { "" })
}
