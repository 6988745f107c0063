//! Advent of Code 2024, day 16: from `S` to `E`, where a step costs 1 and a quarter turn 1000.
//!
//! The state is a cell and the direction that you face.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let map = Grid::read_without_size(input, "#.SE")?;
        let size = map.size();
        let states = (size, Direction::ALL);
        let starts = map.find('S').into_iter().map(|at| ((at, Direction::Right), 0));
        let is_goal = |(at, _)| map[at] == 'E';
        let cost = dijkstra(states, starts, is_goal, |(at, way), next| {
            if let Some(ahead) = size.leap(at, way.offset()) {
                next.push_if(map[ahead] != '#', (ahead, way), 1);
            }
            next.push((at, way.turn_left()), 1000);
            next.push((at, way.turn_right()), 1000);
        });
        Ok(answer_or(cost, -1))
    })
}
