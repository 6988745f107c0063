//! Baekjoon 1600: corner to corner in steps, and in a limited number of knight's moves.
//!
//! The state is a cell and the knight's moves made so far.

use gridcore::cases;
use gridcore::grid::{Grid, Point, Size, KNIGHT};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let allowed = input.number("the number of knight's moves", 0..=30)?;
        let size = Size::read_cols_first(input, 200 * 200)?;
        let map = &Grid::read_numbers(input, size, 0..=1)?;
        let moves = |(at, made), _| {
            let steps = size.neighbours(at).map(move |to| (to, made));
            let leaps = size.leaps(at, &KNIGHT).map(move |to| (to, made + 1));
            steps.chain(leaps).filter(|&(to, made)| made <= allowed && map[to] == 0)
        };
        let start = (Point::default(), 0);
        let mut search = Search::new();
        let found =
            search.breadth_first((size, allowed + 1), [start], moves, |(at, _)| at == size.last());
        Ok([found.cost().map_or(-1, |moves| moves as i64)])
    })
}
