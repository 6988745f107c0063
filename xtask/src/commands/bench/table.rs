//! The benchmark's table, which is also Markdown.

use itertools::Itertools;
use std::time::Duration;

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
        ["gridcore", "C++", "Rust by hand", "pathfinding", "reading only", "your solution"]
            [self as usize]
    }
}

/// What a program used on a workload.
#[derive(Default)]
pub(super) struct Usage {
    /// Processor time, the user's and the system's together, round by round.
    pub(super) times: Vec<Duration>,
    /// In bytes.
    pub(super) peak: u64,
}

pub(super) struct Entry {
    pub(super) column: Column,
    pub(super) outcome: Result<Usage, &'static str>,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let values = values.sorted_by(f64::total_cmp).collect_vec();
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// The column's ratio to ours and its usage, from the faster build if there are two.
///
/// A machine's speed drifts, so only runs of the same round are compared.
fn standing(entries: &[Entry], column: Column) -> Option<Result<(f64, &Usage), &'static str>> {
    let ours = entries.iter().find(|entry| entry.column == Column::Ours)?.outcome.as_ref().ok()?;
    let ratio = |usage: &Usage| {
        median(
            usage
                .times
                .iter()
                .zip(&ours.times)
                .map(|(theirs, ours)| theirs.div_duration_f64(*ours)),
        )
    };
    let outcomes =
        entries.iter().filter(|entry| entry.column == column).map(|entry| match &entry.outcome {
            Ok(usage) => Ok((ratio(usage), usage)),
            Err(fault) => Err(*fault),
        });
    outcomes.min_by(|a, b| a.map_or(0.0, |a| a.0).total_cmp(&b.map_or(0.0, |b| b.0)))
}

pub(super) fn render(rows: &[(&str, Vec<Entry>)]) -> String {
    let columns =
        rows.iter().flat_map(|row| &row.1).map(|entry| entry.column).sorted().dedup().collect_vec();
    let cell = |entries: &[Entry], column| match standing(entries, column) {
        None => "-".into(),
        Some(Err(fault)) => fault.into(),
        Some(Ok((ratio, usage))) => {
            let memory = format!("{:4.0} MiB", usage.peak as f64 / f64::from(1 << 20));
            let millis = median(usage.times.iter().map(|time| time.as_secs_f64() * 1000.0));
            match column {
                Column::Ours => format!("{millis:.1} ms {memory}"),
                Column::Reading => format!("{ratio:.2}x"),
                _ => format!("{ratio:.2}x {memory}"),
            }
        }
    };
    let mean = |column| {
        let logs = rows
            .iter()
            .filter_map(|row| Some(standing(&row.1, column)?.ok()?.0.ln()))
            .collect_vec();
        let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
        match column {
            _ if column == Column::Ours || logs.is_empty() => String::new(),
            Column::Reading => format!("{mean:.2}x"),
            _ => format!("{mean:.2}x{:9}", ""),
        }
    };
    let line = |name: &str, cell: &dyn Fn(Column) -> String| {
        format!(
            "| {name:20} | {} |\n",
            columns.iter().map(|&column| format!("{:>17}", cell(column))).join(" | ")
        )
    };
    let mut table = line("workload", &|column| column.title().into());
    table += &line(&"-".repeat(20), &|_| "-".repeat(16) + ":");
    table.extend(rows.iter().map(|(name, entries)| line(name, &|column| cell(entries, column))));
    table + &line("geometric mean", &mean)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_the_median_of_the_rounds_for_the_faster_build() {
        let entry = |column, millis: [u64; 3]| Entry {
            column,
            outcome: Ok(Usage { times: millis.map(Duration::from_millis).into(), peak: 3 << 20 }),
        };
        let wrong = Entry { column: Column::Solution, outcome: Err("wrong") };
        let cpp = [[20, 60, 90], [50, 100, 100]].map(|millis| entry(Column::Cpp, millis));
        let entries = [entry(Column::Ours, [10, 20, 20]), wrong].into_iter().chain(cpp).collect();
        let table = render(&[("a", entries)]);
        let row = table.lines().nth(2).unwrap().split_whitespace().join(" ");
        assert_eq!(row, "| a | 20.0 ms 3 MiB | 3.00x 3 MiB | wrong |");
    }
}
