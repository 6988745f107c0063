//! A shortest route of steps up, down, left and right on one layer, perhaps ahead of a fire.

use super::{Method, Solution};
use crate::fast::padded::trail::Trail;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

/// A [`NewMethod`](super::NewMethod).
pub fn new(_: &Dialect) -> Box<dyn Method> {
    Box::<Trail>::default()
}

impl Method for Trail {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "trail";
        let steps =
            [0, 1, 2, 3].map(|way| dialect.moves[way].by).map(|(_, rows, cols)| (rows, cols));
        self.reset(&board.floor, board.fires.iter(), board.fireproof.iter());
        solution.route = self.first_route(steps, board.starts.iter(), board.goals.iter());
        let steps = solution.route.len().checked_sub(1);
        solution.cost = steps.map(|steps| steps as u128 + u128::from(dialect.count_start));
    }
}
