//! `cargo xtask judge`: runs solutions on a folder of tests.

mod class;
mod layouts;
mod missing_answers;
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
use crate::problems::{Leniency, NamedProblem};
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

/// A `--reference` may take this many times as long as a solution.
const PATIENCE: u32 = 10;

/// The arguments of `judge`.
#[derive(clap::Args)]
pub struct Args {
    /// If you name the problem, such as hdu-1242, any cheapest route is accepted, and our program
    /// supplies the answer for a test that has no answer file
    #[arg(value_parser = NamedProblem::parse)]
    problem: Option<NamedProblem>,
    /// The folder of input and answer files; its subfolders are searched too
    #[arg(long, value_name = "DIR")]
    tests: PathBuf,
    #[arg(long, value_name = "SOLUTION", required = true, num_args = 1..)]
    #[arg(help = format!("{}; or a folder of solutions", solutions::help()))]
    against: Vec<PathBuf>,
    /// Take the answer from this program for each test that has no answer file
    #[arg(long, value_name = "SOLUTION")]
    reference: Option<PathBuf>,
    /// The limit on CPU time for one test
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = super::parse_seconds)]
    time: Duration,
    /// The memory limit for one test [default: the limit of the problem's judge if known, or 256]
    #[arg(long, value_name = "MIB", value_parser = super::parse_memory)]
    memory: Option<u64>,
    /// Also write a CSV file with one row for each solution and test
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a CSV file with one row for each student (a file or folder in the class's folder)
    #[arg(long, value_name = "FILE")]
    grades: Option<PathBuf>,
    /// The options of the problem, which `-- --help` lists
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
    let answers = args.reference.as_deref().map(|program| {
        missing_answers::from_the_reference(program, &test_files, &checker, PATIENCE * args.time)
    });
    let answers = answers.transpose()?.unwrap_or_default();
    let mut tests = test_status::examine(test_files, answers, ours, &checker)?;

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
        bail!("{Interrupted}{}", if has_sheets { ", so no file was written" } else { "" });
    }
    // If one file cannot be written, the other still is.
    let written = [
        csv.map(|file| VERDICTS.write(&file, sheets::verdicts(tests, &students))),
        grades.map(|file| GRADES.write(&file, sheets::grades(tests, &students))),
    ];
    written.into_iter().flatten().collect::<Result<()>>()?;
    conclude(tests, &students)
}

/// Whether all solutions passed. It is an error if a verdict that the user needs is missing.
fn conclude(tests: &[Test], students: &[Student]) -> Result<bool> {
    let scorecards = students.iter().flat_map(|student| &student.scorecards).collect_vec();
    let languages = solutions::languages::names();
    ensure!(!scorecards.is_empty(), "--against has no source file ({languages}) or executable");
    // In a class, a solution that cannot be run is not an error. It only does not pass.
    let none_ran = scorecards.iter().all(|scorecard| scorecard.is_unjudged());
    let must_run = students.iter().filter(|student| none_ran || student.entry.is_named());
    if let Some(scorecard) = must_run.flat_map(|it| &it.scorecards).find(|it| it.is_unjudged()) {
        bail!("{}", scorecard.explanation(tests).unwrap_or_default());
    }
    let outcomes = || scorecards.iter().flat_map(|scorecard| &scorecard.outcomes);
    let verdicts = || outcomes().map(|outcome| outcome.ruling.verdict);
    let is_in_doubt = verdicts().contains(&Verdict::InDoubt);
    ensure!(!is_in_doubt, "some runs have no verdict; the report says why");
    Ok(verdicts().all(|verdict| verdict == Verdict::Accepted))
}
