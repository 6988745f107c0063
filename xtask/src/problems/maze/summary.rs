//! The part of an answer that a wrong solver can predict. For a route we keep only the length,
//! because two programs with the same mistake may still take different routes.

use crate::problems::wrong_solver::COST;
use crate::problems::ROUTE;
use gridcore::maze::dialect::{Dialect, Piece};
use gridcore::maze::solve::Findings;
use gridcore::maze::Board;
use itertools::Itertools;
use regex_lite::Captures;
use std::collections::HashMap;

/// What a wrong solver has found. Its numbers may be negative.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) cost: Option<String>,
    pub(super) distances: HashMap<usize, i128>,
    pub(super) areas: Vec<i128>,
    pub(super) reached: i128,
}

impl Outcome {
    /// A route, with a placeholder for its cost.
    pub(super) fn of_any_cost() -> Outcome {
        Outcome { cost: Some(COST.into()), ..Outcome::default() }
    }
}

/// `answer` on one line. A route is replaced by its length, or removed if the answer has the cost.
pub(super) fn of(answer: &str, dialect: &Dialect) -> String {
    if !dialect.prints_route() {
        return answer.split_whitespace().join(" ");
    }
    let shorten = |route: &Captures| match route[0].matches('(').count() {
        _ if dialect.prints(&Piece::Cost) => String::new(),
        0 => route[0].len().to_string(),
        points => (points - 1).to_string(),
    };
    ROUTE.replace_all(answer, shorten).split_whitespace().join(" ")
}

/// The summary of the answer for `outcome`.
pub(super) fn write(outcome: &Outcome, dialect: &Dialect, board: &Board) -> String {
    let template = if outcome.cost.is_some() { &dialect.found } else { &dialect.not_found };
    let distance = |cell| outcome.distances.get(&cell).unwrap_or(&-1);
    let text = |piece: &Piece| match piece {
        Piece::Dirs | Piece::Path if dialect.prints(&Piece::Cost) => String::new(),
        Piece::Cost | Piece::Dirs | Piece::Path => outcome.cost.clone().unwrap_or_default(),
        Piece::Distances => (0..board.cells()).map(distance).join(" "),
        Piece::Regions => outcome.areas.len().to_string(),
        Piece::Largest => outcome.areas.iter().max().unwrap_or(&0).to_string(),
        Piece::Areas(between) => outcome.areas.iter().sorted().join(between),
        Piece::Reached => outcome.reached.to_string(),
        Piece::Text(_) | Piece::CaseNumber | Piece::StartName | Piece::GoalName => {
            let mut text = String::new();
            let written = Findings::default().write(piece, dialect.base, board, &mut text);
            written.expect("a string takes any text");
            text
        }
    };
    of(&template.iter().map(text).join(""), dialect)
}
