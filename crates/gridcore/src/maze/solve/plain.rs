//! The plain methods, which take one cell at a time and accept any moves and costs.
//!
//! Tests compare every fast method with them, so they share no code with the fast methods.

use super::{Findings, Method};
use crate::fast::union_find::UnionFind;
use crate::maze::dialect::{Dialect, Piece, Rule};
use crate::maze::{Board, Fire};
use crate::search::Search;

/// The library's Dijkstra's algorithm. It finds everything except regions.
///
/// If every step costs 1, the cells leave its queue in the same order as in a breadth-first search.
#[derive(Default)]
pub struct Plain {
    fire: Search<u32>,
    /// The cost of the longest route over the most expensive cells does not fit in 64 bits.
    walker: Search<u128>,
}

/// What a search must find, in addition to the least cost.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// A cheapest route.
    pub route: bool,
    /// The cost of every cell, also of the cells that are farther than the goal.
    pub distances: bool,
}

impl Plain {
    /// Finds what is `wanted`, even if the dialect does not print it.
    pub fn search(&mut self, dialect: &Dialect, board: &Board, wanted: Wanted) -> Findings<'_> {
        let fire = Fire::spread(board, &mut self.fire);
        let starts = board.starts.iter().map(|cell| (cell, board.start_cost(cell).into()));
        let is_goal = |cell| board.goals.contains(cell);
        let may_stop_at = |cell| is_goal(cell) && !wanted.distances;
        let mut within_limit = 0;
        let found = self.walker.dijkstra(board.cells(), starts, may_stop_at, |cell, next| {
            within_limit += usize::from(board.allows(next.cost()));
            for (to, price) in board.steps(cell) {
                next.push_if(!fire.forbids(to, next.cost() + price), to, price);
            }
        });

        // The search reaches the cheapest cells first.
        let goal = if dialect.goal.rule == Rule::Everywhere {
            let open_cells = found.reached().filter(|&cell| board.is_open(cell)).count();
            found.reached().next_back().filter(|_| open_cells == board.floor.open_cells())
        } else {
            found.reached().find(|&cell| is_goal(cell))
        };
        let route = goal.filter(|_| wanted.route).and_then(|goal| found.route_to(goal));
        Findings {
            cost: goal.and_then(|goal| found.cost_to(goal)),
            route: route.iter().flatten().map(|&cell| cell as u32).collect(),
            distances: Some(Box::new(move |cell| found.cost_to(cell))),
            reached: within_limit,
            ..Findings::default()
        }
    }
}

impl Method for Plain {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let route = dialect.prints_route();
        let distances = dialect.prints(&Piece::Distances);
        self.search(dialect, board, Wanted { route, distances })
    }
}

/// Finds the areas of the regions with union-find: it joins each cell to its neighbours.
#[derive(Default)]
pub struct Joins {
    areas: Vec<u32>,
}

impl Method for Joins {
    fn solve(&mut self, _: &Dialect, board: &Board) -> Findings<'_> {
        // Free the last board's table first, so that two tables are never in memory together.
        self.areas = Vec::new();
        let mut sets = UnionFind::new(board.cells());
        for cell in (0..board.cells()).filter(|&cell| board.is_open(cell)) {
            board.neighbours(cell).for_each(|to| sets.join(cell, to));
        }
        self.areas = sets.sizes(|root| board.is_open(root));
        Findings { areas: &mut self.areas, ..Findings::default() }
    }
}
