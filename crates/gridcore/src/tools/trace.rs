//! A search as a class would follow it: one state leaves the queue, and its neighbours are tried.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A longer search is shown a level at a time, which keeps its page within a few megabytes.
pub(super) const MOST_TURNS_SHOWN: usize = 1500;

/// All that a search must know of where it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// The cell's number.
    pub cell: usize,
    /// What a die shows there, in the order of [`Face`](crate::cube::Face).
    pub faces: Option<[u32; 6]>,
}

impl From<usize> for State {
    fn from(cell: usize) -> State {
        State { cell, faces: None }
    }
}

/// Where a move leads.
#[derive(Clone, Copy)]
pub enum Try {
    /// Nowhere.
    OffTheBoard,
    /// To a cell that cannot be entered, for this reason.
    Barred(usize, &'static str),
    /// To a state, which then has cost so much in all.
    Open(State, u128),
}

/// One stay in the queue.
pub(super) struct Stay {
    pub(super) state: State,
    pub(super) cost: u128,
    /// The turns in which it entered and left.
    pub(super) entered: usize,
    pub(super) left: Option<usize>,
}

/// What became of one move.
pub(super) enum Fate {
    Added,
    /// It replaces a costlier stay of the same state.
    Improved,
    PassedOver,
}

/// One state's turn, or the beginning of a search.
pub(super) struct Turn {
    /// The stay that ends. There is none while the starts enter.
    pub(super) taken: Option<usize>,
    /// The cost that the search has got to.
    pub(super) level: u128,
    pub(super) is_goal: bool,
    /// One for each move. They are left out once the search is too long to show them.
    pub(super) tries: Vec<(Try, Fate)>,
}

/// The record of one search, or of several that share their visited set.
#[derive(Default)]
pub struct Trace {
    /// What each move is called.
    pub(super) moves: Vec<String>,
    /// In the order that they began.
    pub(super) stays: Vec<Stay>,
    pub(super) turns: Vec<Turn>,
    /// The cheapest stay of each state so far.
    best: HashMap<State, usize>,
    /// The cheapest has its turn first, and among equals the first to come.
    waiting: BinaryHeap<Reverse<(u128, usize)>>,
}

impl Trace {
    /// `moves` are the names of the moves, in the order in which they are tried.
    pub fn new(moves: impl IntoIterator<Item = String>) -> Trace {
        Trace { moves: moves.into_iter().collect(), ..Trace::default() }
    }

    /// Searches from `starts`, each with its cost. `tries` has an entry for each move.
    pub fn search(
        &mut self,
        starts: &[(State, u128)],
        tries: impl Fn(State, u128) -> Vec<Try>,
        is_goal: impl Fn(State) -> bool,
    ) {
        let level = starts.iter().map(|start| start.1).min().unwrap_or(0);
        self.turns.push(Turn { taken: None, level, is_goal: false, tries: Vec::new() });
        for &(state, cost) in starts {
            self.offer(Try::Open(state, cost));
        }
        while let Some(Reverse((level, taken))) = self.waiting.pop() {
            let now = self.turns.len();
            let stay = &mut self.stays[taken];
            if stay.left.is_some() {
                continue;
            }
            stay.left = Some(now);
            let state = stay.state;
            self.turns.push(Turn {
                taken: Some(taken),
                level,
                is_goal: is_goal(state),
                tries: Vec::new(),
            });
            if self.turns[now].is_goal {
                return;
            }
            let fates = tries(state, level).into_iter().map(|it| (it, self.offer(it))).collect();
            if now < MOST_TURNS_SHOWN {
                self.turns[now].tries = fates;
            }
        }
    }

    fn offer(&mut self, tried: Try) -> Fate {
        let Try::Open(state, cost) = tried else { return Fate::PassedOver };
        let now = self.turns.len() - 1;
        let known = self.best.get(&state).copied();
        if known.is_some_and(|known| self.stays[known].cost <= cost) {
            return Fate::PassedOver;
        }
        self.best.insert(state, self.stays.len());
        self.waiting.push(Reverse((cost, self.stays.len())));
        self.stays.push(Stay { state, cost, entered: now, left: None });
        let Some(beaten) = known else { return Fate::Added };
        self.stays[beaten].left = Some(now);
        Fate::Improved
    }

    /// Whether `turn` is the last before the search goes on to a higher cost, or ends.
    pub(super) fn ends_a_level(&self, turn: usize) -> bool {
        let this = &self.turns[turn];
        let next = self.turns.get(turn + 1);
        this.taken.is_none() || next.is_none_or(|next| next.level != this.level)
    }
}
