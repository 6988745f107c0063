//! A search as a class would follow it: one state leaves the queue, and its neighbours are tried.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A longer search is shown a level at a time, which keeps its page within a few megabytes.
pub(super) const MOST_ROUNDS_SHOWN: usize = 1500;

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
pub(super) struct Entry {
    pub(super) state: State,
    pub(super) cost: u128,
    /// The turns in which it entered and left.
    pub(super) pushed_in: usize,
    pub(super) removed_in: Option<usize>,
}

/// What became of one move.
pub(super) enum Outcome {
    Added,
    /// It replaces a costlier stay of the same state.
    Improved,
    Skipped,
}

/// One state's turn, or the beginning of a search.
pub(super) struct Round {
    /// The stay that ends. There is none while the starts enter.
    pub(super) taken: Option<usize>,
    /// The cost that the search has got to.
    pub(super) level: u128,
    pub(super) is_goal: bool,
    /// One for each move. They are left out once the search is too long to show them.
    pub(super) tries: Vec<(Try, Outcome)>,
}

/// The record of one search, or of several that share their visited set.
#[derive(Default)]
pub struct Trace {
    /// What each move is called.
    pub(super) moves: Vec<String>,
    /// In the order that they began.
    pub(super) entries: Vec<Entry>,
    pub(super) rounds: Vec<Round>,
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
        self.rounds.push(Round { taken: None, level, is_goal: false, tries: Vec::new() });
        for &(state, cost) in starts {
            self.offer(Try::Open(state, cost));
        }
        while let Some(Reverse((level, taken))) = self.waiting.pop() {
            let now = self.rounds.len();
            let entry = &mut self.entries[taken];
            if entry.removed_in.is_some() {
                continue;
            }
            entry.removed_in = Some(now);
            let state = entry.state;
            self.rounds.push(Round {
                taken: Some(taken),
                level,
                is_goal: is_goal(state),
                tries: Vec::new(),
            });
            if self.rounds[now].is_goal {
                return;
            }
            let outcomes = tries(state, level).into_iter().map(|it| (it, self.offer(it))).collect();
            if now < MOST_ROUNDS_SHOWN {
                self.rounds[now].tries = outcomes;
            }
        }
    }

    fn offer(&mut self, tried: Try) -> Outcome {
        let Try::Open(state, cost) = tried else { return Outcome::Skipped };
        let now = self.rounds.len() - 1;
        let known = self.best.get(&state).copied();
        if known.is_some_and(|known| self.entries[known].cost <= cost) {
            return Outcome::Skipped;
        }
        self.best.insert(state, self.entries.len());
        self.waiting.push(Reverse((cost, self.entries.len())));
        self.entries.push(Entry { state, cost, pushed_in: now, removed_in: None });
        let Some(replaced) = known else { return Outcome::Added };
        self.entries[replaced].removed_in = Some(now);
        Outcome::Improved
    }

    /// Whether `turn` is the last before the search goes on to a higher cost, or ends.
    pub(super) fn ends_a_level(&self, round: usize) -> bool {
        let this = &self.rounds[round];
        let next = self.rounds.get(round + 1);
        this.taken.is_none() || next.is_none_or(|next| next.level != this.level)
    }
}
