//! The methods that take a cell at a time. They suit any moves and costs.

use super::{may_wait, Findings, Method};
use crate::fast::union_find::UnionFind;
use crate::maze::dialect::{Dialect, Piece, Rule};
use crate::maze::{Board, Fire};
use crate::search::{Cost, Found, Search};
use std::mem::size_of;

/// The library's own searches, which find anything but regions. A bundle needs only one of the two.
#[derive(Default)]
pub struct Plain {
    equal_steps: EqualSteps,
    priced: Priced,
}

/// Breadth-first search, where every step costs 1.
#[derive(Default)]
pub struct EqualSteps {
    fire: Search<u32>,
    walker: Search<u32>,
}

/// Dijkstra's algorithm, for any costs and no fire.
#[derive(Default)]
pub struct Priced {
    /// Narrow sums are faster, and the longest route of the costliest cells outgrows 64 bits.
    small: Search<u32>,
    large: Search<u64>,
    huge: Search<u128>,
}

/// What a search is to find, beside the least cost.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// A cheapest route.
    pub route: bool,
    /// The cost of every cell, beyond the goal too.
    pub distances: bool,
}

impl Wanted {
    fn by(dialect: &Dialect) -> Self {
        Wanted { route: dialect.prints_route(), distances: dialect.prints(&Piece::Distances) }
    }
}

impl Plain {
    /// Finds what is `wanted`, whatever the answer prints.
    pub fn search(&mut self, dialect: &Dialect, board: &Board, wanted: Wanted) -> Findings<'_> {
        let watch = Watch::new(dialect, board, wanted);
        if board.has_unit_costs() {
            watch.fewest_steps(&mut self.equal_steps)
        } else {
            watch.least_cost(&mut self.priced)
        }
    }
}

impl Method for Plain {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        self.search(dialect, board, Wanted::by(dialect))
    }
}

impl Method for EqualSteps {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        Watch::new(dialect, board, Wanted::by(dialect)).fewest_steps(self)
    }
}

impl Method for Priced {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        Watch::new(dialect, board, Wanted::by(dialect)).least_cost(self)
    }
}

/// Follows one search. Cells come cheapest first, so the first goal is the nearest, and the last
/// cell the farthest.
struct Watch<'b> {
    board: &'b Board,
    rule: Rule,
    wanted: Wanted,
    goal: Option<usize>,
    open_cells: usize,
}

impl<'b> Watch<'b> {
    fn new(dialect: &Dialect, board: &'b Board, wanted: Wanted) -> Self {
        Watch { board, rule: dialect.goal.rule, wanted, goal: None, open_cells: 0 }
    }

    /// Whether the search may stop at `cell`.
    #[inline]
    fn is_last(&mut self, cell: usize) -> bool {
        if self.rule == Rule::Everywhere {
            self.open_cells += usize::from(self.board.is_open(cell));
            self.goal = Some(cell);
        } else if self.board.goals.contains(cell) {
            self.goal.get_or_insert(cell);
            return !self.wanted.distances;
        }
        false
    }

    fn fewest_steps<'a>(mut self, searches: &'a mut EqualSteps) -> Findings<'a> {
        let board = self.board;
        let fire = Fire::spread(board, &mut searches.fire);
        // Where all floor costs 1, so do the starts, unless the only one stands on a wall.
        let start_cost = board.starts.iter().next().map_or(0, |start| board.start_cost(start));
        let mut reached = 0;
        let is_last = |cell| self.is_last(cell);
        let found =
            searches.walker.bfs(board.cells(), board.starts.iter(), is_last, |cell, next| {
                let time = u128::from(start_cost + next.cost());
                reached += usize::from(board.allows(time));
                for to in board.neighbours(cell) {
                    next.push_if(!fire.forbids(to, time + 1), to);
                }
            });
        Findings { reached, ..self.report(found, start_cost) }
    }

    fn least_cost<'a>(self, searches: &'a mut Priced) -> Findings<'a> {
        let board = self.board;
        let costliest_move = board.moves.iter().fold(1, |most, way| way.price.max(most));
        let costliest_step = u128::from(costliest_move) * u128::from(board.costs.bound());
        match costliest_step * (board.cells() as u128 + 2) {
            bound if bound < u32::MAX.into() => self.sum_in(&mut searches.small),
            bound if bound < u64::MAX.into() => self.sum_in(&mut searches.large),
            _ => self.sum_in(&mut searches.huge),
        }
    }

    fn sum_in<C: Cost>(mut self, search: &mut Search<C>) -> Findings<'_> {
        let board = self.board;
        let bytes_a_cell =
            size_of::<C>() + if self.wanted.route { 2 * size_of::<u32>() } else { 0 };
        search.save_memory(self.wanted.route, may_wait(board, bytes_a_cell, size_of::<(C, u32)>()));

        let starts = board.starts.iter().map(|cell| (cell, C::from_u32(board.start_cost(cell))));
        let mut reached = 0;
        let is_last = |cell| self.is_last(cell);
        let found = search.dijkstra(board.cells(), starts, is_last, |cell, next| {
            reached += usize::from(board.allows(next.cost().to_u128()));
            for (to, price) in board.steps(cell) {
                next.push(to, price);
            }
        });
        Findings { reached, ..self.report(found, 0) }
    }

    /// `uncounted` is a part of every cost that the search has left out.
    fn report<'a, C: Cost>(self, found: Found<'a, usize, C>, uncounted: u32) -> Findings<'a> {
        let board = self.board;
        let mut findings = Findings { gave_up: found.gave_up(), ..Findings::by("plain") };
        let is_cut_off =
            self.rule == Rule::Everywhere && self.open_cells < board.floor.open_cells();
        let goal = self.goal.filter(|_| !is_cut_off);
        if let Some(goal) = goal.filter(|_| self.wanted.route) {
            findings.route = found.way_back(goal);
            findings.route.reverse();
        }
        let cost_to = move |cell| Some(found.cost_to(cell)?.to_u128() + u128::from(uncounted));
        findings.cost = goal.and_then(&cost_to);
        findings.distances = Some(Box::new(cost_to));
        findings
    }
}

/// The areas of the regions, by joining each cell to its neighbours.
#[derive(Default)]
pub struct Joins {
    areas: Vec<u32>,
}

impl Method for Joins {
    fn solve(&mut self, _: &Dialect, board: &Board) -> Findings<'_> {
        // The last board's memory goes first, so that both never count at once.
        self.areas = Vec::new();
        let mut sets = UnionFind::new(board.cells());
        for cell in (0..board.cells()).filter(|&cell| board.is_open(cell)) {
            board.neighbours(cell).for_each(|to| sets.join(cell, to));
        }
        self.areas = sets.sizes(|root| board.is_open(root));
        Findings { areas: &mut self.areas, ..Findings::by("joins") }
    }
}
