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

impl Method for Joins {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "joins";
        let open_cells = (0..board.cells()).filter(|&cell| board.is_open(cell));
        let mut sets = UnionFind::new(board.cells());
        for cell in open_cells.clone() {
            board.leaps(cell, &dialect.moves).for_each(|(to, _)| sets.join(cell, to));
        }
        // A region's root is its first cell, so the areas come out in reading order.
        self.areas.clear();
        self.areas.resize(board.cells(), 0);
        for cell in open_cells {
            self.areas[sets.root(cell)] += 1;
        }
        self.areas.retain(|&area| area > 0);
        solution.areas = &self.areas;
    }
}
