//! The library's own search, a cell at a time. It suits any moves and costs, and finds anything.

use super::{Method, Solution};
use crate::maze::dialect::{Dialect, Piece, Rule};
use crate::maze::Board;
use crate::search::{Cost, Found, Search};
use std::mem::size_of;

/// The bytes that a search by cost may take. The board takes up to a third as much again.
const MEMORY: usize = 3 << 29;
/// So many cells may wait, however little of that is left.
const ALWAYS_MAY_WAIT: usize = 1 << 20;

/// The memory of the searches, and what is wanted of them.
#[derive(Default)]
pub struct Plain {
    wants_route: bool,
    /// Whether to go on beyond the goal.
    wants_distances: bool,
    fire: Search<u32>,
    /// Narrow sums are faster, and the longest route of the dearest cells outgrows 64 bits.
    small: Search<u32>,
    large: Search<u64>,
    huge: Search<u128>,
}

/// A [`NewMethod`](super::NewMethod).
pub fn new(dialect: &Dialect) -> Box<dyn Method> {
    Box::new(Plain::new(dialect.prints_route(), dialect.prints(&Piece::Distances)))
}

impl Plain {
    /// A search that finds a route and all distances, or not.
    pub fn new(wants_route: bool, wants_distances: bool) -> Plain {
        Plain { wants_route, wants_distances, ..Plain::default() }
    }
}

impl Method for Plain {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "plain";
        let Plain { wants_route, wants_distances, .. } = *self;
        let watch =
            Watch { dialect, board, wants_route, wants_distances, goal: None, open_cells: 0 };
        let dearest_move = dialect.moves.iter().fold(1, |most, leap| leap.price.max(most));
        if !board.weighted && dialect.moves.iter().all(|leap| leap.price == 1) {
            return watch.fewest_steps(&mut self.small, &mut self.fire, solution);
        }
        let dearest_step = u128::from(dearest_move) * u128::from(board.costs.bound());
        match dearest_step * (board.cells() as u128 + 2) {
            bound if bound < u32::MAX.into() => watch.least_cost(&mut self.small, solution),
            bound if bound < u64::MAX.into() => watch.least_cost(&mut self.large, solution),
            _ => watch.least_cost(&mut self.huge, solution),
        }
    }
}

/// Follows one search. Cells come cheapest first, so the first goal is the nearest, and the last
/// cell the farthest.
struct Watch<'b> {
    dialect: &'b Dialect,
    board: &'b Board,
    wants_route: bool,
    wants_distances: bool,
    goal: Option<usize>,
    open_cells: usize,
}

impl Watch<'_> {
    /// Whether the search may stop at `cell`.
    #[inline]
    fn is_last(&mut self, cell: usize) -> bool {
        if self.dialect.goal.rule == Rule::Everywhere {
            self.open_cells += usize::from(self.board.is_open(cell));
            self.goal = Some(cell);
        } else if self.board.goals.contains(cell) {
            self.goal.get_or_insert(cell);
            return !self.wants_distances;
        }
        false
    }

    fn fewest_steps<'a>(
        mut self,
        search: &'a mut Search<u32>,
        fire: &'a mut Search<u32>,
        solution: &mut Solution<'a>,
    ) {
        let Watch { dialect, board, .. } = self;
        let leaps = |cell| board.leaps(cell, &dialect.moves).map(|(to, _)| to);
        let spread = |cell, _| leaps(cell).filter(|&to| !board.fireproof.contains(to));
        let burns = (!board.fires.is_empty())
            .then(move || fire.breadth_first(board.cells(), board.fires.iter(), spread, |_| false));

        let burns_at = |cell| burns.as_ref()?.cost_to(cell);
        let is_safe = |cell, time| burns_at(cell).map_or(true, |burning| time < burning);
        let steps = |cell, time: u32| leaps(cell).filter(move |&to| is_safe(to, time + 1));
        let found = search
            .breadth_first(board.cells(), board.starts.iter(), steps, |cell| self.is_last(cell));

        // Where all floor costs 1, so do the starts, unless the only one stands on a wall.
        let start_price = board.starts.only().map_or(1, |cell| board.costs.get(cell));
        self.report(found, start_price * u32::from(dialect.count_start), solution);
        solution.burns = Some(Box::new(move |cell| burns.as_ref()?.cost_to(cell).map(u128::from)));
    }

    fn least_cost<'a, C: Cost>(mut self, search: &'a mut Search<C>, solution: &mut Solution<'a>) {
        let Watch { dialect, board, .. } = self;
        let bytes_a_cell = size_of::<C>() + if self.wants_route { 2 * size_of::<u32>() } else { 0 };
        let may_wait = MEMORY.saturating_sub(board.cells() * bytes_a_cell) / size_of::<(C, u32)>();
        search.save_memory(self.wants_route, may_wait.max(ALWAYS_MAY_WAIT));

        let cost = |cell, times| C::from_u32(board.costs.get(cell)) * C::from_u32(times);
        let starts = board.starts.iter().map(|cell| (cell, cost(cell, dialect.count_start.into())));
        let steps =
            |cell, _| board.leaps(cell, &dialect.moves).map(|(to, price)| (to, cost(to, price)));
        let found = search.cheapest_first(board.cells(), starts, steps, |cell| self.is_last(cell));
        solution.gave_up = found.gave_up();
        self.report(found, 0, solution);
    }

    /// `start_price` is what the search has not counted.
    fn report<'a, C: Cost>(
        self,
        found: Found<'a, usize, C>,
        start_price: u32,
        solution: &mut Solution<'a>,
    ) {
        let board = self.board;
        let rule = self.dialect.goal.rule;
        let is_cut_off = rule == Rule::Everywhere && self.open_cells < board.floor.open_cells();
        let goal = self.goal.filter(|_| !is_cut_off);
        if let Some(goal) = goal.filter(|_| self.wants_route) {
            solution.route = found.way_back(goal);
            solution.route.reverse();
        }
        let cost_to = move |cell| Some(found.cost_to(cell)?.to_u128() + u128::from(start_price));
        solution.cost = goal.and_then(&cost_to);
        if rule == Rule::Unwanted {
            solution.reached =
                (0..board.cells()).filter_map(&cost_to).filter(|&cost| board.allows(cost)).count();
        }
        solution.distances = Some(Box::new(cost_to));
    }
}
