//! Test cases that only the benchmark uses. Each function takes the side length of the board.

use crate::problems::boards::{below, pick};
use fastrand::Rng;
use itertools::Itertools;

pub(super) fn noise(rng: &mut Rng, count: usize, percent: u8, [floor, wall]: [u8; 2]) -> Vec<u8> {
    (0..count).map(|_| if rng.u8(..100) < percent { wall } else { floor }).collect()
}

/// Walls in `percent` of the cells, but no wall near the first cell or the last cell.
pub(super) fn rubble(rng: &mut Rng, side: usize, percent: u8, symbols: [u8; 2]) -> Vec<u8> {
    let mut cells = noise(rng, side * side, percent, symbols);
    for cell in (0..4).cartesian_product(0..4).map(|(row, col)| row * side + col) {
        cells[cell] = symbols[0];
        cells[side * side - 1 - cell] = symbols[0];
    }
    cells
}

pub(super) fn rows(cells: &[u8], side: usize, between: &str) -> String {
    cells
        .chunks(side)
        .map(|row| row.iter().map(|&cell| char::from(cell)).join(between) + "\n")
        .collect()
}

pub(super) fn board(cells: &[u8], side: usize) -> String {
    format!("{side} {side}\n{}", rows(cells, side, ""))
}

fn with_ends(mut cells: Vec<u8>, side: usize, start: usize, goal: usize) -> String {
    cells[start] = b'S';
    cells[goal] = b'E';
    board(&cells, side)
}

/// Each cell is a random one of `symbols`.
pub(super) fn any_of(rng: &mut Rng, side: usize, symbols: &[u8]) -> Vec<u8> {
    (0..side * side).map(|_| pick(rng, symbols)).collect()
}

/// A corridor `WIDTH` cells wide, from the corner to the middle.
pub(super) fn spiral<const WIDTH: usize>(_: &mut Rng, side: usize) -> String {
    let mut cells = vec![b'.'; side * side];
    let mut wall = WIDTH * side - 1;
    let mut length = side - WIDTH;
    let headings = [1, side as isize, -1, -(side as isize)];
    for (index, heading) in headings.into_iter().cycle().enumerate() {
        for _ in 0..length {
            wall = wall.wrapping_add_signed(heading);
            cells[wall] = b'#';
        }
        if index % 2 == 0 {
            length = length.saturating_sub(WIDTH + 1);
        }
        if length == 0 {
            break;
        }
    }
    let middle = (side * side / 2..).find(|&cell| cells[cell] == b'.').unwrap_or_default();
    with_ends(cells, side, 0, middle)
}

/// Vertical corridors that only the top row joins. The start is in the first, the goal in the last.
pub(super) fn comb(_: &mut Rng, side: usize) -> String {
    let cell = |cell| if cell >= side && cell % side % 2 == 1 { b'#' } else { b'.' };
    with_ends((0..side * side).map(cell).collect(), side, side * (side - 1), side * side - 1)
}

pub(super) fn one_row(_: &mut Rng, side: usize) -> String {
    format!("1 {}\nS{}E\n", side * side, ".".repeat(side * side - 2))
}

/// So many walls that a path only just exists. The edges near the start and the goal are open.
pub(super) fn dense(rng: &mut Rng, side: usize) -> String {
    let mut cells = noise(rng, side * side, 39, *b".#");
    for cell in (0..side / 20).flat_map(|along| [along, along * side]) {
        cells[cell] = b'.';
        cells[side * side - 1 - cell] = b'.';
    }
    with_ends(cells, side, 0, side * side - 1)
}

/// Random walls, and a goal in the middle with walls on all four sides.
pub(super) fn walled_in(rng: &mut Rng, side: usize) -> String {
    let mut cells = rubble(rng, side, 30, *b".#");
    let goal = side / 2 * side + side / 2;
    for beside in [goal - side, goal + side, goal - 1, goal + 1] {
        cells[beside] = b'#';
    }
    with_ends(cells, side, 0, goal)
}

pub(super) fn knight_table(rng: &mut Rng, side: usize) -> String {
    format!("{side} {side} {} {}\n", 1 + below(rng, side), 1 + below(rng, side))
}

pub(super) fn knight_pair(rng: &mut Rng, side: usize) -> String {
    format!("{side}\n{}\n", (0..4).map(|_| below(rng, side)).join(" "))
}

pub(super) fn squares(rng: &mut Rng, side: usize) -> String {
    let square = |_| format!("{}{}", rng.char('a'..='h'), 1 + below(rng, side));
    (0..2).map(square).join(" ") + "\n"
}

pub(super) fn jumps(rng: &mut Rng, side: usize) -> String {
    let mut cells = any_of(rng, side, b"0123456789");
    cells[0] = b'3';
    board(&cells, side)
}

/// HDU 1242, with 20% guards and 20% walls. Four starts are near one corner.
pub(super) fn prison(rng: &mut Rng, side: usize) -> String {
    let mut cells = rubble(rng, side, 20, *b".#");
    for cell in cells.iter_mut().filter(|cell| **cell == b'.') {
        *cell = pick(rng, b"...x");
    }
    for _ in 0..4 {
        cells[below(rng, side / 4) * side + below(rng, side / 4)] = b'r';
    }
    cells[side * side - 1] = b'a';
    board(&cells, side)
}

pub(super) fn digits(rng: &mut Rng, side: usize) -> String {
    board(&any_of(rng, side, b"123456789"), side)
}

pub(super) fn spaced_digits(rng: &mut Rng, side: usize) -> String {
    format!("{side}\n{side}\n{}", rows(&any_of(rng, side, b"0123456789"), side, " "))
}

pub(super) fn tomatoes(rng: &mut Rng, side: usize) -> String {
    let mut cells = noise(rng, side * side, 20, *b"0#");
    for _ in 0..50 {
        cells[below(rng, side * side)] = b'1';
    }
    format!("{side} {side}\n{}", rows(&cells, side, " ").replace('#', "-1"))
}

/// A grid in LeetCode's format, with walls in `PERCENT` of the cells.
pub(super) fn json<const PERCENT: u8, const QUOTED: bool>(rng: &mut Rng, side: usize) -> String {
    let quote = if QUOTED { "\"" } else { "" };
    let cell = |&cell: &u8| format!("{quote}{}{quote}", char::from(cell));
    let row = |row: &[u8]| format!("[{}]", row.iter().map(cell).join(","));
    format!("grid = [{}]\n", rubble(rng, side, PERCENT, *b"01").chunks(side).map(row).join(","))
}

pub(super) fn castle(rng: &mut Rng, side: usize) -> String {
    let cells = (0..side).flat_map(|_| rubble(rng, side, 30, *b"01")).collect_vec();
    format!("{side} {side} {side} 1000\n{}", rows(&cells, side, " "))
}
