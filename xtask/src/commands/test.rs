//! `cargo xtask test`: runs the tests of the workspace, or checks a tree of fixtures.

pub mod fixtures;

use super::checkout::{self, Programs};
use crate::problems::{NamedProblem, ProblemKind, PROBLEMS};
use crate::system::files;
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// Which tests to run.
#[derive(clap::Args)]
pub struct Args {
    /// Run only the tests of the program that solves this problem
    #[arg(value_parser = NamedProblem::parse)]
    problem: Option<NamedProblem>,
    /// Also run the slower tests
    #[arg(long)]
    all: bool,
    /// Run no other tests, but check each DIR/PROBLEM/GROUP/NAME.in against its .out file
    #[arg(long, value_name = "DIR", conflicts_with_all = ["bless", "all"])]
    fixtures: Option<PathBuf>,
    /// Update the snapshots, the pictures and the table of presets. No .out file is changed
    #[arg(long)]
    bless: bool,
}

/// Returns whether all tests passed.
pub fn run(args: &Args) -> Result<bool> {
    let programs = Programs::get()?;
    let only = args.problem.map(|problem| problem.kind);
    if let Some(tree) = &args.fixtures {
        return check_tree(tree, only, &programs);
    }
    let mut runs = match only {
        None => vec![vec!["--workspace"]],
        // A test of xtask has the name of its problem in its own name.
        Some(problem) => {
            vec![vec!["--package", problem.name], vec!["--package", "xtask", problem.name]]
        }
    };
    if args.all {
        let mut slow_tests = vec!["--package", "xtask", "--lib", "--test", "suite"];
        slow_tests.extend(only.map(|problem| problem.name));
        runs.push(slow_tests);
    }
    let mut passed = true;
    for selection in runs {
        let mut cargo = checkout::cargo();
        cargo.args(["test", "--no-fail-fast"]);
        if cfg!(windows) {
            // The tests build this program again, and Windows cannot replace a running program.
            cargo.args(["--target-dir", "target/tests"]);
        }
        cargo.args(selection);
        cargo.env("INSTA_UPDATE", if args.bless { "always" } else { "no" });
        cargo.envs(programs.handover());
        passed &= cargo.status()?.success();
    }
    Ok(passed)
}

fn check_tree(tree: &Path, only: Option<ProblemKind>, programs: &Programs) -> Result<bool> {
    let problems = only.map_or(PROBLEMS.into(), |problem| vec![problem]);
    let mut checked = Vec::new();
    for &problem in &problems {
        checked.extend(
            fixtures::find(tree, problem)?.into_iter().filter(|fixture| fixture.expected.is_some()),
        );
    }
    let skipped = fixtures::passed_over(tree, &problems);
    for (name, reason) in &skipped {
        files::print_line(format_args!("SKIPPED {name}: {reason}"))?;
    }
    ensure!(
        !checked.is_empty(),
        "{} holds no PROBLEM/GROUP/NAME.in with a NAME.out; `judge` reads other layouts",
        tree.display()
    );
    let mut failed = 0;
    for fixture in &checked {
        let output = fixture.run(&programs.path(fixture.problem.name), &fixture.options);
        let verdict = output.and_then(|output| match fixture.has_another_cheapest_route(&output) {
            true => Ok(()),
            false => fixture.check(&output),
        });
        if let Err(error) = verdict {
            files::print_line(format_args!("FAILED {}: {error:#}", fixture.name))?;
            failed += 1;
        }
    }
    files::print_line(format_args!(
        "fixtures: {} passed, {failed} failed, {} skipped",
        checked.len() - failed,
        skipped.len()
    ))?;
    Ok(failed == 0)
}
