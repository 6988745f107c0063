//! The least cost of steps up, down, left and right on one layer, where all cells are cheap.

use super::{Method, Solution};
use crate::fast::padded::dial::Dial;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

/// A [`NewMethod`](super::NewMethod).
pub fn new(_: &Dialect) -> Box<dyn Method> {
    Box::<Dial>::default()
}

impl Method for Dial {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "dial";
        let first_cost = |cell| if dialect.count_start { board.costs.get(cell) as u8 } else { 0 };
        let starts = board.starts.iter().map(|cell| (cell, first_cost(cell)));
        let cost = self.least_cost(&board.floor, &board.costs.low, starts, board.goals.iter());
        solution.cost = cost.map(u128::from);
    }
}
