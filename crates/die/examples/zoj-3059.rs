//! ZOJ 3059: a breadth-first search whose state is a cell and the die's orientation.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, 1 << 24)?;
        let map = Grid::read(input, size, '!'..='~')?;
        let start = size.read_point(input, "start", 0)?;
        let goal = size.read_point(input, "goal", 0)?;
        let mut dice = [[0; 6]; 2];
        for label in dice.iter_mut().flatten() {
            *label = input.number("a label", 0..=999_999_999)?;
        }
        let [labels, wanted] = dice;

        let start = (start, Orientation::default());
        let arrived = |(at, die): (_, Orientation)| at == goal && die.show(labels) == wanted;
        let cost = bfs((size, Orientations), [start], arrived, |(at, die), next| {
            size.steps(at).for_each(|(way, to)| next.push_if(map[to] != '#', (to, die.roll(way))));
        });
        Ok(answer_or(cost, -1))
    })
}
