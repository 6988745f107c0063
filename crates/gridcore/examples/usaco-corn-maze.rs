//! USACO Corn Maze: from `@` to `=`. A letter is a portal to the other cell with the same letter.
//!
//! The state is only a cell. A portal changes where a step ends, not what it costs.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, ..)?;
        let portals: Vec<_> = size.points().filter(|&at| map[at].is_ascii_uppercase()).collect();
        let partner = |of| portals.iter().copied().find(|&at| at != of && map[at] == map[of]);
        let is_goal = |at| map[at] == '=';
        let cost = bfs(size, map.find('@'), is_goal, |at, next| {
            size.neighbours(at).for_each(|to| match map[to] {
                'A'..='Z' => next.push(partner(to).unwrap_or(to)),
                symbol => next.push_if(symbol != '#', to),
            });
        });
        Ok([answer_or(cost, -1)])
    })
}
