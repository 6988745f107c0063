//! The problems on which the library is timed.

use super::cases::{noise, rows, rubble};
use crate::problems::boards::below;
use fastrand::Rng;
use itertools::Itertools;

/// A problem for the library's general search.
pub(super) struct Exercise {
    pub(super) name: &'static str,
    /// The name of its solution in `crates/gridcore/examples/`.
    pub(super) example: &'static str,
    /// The name of its solution in `peers/by-hand/`.
    pub(super) by_hand: &'static str,
    pub(super) generate: fn(&mut Rng) -> String,
}

pub(super) const EXERCISES: [Exercise; 5] = [
    Exercise {
        name: "library-one-wall",
        example: "boj-2206",
        by_hand: "one-wall",
        generate: one_wall,
    },
    Exercise {
        name: "library-knight-moves",
        example: "boj-1600",
        by_hand: "knight-moves",
        generate: knight_moves,
    },
    Exercise {
        name: "library-portals",
        example: "usaco-corn-maze",
        by_hand: "portals",
        generate: portals,
    },
    Exercise {
        name: "library-eight-puzzle",
        example: "eight-puzzle",
        by_hand: "eight-puzzle",
        generate: unsolvable_puzzle,
    },
    Exercise {
        name: "library-zero-one",
        example: "baltic-2013-tracks",
        by_hand: "zero-one",
        generate: tracks,
    },
];

fn one_wall(rng: &mut Rng) -> String {
    format!("1000 1000\n{}", rows(&rubble(rng, 1000, 20, *b"01"), 1000, ""))
}

fn knight_moves(rng: &mut Rng) -> String {
    format!("30\n200 200\n{}", rows(&rubble(rng, 200, 20, *b"01"), 200, " "))
}

fn portals(rng: &mut Rng) -> String {
    let mut cells = rubble(rng, 1000, 20, *b".#");
    let places = std::iter::repeat_with(|| 10_000 + below(rng, 980_000)).unique();
    (b'A'..=b'Z')
        .flat_map(|letter| [letter; 2])
        .zip(places)
        .for_each(|(letter, cell)| cells[cell] = letter);
    cells[0] = b'@';
    cells[1000 * 1000 - 1] = b'=';
    format!("1000 1000\n{}", rows(&cells, 1000, ""))
}

/// Two tiles are swapped, so there is no solution, and the search visits all 181,440 states.
fn unsolvable_puzzle(_: &mut Rng) -> String {
    "1 2 3\n4 5 6\n8 7 0\n".into()
}

fn tracks(rng: &mut Rng) -> String {
    format!("4000 4000\n{}", rows(&noise(rng, 4000 * 4000, 50, *b"RF"), 4000, ""))
}
