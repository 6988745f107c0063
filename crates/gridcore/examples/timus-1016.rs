//! Timus 1016: roll a cube across a chessboard for the least sum of its bottom faces.
//!
//! The state is a square and an orientation. Rank 1 is row 0, so the near face is the back.

use gridcore::cases;
use gridcore::cube::{Face, Orientation, Orientations};
use gridcore::grid::{Point, Size};
use gridcore::search::Search;
use std::process::ExitCode;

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
        let priced = |at, turn: Orientation| ((at, turn), turn.show(labels)[Face::Bottom as usize]);
        let rolls = |(at, turn): (_, Orientation), _| {
            BOARD.steps(at).map(move |(way, to)| priced(to, turn.roll(way)))
        };
        let starts = [priced(start, Orientation::default())];
        let found =
            search.cheapest_first((BOARD, Orientations), starts, rolls, |(at, _)| at == goal);
        let (sum, route) = found.cost().zip(found.route()).expect("an empty board is connected");
        let squares: Vec<_> = route.iter().map(|&(at, _)| name(at)).collect();
        Ok(format!("{sum} {}", squares.join(" ")))
    })
}
