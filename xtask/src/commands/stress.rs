//! `cargo xtask stress`: finds an input on which a solution fails, and makes it small.

mod beyond;
mod boards;
mod budget;
mod coverage;
mod doubts;
mod growth;
mod progress;
mod report;
mod search;
mod shrink;
mod source;
mod trial;
mod user_inputs;

use self::boards::Boards;
use self::source::Source;
use self::trial::Trial;
use self::user_inputs::UserInputs;
use crate::commands::home;
use crate::problems::{names, Assumptions, NamedProblem, Statement};
use crate::solutions::checker::{Checker, Checking};
use crate::solutions::generator::{self, UserGenerator};
use crate::solutions::reference::Reference;
use crate::solutions::{self, Solution};
use crate::system::files;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::time::Duration;

/// What to test, and for how long.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("inputs").args(["problem", "generator"]).required(true))]
pub struct Args {
    #[arg(value_parser = NamedProblem::parse, help = names::HELP)]
    problem: Option<NamedProblem>,
    #[arg(long, value_name = "SOLUTION", help = solutions::help())]
    against: PathBuf,
    #[arg(long, value_name = "PROGRAM", requires = "reference", help = generator::HELP)]
    generator: Option<PathBuf>,
    /// Take the expected answers from this program instead of gridcore's. With --generator it is
    /// required, and is usually a slow but simple solution
    #[arg(long, value_name = "SOLUTION")]
    reference: Option<PathBuf>,
    /// The seed of the random inputs. The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// For how many seconds to try random inputs, after the first inputs, which are always tried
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
    /// The options of the problem, which `-- --help` lists
    #[arg(last = true, conflicts_with = "generator")]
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

/// Returns whether the solution passed every input.
pub fn run(args: &Args) -> Result<bool> {
    if let Some(program) = &args.generator {
        let generator = UserGenerator::new(program, args.assumptions.sizes_of_a_generator()?)?;
        generator.check_that_it_varies()?;
        let reference = Reference::new(None, args.reference.as_deref())?;
        return run_on(&UserInputs::new(&generator, &reference, args.seed), None, args);
    }
    let mut ours = args.problem.context("name a problem")?.with_options(&args.options)?;
    ours.assume(&args.assumptions, args.reference.is_some())?;
    let ours = &*ours;
    let generator = ours.generator(&args.assumptions)?;
    let reference = Reference::new(Some(ours), args.reference.as_deref())?;
    run_on(&Boards::new(&*generator, ours, &reference), Some(ours), args)
}

/// Tests the solution on the inputs of `source`. If a problem is named, its `statement` says how
/// its judge compares outputs.
fn run_on(source: &impl Source, statement: Option<&dyn Statement>, args: &Args) -> Result<bool> {
    files::prepare_folder(&args.folder())?;
    let checker = &Checker::with_flags(statement, args.assumptions.leniency, &args.checking)?;
    let memory = super::memory_limit(args.memory, statement);
    let habits: String = checker.habits().map(|habit| format!("; {habit}")).collect();
    let mebibytes = memory >> 20;
    files::print_line(format_args!("Assuming: {}{habits}; {mebibytes} MiB.", source.describe()))?;
    let trial = Trial {
        source,
        checker,
        solution: &Solution::announced(&args.against, !args.no_sanitizers)?,
        timeout: args.timeout,
        memory,
        compares: true,
        skips_sanitizers: false.into(),
        least_usage: None.into(),
    };
    doubts::try_out_the_checker(&trial)?;
    search::run(&trial, args)
}
