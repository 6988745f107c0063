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

/// A problem that can show its reasons.
pub trait Explain: Problem {
    /// How large the board is.
    fn cells(case: &Self::Case) -> usize;

    /// Solves the case again, with the plain search.
    fn scene(&self, case: &Self::Case) -> Scene;

    /// That search, turn by turn. It is empty if there is nothing to search.
    fn trace(&self, _case: &Self::Case, _scene: &Scene) -> Trace {
        Trace::default()
    }

    /// The scene with the printed answer in it.
    fn picture(&self, case: &Self::Case) -> Scene {
        let mut answer = String::new();
        // A string takes any text, and no board that can be drawn is too large to answer.
        let _ = self.answer(case, &mut Default::default(), &mut answer);
        let line = answer.lines().join(" / ");
        let answer = printable(&cut_short(&line, 56));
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
    pub route: Vec<Visit>,
    /// The cells in each region, if the scene is about regions.
    pub areas: Vec<usize>,
    /// What a cell's level means, if it is worth showing.
    pub level_name: &'static str,
    /// What a cell's value means, if cells have one.
    pub value_name: &'static str,
    /// What a stop's tally means, if stops have one.
    pub tally_name: &'static str,
    /// What a stop's badge means, if stops have one.
    pub badge_name: &'static str,
    /// Whether the route is told by its tallies alone, so that its cells can show their values.
    pub keeps_values: bool,
    /// Whether the goal that is marked is one of many, so that the mark gives the answer away.
    pub marks_the_goal_taken: bool,
    /// How the input writes a wall, if not as `#`.
    pub wall_symbols: String,
    /// How the input writes its cells.
    pub symbols: Symbols,
    /// The answer on one line.
    pub answer: String,
    /// The reason for the answer, a sentence each.
    pub notes: Vec<String>,
    /// A line for each stop, for text only.
    pub log: Vec<String>,
}

/// A problem's own symbols, where it has any.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Symbols {
    pub wall: Option<String>,
    pub floor: Option<String>,
    pub start: Option<String>,
    pub goal: Option<String>,
    pub fire: Option<String>,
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
    /// The level at which it catches fire.
    pub burns: Option<u128>,
    /// Whether the walker comes next to it, but the fire is there first.
    pub cut_off: bool,
    /// Its place in `areas`.
    pub region: Option<usize>,
}

/// One cell of the route.
#[derive(Default)]
pub struct Visit {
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

    /// Whether a fire spreads.
    pub(super) fn has_fire(&self) -> bool {
        self.cells.iter().any(|cell| cell.burns.is_some())
    }

    /// `cell` as a note names it.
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

/// The letter of a region. After 52 regions they come round again.
pub fn letter(region: usize) -> char {
    ('a'..='z').chain('A'..='Z').nth(region % 52).unwrap_or('?')
}
