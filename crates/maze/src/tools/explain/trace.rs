//! Records the search of a scene, round by round, for `--html`.

use gridcore::maze::dialect::{Dialect, Move, Rule};
use gridcore::maze::{Board, Fire};
use gridcore::tools::scene::Scene;
use gridcore::tools::trace::{State, Trace, Try};
use gridcore::tools::words::move_name;
use itertools::Itertools;

pub(super) fn of(dialect: &Dialect, board: &Board, scene: &Scene) -> Trace {
    let name = |way: &Move| format!("{}{}", if way.jump { "jump " } else { "" }, move_name(way.by));
    let mut trace = Trace::new(board.moves.iter().map(name));
    if dialect.prints_regions() {
        // Regions ignore costs and fire.
        let enter = |_: &Move, to: usize, level| Try::Open(to.into(), level + 1);
        let firsts = scene.cells.iter().enumerate().unique_by(|(_, cell)| cell.region);
        for (first, level) in firsts.filter_map(|(first, cell)| Some((first, cell.level?))) {
            trace.search(
                &[(first.into(), level)],
                |from, level| tries(board, from, level, enter),
                |_| false,
            );
        }
        return trace;
    }

    let mut search = Default::default();
    let fire = Fire::spread(board, &mut search);
    let enter = |way: &Move, to, cost| match cost + board.step_cost::<u128>(way, to) {
        cost if fire.forbids(to, cost) => Try::Barred(to, "on fire at that time"),
        cost if dialect.goal.rule == Rule::Unwanted && !board.allows(cost) => {
            Try::Barred(to, "over the limit")
        }
        cost => Try::Open(to.into(), cost),
    };
    let starts = board.starts.iter().map(|start| (start.into(), board.start_cost(start).into()));
    let is_goal = |state: State| board.goals.contains(state.cell);
    trace.search(&starts.collect_vec(), |from, cost| tries(board, from, cost, enter), is_goal);
    trace
}

/// The result of each move. `enter` gives the result of a move that leads to an open cell.
fn tries(
    board: &Board,
    from: State,
    cost: u128,
    enter: impl Fn(&Move, usize, u128) -> Try,
) -> Vec<Try> {
    let size = board.floor.size();
    let try_one = |(way, to): (_, Option<_>)| match to.map(|to| size.index(to)) {
        None => Try::OffTheBoard,
        Some(to) if !board.is_open(to) => Try::Barred(to, "a wall"),
        Some(to) => enter(way, to, cost),
    };
    board.moves_from(from.cell).map(try_one).collect()
}
