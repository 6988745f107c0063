//! The wrong solvers for each mistake. Each function takes the statement's moves.
//!
//! People make the same mistake in slightly different ways, so solvers may share a description.

use crate::problems::wrong_solver::{
    BeatsFire, DepthFirst, Edge, Memory, Queue, Which, WrongSolver,
};
use gridcore::maze::dialect::Move;
use gridcore::tools::words::move_name;
use itertools::{iproduct, Itertools};

const BOTH: [bool; 2] = [false, true];
const FIRST_AND_LAST: [(Which, &str); 2] = [(Which::First, "first"), (Which::Last, "last")];
/// With more moves than this, there are too many pairs of moves to try removing each pair.
const MOST_MOVES_FOR_PAIRS: usize = 8;

pub(super) fn that_miscount(_: &[Move]) -> Vec<WrongSolver> {
    let mut solvers = vec![
        WrongSolver {
            pays_for_start: Some(true),
            ..WrongSolver::that("also counts the start cell")
        },
        WrongSolver {
            pays_for_start: Some(false),
            ..WrongSolver::that("does not count the start cell")
        },
    ];
    for ((miscount, amount), keeps_zero) in iproduct!([(1, "many"), (-1, "few")], BOTH) {
        solvers.push(WrongSolver {
            miscount,
            keeps_zero,
            ..WrongSolver::that(format!("always counts one too {amount}"))
        });
    }
    solvers
}

pub(super) fn with_other_moves(moves: &[Move]) -> Vec<WrongSolver> {
    let name = |way: &Move| move_name(way.by);
    let without =
        |lost: &[&Move]| moves.iter().filter(|way| !lost.contains(way)).copied().collect_vec();
    let diagonals = iproduct!([-1, 1], [-1, 1])
        .map(|(rows, cols)| Move { by: (0, rows, cols), jump: false, price: 1 })
        .collect_vec();
    let (straight, others): (Vec<Move>, Vec<Move>) = moves.iter().partition(|way| way.is_step());

    let mut choices = Vec::new();
    if others.is_empty() {
        let description = "also moves diagonally, in 8 directions instead of 4";
        choices.push((description.to_string(), [moves, &diagonals].concat()));
    } else if others.iter().all(|way| diagonals.iter().any(|diagonal| diagonal.by == way.by)) {
        choices.push((
            "never moves diagonally, and uses 4 directions instead of 8".to_string(),
            straight.clone(),
        ));
    }
    // A flood fill that lacks some moves may act like one that lacks all, so this must come first.
    choices.push(("never moves at all".to_string(), Vec::new()));
    let most_lost = if moves.len() <= MOST_MOVES_FOR_PAIRS { 2 } else { 1 };
    for lost in (1..=most_lost).flat_map(|count| moves.iter().combinations(count)) {
        let names = lost.iter().copied().map(name).join(" or ");
        choices.push((format!("never moves {names}"), without(&lost)));
    }
    // One wrong number in a table of moves.
    for (lost, gained) in iproduct!(&straight, &diagonals).filter(|_| others.is_empty()) {
        let description = format!("moves {} where it should move {}", name(gained), name(lost));
        choices.push((description, [without(&[lost]), vec![*gained]].concat()));
    }
    let solver =
        |(description, moves)| WrongSolver { moves: Some(moves), ..WrongSolver::that(description) };
    choices.into_iter().map(solver).flat_map(in_every_style).collect()
}

pub(super) fn that_lose_an_edge(moves: &[Move]) -> Vec<WrongSolver> {
    let name = |edge: &Edge| {
        let end = if edge.which == Which::First { "first" } else { "last" };
        format!("the {end} {}", ["layer", "row", "column"][edge.axis])
    };
    let solver = |(lost_edges, loses_starts): (Vec<Edge>, bool)| {
        let description = format!("never enters {}", lost_edges.iter().map(name).join(" or "));
        WrongSolver { lost_edges, loses_starts, ..WrongSolver::that(description) }
    };
    iproduct!(sets_of_edges(moves), BOTH).map(solver).flat_map(in_every_style).collect()
}

/// The answers seldom show on which side the extra edge is, so the description does not say.
pub(super) fn with_an_extra_edge(moves: &[Move]) -> Vec<WrongSolver> {
    let solver =
        WrongSolver::that("may step just outside the board, as if the board were one too large");
    let with = |extra_edges| WrongSolver { extra_edges, ..solver.clone() };
    sets_of_edges(moves).into_iter().map(with).collect()
}

/// Every set of up to four edges, the smallest first.
fn sets_of_edges(moves: &[Move]) -> Vec<Vec<Edge>> {
    let has_layers = moves.iter().any(|way| way.by.0 != 0);
    let axes = [1, 2].into_iter().chain(has_layers.then_some(0));
    let edges =
        iproduct!(axes, [Which::First, Which::Last]).map(|(axis, which)| Edge { axis, which });
    (1..=4).flat_map(|count| edges.clone().combinations(count)).collect()
}

/// `solver` in four styles of search. The style matters only when the moves are wrong.
fn in_every_style(solver: WrongSolver) -> impl Iterator<Item = WrongSolver> {
    iproduct!(BOTH, BOTH).map(move |(misleads_fire, checks_goal_early)| WrongSolver {
        misleads_fire,
        checks_goal_early,
        ..solver.clone()
    })
}

pub(super) fn that_know_one_start(_: &[Move]) -> Vec<WrongSolver> {
    let mut solvers = Vec::new();
    for ((which, end), forgotten_are_walls) in iproduct!(FIRST_AND_LAST, BOTH) {
        let solver = |mark| WrongSolver {
            forgotten_are_walls,
            ..WrongSolver::that(format!("uses only the {end} {mark} in the input"))
        };
        solvers.push(WrongSolver { only_start: Some(which), ..solver("start") });
        solvers.push(WrongSolver { only_fire: Some(which), ..solver("fire") });
    }
    solvers
}

pub(super) fn that_beat_the_fire(_: &[Move]) -> Vec<WrongSolver> {
    let solver = |(beats_fire, cell)| WrongSolver {
        beats_fire,
        ..WrongSolver::that(format!("may enter {cell} at the same time as the fire"))
    };
    [(BeatsFire::Everywhere, "a cell"), (BeatsFire::AtTheGoal, "the last cell")].map(solver).into()
}

pub(super) fn in_another_order(moves: &[Move]) -> Vec<WrongSolver> {
    let solver = |order: Vec<Move>| {
        let names = order.iter().map(|way| move_name(way.by)).join(", ");
        WrongSolver {
            moves: Some(order),
            ..WrongSolver::that(format!("breaks ties in the order {names}"))
        }
    };
    orders(moves).into_iter().map(solver).collect()
}

/// Every order of the moves if there are four. More moves have too many orders, so then these are
/// only the statement's order and its reverse.
fn orders(moves: &[Move]) -> Vec<Vec<Move>> {
    match moves.len() {
        4 => moves.iter().copied().permutations(4).collect(),
        _ => vec![moves.to_vec(), moves.iter().rev().copied().collect()],
    }
}

pub(super) fn that_ignore_planted_cells(_: &[Move]) -> Vec<WrongSolver> {
    let solver =
        WrongSolver::that("looks for the largest value among the unplanted neighbours only");
    vec![WrongSolver { ignores_planted: true, ..solver }]
}

pub(super) fn that_remember_too_little(moves: &[Move]) -> Vec<WrongSolver> {
    let memories = [(Memory::Cell, "the cell"), (Memory::CellAndTop, "the cell and the top face")];
    let solver = |((memory, what), order, checks_goal_early)| WrongSolver {
        memory,
        moves: Some(order),
        checks_goal_early,
        ..WrongSolver::that(format!("remembers only {what} of a visited state"))
    };
    iproduct!(memories, orders(moves), BOTH).map(solver).collect()
}

pub(super) fn with_a_plain_queue(moves: &[Move]) -> Vec<WrongSolver> {
    let solver =
        WrongSolver::that("finds a path with the fewest steps, and prints the cost of that path");
    let in_order =
        |order| WrongSolver { queue: Queue::OldestFirst, moves: Some(order), ..solver.clone() };
    // The last solver also fits a search that goes from the goal to the start.
    let in_any_order = WrongSolver { queue: Queue::FewestSteps, ..solver.clone() };
    orders(moves).into_iter().map(in_order).chain([in_any_order]).collect()
}

pub(super) fn that_go_depth_first(moves: &[Move]) -> Vec<WrongSolver> {
    let styles = [DepthFirst::Recursive, DepthFirst::RecursiveWithMinimum, DepthFirst::Stack];
    let solver = |(style, order)| WrongSolver {
        queue: Queue::NewestFirst(style),
        moves: Some(order),
        ..WrongSolver::that(
            "searches depth first, and keeps the first path that it finds to a cell",
        )
    };
    iproduct!(styles, orders(moves)).map(solver).collect()
}
