//! The 8-puzzle: the fewest slides that put nine tiles in order, with the gap (0) last, or -1.
//!
//! A state is the whole board. Such states are hard to number, so the search hashes them. Each step
//! copies and hashes a state, so a state is an array of nine bytes and not a `Grid`.

use gridcore::prelude::*;

type Tiles = [u8; 9];

const BOARD: Size = Size { rows: 3, cols: 3 };
const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn slide(tiles: &Tiles, next: &mut hashed::Steps<Tiles>) {
    if let Some(gap) = tiles.iter().position(|&tile| tile == 0) {
        for beside in BOARD.neighbours(BOARD.point(gap)) {
            let mut slid = *tiles;
            slid.swap(gap, BOARD.index(beside));
            next.push(slid);
        }
    }
}

fn main() -> ExitCode {
    cases::run(|input| {
        let mut start = [0; 9];
        for tile in &mut start {
            *tile = input.number("a tile", 0..=8)?;
        }
        let found = hashed::bfs([start], |tiles| *tiles == SOLVED, slide);
        Ok(answer_or(found.cost(), -1))
    })
}
