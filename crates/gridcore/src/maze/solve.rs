//! The methods that solve a board, one to a module. The options choose among them.
//!
//! [`plain`] can do any search, and the others are tested against it.

pub mod costs;
pub mod dial;
pub mod flood;
pub mod joins;
pub mod plain;
pub mod route;
pub mod steps;
pub(crate) mod tiling;
pub mod wave;

use super::dialect::{Dialect, Rule};
use super::{Board, Plan};

/// A way to solve boards, with its memory.
pub trait Method {
    /// Adds what it finds to `solution`. It leaves the limit to the caller, except in `reached`.
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>);
}

/// Makes a method for a dialect that it suits.
pub type NewMethod = fn(&Dialect) -> Box<dyn Method>;

/// The cost of each cell, where it has one.
pub type Costs<'a> = Box<dyn Fn(usize) -> Option<u128> + 'a>;

/// What is known of a board. A method fills in what the answer needs, and may leave the rest.
#[derive(Default)]
pub struct Solution<'a> {
    /// The least cost, if there is a route.
    pub cost: Option<u128>,
    /// The cells of a cheapest route, both ends included.
    pub route: Vec<u32>,
    /// The least cost of each cell that the search reached.
    pub distances: Option<Costs<'a>>,
    /// The step at which each cell catches fire.
    pub burns: Option<Costs<'a>>,
    /// The cells in each region.
    pub areas: &'a [u32],
    /// How many cells the starts reach within the limit.
    pub reached: usize,
    /// Whether the search gave up, rather than pass the limit on memory.
    pub gave_up: bool,
    /// The search that ran, for tests to see.
    pub searched_by: &'static str,
}

impl Solution<'_> {
    /// The least cost of `cell`, if it is known.
    pub fn cost_to(&self, cell: usize) -> Option<u128> {
        self.distances.as_ref()?(cell)
    }
}

/// The methods of a plan, made when the first board comes.
#[derive(Default)]
pub struct Solver {
    methods: Vec<Box<dyn Method>>,
}

impl Solver {
    /// Finds all that the dialect's answers need.
    #[inline]
    pub fn solve(&mut self, dialect: &Dialect, plan: Plan, board: &Board) -> Solution<'_> {
        if self.methods.is_empty() {
            self.methods.extend(plan.search.iter().chain(&plan.regions).map(|new| new(dialect)));
        }
        let mut solution = Solution::default();
        for method in &mut self.methods {
            method.solve(dialect, board, &mut solution);
        }
        solution.cost = match dialect.goal.rule {
            // An answer that counts is always found.
            Rule::Unwanted => Some(0),
            _ => solution.cost.filter(|&cost| board.allows(cost)),
        };
        solution
    }
}
