//! maze's options, and the code that checks them and makes a [`Dialect`].

mod clashes;
mod layout;
pub mod literal;
mod moves;
mod roles;
mod symbols;
mod template;

pub use self::layout::MEANINGS as LAYOUT_FIELDS;
pub use self::roles::OTHERS;
pub use self::symbols::parse_symbols;

use super::cli::Switch;
use super::words::parse_ties;
use crate::grid::Direction;
use crate::maze::dialect::{Dialect, Piece, Rule, Slot};

/// The options as the user wrote them.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "The maze")]
pub struct MazeOptions {
    /// The fields of a case, in input order [default: 'R C chars']
    #[arg(long, value_name = "FIELDS")]
    pub layout: Option<String>,
    /// The number of the first row and column, in input and output [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub base: Option<u8>,
    /// Wall symbols, separated by commas [default: '#']
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// Floor symbols; 'others' means every symbol that has no role
    #[arg(long, value_name = "LIST|others", allow_hyphen_values = true)]
    pub floor: Option<String>,
    /// Start symbols; each cell with one of them is a start [default: S, or the top-left cell]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// Goal symbols; 'edge' means any cell on the edge; 'all' means reach every open cell [default:
    /// E, or the bottom-right cell]
    #[arg(long, value_name = "LIST|edge|all", allow_hyphen_values = true)]
    pub goal: Option<String>,
    /// Symbols that are on fire at time 0; the fire spreads one move in each step
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub fire: Option<String>,
    /// Symbols that the fire does not enter
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub fireproof: Option<String>,
    /// The cost of entering a cell, such as x=2,0=0 or value or value+1 [default: 1]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub cost: Option<String>,
    /// Add the cost of the start cell to the answer
    #[arg(long, switch = ())]
    pub count_start: Option<bool>,
    /// Ignore a start that is on a wall
    #[arg(long, switch = ())]
    pub open_start: Option<bool>,
    /// 4, 8, knight, jump or AxB (knight is 1x2); add =P to multiply a move's cost [default: 4]
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// Which direction to prefer among shortest routes [default: up,down,left,right]
    #[arg(long, value_name = "ORDER", value_parser = parse_ties)]
    pub ties: Option<[Direction; 4]>,
    /// What to print if there is a route, or a count such as '{regions}' [default: '{cost}']
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub found: Option<String>,
    /// What to print if there is no route [default: -1]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub not_found: Option<String>,
}

/// One of the options that take text.
type TextOption = fn(&MazeOptions) -> &Option<String>;

impl MazeOptions {
    /// Makes the dialect, or returns the first error. These options override those of `preset`.
    pub fn check(&self, preset: &MazeOptions) -> Result<Dialect, String> {
        let text = |option: TextOption, default: &'static str| {
            option(self).as_deref().or(option(preset).as_deref()).unwrap_or(default)
        };
        let name_option = |option: &'static str| move |reason| format!("--{option}: {reason}");
        let base = self.base.or(preset.base).unwrap_or(1).into();
        let layout =
            layout::parse(text(|o| &o.layout, "R C chars"), base).map_err(name_option("layout"))?;
        let ties = self.ties.or(preset.ties).unwrap_or(Direction::ALL);
        let moves = moves::parse(text(|o| &o.moves, "4"), ties, layout.has(Slot::Layers));
        let moves = moves.map_err(name_option("moves"))?;
        let roles = roles::resolve(self, preset, &layout, moves.iter().any(|way| way.jump))?;
        let mut dialect = Dialect {
            layout,
            base,
            walls: roles.walls,
            floors: roles.floors,
            fires: roles.fires,
            fireproof: roles.fireproof,
            start: roles.start,
            goal: roles.goal,
            costs: roles.costs,
            value_plus: roles.value_plus,
            roleless: roles.roleless,
            count_start: self.count_start.or(preset.count_start).unwrap_or(false),
            open_start: self.open_start.or(preset.open_start).unwrap_or(false),
            moves,
            found: template::parse(text(|o| &o.found, "{cost}")).map_err(name_option("found"))?,
            not_found: template::parse(text(|o| &o.not_found, "-1"))
                .map_err(name_option("not-found"))?,
        };
        if dialect.found.iter().any(Piece::counts) {
            dialect.not_found.clear();
            dialect.goal.rule = Rule::Unwanted;
            if !dialect.prints(&Piece::Reached) && !dialect.prints(&Piece::Distances) {
                dialect.start.rule = Rule::Unwanted;
            }
        }
        clashes::first(&dialect, self).map_or(Ok(dialect), |reason| Err(reason.into()))
    }
}
