//! Kattis Fire!: J must step off the board before the fire gets to him.
//!
//! The distances from the fires say when each cell burns. So the time decides whether J may take a
//! step. Arriving earlier is never worse, so a BFS still finds the best route.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, "#.JF")?;
        let burns = flood::distances(&map, &SIDES, map.find('F'), |&cell| cell != '#');

        let is_goal = |at| size.is_on_rim(at);
        let cost = bfs(size, map.find('J'), is_goal, |at, next| {
            let arrival = next.cost() + 1;
            size.neighbours(at).for_each(|to| {
                let is_in_time = burns.cost_to(to).map_or(true, |fire| arrival < fire);
                next.push_if(map[to] != '#' && is_in_time, to);
            });
        });
        Ok(answer_or(cost.map(|time| time + 1), "IMPOSSIBLE"))
    })
}
