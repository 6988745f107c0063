//! Finds options that are each valid, but cannot be used together.

use super::MazeOptions;
use crate::maze::dialect::{Dialect, Move, Piece, Rule, Slot};

/// The first reason to reject `dialect`. `given` is the user's own options, without the preset's.
pub(super) fn first(dialect: &Dialect, given: &MazeOptions) -> Option<&'static str> {
    let route = dialect.prints_route();
    let layered = dialect.layout.has(Slot::Layers);
    let goal = dialect.goal.rule;
    let counts = goal == Rule::Unwanted;
    let fire = !dialect.fires.is_empty();
    let clashes = [
        (
            dialect.not_found.iter().any(Piece::needs_route),
            "--not-found cannot contain {cost}, {dirs} or {path}, because there is no route",
        ),
        (
            dialect.not_found.iter().any(Piece::counts),
            "--not-found cannot contain {regions}, {largest}, {areas} or {reached}; \
             put them in --found",
        ),
        (
            counts && dialect.found.iter().any(Piece::needs_route),
            "--found: with {regions}, {largest}, {areas} or {reached} the search has no goal, \
             so {cost}, {dirs} and {path} cannot be used",
        ),
        (
            counts && given.goal.is_some(),
            "--goal cannot be used with {regions}, {largest}, {areas} or {reached} in --found",
        ),
        (
            counts && given.not_found.is_some(),
            "--not-found would never be printed, because a --found with {regions}, {largest}, \
             {areas} or {reached} is always the answer",
        ),
        (
            dialect.prints_regions() && dialect.jumps(),
            "regions cannot be counted with --moves jump, because a jump goes only one way",
        ),
        (
            dialect.prints(&Piece::Dirs) && !dialect.moves.iter().all(Move::is_step),
            "--found: {dirs} works only with --moves 4; use {path} for other moves",
        ),
        (
            route && goal == Rule::Everywhere,
            "--found cannot contain {dirs} or {path} with --goal all, which has no single route",
        ),
        (
            layered && (route || dialect.prints(&Piece::Distances)),
            "{dirs}, {path} and {distances} cannot be used when --layout has layers (L)",
        ),
        (layered && goal == Rule::Edge, "--goal edge cannot be used when --layout has layers (L)"),
        (
            dialect.jumps() && dialect.layout.grid().is_none(),
            "--moves jump needs the numbers in a grid, but --layout has no grid field",
        ),
        (
            fire && !dialect.has_unit_costs(),
            "with --fire, every step must cost 1; check --cost and --moves",
        ),
        (fire && dialect.jumps(), "--fire cannot be used with --moves jump"),
        (
            fire && goal == Rule::Everywhere,
            "--fire cannot be used with --goal all, because a burning cell cannot be reached",
        ),
        (
            dialect.prints(&Piece::StartName) && !dialect.layout.has(Slot::StartSquare),
            "{from} prints the field \"from\", but --layout does not have that field",
        ),
        (
            dialect.prints(&Piece::GoalName) && !dialect.layout.has(Slot::GoalSquare),
            "{to} prints the field \"to\", but --layout does not have that field",
        ),
    ];
    clashes.into_iter().find_map(|(clash, reason)| clash.then_some(reason))
}
