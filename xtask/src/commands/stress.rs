//! `cargo xtask stress`: finds an input on which a solution fails, and makes it small.

mod coverage;
mod report;
mod shrink;
mod trial;

use self::coverage::Coverage;
use self::trial::{Trial, Verdict};
use crate::commands::home;
use crate::problems::boards::{self, below, pick, Assumptions, Board, EdgeCase, Ends, Generator};
use crate::problems::Problem;
use crate::solutions::checker::Checker;
use crate::solutions::{self, Solution};
use crate::system::files;
use crate::system::messages;
use anyhow::{bail, ensure, Result};
use fastrand::Rng;
use gridcore::tools::words::{counted, printable};
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// These rounds are tiny. They come before the large corners, since a tiny failure reads best.
const TINY_ROUNDS: usize = 11;

/// What to test, and for how long.
#[derive(clap::Args)]
pub struct Args {
    /// The problem that the solution solves
    problem: Problem,
    #[arg(long, value_name = "SOLUTION", help = solutions::HELP)]
    against: PathBuf,
    /// Take the expected answers from this program instead of ours
    #[arg(long, value_name = "SOLUTION")]
    reference: Option<PathBuf>,
    /// The same seed tries the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long to try random inputs, after the corner cases
    #[arg(long, value_name = "N", default_value = "10", value_parser = super::parse_seconds)]
    seconds: Duration,
    /// Seconds that one run may take [default: 3, plus 1 for every 10,000 cells, up to 30]
    #[arg(long, value_name = "N", value_parser = super::parse_seconds)]
    timeout: Option<Duration>,
    /// Do not build C and C++ a second time, with sanitizers
    #[arg(long)]
    no_sanitizers: bool,
    /// Where to write smallest.in and smallest.out [default: target/stress]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The reference's own options
    #[arg(last = true)]
    options: Vec<String>,
    #[command(flatten)]
    assumptions: Assumptions,
}

impl Args {
    fn folder(&self) -> PathBuf {
        self.save.clone().unwrap_or_else(|| home::output_dir("stress"))
    }
}

struct Hunt<'a> {
    args: &'a Args,
    trial: Trial<'a>,
    rng: Rng,
    coverage: Coverage,
    progress: ProgressBar,
}

/// Returns whether the solution agreed throughout.
pub fn run(args: &Args) -> Result<bool> {
    let rules = &*boards::rules(args.problem, &args.options, &args.assumptions)?;
    files::prepare_folder(&args.folder())?;
    println!(
        "{}",
        printable(&format!("Assuming: {}; {}.", rules.limits(), rules.assumed().join("; ")))
    );
    let trial = Trial {
        rules,
        checker: Checker::new(args.problem, &args.options, args.assumptions.leniency)?,
        ours: args.problem.with_options(&args.options)?,
        reference: args
            .reference
            .as_ref()
            .map(|path| Solution::announced(path, false))
            .transpose()?,
        solution: Solution::announced(&args.against, !args.no_sanitizers)?,
        sanitizer_is_stuck: false.into(),
        timeout: args.timeout,
        input: tempfile::NamedTempFile::new()?.into_temp_path(),
    };
    let rng = Rng::with_seed(args.seed);
    let mut hunt =
        Hunt { args, trial, rng, coverage: Coverage::new(), progress: ProgressBar::new_spinner() };
    if !hunt.all_agree()? {
        return Ok(false);
    }
    hunt.progress.finish_and_clear();
    ensure!(hunt.coverage.cases > 0, "found no board that keeps to these assumptions");
    println!("{}", hunt.coverage.summary(hunt.trial.is_sanitized()));
    hunt.coverage.warnings().iter().for_each(messages::warn);
    Ok(true)
}

impl Hunt<'_> {
    /// Stops at the first failure, which it reports.
    fn all_agree(&mut self) -> Result<bool> {
        let rules = self.trial.rules;
        let (small, large): (Vec<_>, Vec<_>) =
            rules.corners().into_iter().partition(EdgeCase::is_small);
        let corner = |corner: EdgeCase| (Some(corner.name), vec![corner.board]);
        let mut fixed: Vec<_> = small.into_iter().map(corner).collect();
        fixed.extend(
            (0..TINY_ROUNDS).map(|round| (None, file_for_round(rules, &mut self.rng, round))),
        );
        fixed.extend(large.into_iter().map(corner));
        for (corner, boards) in fixed {
            if !self.agrees(corner, boards, Duration::ZERO)? {
                return Ok(false);
            }
        }
        let began = Instant::now();
        for round in (TINY_ROUNDS..).take_while(|_| began.elapsed() < self.args.seconds) {
            let boards = file_for_round(rules, &mut self.rng, round);
            if !self.agrees(None, boards, began.elapsed())? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Tries one file, which came up after `elapsed` of random inputs.
    fn agrees(
        &mut self,
        corner: Option<&'static str>,
        boards: Vec<Board>,
        elapsed: Duration,
    ) -> Result<bool> {
        match self.trial.run(&boards, 1)? {
            Verdict::Agreed(time) => self.coverage.add(corner, &boards, time),
            Verdict::NoReference(reason) => bail!("{reason}"),
            Verdict::Failed(failure) => {
                self.progress.set_message("Found a failure; shrinking it");
                let shrunk =
                    shrink::shrink(&self.trial, &mut self.rng, boards, failure, &self.progress)?;
                self.progress.finish_and_clear();
                let origin = corner
                    .map(|name| format!(", which began as the corner case of {name}"))
                    .unwrap_or_default();
                println!(
                    "{} agreed before this one{origin}.",
                    counted(self.coverage.cases, "case")
                );
                report::print(self.args, &self.trial, &shrunk, elapsed)?;
                return Ok(false);
            }
        }
        self.progress.set_message(format!("{} cases agreed", self.coverage.cases));
        self.progress.tick();
        Ok(true)
    }
}

/// Tiny single cases come first, since they are the easiest to read. The largest size comes early
/// and often, and the other rounds are mostly small, where ties and dead ends are dense.
fn file_for_round(rules: &dyn Generator, rng: &mut Rng, round: usize) -> Vec<Board> {
    const CYCLE: usize = 24;
    let limits = rules.limits();
    if round % CYCLE == CYCLE - 1 {
        let large = limits.largest();
        let small = limits.random(rng, 3);
        let turn = round / CYCLE;
        let extent = match turn % 6 {
            3 => limits.nearest([small[0], large[1], small[2]]),
            5 => limits.nearest([small[0], small[1], large[2]]),
            _ => large,
        };
        let shape = rules.shapes()[turn % rules.shapes().len()];
        let ends = pick(rng, &[Ends::Outermost, Ends::Far]);
        return Vec::from_iter(rules.draw(rng, extent, shape, ends));
    }
    let slack =
        if round < CYCLE { 1 + round / 8 } else { pick(rng, &[2, 3, 3, 3, 4, 5, 7, 12, 30]) };
    let cases = if limits.many_cases && round > 3 { 1 + below(rng, 10) } else { 1 };
    (0..cases).filter_map(|_| rules.small_board(rng, slack)).collect()
}
