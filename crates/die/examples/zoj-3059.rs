//! ZOJ 3059: a breadth-first search whose state is a cell and the die's orientation.

use gridcore::cases::{self, answer_or};
use gridcore::cube::{Orientation, Orientations};
use gridcore::grid::{Grid, Size};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut search = Search::new();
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
        let arrived = |(at, turn): (_, Orientation)| at == goal && turn.show(labels) == wanted;
        let found = search.bfs((size, Orientations), [start], arrived, |(at, turn), next| {
            for (way, to) in size.steps(at) {
                if map[to] != '#' {
                    next.push((to, turn.roll(way)));
                }
            }
        });
        Ok(answer_or(found.cost(), -1))
    })
}
