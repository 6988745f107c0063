//! AtCoder ABC246 E: the fewest moves of a bishop, which cannot pass `#`.
//!
//! The search moves the bishop one cell at a time, and the state is a cell and a direction. A step
//! in the same direction is free, and a step in a new direction begins a new move.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read_square(input, MAX_CELLS)?;
        let start = size.read_point(input, "start", 1)?;
        let goal = size.read_point(input, "goal", 1)?;
        let map = Grid::read(input, size, ".#")?;
        let starts = (0..4).map(|way| ((start, way), 1));
        let is_goal = |(at, _)| at == goal;
        let moves = dijkstra((size, 4), starts, is_goal, |(at, way), next| {
            for (new, &by) in DIAGONALS.iter().enumerate() {
                if let Some(to) = size.leap(at, by) {
                    next.push_if(map[to] == '.', (to, new), u8::from(new != way));
                }
            }
        });
        Ok(answer_or(moves, -1))
    })
}
