//! Boards that are laid out on purpose, in terms that suit any symbols.

use super::{is_on, MazeGenerator, GOAL, START};
use crate::problems::boards::{Extent, TestBoard};
use crate::problems::shapes::winding_path;
use gridcore::grid::Point;
use itertools::iproduct;

/// Layer, row and column, within the border if there is one.
pub(super) type Position = [usize; 3];

/// A board before it has its symbols.
#[derive(Clone)]
pub(super) struct Sketch {
    /// Without the border.
    pub(super) extent: Extent,
    pub(super) cells: Vec<Ground>,
    /// The first is the one that coordinates give.
    pub(super) starts: Vec<usize>,
    pub(super) goal: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Wall,
    Plain,
    Cheapest,
    Costliest,
    Fire,
}

impl Sketch {
    /// From the first cell to the last.
    pub(super) fn room(extent: Extent, ground: Ground) -> Sketch {
        let count = extent.iter().product();
        Sketch { extent, cells: vec![ground; count], starts: vec![0], goal: count - 1 }
    }

    /// The cell at `place`, or the nearest on the board.
    pub(super) fn cell(&self, place: Position) -> usize {
        (0..3)
            .fold(0, |cell, axis| cell * self.extent[axis] + place[axis].min(self.extent[axis] - 1))
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Position> {
        iproduct!(0..self.extent[0], 0..self.extent[1], 0..self.extent[2]).map(Position::from)
    }

    pub(super) fn middle(&self) -> Position {
        self.extent.map(|side| side / 2)
    }

    pub(super) fn with(mut self, ground: Ground, applies: impl Fn(Position) -> bool) -> Sketch {
        for (cell, _) in self.places().enumerate().filter(|&(_, place)| applies(place)) {
            self.cells[cell] = ground;
        }
        self
    }

    pub(super) fn between(self, start: Position, goal: Position) -> Sketch {
        Sketch { starts: vec![self.cell(start)], goal: self.cell(goal), ..self }
    }

    /// Walls run slantwise between the first cell and the last, three thick against knights.
    pub(super) fn split(self) -> Sketch {
        let last: usize = self.extent.iter().map(|side| side - 1).sum();
        let band = (last * 2 / 3).max(1)..(last * 2 / 3 + 3).min(last);
        self.with(Ground::Wall, |place| band.contains(&place.iter().sum()))
    }

    /// One corridor through the whole board.
    pub(super) fn winding(extent: Extent, ground: Ground) -> Sketch {
        let mut sketch = Sketch::room(extent, Ground::Wall);
        let path = winding_path(extent);
        path.iter().for_each(|&cell| sketch.cells[cell] = ground);
        Sketch { goal: path[path.len() - 1], ..sketch }
    }

    /// Opens the last layer's last row and column, which leads any corridor on to the last cell.
    pub(super) fn led_to_the_corner(self, ground: Ground) -> Sketch {
        let [layers, rows, cols] = self.extent;
        let end = [self.goal / (rows * cols), self.goal / cols % rows, self.goal % cols];
        let is_on_the_way = |[layer, row, col]: Position| {
            layer + 1 == layers
                && ((row + 1 == rows && col >= end[2]) || (col == end[2] && row >= end[1]))
        };
        Sketch { goal: self.cells.len() - 1, ..self.with(ground, is_on_the_way) }
    }

    /// The same within a ring of wall, which has its one gap beside the goal.
    pub(super) fn walled_in(self) -> Sketch {
        let [_, rows, cols] = self.extent;
        let mut outer = Sketch::room([1, rows + 2, cols + 2], Ground::Wall);
        let moved = |cell: usize| (cell / cols + 1) * (cols + 2) + cell % cols + 1;
        self.cells.iter().enumerate().for_each(|(cell, &ground)| outer.cells[moved(cell)] = ground);
        let gap = moved(self.goal) + cols + 2;
        outer.cells[gap] = Ground::Plain;
        Sketch { starts: vec![moved(self.starts[0])], goal: gap, ..outer }
    }
}

impl MazeGenerator {
    fn border(&self) -> usize {
        usize::from(is_on(self.flags.border))
    }

    /// The allowed extent nearest to `wanted`, both without the border.
    pub(super) fn inner(&self, [layers, rows, cols]: Extent) -> Extent {
        let both = 2 * self.border();
        let [layers, rows, cols] =
            self.sizes.nearest([layers, rows.saturating_add(both), cols.saturating_add(both)]);
        [layers, rows.saturating_sub(both).max(1), cols.saturating_sub(both).max(1)]
    }

    /// Gives `sketch` its symbols, its border and the highest limit.
    pub(super) fn paint(&self, sketch: &Sketch) -> TestBoard {
        let alphabet = &self.alphabet;
        let [cheapest, costliest] = alphabet.cheapest_and_costliest(&self.maze.dialect);
        let symbol = |ground: &Ground| match ground {
            Ground::Wall => alphabet.walls.first().copied().unwrap_or(costliest),
            Ground::Plain => alphabet.plain(),
            Ground::Cheapest => cheapest,
            Ground::Costliest => costliest,
            Ground::Fire => alphabet.fires[0],
        };
        let border = self.border();
        let [layers, rows, cols] = sketch.extent;
        let extent = [layers, rows + 2 * border, cols + 2 * border];
        let point =
            |cell: usize| Point { row: cell / cols % rows + border, col: cell % cols + border };
        let index = |cell: usize| {
            (cell / (rows * cols) * extent[1] + point(cell).row) * extent[2] + point(cell).col
        };

        let mut cells = vec![symbol(&Ground::Wall); extent.iter().product()];
        sketch
            .cells
            .iter()
            .enumerate()
            .for_each(|(cell, ground)| cells[index(cell)] = symbol(ground));
        let mut ends = [sketch.starts.first().copied().unwrap_or(0), sketch.goal].map(point);
        for (end, marked) in [(START, &sketch.starts[..]), (GOAL, &[sketch.goal])] {
            if let Some(&mark) = alphabet.marks[end].first() {
                marked.iter().for_each(|&cell| cells[index(cell)] = mark);
            }
            let [row, col] = self.fixed_end(end);
            ends[end].row = row.unwrap_or(ends[end].row).min(extent[1] - 1);
            ends[end].col = col.unwrap_or(ends[end].col).min(extent[2] - 1);
        }
        TestBoard {
            extent,
            cells,
            ends,
            numbers: self.cost_limits.iter().map(|range| *range.end()).collect(),
        }
    }
}
