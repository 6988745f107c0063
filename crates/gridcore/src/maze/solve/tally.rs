//! Turns the levels of a fast search into findings.
//!
//! A level is all the cells that have the same cost. A search hands its levels to the tally, the
//! cheapest first. The tally knows what the answer needs, and tells the search when it may stop.

use super::Findings;
use crate::maze::dialect::{Dialect, Piece, Rule};
use crate::maze::Board;
use crate::search::Cost;

/// The cells of a level, in the form in which a search keeps them.
pub(super) trait LevelCells {
    fn count(&self) -> usize;

    /// Calls `visit` with the number of each cell.
    fn each_cell(&self, visit: impl FnMut(usize));
}

pub(super) struct Tally<'a, 'b, C> {
    board: &'b Board,
    rule: Rule,
    /// The cost of each cell, or `C::MAX`. It is empty unless the answer prints the distances.
    distances: &'a mut [C],
    /// The least cost that is above the limit.
    too_much: u128,
    /// How many cells are within the limit, and the cost of the farthest of them.
    reached: usize,
    farthest: C,
    /// The cost of the first level that has a goal.
    nearest: Option<C>,
}

/// The cost of the first level, on a board where all the floor costs 1. Then all starts cost the
/// same: a start can cost something else only on a wall, and such a start is the only start.
pub(super) fn first_cost(board: &Board) -> u32 {
    board.starts.iter().next().map_or(0, |start| board.start_cost(start))
}

/// The findings of a search that has no levels, and only counts the `steps` to a goal.
pub(super) fn of_steps(steps: Option<usize>, board: &Board) -> Findings<'static> {
    let cost = steps.map(|steps| u128::from(first_cost(board)) + steps as u128);
    Findings { cost, ..Findings::default() }
}

impl<'a, 'b, C: Cost> Tally<'a, 'b, C> {
    pub(super) fn new(dialect: &Dialect, board: &'b Board, distances: &'a mut Vec<C>) -> Self {
        distances.clear();
        if dialect.prints(&Piece::Distances) {
            distances.resize(board.cells(), C::MAX);
        }
        Tally {
            board,
            rule: dialect.goal.rule,
            distances,
            too_much: board.limit.map_or(u128::MAX, |limit| (limit + 1).max(0) as u128),
            reached: 0,
            farthest: C::default(),
            nearest: None,
        }
    }

    /// The memory that the tally uses.
    pub(super) fn bytes(&self) -> usize {
        std::mem::size_of_val(self.distances)
    }

    /// Whether the answer needs more than the nearest goal.
    pub(super) fn needs_levels(&self) -> bool {
        self.counts_cells() || !self.distances.is_empty()
    }

    /// `--goal all` and `{reached}` count cells.
    #[inline(always)]
    fn counts_cells(&self) -> bool {
        matches!(self.rule, Rule::Everywhere | Rule::Unwanted)
    }

    /// Adds the next level. Returns `false` if the search may stop, because of the limit.
    #[inline(always)]
    pub(super) fn add_level(&mut self, level: impl LevelCells, cost: C) -> bool {
        let is_within_limit = cost.to_u128() < self.too_much;
        if is_within_limit && self.counts_cells() && level.count() > 0 {
            self.reached += level.count();
            self.farthest = cost;
        }
        if self.distances.is_empty() {
            return is_within_limit;
        }
        level.each_cell(|cell| self.distances[cell] = cost);
        true
    }

    /// Notes that the level of `cost` has a goal. Returns `false` if the search may stop.
    #[inline(always)]
    pub(super) fn add_goal(&mut self, cost: C) -> bool {
        self.nearest.get_or_insert(cost);
        !self.distances.is_empty()
    }

    pub(super) fn findings(self) -> Findings<'a> {
        let cost = match self.rule {
            Rule::Everywhere => self.has_reached_all().then_some(self.farthest),
            _ => self.nearest,
        };
        let mut findings =
            Findings { cost: cost.map(C::to_u128), reached: self.reached, ..Findings::default() };
        let table = &*self.distances;
        if !table.is_empty() {
            let cost_to = move |cell: usize| (table[cell] != C::MAX).then(|| table[cell].to_u128());
            findings.distances = Some(Box::new(cost_to));
        }
        findings
    }

    fn has_reached_all(&self) -> bool {
        let board = self.board;
        let starts_on_a_wall = board.starts.only().map_or(false, |start| !board.is_open(start));
        self.reached > 0 && self.reached == board.floor.open_cells() + usize::from(starts_on_a_wall)
    }
}
