//! Steps that all cost 1, by any short moves, a level at a time. It finds no route.
//!
//! The fire and the walker spread on one board, the fire first, and a cell goes to whoever comes
//! first. So the fire never follows the walker through a cell, and need not: he is ahead of it there,
//! and can go wherever it can.

use super::{tiling, Method, Solution};
use crate::fast::tiles::{wave::Wave, Patch};
use crate::maze::dialect::{Dialect, Rule};
use crate::maze::Board;

#[derive(Default)]
struct Levels {
    wave: Wave,
    walker: Vec<Patch>,
    fire: Vec<Patch>,
    // Sets of cells, a word a tile.
    goals: Vec<u64>,
    fireproof: Vec<u64>,
}

/// A [`NewMethod`](super::NewMethod).
pub fn new(_: &Dialect) -> Box<dyn Method> {
    Box::<Levels>::default()
}

impl Method for Levels {
    fn solve<'a>(&'a mut self, dialect: &Dialect, board: &Board, solution: &mut Solution<'a>) {
        solution.searched_by = "wave";
        let Levels { wave, walker, fire, goals, fireproof } = self;
        let (sheet, leaps) = tiling::of(dialect, board);
        sheet.scatter(board.goals.iter(), goals);
        sheet.scatter(board.fireproof.iter(), fireproof);
        wave.reset(&board.floor, sheet);
        wave.start(board.fires.iter(), fire);
        wave.start(board.starts.iter(), walker);

        let rule = dialect.goal.rule;
        let holds_goal =
            |patch: &Patch| goals.get(patch.tile).map_or(false, |goals| goals & patch.cells != 0);
        let mut cost = u128::from(dialect.count_start);
        while !walker.is_empty() && board.allows(cost) {
            if rule == Rule::Unwanted {
                solution.reached +=
                    walker.iter().map(|patch| patch.cells.count_ones() as usize).sum::<usize>();
            } else if walker.iter().any(holds_goal) {
                solution.cost = Some(cost);
                return;
            }
            if !fire.is_empty() {
                wave.advance(&leaps, fireproof, fire);
            }
            wave.advance(&leaps, &[], walker);
            if rule == Rule::Everywhere && walker.is_empty() && wave.covers_all() {
                solution.cost = Some(cost);
            }
            cost += 1;
        }
    }
}
