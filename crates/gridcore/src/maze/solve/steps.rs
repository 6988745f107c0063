//! The fewest steps up, down, left and right on one layer. The board picks the search.

use super::{wave, Method, Solution};
use crate::fast::corridors::{self, Corridors};
use crate::fast::tiles::aimed::Aimed;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

struct Steps {
    narrow: Corridors<()>,
    roomy: Aimed,
    many_ends: Box<dyn Method>,
}

/// A [`NewMethod`](super::NewMethod).
pub fn new(dialect: &Dialect) -> Box<dyn Method> {
    Box::new(Steps {
        narrow: Corridors::default(),
        roomy: Aimed::default(),
        many_ends: wave::new(dialect),
    })
}

impl Method for Steps {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        let (start, goal) = match board.starts.only().zip(board.goals.only()) {
            Some((start, goal)) => (board.layer.point(start), board.layer.point(goal)),
            None => return self.many_ends.solve(dialect, board, solution),
        };
        let steps = if corridors::suit(&board.floor) {
            solution.searched_by = "corridors";
            self.narrow.walk(&board.floor, start, goal, |()| true).unwrap_or(None)
        } else {
            solution.searched_by = "aimed";
            self.roomy.search(&board.floor, start, goal, |_, _| ())
        };
        solution.cost = steps.map(|steps| steps as u128 + u128::from(dialect.count_start));
    }
}
