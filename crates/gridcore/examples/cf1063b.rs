//! Codeforces 1063B: how many cells can be reached with at most x steps left and y steps right?
//!
//! On every route to a cell, the steps right minus the steps left are the same. So the route with
//! the fewest steps left is the best route, and only a step left has a price.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, MAX_CELLS)?;
        let start = size.read_point(input, "start", 1)?;
        let x = input.number("x", 0..=1_000_000_000)?;
        let y = input.number("y", 0..=1_000_000_000)?;
        let map = Grid::read(input, size, ".*")?;
        let mut count = 0;
        let no_goal = |_| false;
        dijkstra(size, [(start, 0)], no_goal, |at, next| {
            let left = next.cost() as usize;
            count += u32::from(left <= x && left + at.col - start.col <= y);
            size.neighbours(at).for_each(|to| {
                next.push_if(map[to] == '.', to, u8::from(to.col < at.col));
            });
        });
        Ok(count)
    })
}
