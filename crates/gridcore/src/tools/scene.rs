//! A solved case as plain data, from which every kind of picture is drawn.

use super::trace::Trace;
use super::words::{cut_short, printable};
use crate::cases::Problem;
use crate::grid::{Point, Size};
use itertools::Itertools;

/// The largest board for `--explain`.
pub const MAX_TEXT_CELLS: usize = 1_000_000;
/// The largest board for `--svg` and `--html`.
pub const MAX_SVG_CELLS: usize = 250_000;

/// A problem that can explain its answers.
pub trait Explain: Problem {
    /// The number of cells on the board.
    fn cells(case: &Self::Case) -> usize;

    /// Solves the case again, with the plain search.
    fn scene(&self, case: &Self::Case) -> Scene;

    /// Records every round of that search. It is empty if the problem needs no search.
    fn trace(&self, _case: &Self::Case, _scene: &Scene) -> Trace {
        Trace::default()
    }

    /// The scene with the printed answer in it.
    fn picture(&self, case: &Self::Case) -> Scene {
        let mut answer = String::new();
        // Writing to a string cannot fail, and no board that can be drawn is too large to answer.
        let _ = self.answer(case, &mut Default::default(), &mut answer);
        let line = answer.lines().join(" / ");
        let answer = printable(&cut_short(&line, 56));
        Scene { answer, ..self.scene(case) }
    }
}

/// Everything that a picture shows.
#[derive(Default)]
pub struct Scene {
    /// The size of one layer.
    pub layer: Size,
    /// The number of the first row and the first column: 0 or 1.
    pub base: usize,
    /// All cells, layer by layer and row by row.
    pub cells: Vec<Cell>,
    /// The route, beginning at the start. It is empty if there is no route.
    pub route: Vec<Visit>,
    /// The number of cells in each region, if the scene shows regions.
    pub areas: Vec<usize>,
    /// What a cell's level means. It is empty if the levels are not shown.
    pub level_name: &'static str,
    /// What a cell's value means, if cells have one.
    pub value_name: &'static str,
    /// What a visit's tally means, if visits have one.
    pub tally_name: &'static str,
    /// What a visit's badge means, if visits have one.
    pub badge_name: &'static str,
    /// Whether the cells of the route show their values and tallies, instead of arrows.
    pub keeps_values: bool,
    /// Whether only the goal that the route reaches is marked. That mark would reveal the answer.
    pub marks_the_goal_taken: bool,
    /// The wall symbols of the input. It is empty if the only wall symbol is `#`.
    pub wall_symbols: String,
    /// The symbols that the input uses for its cells.
    pub symbols: Symbols,
    /// The answer on one line.
    pub answer: String,
    /// Sentences that explain the answer.
    pub notes: Vec<String>,
    /// One line for each visit. `--explain` and `--html` show these lines.
    pub log: Vec<String>,
}

/// A problem's own symbol for each role, if it has one.
#[derive(Default)]
pub struct Symbols {
    pub wall: Option<String>,
    pub floor: Option<String>,
    pub start: Option<String>,
    pub goal: Option<String>,
    pub fire: Option<String>,
}

/// One cell of the board.
#[derive(Clone, Default)]
pub struct Cell {
    pub wall: bool,
    pub start: bool,
    pub goal: bool,
    /// A number that is written on the cell.
    pub value: Option<u32>,
    /// The cost at which the search reached the cell.
    pub level: Option<u128>,
    /// The level at which the cell starts to burn.
    pub burns: Option<u128>,
    /// Whether the walker reaches a neighbour of this cell, but the fire blocks this cell.
    pub cut_off: bool,
    /// The index of the cell's region in `areas`.
    pub region: Option<usize>,
}

/// One cell of the route.
#[derive(Default)]
pub struct Visit {
    /// The cell's index in `cells`.
    pub cell: usize,
    /// A total up to this cell, such as the cost so far.
    pub tally: Option<u128>,
    /// A number that the moving piece shows here, such as the top face of a die.
    pub badge: Option<u32>,
}

impl Scene {
    pub(super) fn layers(&self) -> usize {
        self.cells.len() / self.layer.cells()
    }

    /// The layer of `cell`, and its row and column in that layer.
    pub(super) fn locate(&self, cell: usize) -> (usize, Point) {
        (cell / self.layer.cells(), self.layer.point(cell % self.layer.cells()))
    }

    pub(super) fn has_fire(&self) -> bool {
        self.cells.iter().any(|cell| cell.burns.is_some())
    }

    /// The name of `cell` in a sentence, such as "(2, 3)".
    pub fn name(&self, cell: usize) -> String {
        let (layer, at) = self.locate(cell);
        let base = self.base;
        let place = format!("({}, {})", at.row + base, at.col + base);
        match self.layers() {
            1 => place,
            _ => format!("{place} of layer {}", layer + base),
        }
    }
}

/// The letter of a region. After 52 regions, the letters repeat.
pub fn letter(region: usize) -> char {
    ('a'..='z').chain('A'..='Z').nth(region % 52).unwrap_or('?')
}
