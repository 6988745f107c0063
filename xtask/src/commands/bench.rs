//! `cargo xtask bench`: our programs beside their peers, on the same inputs in the same run.

mod race;
mod table;
mod workloads;

use self::race::{Race, Runner};
use self::table::{Column, Entry};
use self::workloads::{Exercise, Workload, EXERCISES, WORKLOADS};
use crate::bundler::Bundle;
use crate::solutions::checker::Checker;
use crate::solutions::{self, build_c, c_compiler, Solution};
use crate::system::compile;
use crate::system::files;
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const KEY: &str =
    "CPU time as a multiple of gridcore's (above 1, gridcore is faster), and peak memory.";

/// What to time.
#[derive(clap::Args)]
pub struct Args {
    /// Only the workloads whose names start with this
    #[arg(default_value = "", hide_default_value = true)]
    prefix: String,
    #[arg(long, value_name = "SOLUTION", help = format!("{}, to time too; PREFIX names its problem", solutions::HELP))]
    against: Option<PathBuf>,
    /// The seed of the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Timed runs of each program, of which the median counts
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

struct Bench<'a> {
    args: &'a Args,
    solution: Option<Solution>,
    progress: ProgressBar,
    folder: TempDir,
}

/// Our three programs, and the one that holds the `pathfinding` solutions and the bare reader.
struct Built {
    ours: HashMap<String, PathBuf>,
    peers: PathBuf,
    has_cpp: bool,
}

/// Prints the tables. Returns whether the user's solution, if any, was right throughout.
pub fn run(args: &Args) -> Result<bool> {
    let workloads =
        WORKLOADS.iter().filter(|workload| workload.name.starts_with(&args.prefix)).collect_vec();
    let exercises =
        EXERCISES.iter().filter(|exercise| exercise.name.starts_with(&args.prefix)).collect_vec();
    let count = workloads.len() + exercises.len();
    let mut names = WORKLOADS
        .iter()
        .map(|workload| workload.name)
        .chain(EXERCISES.iter().map(|exercise| exercise.name));
    ensure!(
        count > 0,
        "no workload starts with {:?}; choose from {}",
        args.prefix,
        names.join(", ")
    );
    let one_problem = count == 1
        || (exercises.is_empty()
            && workloads.iter().map(|workload| workload.problem()).all_equal());
    ensure!(
        args.against.is_none() || one_problem,
        "say which problem the solution solves, as in: bench maze --against ..."
    );

    let solution =
        args.against.as_ref().map(|path| Solution::announced(path, false)).transpose()?;
    let built = (!workloads.is_empty()).then(Built::new).transpose()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let bench = Bench {
        args,
        solution,
        progress: ProgressBar::new(count as u64).with_style(style),
        folder: TempDir::new()?,
    };
    let mut tables = [Vec::new(), Vec::new()];
    for (workload, built) in workloads.iter().cartesian_product(&built) {
        tables[0].push((workload.name, bench.programs(workload, built, count == 1)?));
    }
    for exercise in exercises {
        tables[1].push((exercise.name, bench.library(exercise)?));
    }
    bench.progress.finish_and_clear();
    let shown =
        tables.iter().filter(|rows| !rows.is_empty()).map(|rows| table::render(rows)).join("\n");
    files::print(format!("{shown}\n{KEY}\n"))?;
    Ok(tables.iter().flatten().flat_map(|row| &row.1).all(|entry| entry.outcome.is_ok()))
}

impl Built {
    fn new() -> Result<Built> {
        let ours = super::checkout::build(&["--release", "--bins"])?;
        let peers = [
            "--release",
            "--manifest-path",
            "xtask/peers/Cargo.toml",
            "--target-dir",
            "target/peers",
        ];
        let peers =
            super::checkout::build(&peers)?.remove("peers").context("cargo built no peers")?;
        let has_cpp = c_compiler(true)?.arg("--version").output().is_ok();
        if !has_cpp {
            eprintln!("There is no C++ compiler, so that column is skipped.");
        }
        Ok(Built { ours, peers, has_cpp })
    }
}

fn words(program: &Path, arguments: &[impl AsRef<str>]) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.iter().map(|word| word.as_ref().into())).collect()
}

impl Bench<'_> {
    /// A solution reads the format of a workload that is named `alone`, or else the problem's own.
    fn programs(&self, workload: &Workload, built: &Built, alone: bool) -> Result<Vec<Entry>> {
        self.announce(workload.name);
        let problem = workload.problem();
        let options = workload.options();
        let mut runners = vec![(Column::Ours, words(&built.ours[problem.name()], &options))];
        for build in workload.cpp.iter().filter(|_| built.has_cpp) {
            runners.push((Column::Cpp, vec![self.cpp(build)?.into()]));
        }
        runners.extend(
            workload
                .pathfinding
                .map(|format| (Column::Pathfinding, words(&built.peers, &[format]))),
        );
        runners.push((Column::Reading, words(&built.peers, &["read"])));
        runners.extend(self.users_runner().filter(|_| alone || options.is_empty()));
        let checker = Checker::new(problem, &options, Default::default())?;
        self.race(workload.name, &workload.generate(self.args.seed)?, &checker, &runners)
    }

    /// Both sides are built as a judge builds them.
    fn library(&self, exercise: &Exercise) -> Result<Vec<Entry>> {
        self.announce(exercise.name);
        let root = super::home::checkout();
        let bundle = Bundle::new(
            &root.join(format!("crates/gridcore/examples/{}.rs", exercise.example)),
            &[],
        )?;
        let by_hand = files::executable(self.folder.path(), exercise.by_hand);
        compile::rust(
            &root.join(format!("xtask/peers/by-hand/{}.rs", exercise.by_hand)),
            "peer",
            &["-O"],
            &by_hand,
        )?;
        let mut runners = vec![
            (Column::Ours, vec![bundle.compile(&["-O"])?.into()]),
            (Column::ByHand, vec![by_hand.into()]),
        ];
        runners.extend(self.users_runner());
        let input = (exercise.generate)(&mut Rng::with_seed(self.args.seed));
        self.race(exercise.name, &input, &Checker::default(), &runners)
    }

    fn users_runner(&self) -> Option<Runner> {
        self.solution.as_ref().map(|solution| (Column::Solution, solution.words.clone()))
    }

    /// Compiles a source of `peers/` with its flags, unless that is done.
    fn cpp(&self, build: &str) -> Result<PathBuf> {
        let built = files::executable(self.folder.path(), &build.replace([' ', '.'], "_"));
        if let ([source, flags @ ..], false) = (&build.split(' ').collect_vec()[..], built.exists())
        {
            build_c(
                &super::home::checkout().join("xtask/peers").join(source),
                true,
                &[&["-O2"], flags].concat(),
                &built,
            )?;
        }
        Ok(built)
    }

    fn announce(&self, name: &'static str) {
        self.progress.set_message(name);
        if self.progress.is_hidden() {
            eprintln!("timing {name}");
        }
    }

    fn race(
        &self,
        name: &str,
        input: &str,
        checker: &Checker,
        runners: &[Runner],
    ) -> Result<Vec<Entry>> {
        let race = Race {
            input,
            checker,
            folder: self.folder.path(),
            rounds: self.args.runs,
            solution: self.solution.as_ref(),
        };
        let entries = race.run(runners).with_context(|| name.to_string());
        self.progress.inc(1);
        entries
    }
}
