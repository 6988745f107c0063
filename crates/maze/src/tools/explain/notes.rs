//! The sentences that explain an answer.

use gridcore::maze::dialect::{Dialect, Piece, Rule};
use gridcore::maze::solve::Findings;
use gridcore::maze::Board;
use gridcore::tools::scene::{letter, Scene};
use gridcore::tools::words::{counted, some_of};
use itertools::Itertools;

/// The most regions, or cells, that one sentence lists.
const MOST_NAMED: usize = 26;

pub(super) fn of(
    dialect: &Dialect,
    board: &Board,
    findings: &Findings,
    scene: &Scene,
) -> Vec<String> {
    let mut notes = Vec::new();
    if dialect.prints_regions() {
        notes.push(regions(scene));
    }
    if dialect.prints(&Piece::Reached) {
        let limit =
            board.limit.map(|limit| format!(" at a cost of at most {limit}")).unwrap_or_default();
        notes.push(match board.starts.is_empty() {
            true => "The board has no start, so nothing is reached.".into(),
            false => format!(
                "{} can be reached{limit}, including the starts.",
                counted(findings.reached, "cell")
            ),
        });
    }
    match findings.cost {
        Some(cost) => notes.extend(route(dialect, board, scene, cost)),
        None if dialect.goal.rule == Rule::Unwanted => {}
        None => notes.push(why_not(dialect, board, scene)),
    }
    let cut_off = scene
        .cells
        .iter()
        .positions(|cell| cell.cut_off)
        .map(|cell| scene.name(cell))
        .collect_vec();
    if !cut_off.is_empty() {
        notes.push(format!(
            "The walker cannot enter {}: the fire arrives earlier or at the same time.",
            some_of(cut_off, MOST_NAMED)
        ));
    }
    if dialect.count_start && scene.cells.iter().any(|cell| cell.burns.is_some()) {
        notes
            .push("The start cell counts, so the walker and the fire both begin at time 1.".into());
    }
    notes
}

fn regions(scene: &Scene) -> String {
    let Some(largest) = scene.areas.iter().max() else {
        return "Every cell is a wall, so there is no region.".into();
    };
    let sizes =
        scene.areas.iter().enumerate().map(|(region, area)| format!("{} {area}", letter(region)));
    format!(
        "The open cells form {}. The largest has {}. Sizes: {}.",
        counted(scene.areas.len(), "region"),
        counted(largest, "cell"),
        some_of(sizes, MOST_NAMED),
    )
}

fn route(dialect: &Dialect, board: &Board, scene: &Scene, cost: u128) -> Vec<String> {
    let steps = scene.route.len() - 1;
    let from = scene.name(scene.route[0].cell);
    let to = scene.name(scene.route[steps].cell);
    let paid = if dialect.count_start { ", including the start cell" } else { "" };
    let why_best = match dialect.goal.rule {
        Rule::Everywhere => "Every open cell can be reached, and no cell is farther from a start.",
        _ if !board.fires.is_empty() => {
            "It is the shortest route that enters each cell before the fire does."
        }
        _ => "The search reaches cells cheapest first, so no route to a goal costs less.",
    };
    let mut notes = vec![
        format!(
            "The route from {from} to {to} takes {} and costs {cost}{paid}.",
            counted(steps, "step")
        ),
        why_best.into(),
    ];
    if let Some(limit) = board.limit.filter(|_| !board.allows(cost)) {
        notes
            .push(format!("That cost is above the limit of {limit}, so the route does not count."));
    }
    notes
}

fn why_not(dialect: &Dialect, board: &Board, scene: &Scene) -> String {
    let open = scene.cells.iter().filter(|cell| !cell.wall);
    let reached = open.clone().filter(|cell| cell.level.is_some()).count();
    let searched =
        format!("The search reaches {reached} of {}", counted(open.count(), "open cell"));
    if board.starts.is_empty() && dialect.open_start {
        "The board has no start that is not a wall.".into()
    } else if board.starts.is_empty() {
        "The board has no start.".into()
    } else if dialect.goal.rule == Rule::Everywhere {
        format!("{searched}. No route leads to the others.")
    } else if dialect.goal.rule == Rule::Edge {
        format!("{searched}, and none of them is on the edge.")
    } else if board.goals.is_empty() {
        format!("{searched}. The board has no goal.")
    } else if board.goals.iter().all(|goal| !board.is_open(goal)) {
        format!("{searched}. The goal is a wall, which cannot be entered.")
    } else {
        format!("{searched}, and none of them is a goal.")
    }
}
