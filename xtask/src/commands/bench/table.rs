//! Writes the benchmark's table, in Markdown.

use crate::solutions::verdict::Verdict;
use crate::system::process::Resources;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Ours,
    Cpp,
    ByHand,
    Pathfinding,
    Reading,
    Solution,
}

impl Column {
    pub(super) fn title(self) -> &'static str {
        match self {
            Column::Ours => "gridcore",
            Column::Cpp => "C++",
            Column::ByHand => "Rust by hand",
            Column::Pathfinding => "pathfinding",
            Column::Reading => "reading only",
            Column::Solution => "your solution",
        }
    }
}

/// The result of one program on one workload.
pub(super) struct Entry {
    pub(super) column: Column,
    pub(super) verdict: Verdict,
    /// The time and the memory of each round. Empty unless the program's answers were accepted.
    pub(super) rounds: Vec<Resources>,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let values = values.sorted_by(f64::total_cmp).collect_vec();
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

fn least(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}

/// The column's processor time as a multiple of ours, for the faster build if there are two.
///
/// A machine's speed changes over time, so only runs of the same round are compared.
fn relative_time(entries: &[Entry], column: Column) -> Option<(f64, &Entry)> {
    let ours = &entries.first()?.rounds;
    let ratio = |entry: &Entry| {
        let pairs = entry.rounds.iter().zip(ours);
        median(pairs.map(|(theirs, ours)| theirs.time.div_duration_f64(ours.time)))
    };
    let timed = entries.iter().filter(|entry| entry.column == column && !entry.rounds.is_empty());
    timed.map(|entry| (ratio(entry), entry)).min_by(|a, b| a.0.total_cmp(&b.0))
}

fn cell(entries: &[Entry], column: Column) -> String {
    let Some((ratio, Entry { rounds, .. })) = relative_time(entries, column) else {
        let failed = entries.iter().find(|entry| entry.column == column);
        return failed.map_or("-".into(), |entry| entry.verdict.title().to_lowercase());
    };
    let peak = rounds.iter().map(|usage| usage.memory).max().unwrap_or(0);
    let memory = format!("{:4.0} MiB", peak as f64 / f64::from(1 << 20));
    let millis = median(rounds.iter().map(|usage| usage.time.as_secs_f64() * 1000.0));
    match column {
        Column::Ours => format!("{millis:.1} ms {memory}"),
        Column::Reading => format!("{ratio:.2}x"),
        _ => format!("{ratio:.2}x {memory}"),
    }
}

pub(super) fn render(rows: &[(&str, Vec<Entry>)]) -> String {
    let columns =
        rows.iter().flat_map(|row| &row.1).map(|entry| entry.column).sorted().dedup().collect_vec();
    let summary = |column, of: fn(&[f64]) -> f64| {
        let ratios =
            rows.iter().filter_map(|row| Some(relative_time(&row.1, column)?.0)).collect_vec();
        match column {
            _ if column == Column::Ours || ratios.is_empty() => String::new(),
            Column::Reading => format!("{:.2}x", of(&ratios)),
            _ => format!("{:.2}x{:9}", of(&ratios), ""),
        }
    };
    let line = |name: &str, cell: &dyn Fn(Column) -> String| {
        format!(
            "| {name:21} | {} |\n",
            columns.iter().map(|&column| format!("{:>17}", cell(column))).join(" | ")
        )
    };
    let mut table = line("workload", &|column| column.title().into());
    table += &line(&"-".repeat(21), &|_| "-".repeat(16) + ":");
    table.extend(rows.iter().map(|(name, entries)| line(name, &|column| cell(entries, column))));
    table += &line("geometric mean", &|column| summary(column, geometric_mean));
    table += &line("median", &|column| summary(column, |ratios| median(ratios.iter().copied())));
    table + &line("worst", &|column| summary(column, least))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_ratio_is_the_median_of_the_rounds_for_the_faster_build() {
        let usage = |millis| Resources {
            time: Duration::from_millis(millis),
            memory: 3 << 20,
            ..Default::default()
        };
        let entry = |column, millis: [u64; 3]| Entry {
            column,
            verdict: Verdict::Accepted,
            rounds: millis.map(usage).into(),
        };
        let wrong =
            Entry { column: Column::Solution, verdict: Verdict::WrongAnswer, rounds: vec![] };
        let cpp = [[20, 60, 90], [50, 100, 100]].map(|millis| entry(Column::Cpp, millis));
        let entries = [entry(Column::Ours, [10, 20, 20]), wrong].into_iter().chain(cpp).collect();
        let table = render(&[("a", entries)]);
        let row = table.lines().nth(2).unwrap().split_whitespace().join(" ");
        assert_eq!(row, "| a | 20.0 ms 3 MiB | 3.00x 3 MiB | wrong answer |");
    }
}
