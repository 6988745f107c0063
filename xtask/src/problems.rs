//! The table of problems, and what the commands need to know about each problem.
//!
//! To add a problem, put its crate in `crates/` and name the crate in xtask's `Cargo.toml`. Then
//! implement [`Statement`] in a module here, and add a row to [`PROBLEMS`]. Its name on a judge
//! goes into `names.rs`.

mod assumptions;
pub mod boards;
pub mod cpp;
mod die;
pub(crate) mod input;
mod judges;
mod maze;
pub(crate) mod names;
mod program;
mod random;
mod shapes;
mod teemo;
pub mod traits;
pub mod wrong_solver;

pub(crate) use self::assumptions::is_on;
pub use self::assumptions::{Assumptions, Leniency};
pub(crate) use self::judges::refuses_rust;
pub use self::judges::Judging;
pub use self::names::NamedProblem;
pub use self::program::{Checked, Program};

use self::boards::{Generator, TestBoard};
use self::wrong_solver::{Guess, WrongSolver};
use anyhow::Result;
use gridcore::cases::Problem;
use gridcore::maze::dialect::Move;
use gridcore::tools::cli::{self, Options};
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Matches a route, as `{dirs}` or `{path}` writes it.
pub(crate) static ROUTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[UDLR]+\b|\(\d+, ?\d+\)(?:\s*\(\d+, ?\d+\))*").unwrap());

/// All problems. The type of a program's options identifies the problem.
pub const PROBLEMS: &[ProblemKind] = &[
    ProblemKind::of::<::teemo::tools::Options>(),
    ProblemKind::of::<::maze::tools::Options>(),
    ProblemKind::of::<::die::tools::Options>(),
];

/// A problem with its options: what a judge's statement describes.
pub trait Statement: Program {
    /// The generator of legal inputs. `flags` are the user's facts about the statement.
    fn generator(&self, flags: &Assumptions) -> Result<Box<dyn Generator>>;

    /// Applies what `flags` say about the symbols of a board. `has_other_rules` means that the
    /// options only describe the input, because another program gives the answers.
    fn assume(&mut self, _flags: &Assumptions, _has_other_rules: bool) -> Result<()> {
        Ok(())
    }

    /// For an unknown statement, the ways to allow more inputs than `flags` allow. Each item is a
    /// flag to suggest, and `flags` with that flag added.
    fn widenings(&self, _flags: &Assumptions) -> Vec<(String, Assumptions)> {
        Vec::new()
    }

    /// A short, plain solution in C++.
    fn cpp(&self) -> Result<String>;

    /// How the problem's judge compares outputs, as far as we know.
    fn judging(&self) -> Judging;

    /// The right answers to `input`, with the routes that `answers` chose in place of ours.
    ///
    /// `None` if `answers` contain no route, or an illegal route. A route must also be a cheapest
    /// route, unless `any_route` is true.
    fn with_routes_of(&self, _answers: &str, _input: &[u8], _any_route: bool) -> Option<String> {
        None
    }

    /// Whether the answers contain routes. More than one route may be right.
    fn has_routes(&self) -> bool {
        false
    }

    /// Whether the options ask for one particular route among the cheapest.
    fn settles_ties(&self) -> bool {
        false
    }

    /// The moves, in the order that breaks ties.
    fn moves(&self) -> Vec<Move>;

    /// The algorithm that the problem needs.
    fn algorithm(&self) -> Algorithm;

    /// What `solver` answers for `board`, or `None` if we cannot predict it. `input` is the text of
    /// the board.
    fn guess(&self, solver: &WrongSolver, board: &TestBoard, input: &str) -> Option<Guess>;

    /// The part of `answer` that a wrong solver can predict.
    fn summary(&self, answer: &str) -> String {
        answer.split_whitespace().join(" ")
    }

    /// The change to the options that would make `solver` right, such as "with --moves 8".
    fn options_for(&self, _solver: &WrongSolver) -> Option<String> {
        None
    }
}

/// A kind of solution. Advice to a student must fit it.
#[derive(Clone, Copy, PartialEq)]
pub enum Algorithm {
    /// A shortest path, where every step costs the same.
    Bfs,
    /// A cheapest path, where steps have different costs.
    Dijkstra,
    /// Counting cells or regions.
    FloodFill,
    /// A walk that never has a choice.
    Walk,
}

/// A row of the table: a problem before it has its options.
#[derive(Clone, Copy)]
pub struct ProblemKind {
    /// Its name as a crate, a program and a folder of fixtures.
    pub name: &'static str,
    check: fn(&[String]) -> Result<Box<dyn Statement>>,
    command: fn() -> clap::Command,
}

impl ProblemKind {
    const fn of<O: Options + 'static>() -> ProblemKind
    where
        Checked<O>: Statement,
    {
        ProblemKind {
            name: O::Problem::NAME,
            check: |words| Ok(Box::new(Checked::<O>::new(words)?)),
            command: cli::command::<O>,
        }
    }

    /// The problem with this name.
    pub fn named(name: &str) -> Option<ProblemKind> {
        PROBLEMS.iter().copied().find(|problem| problem.name == name)
    }

    /// A command line parser for the problem's options.
    pub(crate) fn command(self) -> clap::Command {
        (self.command)()
    }

    /// Checks `options` as the program does.
    pub fn with_options(self, options: &[String]) -> Result<Box<dyn Statement>> {
        (self.check)(options)
    }
}
