//! One try at a legal maze.
//!
//! What a seed draws is promised. So a new kind of board may take random numbers only for options
//! that older kinds do not have.

use super::{is_on, is_on_border, MazeGenerator, Route, GOAL, START};
use crate::problems::boards::{below, pick, Ends, Extent, Shape, TestBoard};
use fastrand::Rng;
use gridcore::grid::{Point, Size};
use gridcore::maze::dialect::Rule;
use itertools::Itertools;

impl MazeGenerator {
    /// Later attempts do more to force a route. `None` if the board has no room for its ends.
    pub(super) fn attempt(
        &self,
        rng: &mut Rng,
        extent: Extent,
        shape: Shape,
        ends: Ends,
        attempt: usize,
    ) -> Option<TestBoard> {
        let [layers, rows, cols] = extent;
        let mut open =
            (0..layers).flat_map(|_| shape.floor(rng, Size { rows, cols })).collect_vec();
        let mut board = TestBoard {
            extent,
            cells: vec![0; open.len()],
            ends: [Point::default(); 2],
            numbers: Vec::new(),
        };
        if attempt >= 20 && self.route == Route::Always {
            open.fill(true);
        }
        if is_on(self.flags.border) {
            (0..open.len()).for_each(|cell| open[cell] &= !is_on_border(&board, cell));
        }
        let chosen = match self.maze.dialect.start.rule {
            Rule::Unwanted => [0; 2],
            _ => self.place_ends(rng, &mut board, &mut open, ends, attempt)?,
        };

        let percent = pick(rng, &[15, 35, 60]);
        let symbol = |&open: &bool| {
            if open {
                self.alphabet.floor(rng, percent)
            } else {
                self.alphabet.wall(rng)
            }
        };
        board.cells = open.iter().map(symbol).collect();
        self.light_fires(rng, &mut board, &open);
        self.mark_ends(rng, &mut board, &open, chosen);
        if let Some(range) = self.cost_limits.clone() {
            // Off-by-one mistakes show where the limit is close to the cost.
            let close = (layers + rows + cols) as i64 - rng.i64(0..=5);
            let limit =
                if rng.bool() { close.clamp(*range.start(), *range.end()) } else { rng.i64(range) };
            board.numbers.push(limit);
        }
        Some(board)
    }

    /// Chooses the cells of the start and the goal, and opens what they need.
    fn place_ends(
        &self,
        rng: &mut Rng,
        board: &mut TestBoard,
        open: &mut [bool],
        ends: Ends,
        attempt: usize,
    ) -> Option<[usize; 2]> {
        let dialect = &self.maze.dialect;
        let layer = board.layer();
        let whole = Size { rows: open.len() / layer.cols, ..layer };
        let mut chosen = if attempt < 4 { ends } else { Ends::Anywhere }.choose(rng, whole, open);
        if dialect.goal.rule == Rule::Edge {
            // From near a corner the way out would always be short.
            let mut inward =
                |side: usize| (below(rng, side) + below(rng, side) + below(rng, side)) / 3;
            chosen[START] = layer.index(Point { row: inward(layer.rows), col: inward(layer.cols) });
            chosen[GOAL] = layer.index(pick(rng, &layer.rim().collect_vec()));
        }
        for (end, cell) in chosen.iter_mut().enumerate() {
            let at = layer.point(*cell % layer.cells());
            let [row, col] = self.fixed_end(end);
            let at = Point { row: row.unwrap_or(at.row), col: col.unwrap_or(at.col) };
            board.ends[end] = Some(at).filter(|&at| layer.contains(at))?;
            *cell = self.end_cell(board, end).unwrap_or(*cell);
            // A corner that has to be opened should not be left shut in.
            let around =
                whole.neighbours(whole.point(*cell)).map(|at| whole.index(at)).collect_vec();
            if !open[*cell] && !around.is_empty() && around.iter().all(|&next| !open[next]) {
                open[pick(rng, &around)] = true;
            }
            open[*cell] = true;
        }
        if self.route == Route::Always && attempt > 0 && !self.counts() {
            carve(rng, open, board.extent, chosen);
        }
        let [start, goal] = chosen;
        open[goal] &= !(is_on(self.flags.walled_goal) && start != goal && below(rng, 6) == 0);
        open[start] &=
            !(dialect.open_start && is_on(self.flags.walled_start) && below(rng, 8) == 0);
        Some(chosen)
    }

    /// None, one or several.
    fn light_fires(&self, rng: &mut Rng, board: &mut TestBoard, open: &[bool]) {
        if self.alphabet.fires.is_empty() {
            return;
        }
        for _ in 0..pick(rng, &[0, 1, 1, 2, 3, 5]) {
            let from = below(rng, open.len());
            if let Some(cell) = (from..open.len()).chain(0..from).find(|&cell| open[cell]) {
                board.cells[cell] = pick(rng, &self.alphabet.fires);
            }
        }
    }

    fn mark_ends(&self, rng: &mut Rng, board: &mut TestBoard, open: &[bool], chosen: [usize; 2]) {
        let extra = if is_on(self.flags.several_starts) { below(rng, 4) } else { 0 };
        let extra = (0..extra)
            .map(|_| (START, below(rng, open.len())))
            .filter(|&(_, cell)| open[cell])
            .collect_vec();
        for (end, cell) in extra.into_iter().chain(chosen.into_iter().enumerate()) {
            if !self.alphabet.marks[end].is_empty() {
                board.cells[cell] = pick(rng, &self.alphabet.marks[end]);
            }
        }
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
