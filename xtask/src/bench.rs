//! `cargo xtask bench`: our programs beside their peers, on the same inputs in the same run.

mod table;
mod workloads;

use self::table::{Column, Entry, Usage};
use self::workloads::{Workload, WORKLOADS};
use crate::problem::Problem;
use crate::process::{self, Ending};
use crate::solution::{build_c, c_compiler, Solution};
use crate::workspace;
use anyhow::{bail, ensure, Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(60);
/// A program that has used this much in all is far enough behind to sit out the other rounds.
const ENOUGH: Duration = Duration::from_secs(2);

/// What to time.
#[derive(clap::Args)]
pub struct Args {
    /// Only the workloads whose names start with this
    #[arg(default_value = "", hide_default_value = true)]
    prefix: String,
    /// Also time a .cpp, .c, .rs or .py file, or an executable; PREFIX names its problem
    #[arg(long, value_name = "SOLUTION")]
    against: Option<PathBuf>,
    /// The seed of the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Timed runs of each program, of which the median counts
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

/// A column, and the program and arguments that run for it.
type Runner = (Column, Vec<OsString>);

struct Bench {
    ours: HashMap<String, PathBuf>,
    /// The `pathfinding` solutions, the bare reader, and the launcher that measures.
    peers: PathBuf,
    cpp: Vec<(Problem, PathBuf)>,
    solution: Option<Solution>,
    folder: TempDir,
}

/// Prints the table. Returns whether the user's solution, if any, was right throughout.
pub fn run(args: &Args) -> Result<bool> {
    let workloads =
        WORKLOADS.iter().filter(|workload| workload.name.starts_with(&args.prefix)).collect_vec();
    ensure!(
        !workloads.is_empty(),
        "no workload starts with {:?}; choose from {}",
        args.prefix,
        WORKLOADS.iter().map(|w| w.name).join(", ")
    );
    let one_problem = workloads.iter().map(|workload| workload.problem()).all_equal();
    ensure!(
        args.against.is_none() || one_problem,
        "say which problem the solution solves, as in: bench maze --against ..."
    );
    let bench = Bench::build(args)?;

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let (progress, mut rows) =
        (ProgressBar::new(workloads.len() as u64).with_style(style), Vec::new());
    for workload in &workloads {
        progress.set_message(workload.name);
        if progress.is_hidden() {
            eprintln!("timing {}", workload.name);
        }
        // A solution reads one format: that of the workload named, or else the problem's own.
        let runners = bench.runners(workload, workloads.len() == 1 || workload.options.is_empty());
        rows.push((workload.name, bench.time(workload, &runners, args)?));
        progress.inc(1);
    }
    progress.finish_and_clear();
    print!("{}", table::render(&rows));
    Ok(rows.iter().flat_map(|row| &row.1).all(|entry| entry.outcome.is_ok()))
}

impl Bench {
    fn build(args: &Args) -> Result<Bench> {
        let solution = args.against.as_ref().map(|path| Solution::new(path, false)).transpose()?;
        let (folder, sources) = (TempDir::new()?, workspace::root().join("xtask/peers"));
        let ours = workspace::build(&["--release", "--bins"])?;
        let manifest =
            ["--manifest-path", "xtask/peers/Cargo.toml", "--target-dir", "target/peers"];
        let peers = workspace::build(&[&["--release"], &manifest[..]].concat())?.remove("peers");
        let mut cpp = Vec::new();
        if c_compiler(true).arg("--version").output().is_err() {
            eprintln!("There is no C++ compiler, so that column is skipped.");
        } else {
            // Each of the maze's two builds wins on some shapes.
            for (problem, flag) in Problem::ALL
                .map(|problem| (problem, "-O2"))
                .into_iter()
                .chain([(Problem::Maze, "-DBRANCHLESS")])
            {
                let built =
                    workspace::executable(folder.path(), &format!("{}{flag}", problem.name()));
                build_c(&sources.join(format!("{}.cpp", problem.name())), &["-O2", flag], &built)?;
                cpp.push((problem, built));
            }
        }
        Ok(Bench { ours, peers: peers.context("cargo built no peers")?, cpp, solution, folder })
    }

    fn runners(&self, workload: &Workload, with_solution: bool) -> Vec<Runner> {
        let words = |program: &Path, rest: &[&str]| {
            [program.into()].into_iter().chain(rest.iter().map(OsString::from)).collect()
        };
        let problem = workload.problem();
        let mut runners = vec![(Column::Ours, words(&self.ours[problem.name()], workload.options))];
        let cpp = self.cpp.iter().filter(|peer| peer.0 == problem && workload.options.is_empty());
        runners.extend(cpp.map(|peer| (Column::Cpp, words(&peer.1, &[]))));
        let format = if workload.options.is_empty() { problem.name() } else { workload.name };
        runners.extend(
            (problem != Problem::Teemo)
                .then(|| (Column::Pathfinding, words(&self.peers, &[format]))),
        );
        runners.push((Column::Reading, words(&self.peers, &["read"])));
        runners.extend(
            self.solution
                .iter()
                .filter(|_| with_solution)
                .map(|solution| (Column::Solution, solution.words.clone())),
        );
        runners
    }

    fn time(&self, workload: &Workload, runners: &[Runner], args: &Args) -> Result<Vec<Entry>> {
        let (rules, text) = workload.generate(args.seed)?;
        let input = self.folder.path().join("input");
        std::fs::write(&input, &text)?;
        let (mut expected, mut entries) = (None, Vec::new());
        for (column, words) in runners {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]).current_dir(self.folder.path());
            let run = process::run(command, &input, TIMEOUT, 1 << 26)?;
            let expected = expected.get_or_insert_with(|| run.stdout.clone());
            let outcome = match run.ending {
                Ending::TimedOut => Err("too slow"),
                Ending::Exited(status) if !status.success() => Err("crashed"),
                _ if *column != Column::Reading && !rules.accepts(&text, expected, &run.stdout) => {
                    Err("wrong")
                }
                _ => Ok(Usage::default()),
            };
            if let (Err(fault), true) = (&outcome, *column != Column::Solution) {
                bail!(
                    "{}: {} against ours is {fault}\n{}",
                    workload.name,
                    column.title(),
                    run.stderr
                );
            }
            entries.push(Entry { column: *column, outcome });
        }
        for _ in 0..args.runs {
            for (entry, (column, words)) in entries.iter_mut().zip(runners) {
                let Ok(usage) = &mut entry.outcome else { continue };
                if *column == Column::Ours || usage.times.iter().sum::<Duration>() < ENOUGH {
                    self.measure(words, &input, usage)?;
                }
            }
        }
        Ok(entries)
    }

    /// A child's peak memory starts at its parent's, so a small launcher stands in between.
    fn measure(&self, words: &[OsString], input: &Path, usage: &mut Usage) -> Result<()> {
        let mut command = Command::new(&self.peers);
        command.args(["measure", "output"]).args(words).current_dir(self.folder.path());
        let run = process::run(command, input, TIMEOUT * 2, 100)?;
        let figures =
            run.stdout.split_whitespace().filter_map(|word| word.parse().ok()).collect_tuple();
        let (micros, peak) =
            figures.with_context(|| format!("cannot measure {:?}: {}", words[0], run.stderr))?;
        usage.times.push(Duration::from_micros(micros));
        usage.peak = usage.peak.max(peak);
        Ok(())
    }
}
