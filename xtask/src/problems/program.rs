//! Runs one of our programs inside this process, to get the right answers.

use anyhow::{anyhow, ensure, Result};
use gridcore::cases::Problem;
use gridcore::tools::cli::{self, Options};
use gridcore::tools::scene::{Explain, MAX_TEXT_CELLS};

/// A program's own options, after the program has checked them.
pub struct Checked<O: Options> {
    /// The options as the user wrote them.
    pub options: O,
    /// The problem that the options describe.
    pub problem: O::Problem,
}

impl<O: Options> Checked<O> {
    /// Parses and checks `words`.
    pub fn new(words: &[String]) -> Result<Self> {
        let options: O = cli::parse(words).map_err(|reason| anyhow!(reason))?;
        ensure!(options.listing().is_none(), "--list-presets does not describe a problem");
        let problem = options.check().map_err(|reason| anyhow!(reason))?;
        Ok(Checked { options, problem })
    }

    /// Returns an error if `flags` describe a statement. teemo and die have only one statement.
    pub(super) fn refuse(&self, flags: &super::Assumptions) -> Result<()> {
        ensure!(
            *flags == super::Assumptions { leniency: flags.leniency, ..Default::default() },
            "{} has only one statement, so the flags that describe a maze's statement do not apply",
            O::Problem::NAME
        );
        Ok(())
    }
}

/// What every program does in the same way.
pub trait Program {
    /// What the program prints for `input`.
    fn answers(&self, input: &[u8]) -> Result<String>;

    /// What `--explain` prints for `input`.
    fn explanation(&self, input: &[u8]) -> String;

    /// The Rust code that creates this problem in a bundle's `main`.
    fn rust(&self, fast_paths: bool) -> String;
}

impl<O: Options> Program for Checked<O> {
    fn answers(&self, input: &[u8]) -> Result<String> {
        let (status, answers, messages) = cli::capture(&self.problem, input, |_| ());
        ensure!(status == 0, "{}", messages.trim_end());
        Ok(answers)
    }

    fn explanation(&self, input: &[u8]) -> String {
        let mut text = String::new();
        let mut number = 0;
        cli::capture(&self.problem, input, |case| {
            number += 1;
            if O::Problem::cells(case) <= MAX_TEXT_CELLS {
                text += &self.problem.picture(case).text(number, false);
            }
        });
        text
    }

    fn rust(&self, fast_paths: bool) -> String {
        O::source(&self.problem, fast_paths)
    }
}
