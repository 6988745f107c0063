//! The three problems, run in this process as the reference.

mod assumptions;
pub mod boards;
pub mod cpp;
mod die;
pub mod maze;
mod shapes;
mod teemo;

use anyhow::{anyhow, ensure, Result};
use gridcore::tools::cli::{self, Options};
use gridcore::tools::scene::{Explain, MAX_TEXT_CELLS};

/// One of the programs.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
#[allow(missing_docs)]
pub enum Problem {
    Teemo,
    Maze,
    Die,
}

impl Problem {
    /// All three.
    pub const ALL: [Problem; 3] = [Problem::Teemo, Problem::Maze, Problem::Die];

    /// Its name as a crate, a program and a folder of fixtures.
    pub fn name(self) -> &'static str {
        ["teemo", "maze", "die"][self as usize]
    }

    /// The problem of that name.
    pub fn named(name: &str) -> Option<Problem> {
        Self::ALL.into_iter().find(|problem| problem.name() == name)
    }

    /// The statements that make this problem with its `options` in a bundle.
    pub(crate) fn source(self, options: &[String], fast_paths: bool) -> Result<String> {
        fn source<O: Options>(options: &[String], fast_paths: bool) -> Result<String> {
            Ok(O::source(&check::<O>(options)?.1, fast_paths))
        }
        match self {
            Problem::Teemo => source::<::teemo::tools::Options>(options, fast_paths),
            Problem::Maze => source::<::maze::tools::Options>(options, fast_paths),
            Problem::Die => source::<::die::tools::Options>(options, fast_paths),
        }
    }

    /// Checks `options` as the program does.
    pub fn with_options(self, options: &[String]) -> Result<Box<dyn Reference>> {
        Ok(match self {
            Problem::Teemo => Box::new(check::<::teemo::tools::Options>(options)?.1),
            Problem::Maze => Box::new(check::<::maze::tools::Options>(options)?.1),
            Problem::Die => Box::new(check::<::die::tools::Options>(options)?.1),
        })
    }
}

/// The names of the problems, with commas between them.
pub(crate) fn names() -> String {
    Problem::ALL.map(Problem::name).join(", ")
}

/// Parses and checks a program's own options.
pub fn check<O: Options>(words: &[String]) -> Result<(O, O::Problem)> {
    let options: O = cli::parse(words).map_err(|reason| anyhow!(reason))?;
    ensure!(options.listing().is_none(), "--list-presets describes no problem");
    let problem = options.check().map_err(|reason| anyhow!(reason))?;
    Ok((options, problem))
}

/// A problem with its options, whichever it is.
pub trait Reference {
    /// What the program prints for `input`.
    fn answers(&self, input: &[u8]) -> Result<String>;

    /// What `--explain` says of `input`.
    fn explanation(&self, input: &[u8]) -> String;
}

impl<P: Explain> Reference for P {
    fn answers(&self, input: &[u8]) -> Result<String> {
        let (status, answers, messages) = cli::capture(self, input, |_| ());
        ensure!(status == 0, "{}", messages.trim_end());
        Ok(answers)
    }

    fn explanation(&self, input: &[u8]) -> String {
        let mut text = String::new();
        let mut number = 0;
        cli::capture(self, input, |case| {
            number += 1;
            if P::cells(case) <= MAX_TEXT_CELLS {
                text += &self.picture(case).text(number, false);
            }
        });
        text
    }
}
