//! A cheapest route, how far the search got, or the regions.

mod notes;
mod regions;
mod trace;

use crate::Maze;
use gridcore::maze::dialect::{Dialect, Field, Rule, Symbol};
use gridcore::maze::read::roles::{number_in, show};
use gridcore::maze::solve::{plain::Plain, plain::Wanted, Findings, Solver};
use gridcore::maze::{Board, Fire};
use gridcore::tools::scene::{Cell, Explain, Scene, Symbols, Visit};
use gridcore::tools::trace::Trace;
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
            // Marks on the whole edge would hide its cells, so only the exit of the route is
            // marked.
            goal: board.goals.contains(cell) && dialect.goal.rule != Rule::Edge,
            ..Cell::default()
        };
        let mut scene = Scene {
            layer: board.layer,
            base: dialect.base,
            cells: (0..board.cells()).map(cell).collect(),
            wall_symbols: if walls == "\"#\"" { String::new() } else { walls },
            symbols: own_symbols(dialect),
            ..Scene::default()
        };
        let mut plain = Plain::default();
        let mut findings = plain.search(dialect, board, Wanted { route: true, distances: false });
        if dialect.prints_route() {
            // Of several cheapest routes, show the one that the answer gives.
            let printed = Solver::default().solve(dialect, self.plan, board).route;
            if !printed.is_empty() {
                findings.route = printed;
            }
        }
        if dialect.prints_regions() {
            regions::add(board, &mut scene);
        } else {
            add_search(dialect, board, &findings, &mut scene);
            add_fire(board, &findings, &mut scene);
        }
        scene.notes = notes::of(dialect, board, &findings, &scene);
        scene
    }

    fn trace(&self, board: &Board, scene: &Scene) -> Trace {
        trace::of(&self.dialect, board, scene)
    }
}

/// The first symbol of each role.
fn own_symbols(dialect: &Dialect) -> Symbols {
    let grid = dialect.layout.grid();
    let first = |symbols: &[Symbol]| {
        let symbol = *symbols.first()?;
        match number_in(symbol, grid) {
            Some(number) if matches!(grid, Some(Field::Ints | Field::Json)) => {
                Some(number.to_string())
            }
            _ => char::from_u32(symbol as u32).map(String::from),
        }
    };
    Symbols {
        wall: first(&dialect.walls),
        floor: first(&dialect.floors),
        start: first(&dialect.start.symbols),
        goal: first(&dialect.goal.symbols),
        fire: first(&dialect.fires),
    }
}

fn add_search(dialect: &Dialect, board: &Board, findings: &Findings, scene: &mut Scene) {
    let (value_name, values) = match () {
        _ if dialect.jumps() => ("jump", Some(&board.jumps)),
        _ if board.weighted => ("cost of entering", Some(&board.costs)),
        _ => ("", None),
    };
    let counts = dialect.goal.rule == Rule::Unwanted;
    for (index, cell) in scene.cells.iter_mut().enumerate() {
        cell.value = values.filter(|_| !cell.wall).map(|values| values.get(index));
        cell.level = findings.cost_to(index).filter(|&cost| !counts || board.allows(cost));
    }
    // Arrows alone cannot show how far a move goes.
    let is_long = dialect.moves.iter().any(|way| way.jump || way.by.1.abs() > 1);
    let visit = |cell| Visit {
        cell,
        // The search stops at its first goal, so it may not reach a cell with the same cost.
        tally: findings
            .cost_to(cell)
            .or(findings.cost)
            .filter(|_| is_long || !board.has_unit_costs()),
        badge: None,
    };
    scene.route = findings.route.iter().map(|&cell| visit(cell as usize)).collect();
    if let Some(end) = scene.route.last().filter(|_| dialect.goal.rule == Rule::Edge) {
        scene.cells[end.cell].goal = true;
        scene.marks_the_goal_taken = true;
    }
    scene.value_name = value_name;
    scene.level_name = "the distance from the start";
    scene.tally_name = "the cost so far";
}

/// Shows the fire until the walker is out, or has nowhere left to go.
fn add_fire(board: &Board, findings: &Findings, scene: &mut Scene) {
    if board.fires.is_empty() {
        return;
    }
    let mut search = Default::default();
    let fire = Fire::spread(board, &mut search);
    let is_trapped = findings.cost.is_none();
    let last_level = scene.cells.iter().filter_map(|cell| cell.level).max().unwrap_or(0);
    let end = last_level + u128::from(is_trapped);
    for (index, cell) in scene.cells.iter_mut().enumerate() {
        cell.burns = fire.arrival(index).filter(|&time| time <= end);
    }
    let reached =
        scene.cells.iter().positions(|cell| is_trapped && cell.level.is_some()).collect_vec();
    for to in reached.into_iter().flat_map(|from| board.neighbours(from)) {
        scene.cells[to].cut_off = findings.cost_to(to).is_none();
    }
}
