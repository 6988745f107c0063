//! The memory of a breadth-first search, which outlives it to tell costs and routes.

use super::check_count;
use super::lazy_table::LazyTable;

#[derive(Default)]
pub(super) struct Tree {
    /// The states that have entered the queue, 64 to a word.
    pub(super) visited: Vec<u64>,
    /// Room for every state, and one more.
    pub(super) queue: Vec<u32>,
    /// Beside each state of the queue, the place of its parent.
    pub(super) parents: Vec<u32>,
    /// How much of the queue is used. It is not known if a search has panicked.
    length: Option<usize>,
    // Most searches are asked only about their goal, which needs neither of these.
    costs: LazyTable,
    places: LazyTable,
}

impl Tree {
    /// Forgets the last search, and makes room for one over `count` states.
    pub(super) fn clear(&mut self, count: usize) {
        check_count(count);
        if count >= self.queue.len() || self.length.is_none() {
            // The system hands out zeroed memory only when it is touched.
            *self = Tree {
                visited: vec![0; count / 64 + 1],
                queue: vec![0; count + 1],
                parents: vec![0; count + 1],
                length: Some(0),
                costs: LazyTable::new(count),
                places: LazyTable::new(count),
            };
        }
        for &state in &self.queue[..self.length.take().unwrap_or(0)] {
            self.visited[state as usize / 64] = 0;
        }
    }

    /// Ends a search whose queue has grown to `length`.
    pub(super) fn finish(&mut self, length: usize) -> &Tree {
        self.length = Some(length);
        self.costs.reset(length);
        self.places.reset(length);
        self
    }

    /// The states in the order that they entered the queue.
    pub(super) fn order(&self) -> &[u32] {
        &self.queue[..self.length.unwrap_or(0)]
    }

    /// The steps to `state`, if it has been visited.
    #[inline]
    pub(super) fn cost(&self, state: usize) -> Option<u32> {
        let is_visited = self.visited[state / 64] & 1 << (state % 64) != 0;
        is_visited.then(|| self.costs.get(state, self.states_with_costs()))
    }

    /// The states from a visited `state` back to a start.
    pub(super) fn way_back(&self, state: usize) -> Vec<u32> {
        let states_with_places = self.order().iter().copied().zip(0..);
        self.way_back_from_place(self.places.get(state, states_with_places) as usize)
    }

    /// The same for the state at `place` in the queue.
    pub(super) fn way_back_from_place(&self, place: usize) -> Vec<u32> {
        let parent = |&place: &usize| Some(self.parents[place] as usize).filter(|&it| it != place);
        std::iter::successors(Some(place), parent).map(|place| self.queue[place]).collect()
    }

    fn states_with_costs(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        let mut cost = 0;
        let mut level_start = 0;
        (0..self.order().len()).map(move |place| {
            // The first child of a level begins the next one. A start is no child.
            if (level_start..place).contains(&(self.parents[place] as usize)) {
                level_start = place;
                cost += 1;
            }
            (self.queue[place], cost)
        })
    }
}
