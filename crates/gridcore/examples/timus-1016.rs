//! Timus 1016: roll a cube across a chessboard for the least sum of its bottom faces.
//!
//! The state is a square and an orientation. Rank 1 is row 0, so the near face is the back.

use gridcore::prelude::*;

const BOARD: Size = Size { rows: 8, cols: 8 };

fn name(at: Point) -> String {
    format!("{}{}", char::from(b'a' + at.col as u8), at.row + 1)
}

fn square(word: &str) -> Option<Point> {
    BOARD.points().find(|&at| name(at) == word)
}

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let start = input.word("the start square, a1 to h8", square)?;
        let goal = input.word("the goal square, a1 to h8", square)?;
        let mut labels = [0; 6];
        for face in [Face::Back, Face::Front, Face::Top, Face::Right, Face::Bottom, Face::Left] {
            labels[face as usize] = input.number("the number on a face", 0..=1000)?;
        }
        let bottom = |cube: Orientation| cube.face(labels, Face::Bottom);
        let first = Orientation::default();
        let starts = [((start, first), bottom(first))];
        let is_goal = |(at, _)| at == goal;
        let found = search.dijkstra((BOARD, Orientations), starts, is_goal, |(at, cube), next| {
            BOARD.steps(at).for_each(|(way, to)| {
                let rolled = cube.roll(way);
                next.push((to, rolled), bottom(rolled));
            });
        });
        let (sum, route) = found.cost().zip(found.route()).expect("an empty board is connected");
        Ok(format!("{sum} {}", spaced(route.iter().map(|&(at, _)| name(at)))))
    })
}
