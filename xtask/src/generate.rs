//! `cargo xtask generate`: inputs for people who set problems.

use crate::boards::{self, pick, Assumptions, Ends, Extent, Shape};
use crate::problem::Problem;
use anyhow::{ensure, Context, Result};
use clap::ValueEnum;
use fastrand::Rng;
use gridcore::grid::MAX_CELLS;
use itertools::Itertools;
use std::io::{ErrorKind, Write};

/// What to print.
#[derive(clap::Args)]
pub struct Args {
    /// Whose input to print
    problem: Problem,
    /// The same seed gives the same bytes on every machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Rows and columns, or LxRxC with layers [default: small, at random]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<Extent>,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// What the boards look like [default: any that suits the problem]
    #[arg(long, value_name = "NAME")]
    shape: Option<Shape>,
    /// The program's own options
    #[arg(last = true)]
    options: Vec<String>,
    #[command(flatten)]
    assumptions: Assumptions,
}

/// Without a number of layers, it is 0.
fn parse_size(text: &str) -> Result<Extent, String> {
    let sides =
        text.split(['x', 'X', '×']).map(|side| side.parse::<usize>().ok().filter(|&side| side > 0));
    let sides = sides.collect::<Option<Vec<_>>>().unwrap_or_default();
    match sides[..] {
        _ if sides.iter().fold(1usize, |cells, &side| cells.saturating_mul(side)) > MAX_CELLS => {
            Err(format!("a board has at most {MAX_CELLS} cells"))
        }
        [rows, cols] => Ok([0, rows, cols]),
        [layers, rows, cols] => Ok([layers, rows, cols]),
        _ => Err("write a size such as 20x30".into()),
    }
}

/// Prints the cases.
pub fn run(args: &Args) -> Result<()> {
    let rules = boards::rules(args.problem, &args.options, &args.assumptions)?;
    let (limits, shapes) =
        (rules.limits(), args.shape.as_ref().map_or(rules.shapes(), std::slice::from_ref));
    let mut names = rules
        .shapes()
        .iter()
        .filter_map(|shape| Some(shape.to_possible_value()?.get_name().to_string()));
    ensure!(
        rules.shapes().contains(&shapes[0]),
        "{}'s shapes are {}",
        args.problem.name(),
        names.join(", ")
    );
    let size = args.size.map(|[layers, rows, cols]| {
        [if layers == 0 { limits.nearest([3; 3])[0] } else { layers }, rows, cols]
    });
    if let Some(size) = size.filter(|&size| !limits.allow(size)) {
        let fixed = |axis: usize| {
            limits.sides[axis].start() == limits.sides[axis].end()
                && !limits.sides[axis].contains(&size[axis])
        };
        ensure!(
            !(0..3).any(fixed) && (!limits.square || size[1] == size[2]),
            "--size does not fit: {limits}"
        );
        eprintln!("xtask: warning: --size is outside what is assumed of the statement: {limits}");
    }
    if args.cases > 1 && !limits.many_cases {
        eprintln!("xtask: warning: the statement is assumed to allow one case a file");
    }

    let mut rng = Rng::with_seed(args.seed);
    let mut draw = || {
        (0..if size.is_some() { 4 } else { 100 }).find_map(|_| {
            let (extent, shape) =
                (size.unwrap_or_else(|| limits.random(&mut rng, 9)), pick(&mut rng, shapes));
            rules.draw(&mut rng, extent, shape, Ends::Far)
        })
    };
    let boards: Option<Vec<_>> = (0..args.cases).map(|_| draw()).collect();
    let boards = boards.with_context(|| {
        format!("found no board of this size with: {}", rules.assumed().join("; "))
    })?;
    let text = rules.write(&boards);
    args.problem
        .with_options(&args.options)?
        .answers(text.as_bytes())
        .context("the program would refuse this input")?;
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
