//! The table of problems, and what the commands need of each.
//!
//! To add a problem, give it a folder here that implements [`Statement`], and a row in
//! [`PROBLEMS`]. Its crate must lie in `crates/`, under the problem's name.

mod assumptions;
pub mod boards;
pub mod cpp;
mod die;
mod judges;
mod maze;
mod program;
mod random;
mod shapes;
mod teemo;
pub mod wrong_solver;

pub(crate) use self::assumptions::is_on;
pub use self::assumptions::{Assumptions, Leniency};
pub use self::judges::Judging;
pub use self::program::{Checked, Program};

use self::boards::{Generator, TestBoard};
use self::wrong_solver::{Guess, WrongSolver};
use anyhow::Result;
use clap::builder::PossibleValue;
use gridcore::cases::Problem;
use gridcore::maze::dialect::Move;
use gridcore::tools::cli::Options;
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

/// What `{dirs}` or `{path}` writes.
pub(crate) static ROUTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[UDLR]+\b|\(\d+, ?\d+\)(?:\s*\(\d+, ?\d+\))*").unwrap());

/// All problems, each by the type of its program's options.
pub const PROBLEMS: &[ProblemKind] = &[
    ProblemKind::of::<::teemo::tools::Options>(),
    ProblemKind::of::<::maze::tools::Options>(),
    ProblemKind::of::<::die::tools::Options>(),
];

/// A problem with its options: what a judge's statement describes.
pub trait Statement: Program {
    /// The maker of legal inputs. `flags` are what the user says of the statement.
    fn generator(&self, flags: &Assumptions) -> Result<Box<dyn Generator>>;

    /// Takes in what `flags` say about the symbols of its boards. `has_other_rules` says that the
    /// options only describe the input, since the answers do not come from our program.
    fn assume(&mut self, _flags: &Assumptions, _has_other_rules: bool) -> Result<()> {
        Ok(())
    }

    /// Where nothing is known of the statement, each way past a default that `flags` leave as it is:
    /// the flag for it, and `flags` with that flag.
    fn widenings(&self, _flags: &Assumptions) -> Vec<(String, Assumptions)> {
        Vec::new()
    }

    /// A short, plain solution in C++.
    fn cpp(&self) -> Result<String>;

    /// How its judge decides, as far as that is known.
    fn judging(&self) -> Judging;

    /// The right answers to `input`, with the routes that `answers` chose in place of ours.
    ///
    /// `None` if they hold no route, or an illegal one. Unless `any_route` will do, a route must
    /// also be a cheapest.
    fn with_routes_of(&self, _answers: &str, _input: &[u8], _any_route: bool) -> Option<String> {
        None
    }

    /// Whether its answers hold routes, of which more than one may be right.
    fn has_routes(&self) -> bool {
        false
    }

    /// Whether the options ask for one particular route among the cheapest.
    fn settles_ties(&self) -> bool {
        false
    }

    /// Its moves, in the order that settles ties.
    fn moves(&self) -> Vec<Move>;

    /// What `solver` answers for `board`, which is written as `input`, if that can be foretold.
    fn guess(&self, solver: &WrongSolver, board: &TestBoard, input: &str) -> Option<Guess>;

    /// The part of `answer` that a wrong solver can foretell.
    fn summary(&self, answer: &str) -> String {
        answer.split_whitespace().join(" ")
    }

    /// The change to the options that would make `solver` right, such as "with --moves 8".
    fn options_for(&self, _twin: &WrongSolver) -> Option<String> {
        None
    }
}

/// A row of the table: a problem before it has its options.
#[derive(Clone, Copy)]
pub struct ProblemKind {
    /// Its name as a crate, a program and a folder of fixtures.
    pub name: &'static str,
    check: fn(&[String]) -> Result<Box<dyn Statement>>,
    add_options: fn(clap::Command) -> clap::Command,
}

impl ProblemKind {
    const fn of<O: Options + 'static>() -> ProblemKind
    where
        Checked<O>: Statement,
    {
        ProblemKind {
            name: O::Problem::NAME,
            check: |words| Ok(Box::new(Checked::<O>::new(words)?)),
            add_options: O::augment_args,
        }
    }

    /// The problem of that name.
    pub fn named(name: &str) -> Option<ProblemKind> {
        PROBLEMS.iter().copied().find(|problem| problem.name == name)
    }

    /// A command line that takes its options.
    pub(crate) fn command(self) -> clap::Command {
        (self.add_options)(clap::Command::new(self.name))
    }

    /// Checks `options` as the program does.
    pub fn with_options(self, options: &[String]) -> Result<Box<dyn Statement>> {
        (self.check)(options)
    }
}

impl clap::ValueEnum for ProblemKind {
    fn value_variants<'a>() -> &'a [Self] {
        PROBLEMS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

/// The names of all problems, for a message.
pub(crate) fn names() -> String {
    PROBLEMS.iter().map(|problem| problem.name).join(", ")
}
