//! The command line.

mod explain;

use crate::Die;
use gridcore::tools::cli;

const FORMAT: &str = "\
Each case, until the input ends:
  n m            rows, columns
  n rows         # is a wall; any other visible ASCII character is floor
  sx sy ex ey    the row and column of the start and of the goal, from 0
  6 labels       the die at the start: top bottom back front left right
  6 labels       the die wanted at the goal

Back is towards row 0, and left towards column 0. The answer is the fewest rolls, or -1.

Example:
  $ echo '1 2  ..  0 0 0 1  1 6 5 2 4 3  4 3 5 2 6 1' | die
  1";

/// die has no options of its own.
#[derive(clap::Args)]
pub struct Options {}

impl cli::Options for Options {
    type Problem = Die;
    const ABOUT: &'static str =
        "The rolling die (ZOJ 3059): the fewest rolls that bring it to the goal";

    fn format() -> String {
        FORMAT.into()
    }

    fn check(&self) -> Result<Die, String> {
        Ok(Die)
    }

    fn source(_: &Die, _: bool) -> String {
        "let problem = Die;".into()
    }
}
