//! maze's options, and their way into a checked [`Dialect`].

mod clashes;
mod layout;
pub mod literal;
mod moves;
pub mod plan;
mod roles;
mod symbols;
mod template;

pub use self::roles::OTHERS;
pub use self::symbols::parse_symbols;

use super::cli::Switch;
use super::words::parse_ties;
use crate::grid::Direction;
use crate::maze::dialect::{Dialect, Piece, Rule, Slot};

/// The options as they were written.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "The maze")]
pub struct MazeOptions {
    /// The fields of a case, in input order [default: 'R C chars']
    #[arg(long, value_name = "FIELDS")]
    pub layout: Option<String>,
    /// Where coordinates count from, in input and output [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub base: Option<u8>,
    /// Wall symbols, comma-separated [default: '#']
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// Symbols that are plain floor; others for every symbol without a role
    #[arg(long, value_name = "LIST|others", allow_hyphen_values = true)]
    pub floor: Option<String>,
    /// Start symbols; every match is a source [default: S, or the top-left cell]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// Goal symbols; edge for the board's rim; all for the farthest open cell [default: E, or the bottom-right cell]
    #[arg(long, value_name = "LIST|edge|all", allow_hyphen_values = true)]
    pub goal: Option<String>,
    /// Symbols that burn at time 0; the fire spreads by one move a step
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub fire: Option<String>,
    /// Symbols that the fire does not enter
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub fireproof: Option<String>,
    /// The cost of entering a cell, if not 1: x=2,0=0 or value or value+1
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub cost: Option<String>,
    /// Pay for the start cell too
    #[arg(long, switch = ())]
    pub count_start: Option<bool>,
    /// A start on a wall is no start
    #[arg(long, switch = ())]
    pub open_start: Option<bool>,
    /// 4, 8, knight, jump or any AxB; AxB=P multiplies a step's cost by P [default: 4]
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The order that picks among shortest routes [default: up,down,left,right]
    #[arg(long, value_name = "ORDER", value_parser = parse_ties)]
    pub ties: Option<[Direction; 4]>,
    /// The answer when there is a route, or an answer that counts [default: '{cost}']
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub found: Option<String>,
    /// The answer when there is no route [default: -1]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub not_found: Option<String>,
}

/// One of the options that take text.
type TextOption = fn(&MazeOptions) -> &Option<String>;

impl MazeOptions {
    /// The dialect of these options laid over a `preset`'s, or the first fault in them.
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
