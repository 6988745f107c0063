//! `cargo xtask stress`: finds an input on which a solution fails, and makes it small.

mod judge;
mod report;
mod shrink;

use self::judge::{Judge, Verdict};
use crate::boards::{self, below, pick, Assumptions, Board, Ends, Rules};
use crate::problem::Problem;
use crate::solution::Solution;
use anyhow::{ensure, Result};
use fastrand::Rng;
use gridcore::tools::words::counted;
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// What to test, and for how long.
#[derive(clap::Args)]
pub struct Args {
    /// The problem that the solution solves
    problem: Problem,
    /// A .cpp, .c, .rs or .py file, or an executable
    #[arg(long, value_name = "SOLUTION")]
    against: PathBuf,
    /// Take the expected answers from this program instead of ours
    #[arg(long, value_name = "SOLUTION")]
    reference: Option<PathBuf>,
    /// The same seed tries the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long to look for a failure
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    /// Seconds that one run may take [default: 3, plus 1 for every 10,000 cells, up to 30]
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Where to write smallest.in and smallest.out [default: target/stress]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The reference's own options
    #[arg(last = true)]
    options: Vec<String>,
    #[command(flatten)]
    assumptions: Assumptions,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a positive number of seconds".into())
}

/// Returns whether the solution agreed throughout.
pub fn run(args: &Args) -> Result<bool> {
    let rules = &*boards::rules(args.problem, &args.options, &args.assumptions)?;
    println!("Assuming: {}; {}.", rules.limits(), rules.assumed().join("; "));
    let judge = Judge {
        rules,
        ours: args.problem.with_options(&args.options)?,
        reference: args.reference.as_ref().map(|path| Solution::new(path, false)).transpose()?,
        solution: Solution::new(&args.against, true)?,
        timeout: args.timeout,
        input: tempfile::NamedTempFile::new()?.into_temp_path(),
    };
    let (progress, began) = (ProgressBar::new_spinner(), Instant::now());
    let (mut rng, mut agreed, mut largest) = (Rng::with_seed(args.seed), 0, [0; 3]);
    for round in (0..).take_while(|&round| round == 0 || began.elapsed() < args.seconds) {
        let boards = file_for_round(rules, &mut rng, round);
        match judge.judge(&boards, 1)? {
            Verdict::Agreed => agreed += boards.len(),
            Verdict::NoReference(reason) => anyhow::bail!("{reason}"),
            Verdict::Failed(failure) => {
                let elapsed = began.elapsed();
                progress.set_message("Found a failure; shrinking it");
                let (boards, failure) =
                    shrink::shrink(&judge, &mut rng, boards, failure, &progress)?;
                progress.finish_and_clear();
                println!("{} agreed before this one.", counted(agreed, "case"));
                report::print(args, &judge, &boards, &failure, elapsed)?;
                return Ok(false);
            }
        }
        largest = boards
            .iter()
            .map(|board| board.extent)
            .chain([largest])
            .max_by_key(|extent| extent.iter().product::<usize>())
            .unwrap_or(largest);
        progress.set_message(format!("{agreed} cases agreed in {:.0?}", began.elapsed()));
        progress.tick();
    }
    progress.finish_and_clear();
    ensure!(agreed > 0, "found no board that keeps to these assumptions");
    let size = boards::show_extent(largest);
    println!(
        "No difference: {} agreed in {:.1?}, the largest of {size}.",
        counted(agreed, "case"),
        began.elapsed()
    );
    Ok(true)
}

/// Tiny single cases come first, since they are the easiest to read. The largest size comes early
/// and often, and the other rounds are mostly small, where ties and dead ends are dense.
fn file_for_round(rules: &dyn Rules, rng: &mut Rng, round: usize) -> Vec<Board> {
    let limits = rules.limits();
    if round % 24 == 11 {
        let (large, small) = (limits.nearest([usize::MAX; 3]), limits.random(rng, 3));
        let turn = round / 24;
        let extent = match turn % 6 {
            3 => limits.nearest([small[0], large[1], small[2]]),
            5 => limits.nearest([small[0], small[1], large[2]]),
            _ => large,
        };
        let (shape, ends) =
            (rules.shapes()[turn % rules.shapes().len()], pick(rng, &[Ends::Outermost, Ends::Far]));
        return Vec::from_iter(rules.draw(
            rng,
            extent,
            shape,
            if turn < 2 { Ends::Outermost } else { ends },
        ));
    }
    let slack = if round < 24 { 1 + round / 8 } else { pick(rng, &[2, 3, 3, 3, 4, 5, 7, 12, 30]) };
    let cases = if limits.many_cases && round > 3 { 1 + below(rng, 10) } else { 1 };
    (0..cases).filter_map(|_| small_board(rules, rng, slack)).collect()
}

fn small_board(rules: &dyn Rules, rng: &mut Rng, slack: usize) -> Option<Board> {
    // The first two shapes are the least regular, and so find the most.
    let shapes = if rng.bool() { &rules.shapes()[..2] } else { rules.shapes() };
    let (extent, shape) = (rules.limits().random(rng, slack), pick(rng, shapes));
    let ends = pick(rng, &[Ends::Anywhere, Ends::Anywhere, Ends::Far]);
    rules.draw(rng, extent, shape, ends)
}
