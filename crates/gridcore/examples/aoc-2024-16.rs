//! Advent of Code 2024, day 16: from `S` to `E`, where a step costs 1 and a quarter turn 1000.
//!
//! The state is a cell and the way that one faces.

use gridcore::cases;
use gridcore::grid::{Direction, Grid};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let map = Grid::read_without_size(input, "#.SE")?;
        let size = map.size();
        let moves = |(at, way): (_, Direction), _| {
            let ahead = size.leap(at, way.offset()).filter(|&to| map[to] != '#');
            let turns = [((at, way.turn_left()), 1000), ((at, way.turn_right()), 1000)];
            ahead.map(|to| ((to, way), 1)).into_iter().chain(turns)
        };
        let starts = map.find('S').into_iter().map(|at| ((at, Direction::Right), 0));
        let found =
            search.cheapest_first((size, Direction::ALL), starts, moves, |(at, _)| map[at] == 'E');
        Ok(found.cost().map_or(-1, |cost| cost as i64))
    })
}
