//! What a maze's statement guarantees, beyond what its options say.

use std::ops::RangeInclusive;

/// The flags that describe a statement. A preset's guarantees are written in them too.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "What a maze's statement allows (a preset knows its own)")]
pub struct Assumptions {
    /// The most rows, columns or layers [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=8192))]
    pub(super) max_side: Option<u16>,
    /// The fewest rows or columns [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=8192))]
    pub(super) min_side: Option<u16>,
    /// Symbols without a role, the usual one first [default: '.', or 0 or 1 among numbers]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub(super) floor: Option<String>,
    /// The numbers on cells, both ends included [default with --cost value or jumps: 1..9]
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_range)]
    pub(super) values: Option<RangeInclusive<i64>>,
    /// The values of the limit field [default: 1..100]
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_range)]
    pub(super) limits: Option<RangeInclusive<i64>>,
    /// How many cases a file holds [default: one, or many after T:]
    #[arg(long, value_name = "CASES")]
    pub(super) per_file: Option<PerFile>,
    /// Whether there is a route [default: always, or maybe with --not-found or a limit]
    #[arg(long, value_name = "WHEN")]
    pub(super) route: Option<Route>,
    /// How many of a case's numbers stand on each line [default: each point on a line of its own]
    #[arg(long, value_name = "COUNTS", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) per_line: Option<Vec<u8>>,
    /// Boards are square
    #[arg(long)]
    pub(super) square: bool,
    /// Walls run all round
    #[arg(long)]
    pub(super) border: bool,
    /// There is no S or E: routes run from corner to corner
    #[arg(long)]
    pub(super) corners: bool,
    /// Start and goal differ
    #[arg(long)]
    pub(super) distinct_ends: bool,
    /// There may be several start symbols
    #[arg(long)]
    pub(super) several_starts: bool,
    /// The goal may be a wall
    #[arg(long)]
    pub(super) walled_goal: bool,
    /// A blank line follows each layer
    #[arg(long)]
    pub(super) layer_gap: bool,
    /// The judge takes any spacing in an answer
    #[arg(long)]
    pub(super) any_spacing: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum PerFile {
    One,
    Many,
    /// Many, and then a header of zeros
    ToZeros,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Route {
    Always,
    Maybe,
    /// Always, and only one is the cheapest
    Unique,
}

fn parse_range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let bound = |text: &str| text.trim_start_matches('=').parse::<u32>().ok().map(i64::from);
    match text.split_once("..").and_then(|(low, high)| bound(low).zip(bound(high))) {
        Some((low, high)) if low <= high => Ok(low..=high),
        _ => Err("write a range such as 0..9".into()),
    }
}

impl Assumptions {
    /// These, and `known` wherever these are silent.
    pub(super) fn over(self, known: Assumptions) -> Assumptions {
        Assumptions {
            max_side: self.max_side.or(known.max_side),
            min_side: self.min_side.or(known.min_side),
            floor: self.floor.or(known.floor),
            values: self.values.or(known.values),
            limits: self.limits.or(known.limits),
            per_file: self.per_file.or(known.per_file),
            route: self.route.or(known.route),
            per_line: self.per_line.or(known.per_line),
            square: self.square || known.square,
            border: self.border || known.border,
            corners: self.corners || known.corners,
            distinct_ends: self.distinct_ends || known.distinct_ends,
            several_starts: self.several_starts || known.several_starts,
            walled_goal: self.walled_goal || known.walled_goal,
            layer_gap: self.layer_gap || known.layer_gap,
            any_spacing: self.any_spacing || known.any_spacing,
        }
    }
}
