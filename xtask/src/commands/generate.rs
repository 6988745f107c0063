//! `cargo xtask generate`: inputs for people who set problems.

mod plans;
mod test_set;

use crate::problems::boards::{pick, Ends, Extent, Generator, Shape};
use crate::problems::input::{Call, Input};
use crate::problems::{names, Assumptions, NamedProblem};
use crate::solutions::checker::holds_a_route;
use crate::solutions::generator::{self, UserGenerator};
use crate::solutions::reference::Reference;
use crate::system::{files, messages, text};
use anyhow::{ensure, Context, Result};
use clap::ValueEnum;
use fastrand::Rng;
use gridcore::grid::MAX_CELLS;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How long a `--reference` may take for one test.
const PATIENCE: Duration = Duration::from_secs(120);
/// The same with the user's generator. There a time-out is no error, and only ends the set.
const PATIENCE_WHILE_GROWING: Duration = Duration::from_secs(20);
const NEEDS_A_CHECKER: &str = "the answers contain routes, and a different route may also be \
                               right. So the set needs a checker";

/// What to print.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("inputs").args(["problem", "generator"]).required(true))]
pub struct Args {
    #[arg(value_parser = NamedProblem::parse, help = names::HELP)]
    problem: Option<NamedProblem>,
    #[arg(long, value_name = "PROGRAM", help = generator::HELP)]
    #[arg(conflicts_with_all = ["cases", "shape", "options"])]
    generator: Option<PathBuf>,
    /// Within one version, the same seed gives the same bytes on every machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Rows and columns, LxRxC with layers, or one number for a square or for your generator's
    /// SIZE [default: small and random; --max-side for your generator]
    #[arg(long, value_name = "RxC", value_parser = parse_size)]
    size: Option<Extent>,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// What the boards look like [default: any shape that suits the problem]
    #[arg(long, value_name = "NAME")]
    shape: Option<Shape>,
    /// Print no input, but write a numbered set of tests with answers into DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["size", "cases", "shape"])]
    tests: Option<PathBuf>,
    /// With --tests, take the answers from this program and not from ours
    #[arg(long, value_name = "SOLUTION", requires = "tests")]
    reference: Option<PathBuf>,
    /// The options of the problem, which `-- --help` lists
    #[arg(last = true)]
    options: Vec<String>,
    #[command(flatten)]
    assumptions: Assumptions,
}

/// If `text` gives no number of layers, that number is 0.
fn parse_size(text: &str) -> Result<Extent, String> {
    let sides =
        text.split(['x', 'X', '×']).map(|side| side.parse::<usize>().ok().filter(|&side| side > 0));
    let sides = sides.collect::<Option<Vec<_>>>().unwrap_or_default();
    match sides[..] {
        [side] => Ok([0, side, side]),
        [rows, cols] => Ok([0, rows, cols]),
        [layers, rows, cols] => Ok([layers, rows, cols]),
        _ => Err("write a size such as 20x30".into()),
    }
}

/// Prints the cases, or writes the set.
pub fn run(args: &Args) -> Result<()> {
    match &args.generator {
        Some(program) => with_the_users_generator(program, args),
        None => with_our_boards(args.problem.context("name a problem")?, args),
    }
}

fn with_the_users_generator(program: &Path, args: &Args) -> Result<()> {
    let sizes = args.assumptions.sizes_of_a_generator()?;
    let Some(folder) = &args.tests else {
        let [layers, size, cols] = args.size.unwrap_or([0, *sizes.end(), *sizes.end()]);
        ensure!(layers == 0 && size == cols, "with --generator, --size is one number");
        let generator = UserGenerator::new(program, sizes)?;
        return files::print(generator.call(Call { seed: args.seed, size })?.bytes);
    };
    ensure!(
        args.reference.is_some(),
        "--generator with --tests needs a --reference for the answers"
    );
    files::prepare_folder(folder)?;
    let generator = UserGenerator::new(program, sizes)?;
    generator.check_that_it_varies()?;
    let reference = Reference::new(None, args.reference.as_deref())?;
    let tests = plans::of_calls(&generator, args.seed)?;
    let answers = |input: &Input| Ok(generator.ask(&reference, input, PATIENCE_WHILE_GROWING)?.0);
    warn_of_routes(&test_set::write(&tests, answers, folder)?);
    Ok(())
}

fn with_our_boards(problem: NamedProblem, args: &Args) -> Result<()> {
    let mut ours = problem.with_options(&args.options)?;
    // If we only print an input, a symbol such as a key needs no role.
    let has_meaningless_symbols = args.tests.is_none() && args.assumptions.add_symbols();
    ours.assume(&args.assumptions, args.reference.is_some() || has_meaningless_symbols)?;
    let generator = &*ours.generator(&args.assumptions)?;
    let mut rng = Rng::with_seed(args.seed);
    if let Some(folder) = &args.tests {
        let reference = Reference::new(Some(&*ours), args.reference.as_deref())?;
        files::prepare_folder(folder)?;
        let tests = plans::of_boards(generator, &mut rng)?;
        let answers = |input: &Input| reference.answers_to_boards(input, generator, PATIENCE);
        let answers = test_set::write(&tests, answers, folder)?;
        if !reference.is_ours() {
            warn_of_routes(&answers);
        } else if ours.has_routes() {
            messages::warn(format_args!(
                "{NEEDS_A_CHECKER}, unless `judge` is given this problem and these options"
            ));
        }
        return Ok(());
    }
    let sizes = generator.sizes();
    let shapes = shapes(args, generator)?;
    let size = size(args, generator)?;
    if args.cases > 1 && !sizes.many_cases {
        messages::warn("the statement is assumed to allow only one case per file");
    }
    let mut draw = || {
        (0..if size.is_some() { 4 } else { 100 }).find_map(|_| {
            let extent = size.unwrap_or_else(|| sizes.random(&mut rng, 9));
            let shape = pick(&mut rng, shapes);
            generator.draw(&mut rng, extent, shape, Ends::Far)
        })
    };
    let boards: Option<Vec<_>> = (0..args.cases).map(|_| draw()).collect();
    let boards = boards.with_context(|| {
        format!("found no board of this size with: {}", generator.assumed().join("; "))
    })?;
    let text = generator.write(&boards);
    ours.answers(text.as_bytes()).context("the program would refuse this input")?;
    files::print(text)
}

/// Warns if the `answers` of the user's reference contain something that looks like a route.
fn warn_of_routes(answers: &[Vec<u8>]) {
    if answers.iter().any(|answer| holds_a_route(&text::spell(answer))) {
        messages::warn(NEEDS_A_CHECKER);
    }
}

/// The shapes to pick from.
fn shapes<'a>(args: &'a Args, generator: &dyn Generator) -> Result<&'a [Shape]> {
    let Some(shape) = &args.shape else { return Ok(generator.shapes()) };
    let mut names = generator
        .shapes()
        .iter()
        .filter_map(|shape| Some(shape.to_possible_value()?.get_name().to_string()));
    ensure!(
        generator.shapes().contains(shape),
        "the shapes of this problem are {}",
        names.join(", ")
    );
    Ok(std::slice::from_ref(shape))
}

/// The size that the user asked for. It is an error if the layout cannot have that size.
fn size(args: &Args, generator: &dyn Generator) -> Result<Option<Extent>> {
    let sizes = generator.sizes();
    let Some([layers, rows, cols]) = args.size else { return Ok(None) };
    let size = [if layers == 0 { sizes.nearest([3; 3])[0] } else { layers }, rows, cols];
    let cells = size.into_iter().fold(1, usize::saturating_mul);
    ensure!(cells <= MAX_CELLS, "--size: a board has at most {MAX_CELLS} cells");
    if !sizes.allow(size) {
        let breaks_a_constant = sizes
            .sides
            .iter()
            .zip(size)
            .any(|(range, side)| range.start() == range.end() && !range.contains(&side));
        ensure!(
            !breaks_a_constant && (!sizes.square || rows == cols),
            "--size does not fit: {sizes}"
        );
        messages::warn(format_args!(
            "--size is outside the sizes that the statement is assumed to allow: {sizes}"
        ));
    }
    Ok(Some(size))
}
