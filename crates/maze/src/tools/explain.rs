//! A cheapest route, or how far the search got.

use crate::Maze;
use gridcore::maze::dialect::{Dialect, Rule};
use gridcore::maze::{show, Board, Solver, Wanted};
use gridcore::tools::scene::{Cell, Explain, Scene, Stop};
use gridcore::tools::words::counted;
use itertools::Itertools;

impl Explain for Maze {
    fn cells(board: &Board) -> usize {
        board.floor.size().cells()
    }

    fn scene(&self, board: &Board) -> Scene {
        let (dialect, mut solver) = (&self.dialect, Solver::default());
        let solution =
            solver.solve_plainly(dialect, board, Wanted { route: true, distances: false });
        let costly = board.weighted || dialect.moves.iter().any(|leap| leap.price != 1);
        // Arrows alone cannot show how far a leap goes.
        let leaps = dialect.moves.iter().any(|leap| leap.jump || leap.by.1.abs() > 1);
        let value = |cell| match (dialect.jumps(), board.weighted) {
            (true, _) => Some(board.jump(cell)),
            (_, weighted) => weighted.then(|| board.cost(cell)),
        };
        let cell = |cell| Cell {
            wall: !board.is_open(cell),
            start: board.starts.contains(cell),
            goal: board.goals.contains(cell),
            value: value(cell).filter(|_| board.is_open(cell)),
            level: solution.cost_to(cell),
        };
        let stop = |cell| Stop {
            cell,
            tally: solution.cost_to(cell).filter(|_| costly || leaps),
            badge: None,
        };
        let walls = dialect.walls.iter().take(4).map(|&wall| show(wall, dialect.grid())).join(" ");
        let mut scene = Scene {
            layer: board.layer,
            base: dialect.base,
            cells: (0..Self::cells(board)).map(cell).collect(),
            route: solution.route().map(stop).collect(),
            value_name: match (dialect.jumps(), board.weighted) {
                (true, _) => "jump",
                (_, true) => "cost of entering",
                _ => "",
            },
            tally_name: "the cost so far",
            wall_symbols: if walls == "\"#\"" { String::new() } else { walls },
            ..Scene::default()
        };
        scene.notes = match solution.goal.and_then(|goal| solution.cost_to(goal)) {
            Some(cost) => route_notes(dialect, board, &scene, cost),
            None => vec![why_not(dialect, board, &scene)],
        };
        scene
    }
}

fn route_notes(dialect: &Dialect, board: &Board, scene: &Scene, cost: u128) -> Vec<String> {
    let (steps, route) = (scene.route.len() - 1, &scene.route);
    let (from, to) = (scene.name(route[0].cell), scene.name(route[steps].cell));
    let paid = if dialect.count_start { ", the start included" } else { "" };
    let mut notes = vec![
        format!(
            "The route from {from} to {to} takes {} and costs {cost}{paid}.",
            counted(steps, "step")
        ),
        match dialect.goal.rule {
            Rule::Everywhere => "Every open cell can be reached, and none costs more.".into(),
            _ => {
                "The search reaches cells cheapest first, so no route to a goal costs less.".into()
            }
        },
    ];
    let exceeded = board.limit.filter(|&limit| cost as i128 > limit);
    notes.extend(
        exceeded.map(|limit| format!("That is above the limit of {limit}, so it does not count.")),
    );
    notes
}

fn why_not(dialect: &Dialect, board: &Board, scene: &Scene) -> String {
    let open = scene.cells.iter().filter(|cell| !cell.wall);
    let reached = open.clone().filter(|cell| cell.level.is_some()).count();
    let region = format!("The search reaches {reached} of {}", counted(open.count(), "open cell"));
    if board.starts.is_empty() {
        "The board has no start.".into()
    } else if dialect.goal.rule == Rule::Everywhere {
        format!("{region}; the rest are cut off.")
    } else if board.goals.is_empty() {
        format!("{region}; the board has no goal.")
    } else if board.goals.iter().all(|goal| !board.is_open(goal)) {
        format!("{region}; the goal is a wall, which cannot be entered.")
    } else {
        format!("{region}, and no goal is among them.")
    }
}
