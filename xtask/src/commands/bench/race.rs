//! Several programs on one input: first for their answers, then by turns for their times.

use super::table::{Column, Entry, Usage};
use crate::solutions::checker::Checker;
use crate::solutions::Solution;
use crate::system::process::measure::{self, Guards, Measured};
use crate::system::process::Ending;
use anyhow::{bail, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(60);
const GUARDS: Guards = Guards { time: TIMEOUT, clock: TIMEOUT, memory: u64::MAX, output: 1 << 26 };
/// A program that has used this much in all is far enough behind to sit out the other rounds.
const ENOUGH: Duration = Duration::from_secs(2);

/// A column, and the program and arguments that run for it.
pub(super) type Runner = (Column, Vec<OsString>);

pub(super) struct Race<'a> {
    pub(super) input: &'a str,
    pub(super) checker: &'a Checker,
    pub(super) folder: &'a Path,
    pub(super) rounds: u32,
    /// The user's, if it races.
    pub(super) solution: Option<&'a Solution>,
}

impl Race<'_> {
    /// The first runner is ours.
    pub(super) fn run(&self, runners: &[Runner]) -> Result<Vec<Entry>> {
        let file = self.folder.join("input");
        std::fs::write(&file, self.input)?;
        let run = |words| measure::run(words, self.folder, &file, GUARDS);
        let mut expected = None;
        let mut entries = Vec::new();
        for &(column, ref words) in runners {
            let Measured { run, failure, .. } = run(words)?;
            let expected = expected.get_or_insert_with(|| run.stdout.clone());
            let outcome = match run.ending {
                Ending::TimedOut => Err("too slow"),
                _ if failure.is_some() => Err("crashed"),
                _ if column != Column::Reading
                    && !self.checker.accepts(self.input.as_bytes(), expected, &run.stdout) =>
                {
                    Err("wrong")
                }
                _ => Ok(Usage::default()),
            };
            if let (Err(fault), true) = (&outcome, column != Column::Solution) {
                bail!("{} against ours is {fault}\n{}", column.title(), run.stderr);
            }
            if let Some(hint) = self
                .solution
                .and_then(|solution| solution.hint(&run.stdout))
                .filter(|_| outcome.is_err())
            {
                eprintln!("{hint}");
            }
            entries.push(Entry { column, outcome });
        }
        for _ in 0..self.rounds {
            for (entry, (column, words)) in entries.iter_mut().zip(runners) {
                let Ok(usage) = &mut entry.outcome else { continue };
                if *column == Column::Ours || usage.times.iter().sum::<Duration>() < ENOUGH {
                    let Measured { time, peak, .. } = run(words)?;
                    usage.times.push(time);
                    usage.peak = usage.peak.max(peak);
                }
            }
        }
        Ok(entries)
    }
}
