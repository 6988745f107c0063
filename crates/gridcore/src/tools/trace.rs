//! Records a search for a lecture. Each round takes one state from the queue and tries its moves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A search with more rounds is shown one level at a time, to keep its page within a few megabytes.
pub(super) const MOST_ROUNDS_SHOWN: usize = 1500;

/// One state of the search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// The cell's index.
    pub cell: usize,
    /// What a die shows there, in the order of [`Face`](crate::cube::Face).
    pub faces: Option<[u32; 6]>,
}

impl From<usize> for State {
    fn from(cell: usize) -> State {
        State { cell, faces: None }
    }
}

/// The result of trying one move.
#[derive(Clone, Copy)]
pub enum Try {
    /// The move leaves the board.
    OffTheBoard,
    /// The move leads to this cell, which cannot be entered for this reason.
    Barred(usize, &'static str),
    /// The move leads to this state, with this total cost.
    Open(State, u128),
}

/// One entry of the queue.
pub(super) struct Entry {
    pub(super) state: State,
    pub(super) cost: u128,
    /// The rounds in which the entry was pushed and removed.
    pub(super) pushed_in: usize,
    pub(super) removed_in: Option<usize>,
}

/// What the search did with one move.
pub(super) enum Outcome {
    Added,
    /// The new entry replaces a more expensive entry for the same state.
    Improved,
    Skipped,
}

/// One pass through the search loop, or the first pushes of the starts.
pub(super) struct Round {
    /// The index of the entry that is taken from the queue. `None` when the starts are pushed.
    pub(super) taken: Option<usize>,
    /// The cost that the search has reached.
    pub(super) level: u128,
    pub(super) is_goal: bool,
    /// One item for each move. It is empty in the rounds after `MOST_ROUNDS_SHOWN`.
    pub(super) tries: Vec<(Try, Outcome)>,
}

/// The record of one search, or of several that share their visited set.
#[derive(Default)]
pub struct Trace {
    /// The name of each move.
    pub(super) moves: Vec<String>,
    /// All entries, in the order in which they were pushed.
    pub(super) entries: Vec<Entry>,
    pub(super) rounds: Vec<Round>,
    /// For each state, the index of its cheapest entry so far.
    best: HashMap<State, usize>,
    /// The queue. The cheapest entry is taken first, and among equal costs the oldest entry.
    waiting: BinaryHeap<Reverse<(u128, usize)>>,
}

impl Trace {
    /// `moves` are the names of the moves, in the order in which they are tried.
    pub fn new(moves: impl IntoIterator<Item = String>) -> Trace {
        Trace { moves: moves.into_iter().collect(), ..Trace::default() }
    }

    /// Searches from `starts`, which come with their costs. `tries` returns one item for each move.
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

    /// Whether `round` is the last round before the search reaches a higher cost, or ends.
    pub(super) fn ends_a_level(&self, round: usize) -> bool {
        let this = &self.rounds[round];
        let next = self.rounds.get(round + 1);
        this.taken.is_none() || next.is_none_or(|next| next.level != this.level)
    }
}
