//! The regions that any moves join, a cell at a time.

use super::{Method, Solution};
use crate::fast::union_find::UnionFind;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

#[derive(Default)]
struct Joins {
    areas: Vec<u32>,
}

/// A [`NewMethod`](super::NewMethod).
pub fn new(_: &Dialect) -> Box<dyn Method> {
    Box::<Joins>::default()
}

/// Each open cell in reading order, with the first cell of its region.
pub fn regions<'a>(
    dialect: &Dialect,
    board: &'a Board,
) -> impl Iterator<Item = (usize, usize)> + 'a {
    let open_cells = (0..board.cells()).filter(move |&cell| board.is_open(cell));
    let mut sets = UnionFind::new(board.cells());
    for cell in open_cells.clone() {
        board.leaps(cell, &dialect.moves).for_each(|(to, _)| sets.join(cell, to));
    }
    open_cells.map(move |cell| (cell, sets.root(cell)))
}

impl Method for Joins {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "joins";
        self.areas.clear();
        self.areas.resize(board.cells(), 0);
        for (_, first) in regions(dialect, board) {
            self.areas[first] += 1;
        }
        self.areas.retain(|&area| area > 0);
        solution.areas = &self.areas;
    }
}
