//! Baekjoon 2206: corner to corner, breaking at most one wall.
//!
//! A slower route that has not broken a wall yet may be better in the end. So the state is a cell
//! and the number of broken walls.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, "01")?;
        let start = (Point::default(), 0);
        let is_goal = |(at, _)| at == size.last();
        let cost = bfs((size, 2), [start], is_goal, |(at, broken), next| {
            size.neighbours(at).for_each(|to| {
                let broken = broken + usize::from(map[to] == '1');
                next.push_if(broken <= 1, (to, broken));
            });
        });
        // The answer counts cells. A route has one more cell than it has steps.
        Ok(answer_or(cost.map(|steps| steps + 1), -1))
    })
}
