//! The methods that solve a board. `plan` chooses among them.
//!
//! The methods in [`plain`] can solve every board. Tests compare the other methods with them.

pub mod general;
pub mod plain;
pub mod sides;
mod tally;
pub mod tiled;

use super::dialect::{Dialect, Piece, Rule};
use super::{Board, Plan};

/// A way to solve boards, with its memory.
pub trait Method {
    /// The caller checks the cost against the limit. Only `reached` uses the limit here.
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_>;
}

/// Makes a method.
pub type NewMethod = fn() -> Box<dyn Method>;

/// The [`NewMethod`] of `M`.
pub fn new<M: Method + Default + 'static>() -> Box<dyn Method> {
    Box::<M>::default()
}

/// The cost of each cell, where it has one.
type CostOfCell<'a> = Box<dyn Fn(usize) -> Option<u128> + 'a>;

/// The results for a board. A method fills in what the answer needs, and may leave out the rest.
#[derive(Default)]
pub struct Findings<'a> {
    /// The least cost, if there is a route.
    pub cost: Option<u128>,
    /// The cells of a cheapest route, both ends included.
    pub route: Vec<u32>,
    /// The least cost of each cell that the search reached.
    distances: Option<CostOfCell<'a>>,
    /// The number of cells in each region. They are sorted if the answer lists them.
    pub areas: &'a mut [u32],
    /// How many cells the starts reach within the limit.
    pub reached: usize,
    /// Whether the search stopped because it would need too much memory.
    pub gave_up: bool,
}

impl Findings<'_> {
    /// The least cost of `cell`, if it is known.
    #[inline]
    pub fn cost_to(&self, cell: usize) -> Option<u128> {
        self.distances.as_ref()?(cell)
    }
}

/// The methods of a plan. They are made when the first board is solved.
#[derive(Default)]
pub struct Solver {
    search: Option<Box<dyn Method>>,
    regions: Option<Box<dyn Method>>,
}

impl Solver {
    /// Finds all that the dialect's answers need.
    #[inline]
    pub fn solve(&mut self, dialect: &Dialect, plan: Plan, board: &Board) -> Findings<'_> {
        let mut findings = match plan.search {
            Some(new) => self.search.get_or_insert_with(new).solve(dialect, board),
            None => Findings::default(),
        };
        if let Some(new) = plan.regions {
            findings.areas = self.regions.get_or_insert_with(new).solve(dialect, board).areas;
            if dialect.found.iter().any(|piece| matches!(piece, Piece::Areas(_))) {
                findings.areas.sort_unstable();
            }
        }
        findings.cost = match dialect.goal.rule {
            // An answer that only counts cells has no goal, so it always counts as found.
            Rule::Unwanted => Some(0),
            _ => findings.cost.filter(|&cost| board.allows(cost)),
        };
        findings
    }
}
