//! maze's options, and their way into a checked [`Dialect`].

mod layout;
mod moves;
mod roles;
mod template;

pub use self::roles::parse_symbols;

use super::words::parse_ties;
use crate::grid::Direction;
use crate::maze::dialect::{Dialect, Field, Method, Move, Piece, Rule, Slot};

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
    /// Start symbols; every match is a source [default: S, or the top-left cell]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// Goal symbols, or all for the farthest open cell [default: E, or the bottom-right cell]
    #[arg(long, value_name = "LIST|all", allow_hyphen_values = true)]
    pub goal: Option<String>,
    /// The cost of entering a cell, if not 1: x=2,0=0 or value or value+1
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub cost: Option<String>,
    /// Pay for the start cell too
    #[arg(long)]
    pub count_start: bool,
    /// 4, 8, knight, jump or leaps AxB; AxB=P multiplies a step's cost by P [default: 4]
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The order that picks among shortest routes [default: up,down,left,right]
    #[arg(long, value_name = "ORDER", value_parser = parse_ties)]
    pub ties: Option<[Direction; 4]>,
    /// The answer when there is a route [default: '{cost}']
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub found: Option<String>,
    /// The answer when there is none [default: -1]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub not_found: Option<String>,
}

impl MazeOptions {
    /// The dialect of these options laid over a `preset`'s, or the first fault in them.
    pub fn check(&self, preset: &MazeOptions) -> Result<Dialect, String> {
        let text = |option: fn(&MazeOptions) -> &Option<String>, default: &'static str| {
            option(self).as_deref().or(option(preset).as_deref()).unwrap_or(default)
        };
        let blame = |option: &'static str| move |reason| format!("--{option}: {reason}");
        let base = self.base.or(preset.base).unwrap_or(1).into();
        let layout =
            layout::parse(text(|o| &o.layout, "R C chars"), base).map_err(blame("layout"))?;
        let layered = layout.has(Slot::Layers);
        let ties = self.ties.or(preset.ties).unwrap_or(Direction::ALL);
        let moves = moves::parse(text(|o| &o.moves, "4"), ties, layered).map_err(blame("moves"))?;
        let roles = roles::resolve(self, preset, &layout)?;
        let mut dialect = Dialect {
            counted: layout.counted,
            fields: layout.fields,
            base,
            walls: roles.walls,
            start: roles.start,
            goal: roles.goal,
            costs: roles.costs,
            value_plus: roles.value_plus,
            strict: !roles.any_given && !moves.iter().any(|leap| leap.jump),
            count_start: self.count_start || preset.count_start,
            moves,
            method: Method::Plain,
            found: template::parse(text(|o| &o.found, "{cost}")).map_err(blame("found"))?,
            not_found: template::parse(text(|o| &o.not_found, "-1")).map_err(blame("not-found"))?,
        };
        let flat = !layered || dialect.fields.contains(&Field::Fixed(Slot::Layers, 1));
        if flat && needs_steps_only(&dialect) {
            dialect.method = Method::Fast;
        }
        first_clash(&dialect, layered).map_or(Ok(dialect), |reason| Err(reason.into()))
    }
}

fn needs_steps_only(dialect: &Dialect) -> bool {
    let unit_cells = dialect.value_plus.is_none() && dialect.costs.iter().all(|entry| entry.1 == 1);
    let unit_moves = dialect.moves.iter().all(|leap| leap.is_step() && leap.price == 1);
    unit_cells && unit_moves && !dialect.prints_route() && !dialect.prints(&Piece::Distances)
}

fn first_clash(dialect: &Dialect, layered: bool) -> Option<&'static str> {
    let needs_route = |piece| matches!(piece, &Piece::Cost | &Piece::Dirs | &Piece::Path);
    let route = dialect.prints_route();
    let clashes = [
        (
            dialect.not_found.iter().any(needs_route),
            "--not-found: there is no route, so {cost}, {dirs} and {path} have no meaning",
        ),
        (
            dialect.prints(&Piece::Dirs) && !dialect.moves.iter().all(Move::is_step),
            "--found: {dirs} has letters for --moves 4 only; {path} suits any moves",
        ),
        (
            route && dialect.goal.rule == Rule::Everywhere,
            "--found: --goal all has no one route for {dirs} or {path}",
        ),
        (
            layered && (route || dialect.prints(&Piece::Distances)),
            "{dirs}, {path} and {distances} cannot show the layers of a --layout with L",
        ),
        (
            dialect.jumps() && dialect.grid().is_none(),
            "--moves jump takes its numbers from a grid, but --layout has no grid field",
        ),
    ];
    clashes.into_iter().find_map(|(clash, reason)| clash.then_some(reason))
}
