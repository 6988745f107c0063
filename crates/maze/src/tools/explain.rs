//! A cheapest route, how far the search got, or the regions.

mod notes;
mod queue;
mod regions;

use crate::Maze;
use gridcore::maze::dialect::{Dialect, Rule};
use gridcore::maze::read::symbols::show;
use gridcore::maze::solve::{plain::Plain, Method, Solution};
use gridcore::maze::Board;
use gridcore::tools::scene::{Cell, Explain, Scene, Visit, Waiting};
use itertools::Itertools;

impl Explain for Maze {
    fn cells(board: &Board) -> usize {
        board.cells()
    }

    fn scene(&self, board: &Board) -> Scene {
        let dialect = &self.dialect;
        let walls =
            dialect.walls.iter().take(4).map(|&wall| show(wall, dialect.layout.grid())).join(" ");
        let cell = |cell| Cell {
            wall: !board.is_open(cell),
            start: board.starts.contains(cell),
            // Marking the whole rim would hide it, so only the way out that is taken gets a mark.
            goal: board.goals.contains(cell) && dialect.goal.rule != Rule::Edge,
            ..Cell::default()
        };
        let mut scene = Scene {
            layer: board.layer,
            base: dialect.base,
            cells: (0..board.cells()).map(cell).collect(),
            wall_symbols: if walls == "\"#\"" { String::new() } else { walls },
            ..Scene::default()
        };
        let mut plain = Plain::new(true, false);
        let mut solution = Solution::default();
        plain.solve(dialect, board, &mut solution);
        if dialect.prints_regions() {
            regions::add(dialect, board, &mut scene);
        } else {
            add_search(dialect, board, &solution, &mut scene);
            add_fire(dialect, board, &solution, &mut scene);
        }
        scene.notes = notes::of(dialect, board, &solution, &scene);
        scene
    }

    fn queue(&self, board: &Board, scene: &Scene) -> Vec<Waiting> {
        match self.dialect.prints_regions() {
            true => regions::queue(scene),
            false => queue::replay(&self.dialect, board, scene),
        }
    }
}

fn add_search(dialect: &Dialect, board: &Board, solution: &Solution, scene: &mut Scene) {
    let (value_name, values) = match () {
        _ if dialect.jumps() => ("jump", Some(&board.jumps)),
        _ if board.weighted => ("cost of entering", Some(&board.costs)),
        _ => ("", None),
    };
    let counts = dialect.goal.rule == Rule::Unwanted;
    for (index, cell) in scene.cells.iter_mut().enumerate() {
        cell.value = values.filter(|_| !cell.wall).map(|values| values.get(index));
        cell.level = solution.cost_to(index).filter(|&cost| !counts || board.allows(cost));
    }
    let costly = board.weighted || dialect.moves.iter().any(|leap| leap.price != 1);
    // Arrows alone cannot show how far a leap goes.
    let leaps = dialect.moves.iter().any(|leap| leap.jump || leap.by.1.abs() > 1);
    let visit = |cell| Visit {
        cell,
        tally: solution.cost_to(cell).filter(|_| costly || leaps),
        badge: None,
    };
    scene.route = solution.route.iter().map(|&cell| visit(cell as usize)).collect();
    if let Some(end) = scene.route.last().filter(|_| dialect.goal.rule == Rule::Edge) {
        scene.cells[end.cell].goal = true;
    }
    scene.value_name = value_name;
    scene.level_name = "the distance from the start";
    scene.tally_name = "the cost so far";
}

/// Shows the fire until the walker is out, or has nowhere left to go.
fn add_fire(dialect: &Dialect, board: &Board, solution: &Solution, scene: &mut Scene) {
    let Some(burns) = solution.burns.as_ref().filter(|_| !board.fires.is_empty()) else {
        return;
    };
    let is_trapped = solution.cost.is_none();
    let last_level = scene.cells.iter().filter_map(|cell| cell.level).max().unwrap_or(0);
    let end = last_level + u128::from(is_trapped);
    // The walker's clock starts at 1 if the start is paid for, so the fire's must too.
    let first = u128::from(dialect.count_start);
    for (index, cell) in scene.cells.iter_mut().enumerate() {
        cell.burns = burns(index).map(|steps| first + steps).filter(|&time| time <= end);
    }
    let reached =
        scene.cells.iter().positions(|cell| is_trapped && cell.level.is_some()).collect_vec();
    for (to, _) in reached.into_iter().flat_map(|from| board.leaps(from, &dialect.moves)) {
        scene.cells[to].cut_off = solution.cost_to(to).is_none();
    }
}
