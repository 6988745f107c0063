//! Baekjoon 2206: corner to corner, breaking at most one wall.
//!
//! A slower route that has not broken a wall yet may be better in the end. So the state is a cell
//! and the number of broken walls.

use gridcore::cases::{self, answer_or};
use gridcore::grid::{Grid, Point, Size, SIDES};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let is_wall = Grid::read(input, size, "01")?.map(|&cell| cell == '1');
        let start = (Point::default(), 0);
        let is_goal = |(at, _)| at == size.last();
        let found = search.bfs((size, 2), [start], is_goal, |(at, broken), next| {
            // This is `size.neighbours(at)` written out, which lets the compiler unroll the loop.
            for side in SIDES {
                if let Some(to) = size.leap(at, side) {
                    let broken = broken + usize::from(is_wall[to]);
                    next.push_if(broken <= 1, (to, broken));
                }
            }
        });
        // The answer counts cells. A route has one more cell than it has steps.
        Ok(answer_or(found.cost().map(|steps| steps + 1), -1))
    })
}
