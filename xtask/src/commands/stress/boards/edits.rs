//! Makes new boards from a failing board.

use crate::problems::boards::{below, cell_at, Generator, TestBoard};
use fastrand::Rng;
use gridcore::grid::Point;
use itertools::iproduct;

/// `board` with each side multiplied by about `part / whole`. `None` if the result is not legal.
///
/// The cuts are spread evenly, so the corners, the border and the middle stay. On a long side each
/// cut has an even width, so a corridor that winds through every other row stays connected.
pub(super) fn scaled(
    generator: &dyn Generator,
    board: &TestBoard,
    part: usize,
    whole: usize,
) -> Option<TestBoard> {
    let wanted = generator.sizes().nearest(board.extent.map(|side| side * part / whole));
    let mut smaller = board.clone();
    for axis in (0..3).filter(|&axis| wanted[axis] < board.extent[axis]) {
        let (length, wanted) = (board.extent[axis], wanted[axis]);
        let (cuts, unit) = match wanted {
            0..9 => (1, 1),
            9..28 => (2, 2),
            _ => (6, 2),
        };
        let width = (length - wanted) / (cuts * unit) * unit;
        let kept = length - cuts * width;
        let first_line = |cut: usize| ((cut + 1) * kept).div_ceil(cuts + 1) + cut * width;
        let is_cut =
            |line| (0..cuts).map(first_line).any(|first| (first..first + width).contains(&line));
        smaller = without(generator, &smaller, axis, is_cut);
    }
    Some(smaller).filter(|smaller| generator.allows(smaller))
}

/// `board` with one small random change. `None` if the result is not legal.
pub(super) fn varied(
    generator: &dyn Generator,
    rng: &mut Rng,
    board: &TestBoard,
) -> Option<TestBoard> {
    let mut varied = board.clone();
    let [cell, other] = [(); 2].map(|()| below(rng, board.cells.len()));
    let axis = below(rng, 3);
    let line = below(rng, board.extent[axis]);
    match below(rng, 5) {
        0 => varied.cells.swap(cell, other),
        1 => {
            let donor = generator.small_board(rng, 3)?;
            varied.cells[cell] = donor.cells[below(rng, donor.cells.len())];
        }
        2 => varied.ends[below(rng, 2)] = board.layer().point(cell % board.layer().cells()),
        3 if board.extent[axis] > 1 => {
            varied = without(generator, board, axis, |other| other == line)
        }
        _ => varied = with_a_line_doubled(generator, board, axis, line),
    }
    Some(varied).filter(|varied| generator.allows(varied))
}

/// `board` with one layer, row or column repeated. The copy has floor in place of any mark.
fn with_a_line_doubled(
    generator: &dyn Generator,
    board: &TestBoard,
    axis: usize,
    line: usize,
) -> TestBoard {
    let mut extent = board.extent;
    extent[axis] += 1;
    let cell = |mut place: [usize; 3]| {
        let is_the_copy = place[axis] == line + 1;
        place[axis] -= usize::from(place[axis] > line);
        match board.cells[cell_at(board.extent, place)] {
            cell if is_the_copy && generator.is_mark(cell) => generator.plain_cell(),
            cell => cell,
        }
    };
    TestBoard { extent, cells: places(extent).map(cell).collect(), ..board.clone() }
}

/// The layer, row and column of each cell, in reading order.
fn places([layers, rows, cols]: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    iproduct!(0..layers, 0..rows, 0..cols).map(<[usize; 3]>::from)
}

/// `board` without the layers, rows or columns for which `is_gone` is true. A start, a goal or
/// another mark in that part moves to the nearest remaining cell.
pub(super) fn without(
    generator: &dyn Generator,
    board: &TestBoard,
    axis: usize,
    is_gone: impl Fn(usize) -> bool,
) -> TestBoard {
    let is_kept: Vec<bool> = (0..board.extent[axis]).map(|line| !is_gone(line)).collect();
    let kept_before = |line: usize| is_kept[..line].iter().filter(|&&kept| kept).count();
    let mut extent = board.extent;
    extent[axis] = kept_before(is_kept.len());
    let new_lines: Vec<usize> =
        (0..is_kept.len()).map(|line| kept_before(line).min(extent[axis] - 1)).collect();
    let moved = |mut place: [usize; 3]| {
        place[axis] = new_lines[place[axis]];
        place
    };
    let mut cells = Vec::new();
    let mut displaced = Vec::new();
    for (place, &cell) in places(board.extent).zip(&board.cells) {
        if is_kept[place[axis]] {
            cells.push(cell);
        } else if generator.is_mark(cell) {
            displaced.push((moved(place), cell));
        }
    }
    for (place, mark) in displaced {
        if !cells.contains(&mark) {
            cells[cell_at(extent, place)] = mark;
        }
    }
    let ends =
        board.ends.map(|end| moved([0, end.row, end.col])).map(|[_, row, col]| Point { row, col });
    let mut smaller = TestBoard { extent, cells, ends, numbers: board.numbers.clone() };
    generator.fit_the_numbers(&mut smaller);
    smaller
}
