//! The regions that short moves join, a tile at a time.

use super::{tiling, Method, Solution};
use crate::fast::tiles::flood::Flood;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

#[derive(Default)]
struct Regions {
    flood: Flood,
    areas: Vec<u32>,
}

/// A [`NewMethod`](super::NewMethod).
pub fn new(_: &Dialect) -> Box<dyn Method> {
    Box::<Regions>::default()
}

impl Method for Regions {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "flood";
        let Regions { flood, areas } = self;
        let (sheet, leaps) = tiling::of(dialect, board);
        areas.clear();
        flood.regions(&board.floor, sheet, &leaps, |region, patch| {
            if region == areas.len() {
                areas.push(0);
            }
            areas[region] += patch.cells.count_ones();
        });
        solution.areas = areas;
    }
}
