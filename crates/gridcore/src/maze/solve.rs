//! The methods that solve a board. The options choose among them.
//!
//! Those in [`plain`] can do anything, and the others are tested against them.

pub mod general;
pub mod plain;
pub mod sides;
mod tally;
pub mod tiled;

use super::dialect::{Dialect, Piece, Rule};
use super::{Board, Plan};

/// A way to solve boards, with its memory.
pub trait Method {
    /// It leaves the limit to the caller, except in `reached`.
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

/// What is known of a board. A method fills in what the answer needs, and may leave the rest.
#[derive(Default)]
pub struct Findings<'a> {
    /// The least cost, if there is a route.
    pub cost: Option<u128>,
    /// The cells of a cheapest route, both ends included.
    pub route: Vec<u32>,
    /// The least cost of each cell that the search reached.
    distances: Option<CostOfCell<'a>>,
    /// The cells in each region, in rising order if the answer lists them.
    pub areas: &'a mut [u32],
    /// How many cells the starts reach within the limit.
    pub reached: usize,
    /// Whether the search gave up, rather than pass the limit on memory.
    pub gave_up: bool,
}

impl Findings<'_> {
    /// The least cost of `cell`, if it is known.
    #[inline]
    pub fn cost_to(&self, cell: usize) -> Option<u128> {
        self.distances.as_ref()?(cell)
    }
}

/// The methods of a plan, made when the first board comes.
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
            // An answer that counts is always found.
            Rule::Unwanted => Some(0),
            _ => findings.cost.filter(|&cost| board.allows(cost)),
        };
        findings
    }
}
