//! Wrong wrong solvers: our plain solver with one mistake put in. If a solution answers as a wrong solver does on
//! many boards, it has probably made that mistake.

mod search;

pub(super) use self::search::{Graph, Visit};

use super::boards::Extent;
use super::shapes::position;
use gridcore::grid::Direction;
use gridcore::maze::dialect::Move;
use std::ops::RangeInclusive;

/// What a wrong solver does wrong. The default does nothing wrong, and a problem ignores what it has no
/// place for, such as fire in a garden.
#[derive(Clone, Default)]
pub struct WrongSolver {
    /// Completes the sentence "Your program acts as if it ...".
    pub description: String,
    /// Whether it pays for the start, whatever the statement says.
    pub pays_for_start: Option<bool>,
    /// It adds this to every count of steps or cells.
    pub miscount: i128,
    /// Whether a count of 0 stays right, as it does in a program that treats it apart.
    pub keeps_zero: bool,
    /// Its own moves, in the order in which it tries them.
    pub moves: Option<Vec<Move>>,
    /// The outer rows, columns and layers that it never enters.
    pub lost_edges: Vec<Edge>,
    /// Whether it does not even start on a lost edge.
    pub loses_starts: bool,
    /// Whether the fire shares its moves and its lost edges.
    pub misleads_fire: bool,
    /// Whether it asks if a move ends the search before it asks if that move is allowed.
    pub checks_goal_early: bool,
    /// The one start that it knows.
    pub only_start: Option<Which>,
    /// The one fire that it knows.
    pub only_fire: Option<Which>,
    /// Whether the starts or fires that it forgets are walls, rather than floor.
    pub forgotten_are_walls: bool,
    /// Which waiting state it takes next.
    pub queue: Queue,
    /// Where it may enter a cell in the step in which that catches fire.
    pub beats_fire: BeatsFire,
    /// Whether teemo looks at unplanted neighbours only.
    pub ignores_planted: bool,
    /// What the die's visited set holds.
    pub memory: Memory,
}

/// The first or the last, in reading order.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Which {
    First,
    Last,
}

/// An outer layer, row or column.
#[derive(Clone, Copy)]
pub struct Edge {
    /// Its place in an [`Extent`].
    pub axis: usize,
    /// The end of that axis.
    pub which: Which,
}

/// See [`WrongSolver::queue`].
#[derive(Clone, Copy, Default, PartialEq)]
#[allow(missing_docs)]
pub enum Queue {
    #[default]
    CheapestFirst,
    OldestFirst,
    NewestFirst,
}

/// See [`WrongSolver::beats_fire`].
#[derive(Clone, Copy, Default, PartialEq)]
#[allow(missing_docs)]
pub enum BeatsFire {
    #[default]
    Nowhere,
    AtTheGoal,
    Everywhere,
}

/// See [`WrongSolver::memory`].
#[derive(Clone, Copy, Default, PartialEq)]
#[allow(missing_docs)]
pub enum Memory {
    #[default]
    WholeState,
    CellAndTop,
    Cell,
}

impl WrongSolver {
    /// A wrong solver that has its description, and no flaw yet.
    pub fn that(description: impl Into<String>) -> WrongSolver {
        WrongSolver { description: description.into(), ..WrongSolver::default() }
    }

    /// What it makes of the right `count`.
    pub(super) fn count(&self, count: u128) -> i128 {
        count as i128 + if self.keeps_zero && count == 0 { 0 } else { self.miscount }
    }

    /// Whether `cell` lies on a lost edge of a board of this `extent`.
    pub(super) fn has_lost(&self, cell: usize, extent: Extent) -> bool {
        let place = position(extent, cell);
        self.lost_edges.iter().any(|edge| match edge.which {
            Which::First => place[edge.axis] == 0,
            Which::Last => place[edge.axis] + 1 == extent[edge.axis],
        })
    }
}

/// A step of one cell in that direction.
pub fn step(way: Direction) -> Move {
    let (rows, cols) = way.offset();
    Move { by: (0, rows, cols), jump: false, price: 1 }
}

/// The direction of `way`, if it is such a step.
pub(super) fn direction(way: &Move) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| step(direction) == *way)
}

/// Stands for the cost in the text of [`Guess::Between`].
pub(super) const COST: &str = "\0";

/// What a wrong solver prints for one board, as the [summary](super::Statement::summary) of an answer.
#[derive(Clone, PartialEq)]
pub enum Guess {
    /// Just this.
    Exactly(String),
    /// It finds no route. A program that expects one may then print anything, or crash.
    NoRoute(String),
    /// It depends on the order of the moves.
    Between {
        /// The answer, with a blank for its cost.
        text: String,
        /// What may fill that blank.
        costs: RangeInclusive<u128>,
        /// The answer for no route, if it may also miss every route.
        otherwise: Option<String>,
    },
}

impl Guess {
    /// Whether it leaves the cost open.
    pub fn is_open(&self) -> bool {
        matches!(self, Guess::Between { costs, .. } if costs.start() < costs.end())
    }

    /// Whether the wrong solver may print `answer`.
    pub fn allows(&self, answer: &str) -> bool {
        match self {
            Guess::Exactly(text) | Guess::NoRoute(text) => text == answer,
            Guess::Between { text, costs, otherwise } => {
                let numbers = answer.split(|next: char| !next.is_ascii_digit());
                let is_the_cost = |number: &str| {
                    number.parse().is_ok_and(|cost| costs.contains(&cost))
                        && text.replace(COST, number) == answer
                };
                otherwise.as_deref() == Some(answer) || numbers.into_iter().any(is_the_cost)
            }
        }
    }
}
