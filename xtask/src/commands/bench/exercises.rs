//! The problems on which the library is timed.

use super::cases::{any_of, board, noise, rows, rubble};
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

const fn row(
    name: &'static str,
    example: &'static str,
    by_hand: &'static str,
    generate: fn(&mut Rng) -> String,
) -> Exercise {
    Exercise { name, example, by_hand, generate }
}

pub(super) const EXERCISES: [Exercise; 13] = [
    row("library-one-wall", "boj-2206", "one-wall", one_wall),
    row("library-one-wall-open", "boj-2206", "one-wall", one_wall_open),
    row("library-knight-moves", "boj-1600", "knight-moves", knight_moves::<20>),
    row("library-knight-open", "boj-1600", "knight-moves", knight_moves::<0>),
    row("library-dream", "usaco-dream", "usaco-dream", dream),
    row("library-two-players", "abc339d", "abc339d", two_players),
    row("library-letters", "abc184e", "abc184e", letters),
    row("library-keyboarding", "wf15-keyboarding", "wf15-keyboarding", keyboarding),
    row("library-left-right", "cf1063b", "cf1063b", left_right),
    row("library-bishop", "abc246e", "abc246e", bishop),
    row("library-portals", "usaco-corn-maze", "portals", portals),
    row("library-eight-puzzle", "eight-puzzle", "eight-puzzle", unsolvable_puzzle),
    row("library-zero-one", "baltic-2013-tracks", "zero-one", tracks),
];

fn one_wall(rng: &mut Rng) -> String {
    board(&rubble(rng, 1000, 25, *b"01"), 1000)
}

/// One cell in 500 is a wall.
fn one_wall_open(rng: &mut Rng) -> String {
    let cells = (0..1000 * 1000).map(|cell| cell > 0 && below(rng, 500) == 0);
    board(&cells.map(|is_wall| if is_wall { b'1' } else { b'0' }).collect_vec(), 1000)
}

fn knight_moves<const PERCENT: u8>(rng: &mut Rng) -> String {
    format!("30\n200 200\n{}", rows(&rubble(rng, 200, PERCENT, *b"01"), 200, " "))
}

fn dream(rng: &mut Rng) -> String {
    let mut cells = any_of(rng, 1000, b"1111112234");
    // Plain tiles at both corners, as the statement promises, and beside them.
    for cell in [0, 1, 1000] {
        cells[cell] = b'1';
        cells[1000 * 1000 - 1 - cell] = b'1';
    }
    format!("1000 1000\n{}", rows(&cells, 1000, " "))
}

/// A wall across the board keeps the players apart, so the search visits every state that it can.
fn two_players(rng: &mut Rng) -> String {
    let mut cells = rubble(rng, 60, 10, *b".#");
    cells[30 * 60..31 * 60].fill(b'#');
    cells[0] = b'P';
    cells[60 * 60 - 1] = b'P';
    format!("60\n{}", rows(&cells, 60, ""))
}

/// The goal is shut in.
fn letters(rng: &mut Rng) -> String {
    let mut cells = rubble(rng, 2000, 10, *b".#");
    let last = cells.len() - 1;
    for _ in 0..200 {
        cells[below(rng, last)] = rng.u8(b'a'..=b'z');
    }
    for (cell, symbol) in [(0, b'S'), (last, b'G'), (last - 1, b'#'), (last - 2000, b'#')] {
        cells[cell] = symbol;
    }
    board(&cells, 2000)
}

/// Neighbouring keys differ, and the text goes back and forth between two far corners.
fn keyboarding(_: &mut Rng) -> String {
    let mut keys = (0..50 * 50).map(|cell| b"AB"[(cell / 50 + cell % 50) % 2]).collect_vec();
    for (cell, key) in [(0, b'X'), (49, b'*'), (50 * 50 - 1, b'Y')] {
        keys[cell] = key;
    }
    format!("{}{}\n", board(&keys, 50), "XY".repeat(5000))
}

/// The start is in the middle.
fn left_right(rng: &mut Rng) -> String {
    let mut cells = noise(rng, 2000 * 2000, 15, *b".*");
    cells[999 * 2000 + 999] = b'.';
    format!("2000 2000\n1000 1000\n700 700\n{}", rows(&cells, 2000, ""))
}

fn bishop(rng: &mut Rng) -> String {
    format!("1500\n1 1\n1500 1500\n{}", rows(&rubble(rng, 1500, 10, *b".#"), 1500, ""))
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
    board(&cells, 1000)
}

/// Two tiles are swapped, so there is no solution, and the search visits all 181,440 states.
fn unsolvable_puzzle(_: &mut Rng) -> String {
    "1 2 3\n4 5 6\n8 7 0\n".into()
}

fn tracks(rng: &mut Rng) -> String {
    board(&noise(rng, 4000 * 4000, 50, *b"RF"), 4000)
}
