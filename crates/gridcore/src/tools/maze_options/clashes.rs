//! Options that are each well-formed, but contradict each other.

use super::MazeOptions;
use crate::maze::dialect::{Dialect, Move, Piece, Rule, Slot};

/// The first reason to refuse `dialect`, of which the user wrote the part that is `given`.
pub(super) fn first(dialect: &Dialect, given: &MazeOptions) -> Option<&'static str> {
    let route = dialect.prints_route();
    let layered = dialect.layout.has(Slot::Layers);
    let goal = dialect.goal.rule;
    let counts = goal == Rule::Unwanted;
    let fire = !dialect.fires.is_empty();
    let clashes = [
        (
            dialect.not_found.iter().any(Piece::needs_route),
            "--not-found: there is no route, so {cost}, {dirs} and {path} have no meaning",
        ),
        (
            dialect.not_found.iter().any(Piece::counts),
            "--not-found: {regions}, {largest}, {areas} and {reached} are always found; \
             put them in --found",
        ),
        (
            counts && dialect.found.iter().any(Piece::needs_route),
            "--found: {regions}, {largest}, {areas} and {reached} have no goal, \
             so {cost}, {dirs} and {path} cannot stand beside them",
        ),
        (
            counts && given.goal.is_some(),
            "--goal: a --found with {regions}, {largest}, {areas} or {reached} has no goal",
        ),
        (
            counts && given.not_found.is_some(),
            "--not-found: a --found with {regions}, {largest}, {areas} or {reached} \
             is always the answer",
        ),
        (
            dialect.prints_regions() && dialect.jumps(),
            "--moves jump goes one way, so it makes no regions",
        ),
        (
            dialect.prints(&Piece::Dirs) && !dialect.moves.iter().all(Move::is_step),
            "--found: {dirs} has letters for --moves 4 only; {path} suits any moves",
        ),
        (
            route && goal == Rule::Everywhere,
            "--found: --goal all has no one route for {dirs} or {path}",
        ),
        (
            layered && (route || dialect.prints(&Piece::Distances)),
            "{dirs}, {path} and {distances} cannot show the layers of a --layout with L",
        ),
        (
            layered && goal == Rule::Edge,
            "--goal edge is the rim of one board, but --layout has the layers L",
        ),
        (
            dialect.jumps() && dialect.layout.grid().is_none(),
            "--moves jump takes its numbers from a grid, but --layout has no grid field",
        ),
        (
            fire && !dialect.has_unit_costs(),
            "--fire spreads a move a step, so every step must cost 1; see --cost and --moves",
        ),
        (fire && dialect.jumps(), "--fire cannot spread by --moves jump"),
        (
            fire && goal == Rule::Everywhere,
            "--fire burns some cells, so --goal all could never be met",
        ),
        (
            dialect.prints(&Piece::StartName) && !dialect.layout.has(Slot::StartSquare),
            "{from} repeats a field, but --layout has no from",
        ),
        (
            dialect.prints(&Piece::GoalName) && !dialect.layout.has(Slot::GoalSquare),
            "{to} repeats a field, but --layout has no to",
        ),
    ];
    clashes.into_iter().find_map(|(clash, reason)| clash.then_some(reason))
}
