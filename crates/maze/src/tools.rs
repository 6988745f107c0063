//! The command line.

mod explain;
pub mod names;
pub mod presets;

use self::presets::Preset;
use crate::Maze;
use gridcore::maze::plan;
use gridcore::tools::cli;
use gridcore::tools::maze_options::{literal, MazeOptions, LAYOUT_FIELDS};

const PLAIN_FORMAT: &str = "\
Each case without options, until the input ends or the size is 0 0:
  rows cols
  rows of # (wall) and . (floor), with S (start) and E (goal)

The answer is the fewest steps up, down, left or right, or -1.";

const TEMPLATES_AND_EXAMPLE: &str = "\
In a template: {cost} {case} {dirs} {path} {distances} {from} {to} \\n {{ }}
To count cells or regions: {regions} {largest} {areas} {areas:TEXT} {reached}

Example:
  $ echo '2 3  S#E  ...' | maze
  4";

/// maze's own options.
#[derive(clap::Args)]
pub struct Options {
    /// Use the options of a known problem. Other options that you give override them
    #[arg(long, value_name = "NAME", value_parser = Preset::parse)]
    pub preset: Option<Preset>,
    /// List the presets, and the options that they stand for
    #[arg(long)]
    list_presets: bool,
    /// The options that the user wrote.
    #[command(flatten)]
    pub given: MazeOptions,
}

impl Options {
    /// The options that the preset stands for. Without a preset, no option is set.
    pub fn preset_options(&self) -> Result<MazeOptions, String> {
        let words = self.preset.and_then(|preset| shlex::split(preset.options));
        words.map_or_else(|| Ok(MazeOptions::default()), |words| cli::parse(&words))
    }
}

impl cli::Options for Options {
    type Problem = Maze;
    const ABOUT: &'static str = "The cheapest way through a maze, in any judge's format";

    fn format() -> String {
        [PLAIN_FORMAT, LAYOUT_FIELDS, TEMPLATES_AND_EXAMPLE].join("\n\n")
    }

    fn check(&self) -> Result<Maze, String> {
        let dialect = self.given.check(&self.preset_options()?)?;
        Ok(Maze { plan: plan::choose(&dialect), dialect })
    }

    fn source(maze: &Maze, fast_paths: bool) -> String {
        format!(
            "#[allow(unused_imports)]\n\
             use gridcore::maze::{{dialect::{{Field::*, Piece::*, Rule::*, Slot::*, *}}, read, solve}};\n\
             let dialect = {};\n\
             let plan = {};\n\
             let problem = Maze {{ dialect, plan }};",
            literal::of(&maze.dialect),
            plan::source(&maze.dialect, fast_paths),
        )
    }

    fn listing(&self) -> Option<String> {
        self.list_presets.then(presets::listing)
    }
}
