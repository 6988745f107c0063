//! `cargo xtask judge`: runs solutions on a folder of tests.

mod report;
pub(crate) mod test_files;

use self::test_files::{all_files, Test};
use crate::problems::boards::Leniency;
use crate::problems::{Problem, Reference};
use crate::solutions::checker::Checker;
use crate::solutions::{self, Solution};
use crate::system::compile::Refusal;
use crate::system::files;
use crate::system::messages;
use crate::system::process::measure::{self, Guards, Measured};
use crate::system::process::Ending;
use anyhow::{ensure, Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What to run on what.
#[derive(clap::Args)]
pub struct Args {
    /// Then any cheapest route is right, and our program answers a test that has no answer file
    problem: Option<Problem>,
    /// The folder of inputs and answers, at any depth
    #[arg(long, value_name = "DIR")]
    tests: PathBuf,
    #[arg(long, value_name = "SOLUTION", required = true, num_args = 1..)]
    #[arg(help = format!("{}; or a folder of solutions", solutions::HELP))]
    against: Vec<PathBuf>,
    /// The processor time that a test may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = super::parse_seconds)]
    time: Duration,
    /// The memory that a test may take
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Also write a line for each solution and test to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    leniency: Leniency,
    /// The problem's own options
    #[arg(last = true, requires = "problem")]
    options: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
    /// There is nothing to hold the output against.
    Unjudged,
}

/// How a solution did on a test.
#[derive(Clone)]
struct Outcome {
    verdict: Verdict,
    /// Processor time and peak memory, if they were measured.
    usage: Option<(Duration, u64)>,
    /// What went wrong.
    detail: String,
}

/// How a solution did on all tests.
struct Entry {
    name: String,
    notes: Vec<String>,
    outcomes: Vec<Outcome>,
}

struct Judge<'a> {
    args: &'a Args,
    checker: Checker,
    ours: Option<Box<dyn Reference>>,
    progress: ProgressBar,
}

/// Returns whether every solution passed every test.
pub fn run(args: &Args) -> Result<bool> {
    let ours = args.problem.map(|problem| problem.with_options(&args.options)).transpose()?;
    let checker = match args.problem {
        Some(problem) => Checker::new(problem, &args.options, args.leniency)?,
        None => Checker::of(None, args.leniency),
    };
    let tests = test_files::find(&args.tests)?;
    let solutions = solutions(&args.against)?;
    if let Some(csv) = &args.csv {
        let mut inputs =
            tests.iter().flat_map(|test| test.answer.iter().chain([&test.input])).chain(&solutions);
        ensure!(
            !inputs.any(|input| files::are_same(input, csv)),
            "--csv would overwrite the input {}",
            csv.display()
        );
        ensure!(!csv.is_dir(), "--csv names the folder {}", csv.display());
        files::prepare_folder(files::folder_of(csv))?;
    }

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let progress = ProgressBar::new((solutions.len() * tests.len()) as u64).with_style(style);
    let judge = Judge { args, checker, ours, progress };
    let entries: Vec<_> =
        solutions.iter().map(|solution| judge.try_on_all(solution, &tests)).try_collect()?;
    judge.progress.finish_and_clear();

    files::print(report::text(&tests, &entries))?;
    if let Some(csv) = &args.csv {
        report::write_csv(csv, &tests, &entries)
            .with_context(|| format!("cannot write {}", csv.display()))?;
    }
    Ok(entries
        .iter()
        .flat_map(|entry| &entry.outcomes)
        .all(|outcome| outcome.verdict == Verdict::Accepted))
}

/// What was `given`, with each folder replaced by the solutions in it.
fn solutions(given: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut solutions = Vec::new();
    for path in given {
        if !path.is_dir() {
            solutions::locate(path)?;
            solutions.push(path.clone());
            continue;
        }
        let (runnable, others): (Vec<_>, Vec<_>) =
            all_files(path)?.into_iter().partition(|file| solutions::is_runnable(file));
        ensure!(
            !runnable.is_empty(),
            "{} holds no C, C++, Rust, Java or Python file, nor an executable",
            path.display()
        );
        if !others.is_empty() {
            let names =
                gridcore::tools::words::some_of(others.iter().map(|file| file.display()), 10);
            messages::warn(format_args!(
                "not taken for solutions: {names}. Give a command line for another language."
            ));
        }
        solutions.extend(runnable);
    }
    Ok(solutions)
}

impl Judge<'_> {
    fn try_on_all(&self, given: &Path, tests: &[Test]) -> Result<Entry> {
        let name = given.display().to_string();
        let shown = gridcore::tools::words::printable(&name);
        if self.progress.is_hidden() {
            eprintln!("judging {shown}");
        }
        self.progress.set_message(shown);
        let solution = match Solution::new(given, false) {
            Ok(solution) => solution,
            Err(error) if error.is::<Refusal>() => {
                self.progress.inc(tests.len() as u64);
                let outcome = Outcome {
                    verdict: Verdict::CompileError,
                    usage: None,
                    detail: format!("{error:#}"),
                };
                return Ok(Entry { name, notes: Vec::new(), outcomes: vec![outcome; tests.len()] });
            }
            Err(error) => return Err(error),
        };
        let outcomes = tests.iter().map(|test| self.try_on(&solution, test)).try_collect()?;
        Ok(Entry { name, notes: solution.notes, outcomes })
    }

    fn try_on(&self, solution: &Solution, test: &Test) -> Result<Outcome> {
        let read = |path: &Path| {
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let input = read(&test.input)?;
        let expected = match (&test.answer, &self.ours) {
            (Some(answer), _) => Ok(files::decode(&read(answer)?)),
            (None, Some(ours)) => {
                ours.answers(&input).map_err(|error| format!("it has no answer file, and {error}"))
            }
            (None, None) => Err("it has no answer file".into()),
        };
        let time = self.args.time + solution.start_up;
        let guards = Guards {
            time,
            // A program that waits takes no processor time.
            clock: 3 * time + Duration::from_secs(1),
            memory: (u64::from(self.args.memory) << 20) + solution.overhead,
            output: (64 << 20) + 2 * expected.as_ref().map_or(0, String::len),
        };
        let measured = measure::run(&solution.words, solution.folder(), &test.input, guards)?;
        self.progress.inc(1);

        let (verdict, mut detail) = mishap(&measured, guards).unwrap_or_else(|| match expected {
            Err(reason) => (Verdict::Unjudged, reason),
            Ok(expected) if self.checker.accepts(&input, &expected, &measured.run.stdout) => {
                (Verdict::Accepted, String::new())
            }
            Ok(expected) => (
                Verdict::WrongAnswer,
                self.checker.difference(&input, &expected, &measured.run.stdout),
            ),
        });
        if let Some(hint) =
            solution.hint(&measured.run.stdout).filter(|_| verdict != Verdict::Unjudged)
        {
            detail += &format!("\n  {hint}");
        }
        Ok(Outcome {
            verdict,
            usage: (measured.peak > 0).then_some((measured.time, measured.peak)),
            detail,
        })
    }
}

/// What went wrong with a run, whatever it printed.
fn mishap(
    Measured { run, failure, time, peak }: &Measured,
    guards: Guards,
) -> Option<(Verdict, String)> {
    let said = run
        .stderr
        .lines()
        .take(5)
        .map(|line| format!("\n  {}", line.chars().take(160).join("")))
        .join("");
    Some(match (run.ending, failure) {
        (Ending::Flooded, _) => {
            (Verdict::WrongAnswer, format!("it printed more than {} MiB", guards.output >> 20))
        }
        _ if *peak > guards.memory => {
            (Verdict::MemoryLimit, format!("it took more than {} MiB", guards.memory >> 20))
        }
        _ if *time > guards.time => {
            (Verdict::TimeLimit, format!("it took more than {:.2?} of processor time", guards.time))
        }
        (Ending::TimedOut, _) => (
            Verdict::TimeLimit,
            format!("it was still there after {:.1?} by the clock", guards.clock),
        ),
        (_, Some(failure)) => (Verdict::RuntimeError, format!("{failure}{said}")),
        _ => return None,
    })
}
