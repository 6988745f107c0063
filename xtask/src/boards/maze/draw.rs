//! One try at a legal maze.

use super::{is_on_border, MazeRules, Route};
use crate::boards::{below, pick, Board, Ends, Extent, Shape};
use fastrand::Rng;
use gridcore::grid::{Point, Size};
use itertools::Itertools;

impl MazeRules {
    /// Later attempts do more to force a route. `None` if the board has no room for its ends.
    pub(super) fn attempt(
        &self,
        rng: &mut Rng,
        extent: Extent,
        shape: Shape,
        ends: Ends,
        attempt: usize,
    ) -> Option<Board> {
        let [layers, rows, cols] = extent;
        let (layer, whole) = (Size { rows, cols }, Size { rows: layers * rows, cols });
        let mut board = Board {
            extent,
            cells: vec![0; whole.cells()],
            ends: [Point::default(); 2],
            numbers: Vec::new(),
        };
        let mut open = (0..layers).flat_map(|_| shape.floor(rng, layer)).collect_vec();
        if attempt >= 20 && self.route == Route::Always {
            open.fill(true);
        }
        let inside = |board: &Board, cell| !(self.flags.border && is_on_border(board, cell));
        (0..open.len()).for_each(|cell| open[cell] &= inside(&board, cell));

        let mut chosen = if attempt < 4 { ends } else { Ends::Anywhere }.choose(rng, whole, &open);
        for (end, cell) in chosen.iter_mut().enumerate() {
            let (at, [row, col]) = (layer.point(*cell % layer.cells()), self.fixed_end(end));
            board.ends[end] = layer
                .leap(Point { row: row.unwrap_or(at.row), col: col.unwrap_or(at.col) }, (0, 0))?;
            *cell = self.end_cell(&board, end).unwrap_or(*cell);
            // A corner that has to be opened should not be left shut in.
            let around =
                whole.neighbours(whole.point(*cell)).map(|at| whole.index(at)).collect_vec();
            if !open[*cell] && !around.is_empty() && around.iter().all(|&next| !open[next]) {
                open[pick(rng, &around)] = true;
            }
            open[*cell] = true;
        }
        if self.route == Route::Always && attempt > 0 {
            carve(rng, &mut open, extent, chosen);
        }
        open[chosen[1]] &=
            !(self.flags.walled_goal && chosen[0] != chosen[1] && below(rng, 6) == 0);

        let percent = pick(rng, &[15, 35, 60]);
        let symbol = |&open: &bool| {
            if open {
                self.alphabet.floor(rng, percent)
            } else {
                self.alphabet.wall(rng)
            }
        };
        board.cells = open.iter().map(symbol).collect();
        let extra = if self.flags.several_starts { below(rng, 4) } else { 0 };
        let extra = (0..extra)
            .map(|_| (0, below(rng, open.len())))
            .filter(|&(_, cell)| open[cell])
            .collect_vec();
        for (end, cell) in extra.into_iter().chain(chosen.into_iter().enumerate()) {
            if !self.alphabet.marks[end].is_empty() {
                board.cells[cell] = pick(rng, &self.alphabet.marks[end]);
            }
        }
        if let Some(range) = self.cost_limits.clone() {
            // Off-by-one mistakes show where the limit is close to the cost.
            let close = (layers + rows + cols) as i64 - rng.i64(0..=5);
            let limit =
                if rng.bool() { close.clamp(*range.start(), *range.end()) } else { rng.i64(range) };
            board.numbers.push(limit);
        }
        Some(board)
    }
}

/// Opens a direct route, with random turns.
fn carve(rng: &mut Rng, open: &mut [bool], [_, rows, cols]: Extent, [mut at, goal]: [usize; 2]) {
    let place = |cell: usize| [cell / (rows * cols), cell / cols % rows, cell % cols];
    while at != goal {
        let axis =
            pick(rng, &(0..3).filter(|&axis| place(at)[axis] != place(goal)[axis]).collect_vec());
        let stride = [rows * cols, cols, 1][axis];
        at = if place(at)[axis] < place(goal)[axis] { at + stride } else { at - stride };
        open[at] = true;
    }
}
