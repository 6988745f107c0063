//! The command line.

mod explain;

use crate::Teemo;
use gridcore::grid::Direction;
use gridcore::tools::{cli, words::parse_ties};

const FORMAT: &str = "\
Each case, until the input ends:
  n m k          rows, columns, mushrooms to plant
  n x m values   0 to 999999999
  x y            the start's row and column, from 1

Teemo plants a mushroom on the start. Then he steps to an unplanted neighbour that has the largest
value among all his neighbours, and plants again. The answer is his cell after k mushrooms, or BOOM
if he cannot plant k mushrooms.

Example:
  $ echo '3 3 3  1 2 3  4 5 6  7 8 9  2 2' | teemo
  Teemo: 3 3";

/// teemo's own options.
#[derive(clap::Args)]
pub struct Options {
    /// The order in which equally large neighbours are tried
    #[arg(long, value_name = "ORDER", default_value = "up,down,left,right", value_parser = parse_ties)]
    ties: [Direction; 4],
}

impl cli::Options for Options {
    type Problem = Teemo;
    const ABOUT: &'static str = "Teemo's greedy walk (SDUT 3526): where is his last mushroom?";

    fn format() -> String {
        FORMAT.into()
    }

    fn check(&self) -> Result<Teemo, String> {
        Ok(Teemo { ties: self.ties })
    }

    fn source(teemo: &Teemo, _: bool) -> String {
        format!(
            "use gridcore::grid::Direction::*;\nlet problem = Teemo {{ ties: {:?} }};",
            teemo.ties
        )
    }
}
