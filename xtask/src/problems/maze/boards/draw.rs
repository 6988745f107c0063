//! One attempt at a random maze. The caller checks whether the maze is legal.

use super::sketch::{Ground, Sketch};
use super::{is_on, is_on_border, MazeGenerator, Route, GOAL, START};
use crate::problems::boards::{below, pick, Ends, Extent, Shape, TestBoard};
use crate::problems::shapes::{any_floor, position};
use fastrand::Rng;
use gridcore::grid::{Point, Size};
use gridcore::maze::dialect::Rule;
use itertools::Itertools;

impl MazeGenerator {
    /// The higher the number of the `attempt` is, the more is done to make a route likely.
    pub(super) fn attempt(
        &self,
        rng: &mut Rng,
        extent: Extent,
        shape: Shape,
        ends: Ends,
        attempt: usize,
    ) -> TestBoard {
        let easy_shape = if self.route == Route::Unique { Shape::Perfect } else { Shape::Open };
        let shape = if attempt < 12 { shape } else { easy_shape };
        let ends = if attempt < 4 { ends } else { Ends::Anywhere };
        let needs_a_route = self.route == Route::Always && !self.counts();

        let [layers, rows, cols] = extent;
        let layer = Size { rows, cols };
        let mut open = (0..layers).flat_map(|_| shape.floor(rng, layer)).collect_vec();
        if attempt >= 20 && self.route == Route::Always {
            open.fill(true);
        }
        if is_on(self.flags.border) {
            (0..open.len()).for_each(|cell| open[cell] &= !is_on_border(layer, cell));
        }
        let [start, goal] = match self.maze.dialect.start.rule {
            Rule::Unwanted => [0; 2],
            _ => self.place_ends(rng, extent, &mut open, ends),
        };
        if attempt > 0 && needs_a_route {
            open_a_route(rng, &mut open, extent, [start, goal]);
        }
        let may_wall_start = self.maze.dialect.open_start && is_on(self.flags.walled_start);
        open[start] &= !(may_wall_start && below(rng, 8) == 0);
        open[goal] &= !(is_on(self.flags.walled_goal) && start != goal && below(rng, 6) == 0);

        let floor = Ground::Mixed(pick(rng, &[15, 35, 60]));
        let cells = open.iter().map(|&open| if open { floor } else { Ground::Wall }).collect();
        let mut sketch = Sketch { extent, cells, starts: vec![start], goal };
        if !self.alphabet.fires.is_empty() {
            let fires = pick(rng, &[0, 1, 1, 2, 3, 5]);
            (0..fires).for_each(|_| sketch.cells[any_floor(rng, &open)] = Ground::Fire);
        }
        if is_on(self.flags.several_starts) {
            sketch.starts.extend((0..below(rng, 4)).map(|_| any_floor(rng, &open)));
        }
        let mut board = self.paint(rng, &sketch);
        if let Some(range) = self.cost_limits.clone() {
            // An off-by-one mistake shows only if the limit is close to the cost.
            let close = (layers + rows + cols) as i64 - rng.i64(0..=5);
            let close = close.clamp(*range.start(), *range.end());
            board.numbers = vec![if rng.bool() { close } else { rng.i64(range) }];
        }
        board
    }

    /// Chooses the cells of the start and the goal, and makes them floor.
    fn place_ends(
        &self,
        rng: &mut Rng,
        extent: Extent,
        open: &mut [bool],
        ends: Ends,
    ) -> [usize; 2] {
        let [layers, rows, cols] = extent;
        let size = Size { rows: layers * rows, cols };
        let mut chosen = ends.choose(rng, size, open);
        if self.maze.dialect.goal.rule == Rule::Edge {
            // From a start near a corner, the way out would always be short.
            let mut near_the_middle = |side| (0..3).map(|_| below(rng, side)).sum::<usize>() / 3;
            let start = Point { row: near_the_middle(rows), col: near_the_middle(cols) };
            chosen = [start, pick(rng, &size.rim().collect_vec())].map(|at| size.index(at));
        }
        [START, GOAL].map(|end| {
            let cell = self.unmarked_end(end, extent, chosen[end]).unwrap_or(chosen[end]);
            // If the cell was a wall, do not leave it with walls on all sides.
            let around = size.neighbours(size.point(cell)).map(|at| size.index(at)).collect_vec();
            if !open[cell] && !around.is_empty() && around.iter().all(|&next| !open[next]) {
                open[pick(rng, &around)] = true;
            }
            open[cell] = true;
            cell
        })
    }
}

/// Removes the walls along a random direct route.
fn open_a_route(rng: &mut Rng, open: &mut [bool], extent: Extent, [mut at, goal]: [usize; 2]) {
    while at != goal {
        let [from, to] = [at, goal].map(|cell| position(extent, cell));
        let axis = pick(rng, &(0..3).filter(|&axis| from[axis] != to[axis]).collect_vec());
        let stride: usize = extent[axis + 1..].iter().product();
        at = if from[axis] < to[axis] { at + stride } else { at - stride };
        open[at] = true;
    }
}
