//! Kattis Fire!: J must step off the board before the fire gets to him.
//!
//! The distances from the fires say when each cell burns. So the time decides whether J may take a
//! step. Arriving earlier is never worse, so a BFS still finds the best route.

use gridcore::cases::{self, answer_or};
use gridcore::grid::{Grid, Size, SIDES};
use gridcore::search::{flood, Search};
use std::process::ExitCode;

fn main() -> ExitCode {
    // A time is a `u32`, as in the table of distances.
    let mut search = Search::<u32>::default();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, "#.JF")?;
        let burns = flood::distances(&map, &SIDES, map.find('F'), |&cell| cell != '#');

        let is_goal = |at| size.is_on_rim(at);
        let found = search.bfs(size, map.find('J'), is_goal, |at, next| {
            let arrival = next.cost() + 1;
            for to in size.neighbours(at) {
                let is_in_time = burns[to].map_or(true, |fire| arrival < fire);
                next.push_if(map[to] != '#' && is_in_time, to);
            }
        });
        Ok(answer_or(found.cost().map(|time| time + 1), "IMPOSSIBLE"))
    })
}
