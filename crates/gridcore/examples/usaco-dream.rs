//! USACO Bessie's Dream: corner to corner over coloured tiles.
//!
//! Tile 0 is a wall, 2 gives a smell, and 3 needs the smell. Tile 4 removes the smell, and you
//! slide on if you can. So the state is a cell, the direction of the last step, and the smell.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, MAX_CELLS)?;
        let map = Grid::read_numbers(input, size, 0..=4)?;
        let states = (size, Direction::ALL, [false, true]);
        let start = (Point::default(), Direction::Down, false);
        let is_goal = |(at, _, _)| at == size.last();
        let steps = bfs(states, [start], is_goal, |(at, way, smells), next| {
            let is_open = |to| map[to] != 0 && (map[to] != 3 || smells);
            let slides = map[at] == 4 && size.leap(at, way.offset()).map_or(false, is_open);
            size.steps(at).for_each(|(new, to)| {
                let smells = map[to] == 2 || smells && map[to] != 4;
                next.push_if(is_open(to) && (!slides || new == way), (to, new, smells));
            });
        });
        Ok(answer_or(steps, -1))
    })
}
