//! Baekjoon 2206: corner to corner, breaking at most one wall.
//!
//! To reach a cell with the blow unspent is better than to reach it sooner without, so the state
//! is a cell and the number of walls broken.

use gridcore::cases;
use gridcore::grid::{Grid, Point, Size};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = &Grid::read(input, size, "01")?;
        let steps = |(at, broken), _| {
            let enter = move |to| (to, broken + usize::from(map[to] == '1'));
            size.neighbours(at).map(enter).filter(|&(_, broken)| broken <= 1)
        };
        let start = (Point::default(), 0);
        let found = search.breadth_first((size, 2), [start], steps, |(at, _)| at == size.last());
        // The answer counts cells, of which there is one more than steps.
        Ok(found.cost().map_or(-1, |steps| steps as i64 + 1))
    })
}
