//! Baekjoon 1600: from corner to corner, with normal steps and a limited number of knight's moves.
//!
//! The state is a cell and the number of knight's moves so far.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let allowed = input.number("the number of knight's moves", 0..=30)?;
        let size = Size::read_cols_first(input, 200 * 200)?;
        let is_open = Grid::read_numbers(input, size, 0..=1)?.map(|&cell| cell == 0);
        let start = (Point::default(), 0);
        let is_goal = |(at, _)| at == size.last();
        let cost = bfs((size, allowed + 1), [start], is_goal, |(at, made), next| {
            size.neighbours(at).for_each(|to| next.push_if(is_open[to], (to, made)));
            if made < allowed {
                size.leaps(at, &KNIGHT).for_each(|to| next.push_if(is_open[to], (to, made + 1)));
            }
        });
        Ok([answer_or(cost, -1)])
    })
}
