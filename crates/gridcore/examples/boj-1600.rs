//! Baekjoon 1600: from corner to corner, with normal steps and a limited number of knight's moves.
//!
//! The state is a cell and the number of knight's moves so far.

use gridcore::cases::{self, answer_or};
use gridcore::grid::{Grid, Point, Size, KNIGHT};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let allowed = input.number("the number of knight's moves", 0..=30)?;
        let size = Size::read_cols_first(input, 200 * 200)?;
        let is_open = Grid::read_numbers(input, size, 0..=1)?.map(|&cell| cell == 0);
        let start = (Point::default(), 0);
        let is_goal = |(at, _)| at == size.last();
        let mut search = Search::new();
        let found = search.bfs((size, allowed + 1), [start], is_goal, |(at, made), next| {
            for to in size.neighbours(at) {
                next.push_if(is_open[to], (to, made));
            }
            if made < allowed {
                for to in size.leaps(at, &KNIGHT) {
                    next.push_if(is_open[to], (to, made + 1));
                }
            }
        });
        Ok([answer_or(found.cost(), -1)])
    })
}
