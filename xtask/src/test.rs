//! `cargo xtask test`: the one test command.

use crate::fixtures::{self, Fixture};
use crate::problem::Problem;
use crate::workspace::{self, Programs};
use anyhow::{ensure, Result};
use gridcore::tools::words::printable;
use std::path::{Path, PathBuf};

/// Which tests to run.
#[derive(clap::Args)]
pub struct Args {
    /// Run only this problem's tests
    problem: Option<Problem>,
    /// Instead, check another tree of PROBLEM/GROUP/NAME.in against its .out files
    #[arg(long, value_name = "DIR", conflicts_with = "bless")]
    fixtures: Option<PathBuf>,
    /// Update the snapshots and the manuals' pictures; .out files are never changed
    #[arg(long)]
    bless: bool,
}

/// Returns whether all tests passed.
pub fn run(args: &Args) -> Result<bool> {
    let programs = Programs::build()?;
    if let Some(tree) = &args.fixtures {
        return check_tree(tree, args.problem, &programs);
    }
    let runs = match args.problem.map(Problem::name) {
        None => vec![vec!["--workspace"]],
        // The names of xtask's tests begin with the problem that they are about.
        Some(name) => vec![vec!["--package", name], vec!["--package", "xtask", "--", name]],
    };
    let mut passed = true;
    for selection in runs {
        let mut cargo = workspace::cargo();
        cargo.args(["test", "--no-fail-fast"]).args(selection);
        cargo.env("INSTA_UPDATE", if args.bless { "always" } else { "no" });
        programs.hand_to(&mut cargo);
        passed &= cargo.status()?.success();
    }
    Ok(passed)
}

fn check_tree(tree: &Path, only: Option<Problem>, programs: &Programs) -> Result<bool> {
    let problems = only.map_or(Problem::ALL.into(), |problem| vec![problem]);
    let mut found: Vec<Fixture> = Vec::new();
    for problem in problems {
        found.extend(fixtures::find(tree, problem)?);
    }
    let (checked, skipped): (Vec<_>, Vec<_>) =
        found.iter().partition(|fixture| fixture.expected.is_some());
    ensure!(
        !checked.is_empty(),
        "{} holds no PROBLEM/GROUP/NAME.in with a NAME.out",
        tree.display()
    );
    let mut failed = 0;
    for fixture in &checked {
        let output = fixture.run(&programs.path(fixture.problem.name()), &fixture.options);
        let verdict = output.and_then(|output| match fixture.has_another_cheapest_route(&output) {
            true => Ok(()),
            false => fixture.check(&output),
        });
        if let Err(error) = verdict {
            println!("{}", printable(&format!("FAILED {}: {error:#}", fixture.name)));
            failed += 1;
        }
    }
    println!(
        "fixtures: {} passed, {failed} failed, {} skipped",
        checked.len() - failed,
        skipped.len()
    );
    Ok(failed == 0)
}
