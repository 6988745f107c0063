//! The 8-puzzle: the fewest slides that put nine tiles in order, with the gap (0) last, or -1.
//!
//! A state is the whole board. Numbering all its arrangements would be work, so they are hashed.

use gridcore::cases;
use gridcore::grid::{Grid, Size};
use gridcore::search::hashed;
use std::process::ExitCode;

const BOARD: Size = Size { rows: 3, cols: 3 };
const SOLVED: [i64; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn main() -> ExitCode {
    cases::run(|input| {
        let start = Grid::read_numbers(input, BOARD, 0..=8)?;
        let slides = |tiles: &Grid<i64>, _| {
            let mut boards = Vec::new();
            for gap in tiles.find(0) {
                for from in BOARD.neighbours(gap) {
                    let mut next = tiles.clone();
                    next[gap] = tiles[from];
                    next[from] = 0;
                    boards.push(next);
                }
            }
            boards
        };
        let found = hashed::breadth_first([start], slides, |tiles| tiles.values() == SOLVED);
        Ok(found.cost().map_or(-1, |slides| slides as i64))
    })
}
