//! A solved case as plain data, from which both the text and the SVG are drawn.

use super::words::printable;
use crate::cases::Problem;
use crate::grid::{Point, Size};
use itertools::Itertools;

/// The largest board for `--explain`.
pub const MAX_TEXT_CELLS: usize = 1_000_000;
/// The largest board for `--svg`.
pub const MAX_SVG_CELLS: usize = 250_000;

/// A problem that can show its reasons.
pub trait Explain: Problem {
    /// How large the board is.
    fn cells(case: &Self::Case) -> usize;

    /// Solves the case again, with the plain search.
    fn scene(&self, case: &Self::Case) -> Scene;

    /// The scene with the printed answer in it.
    fn picture(&self, case: &Self::Case) -> Scene {
        let mut answer = String::new();
        self.answer(case, &mut Default::default(), &mut answer).expect("a string takes any text");
        let line = answer.lines().join(" / ");
        let shown: String = line.chars().take(56).collect();
        let answer = printable(&shown) + if shown.len() < line.len() { "..." } else { "" };
        Scene { answer, ..self.scene(case) }
    }
}

/// What there is to see.
#[derive(Default)]
pub struct Scene {
    /// The extent of one layer.
    pub layer: Size,
    /// What rows and columns count from.
    pub base: usize,
    /// Layer after layer, in reading order.
    pub cells: Vec<Cell>,
    /// From the start on. Empty if there is none.
    pub route: Vec<Stop>,
    /// What a cell's value means, if cells have one.
    pub value_name: &'static str,
    /// What a stop's tally means, if stops have one.
    pub tally_name: &'static str,
    /// What a stop's badge means, if stops have one.
    pub badge_name: &'static str,
    /// Whether the route is told by its tallies alone, so that its cells can show their values.
    pub keeps_values: bool,
    /// How the input writes a wall, if not as `#`.
    pub wall_symbols: String,
    /// The answer on one line.
    pub answer: String,
    /// The reason for the answer, a sentence each.
    pub notes: Vec<String>,
    /// A line for each stop, for text only.
    pub log: Vec<String>,
}

/// One cell of the board.
#[derive(Clone, Default)]
#[allow(missing_docs)]
pub struct Cell {
    pub wall: bool,
    pub start: bool,
    pub goal: bool,
    /// A number written on it.
    pub value: Option<u32>,
    /// The cost at which the search reached it.
    pub level: Option<u128>,
}

/// One cell of the route.
#[derive(Default)]
pub struct Stop {
    /// Its number.
    pub cell: usize,
    /// A running count.
    pub tally: Option<u128>,
    /// What the traveller shows here.
    pub badge: Option<u32>,
}

impl Scene {
    /// How many layers there are.
    pub(super) fn layers(&self) -> usize {
        self.cells.len() / self.layer.cells()
    }

    /// The layer of `cell`, and its place there.
    pub(super) fn locate(&self, cell: usize) -> (usize, Point) {
        (cell / self.layer.cells(), self.layer.point(cell % self.layer.cells()))
    }

    /// `cell` as a note names it.
    pub fn name(&self, cell: usize) -> String {
        let ((layer, at), base) = (self.locate(cell), self.base);
        let place = format!("({}, {})", at.row + base, at.col + base);
        match self.layers() {
            1 => place,
            _ => format!("{place} of layer {}", layer + base),
        }
    }
}
