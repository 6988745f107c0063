//! `cargo xtask stress`: finds an input on which a solution fails, and makes it small.

mod boards;
mod budget;
mod coverage;
mod doubts;
mod growth;
mod progress;
mod report;
mod shrink;
mod trial;

use self::boards::{beyond, diagnosis};
use self::coverage::Coverage;
use self::progress::Progress;
use self::trial::{Attempt, Trial};
use crate::commands::home;
use crate::problems::boards::{
    below, pick, EdgeCase, Ends, Generator, TestBoard, SEVERAL_AT_FULL_SIZE,
};
use crate::problems::{Assumptions, ProblemKind};
use crate::solutions::checker::{Checker, Checking};
use crate::solutions::reference::Reference;
use crate::solutions::verdict::Verdict;
use crate::solutions::{self, Solution};
use crate::system::{files, messages};
use anyhow::{ensure, Result};
use fastrand::Rng;
use gridcore::tools::words::counted;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The first rounds use tiny boards. They run before the large edge cases, because a failure on a
/// tiny board is easier to read.
const TINY_ROUNDS: usize = 11;
/// On a slow machine, the default `--seconds` may end before this many random test cases.
const MANY_CASES: usize = 200;

/// What to test, and for how long.
#[derive(clap::Args)]
pub struct Args {
    /// The problem that the solution solves
    problem: ProblemKind,
    #[arg(long, value_name = "SOLUTION", help = solutions::help())]
    against: PathBuf,
    /// Take the expected answers from this program instead of gridcore's
    #[arg(long, value_name = "SOLUTION")]
    reference: Option<PathBuf>,
    /// The seed of the random inputs. The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// For how many seconds to try random inputs, after the edge cases
    #[arg(long, value_name = "N", default_value = "10", value_parser = super::parse_seconds)]
    seconds: Duration,
    /// The time limit of one run, in seconds [default: 3, plus 1 for every 10,000 cells, up to 15,
    /// or up to 30 for several test cases]
    #[arg(long, value_name = "N", value_parser = super::parse_seconds)]
    timeout: Option<Duration>,
    /// The memory limit of one run [default: the judge's limit if it is known, or 256]
    #[arg(long, value_name = "MIB", value_parser = super::parse_memory)]
    memory: Option<u64>,
    /// Do not build C and C++ a second time with sanitizers, which find memory errors
    #[arg(long)]
    no_sanitizers: bool,
    /// The folder for each failing input and its expected output [default: target/stress]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The options of the problem, such as: -- --preset hdu-1242
    #[arg(last = true)]
    options: Vec<String>,
    #[command(flatten)]
    assumptions: Assumptions,
    #[command(flatten)]
    checking: Checking,
}

impl Args {
    fn folder(&self) -> PathBuf {
        self.save.clone().unwrap_or_else(|| home::output_dir("stress"))
    }
}

struct StressTest<'a> {
    args: &'a Args,
    trial: Trial<'a>,
    rng: Rng,
    coverage: Coverage,
}

/// An input on which the solution has failed.
struct Failure {
    edge_case: Option<&'static str>,
    boards: Vec<TestBoard>,
    attempt: Attempt,
}

/// Returns whether the solution passed every input.
pub fn run(args: &Args) -> Result<bool> {
    let mut ours = args.problem.with_options(&args.options)?;
    ours.assume(&args.assumptions, args.reference.is_some())?;
    let ours = &*ours;
    let generator = &*ours.generator(&args.assumptions)?;
    files::prepare_folder(&args.folder())?;
    let checker = &Checker::with_flags(Some(ours), args.assumptions.leniency, &args.checking)?;
    let memory = super::memory_limit(args.memory, Some(ours));
    let habits: String = checker.habits().map(|habit| format!("; {habit}")).collect();
    let mebibytes = memory >> 20;
    files::print_line(format_args!(
        "Assuming: {}{habits}; {mebibytes} MiB.",
        generator.describe()
    ))?;
    let trial = Trial {
        generator,
        checker,
        reference: &Reference::new(ours, args.reference.as_deref())?,
        solution: &Solution::announced(&args.against, !args.no_sanitizers)?,
        timeout: args.timeout,
        memory,
        skips_sanitizers: false.into(),
        has_our_rules: Default::default(),
        least_usage: None.into(),
    };
    doubts::try_out_the_checker(&trial)?;
    let rng = Rng::with_seed(args.seed);
    let mut test = StressTest { args, trial, rng, coverage: Coverage::default() };
    let began = Instant::now();
    if let Some(failure) = test.first_failure()? {
        test.explain(failure)?;
        return Ok(false);
    }
    ensure!(test.coverage.cases > 0, "cannot generate any board that fits these assumptions");
    ensure!(
        test.coverage.other_routes == 0,
        "on {}, the solution and the reference printed different paths. Everything else was the \
         same. The reference has its own rules, so this needs a checker: see --checker",
        counted(test.coverage.other_routes, "input")
    );
    files::print_line(test.coverage.summary(began.elapsed(), test.trial.is_sanitized()))?;
    test.coverage.warnings(generator.sizes().largest()).iter().for_each(messages::warn);
    beyond::try_past_the_defaults(args, &test.trial, &mut test.rng)?;
    Ok(true)
}

impl StressTest<'_> {
    fn first_failure(&mut self) -> Result<Option<Failure>> {
        let progress = &Progress::of("trying the edge cases");
        let generator = self.trial.generator;
        let (small, large): (Vec<_>, Vec<_>) =
            generator.edge_cases().into_iter().partition(EdgeCase::is_small);
        let edge_case = |edge_case: EdgeCase| (Some(edge_case.name), vec![edge_case.board]);
        let mut fixed: Vec<_> = small.into_iter().map(edge_case).collect();
        fixed.extend(
            (0..TINY_ROUNDS).map(|round| (None, file_for_round(generator, &mut self.rng, round))),
        );
        fixed.extend(large.into_iter().map(edge_case));
        fixed.push((
            Some(SEVERAL_AT_FULL_SIZE),
            generator.several_at_full_size(&mut self.rng.clone()),
        ));
        for (edge_case, boards) in fixed {
            if let Some(failure) = self.try_file(edge_case, boards, progress)? {
                return Ok(Some(failure));
            }
        }
        let began = Instant::now();
        for round in (TINY_ROUNDS..).take_while(|_| began.elapsed() < self.args.seconds) {
            let boards = file_for_round(generator, &mut self.rng, round);
            if let Some(failure) = self.try_file(None, boards, progress)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn try_file(
        &mut self,
        edge_case: Option<&'static str>,
        boards: Vec<TestBoard>,
        progress: &Progress,
    ) -> Result<Option<Failure>> {
        if boards.is_empty() {
            return Ok(None);
        }
        let attempt = self.trial.run(&boards)?;
        if !attempt.has_passed() {
            return Ok(Some(Failure { edge_case, boards, attempt }));
        }
        let time = attempt.run.usage.clock.saturating_sub(self.trial.solution.start_up);
        self.coverage.other_routes += usize::from(attempt.ruling.verdict == Verdict::Unjudged);
        self.coverage.add(edge_case, &boards, time);
        progress.set(format!("{} passed", counted(self.coverage.cases, "test case")));
        Ok(None)
    }

    /// Shrinks the failure, and prints the report.
    fn explain(&mut self, Failure { edge_case, boards, attempt }: Failure) -> Result<()> {
        let progress = Progress::of("found a failing input, and making it smaller");
        let shrunk = shrink::shrink(&self.trial, &mut self.rng, boards, attempt)?;
        let crash = diagnosis::crash(&self.trial, &shrunk)?;
        drop(progress);
        let origin = edge_case.map(|name| format!(" It came from the edge case of {name}."));
        let origin = origin.unwrap_or_default();
        let passed = counted(self.coverage.cases, "test case");
        files::print_line(format_args!("{passed} passed before this failure.{origin}"))?;
        let came_late = self.coverage.cases > MANY_CASES;
        report::print(self.args, &self.trial, &shrunk, crash.as_ref(), came_late)?;
        diagnosis::print(&self.trial, &shrunk, crash, self.rng.fork())
    }
}

/// The first rounds have one tiny test case, which is the easiest to read. Every 24th round has the
/// largest size. The other rounds use mostly small boards, which have many ties and dead ends.
fn file_for_round(generator: &dyn Generator, rng: &mut Rng, round: usize) -> Vec<TestBoard> {
    const CYCLE: usize = 24;
    let sizes = generator.sizes();
    if round % CYCLE == CYCLE - 1 {
        let large = sizes.largest();
        let small = sizes.random(rng, 3);
        let cycles = round / CYCLE;
        let extent = match cycles % 6 {
            3 => sizes.nearest([small[0], large[1], small[2]]),
            5 => sizes.nearest([small[0], small[1], large[2]]),
            _ => large,
        };
        let shape = generator.shapes()[cycles % generator.shapes().len()];
        let ends = pick(rng, &[Ends::Outermost, Ends::Far]);
        return Vec::from_iter(generator.draw(rng, extent, shape, ends));
    }
    let slack =
        if round < CYCLE { 1 + round / 8 } else { pick(rng, &[2, 3, 3, 3, 4, 5, 7, 12, 30]) };
    let cases = if sizes.many_cases && round > 3 { 1 + below(rng, 10) } else { 1 };
    (0..cases).filter_map(|_| generator.small_board(rng, slack)).collect()
}
