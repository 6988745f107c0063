//! As [`dial`], where only a board can tell whether its cells are cheap enough for that.

use super::{dial, plain, Method, Solution};
use crate::fast::padded::dial::MAX_PRICE;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

struct Costs {
    cheap: Box<dyn Method>,
    dear: Box<dyn Method>,
}

/// A [`NewMethod`](super::NewMethod).
pub fn new(dialect: &Dialect) -> Box<dyn Method> {
    Box::new(Costs { cheap: dial::new(dialect), dear: plain::new(dialect) })
}

impl Method for Costs {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        let is_cheap = board.costs.bound() <= MAX_PRICE.into();
        let method = if is_cheap { &mut self.cheap } else { &mut self.dear };
        method.solve(dialect, board, solution);
    }
}
