//! The benchmark's table, which is also Markdown.

use itertools::Itertools;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Ours,
    Cpp,
    Pathfinding,
    Reading,
    Solution,
}

impl Column {
    pub(super) fn title(self) -> &'static str {
        ["gridcore", "C++", "pathfinding", "reading only", "your solution"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Measure {
    /// Of the processor, for the user and the system together.
    pub(super) time: Duration,
    /// In bytes.
    pub(super) peak: u64,
}

pub(super) struct Entry {
    pub(super) column: Column,
    pub(super) outcome: Result<Measure, &'static str>,
}

pub(super) fn render(rows: &[(&str, Vec<Entry>)]) -> String {
    let columns =
        rows.iter().flat_map(|row| &row.1).map(|entry| entry.column).sorted().dedup().collect_vec();
    let best = |entries: &[Entry], column| {
        let outcomes =
            entries.iter().filter(|entry| entry.column == column).map(|entry| entry.outcome);
        outcomes.min_by_key(|outcome| outcome.map_or(Duration::MAX, |measure| measure.time))
    };
    let ratio = |entries: &[Entry], column| {
        Some(
            best(entries, column)?.ok()?.time.as_secs_f64()
                / best(entries, Column::Ours)?.ok()?.time.as_secs_f64(),
        )
    };
    let cell = |entries: &[Entry], column| match best(entries, column) {
        None => "-".into(),
        Some(Err(fault)) => fault.into(),
        Some(Ok(Measure { time, peak })) => {
            let memory = format!("{:4.0} MiB", peak as f64 / f64::from(1 << 20));
            match (column, ratio(entries, column).unwrap_or(f64::NAN)) {
                (Column::Ours, _) => format!("{:.1} ms {memory}", time.as_secs_f64() * 1000.0),
                (Column::Reading, ratio) => format!("{ratio:.2}x"),
                (_, ratio) => format!("{ratio:.2}x {memory}"),
            }
        }
    };
    let mean = |column| {
        let logs = rows.iter().filter_map(|row| ratio(&row.1, column)).map(f64::ln).collect_vec();
        let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
        match column {
            _ if column == Column::Ours || logs.is_empty() => String::new(),
            Column::Reading => format!("{mean:.2}x"),
            _ => format!("{mean:.2}x{:9}", ""),
        }
    };
    let line = |name: &str, cell: &dyn Fn(Column) -> String| {
        format!(
            "| {name:17} | {} |\n",
            columns.iter().map(|&column| format!("{:>17}", cell(column))).join(" | ")
        )
    };
    let mut table = line("workload", &|column| column.title().into());
    table += &line(&"-".repeat(17), &|_| "-".repeat(16) + ":");
    table.extend(rows.iter().map(|(name, entries)| line(name, &|column| cell(entries, column))));
    table += &line("geometric mean", &mean);
    table
        + "\nCPU time as a multiple of gridcore's (above 1, gridcore is faster), and peak memory.\n"
}
