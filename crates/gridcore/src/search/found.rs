//! The result of a search.

use super::states::{number_of, States};
use super::{bfs, dijkstra, Cost};

/// The result of a search.
///
/// A search stops at the first goal. It then knows every state that is cheaper than that goal, and
/// no state that costs more. If the search found no goal, it knows every reachable state.
///
/// ```
/// use gridcore::search::Search;
///
/// // Count up in twos and threes, to a square number above 1.
/// let mut search = Search::new();
/// let found = search.bfs(20, [0], |n| n == 4 || n == 9, |n, next| {
///     next.push(n + 2);
///     next.push(n + 3);
/// });
/// assert_eq!(found.goal(), Some(4));
/// assert_eq!(found.route(), Some(vec![0, 2, 4]));
/// assert_eq!(found.cost_to(3), Some(1));
/// assert!(found.reached().eq([0, 2, 3, 4]));
/// ```
pub struct Found<'a, S, C: Cost = u64> {
    states: S,
    record: Record<'a, C>,
    /// The numbers of the states in the order in which they left the queue, up to the goal.
    reached: &'a [u32],
    cost: Option<C>,
}

/// The memory of whichever search ran.
pub(super) enum Record<'a, C: Cost> {
    Bfs(&'a bfs::Memory),
    Dijkstra(&'a dijkstra::Memory<C>),
}

impl<'a, S: States, C: Cost> Found<'a, S, C> {
    /// `goal` is the number of states that left the queue before the goal, and the goal's cost.
    pub(super) fn new(states: S, record: Record<'a, C>, goal: Option<(usize, C)>) -> Self {
        let order = match record {
            Record::Bfs(memory) => memory.order(),
            Record::Dijkstra(memory) => &memory.settled[..],
        };
        let reached = goal.map_or(order, |(place, _)| &order[..=place]);
        Found { states, record, reached, cost: goal.map(|(_, cost)| cost) }
    }

    /// The least cost of a goal, or `None` if no goal can be reached.
    pub fn cost(&self) -> Option<C> {
        self.cost
    }

    /// The goal that the search found.
    pub fn goal(&self) -> Option<S::State> {
        self.cost.and_then(|_| self.reached().next_back())
    }

    /// A cheapest route to a goal, the start and the goal included.
    pub fn route(&self) -> Option<Vec<S::State>> {
        match self.record {
            Record::Bfs(memory) => {
                let index = self.cost.map(|_| self.reached.len() - 1)?;
                Some(self.reversed(memory.route_back_from(index)))
            }
            Record::Dijkstra(_) => self.route_to(self.goal()?),
        }
    }

    /// The states that the search reached, cheapest first, from the starts up to the goal.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = S::State> + ExactSizeIterator + '_ {
        self.reached.iter().map(move |&number| self.states.state(number as usize))
    }

    /// The least cost of `state`, if the search knows it.
    #[inline]
    pub fn cost_to(&self, state: S::State) -> Option<C> {
        let number = number_of(self.states, state);
        let cost = match self.record {
            Record::Bfs(memory) => C::from_u32(memory.distance_at(memory.index_of(number)?)),
            Record::Dijkstra(memory) => memory.costs.get(number)?,
        };
        self.cost.map_or(true, |goal| cost <= goal).then_some(cost)
    }

    /// A cheapest route to `state`, both ends included, if the search knows such a route.
    pub fn route_to(&self, state: S::State) -> Option<Vec<S::State>> {
        self.cost_to(state)?;
        let number = self.states.number(state);
        Some(self.reversed(match self.record {
            Record::Bfs(memory) => memory.route_back_from(memory.index_of(number)?),
            Record::Dijkstra(memory) => memory.route_back_from(number),
        }))
    }

    fn reversed(&self, route_back: Vec<u32>) -> Vec<S::State> {
        route_back.iter().rev().map(|&number| self.states.state(number as usize)).collect()
    }
}
