//! `cargo xtask judge`: runs solutions on a folder of tests.

mod class;
mod layouts;
mod report;
mod runs;
mod scorecard;
mod sheets;
mod test_files;
mod test_status;

use self::runs::Judge;
use self::scorecard::Student;
use self::sheets::{GRADES, VERDICTS};
use self::test_status::Test;
use crate::problems::{Leniency, ProblemKind};
use crate::solutions;
use crate::solutions::checker::{Checker, Checking};
use crate::solutions::verdict::Verdict;
use crate::system::files::{self, OutputFile};
use crate::system::process::{self, Interrupted};
use anyhow::{bail, ensure, Error, Result};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::path::PathBuf;
use std::time::Duration;

/// What to run on what.
#[derive(clap::Args)]
pub struct Args {
    /// Then any cheapest route is right, and our program answers a test that has no answer file
    problem: Option<ProblemKind>,
    /// The folder of inputs and answers, at any depth
    #[arg(long, value_name = "DIR")]
    tests: PathBuf,
    #[arg(long, value_name = "SOLUTION", required = true, num_args = 1..)]
    #[arg(help = format!("{}; or a folder of solutions", solutions::help()))]
    against: Vec<PathBuf>,
    /// The processor time that a test may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = super::parse_seconds)]
    time: Duration,
    /// The memory that a test may take [default: the limit of the problem's judge if it is known, or 256]
    #[arg(long, value_name = "MIB", value_parser = super::parse_memory)]
    memory: Option<u64>,
    /// Also write a line for each solution and test to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a line for each entry of the folder of solutions to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    grades: Option<PathBuf>,
    /// The problem's own options
    #[arg(last = true, requires = "problem")]
    options: Vec<String>,
    #[command(flatten)]
    leniency: Leniency,
    #[command(flatten)]
    checking: Checking,
}

/// Returns whether every solution passed every test.
pub fn run(args: &Args) -> Result<bool> {
    let ours = args.problem.map(|problem| problem.with_options(&args.options)).transpose()?;
    let ours = ours.as_deref();
    let test_files = test_files::find(&args.tests)?;
    let csv = VERDICTS.claim(args.csv.as_deref())?;
    let grades = GRADES.claim(args.grades.as_deref())?;
    OutputFile::keep_apart(csv.as_ref(), grades.as_ref()).map_err(Error::msg)?;
    process::catch_interrupts();
    let sheets = csv.iter().chain(&grades).map(OutputFile::path).collect_vec();
    let entries = class::entries(&args.against, &sheets)?;
    let checker = Checker::with_flags(ours, args.leniency, &args.checking)?;
    let mut tests = test_status::examine(test_files, ours, &checker)?;

    let solutions: usize = entries.iter().map(|entry| entry.programs.likely.len()).sum();
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let progress = ProgressBar::new((solutions * tests.len()) as u64).with_style(style);
    let memory = super::memory_limit(args.memory, ours);
    let judge = Judge { time: args.time, memory, checker, tests: &tests, progress };
    let mut students = entries.iter().map(|entry| judge.student(entry)).collect_vec();
    judge.progress.finish_and_clear();
    test_status::resolve_doubts(&mut tests, &mut students);
    let tests = &tests;

    files::print_line(report::text(tests, &students))?;
    if process::is_interrupted() {
        let has_sheets = csv.is_some() || grades.is_some();
        bail!("{Interrupted}{}", if has_sheets { ", so no file has been written" } else { "" });
    }
    // If one file cannot be written, the other still is.
    let written = [
        csv.map(|file| VERDICTS.write(&file, sheets::verdicts(tests, &students))),
        grades.map(|file| GRADES.write(&file, sheets::grades(tests, &students))),
    ];
    written.into_iter().flatten().collect::<Result<()>>()?;
    conclude(tests, &students)
}

/// Whether all passed. It is an error if the verdicts are not what the user asked for.
fn conclude(tests: &[Test], students: &[Student]) -> Result<bool> {
    let scorecards = students.iter().flat_map(|student| &student.scorecards).collect_vec();
    let languages = solutions::languages::names();
    ensure!(!scorecards.is_empty(), "--against holds no source ({languages}), nor an executable");
    // Among a class's, one that cannot be run is only one that does not pass.
    let none_ran = scorecards.iter().all(|scorecard| scorecard.is_unjudged());
    let must_run = students.iter().filter(|student| none_ran || student.entry.is_named());
    if let Some(scorecard) = must_run.flat_map(|it| &it.scorecards).find(|it| it.is_unjudged()) {
        bail!("{}", scorecard.explanation(tests).unwrap_or_default());
    }
    let outcomes = || scorecards.iter().flat_map(|scorecard| &scorecard.outcomes);
    let verdicts = || outcomes().map(|outcome| outcome.ruling.verdict);
    ensure!(
        !verdicts().contains(&Verdict::InDoubt),
        "some runs have no verdict; the report says why"
    );
    Ok(verdicts().all(|verdict| verdict == Verdict::Accepted))
}
