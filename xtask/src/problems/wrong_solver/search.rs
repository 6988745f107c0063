//! The search that all wrong solvers share. It is simple and slow, and only for small boards.

use super::Queue;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::RangeInclusive;

/// A problem as a wrong solver sees it. States are numbers.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    /// Each start state, with its cost.
    pub starts: &'a [(usize, u128)],
    /// Takes a state and its cost, and returns each next state with the price of the step.
    pub steps: &'a dyn Fn(usize, u128) -> Vec<(usize, u128)>,
    pub is_goal: &'a dyn Fn(usize) -> bool,
    /// The part of a state that the visited set stores.
    pub remembered: &'a dyn Fn(usize) -> usize,
}

/// A state as it leaves the queue.
#[derive(Clone, Copy)]
pub struct Visit {
    pub state: usize,
    pub cost: u128,
    pub steps: i128,
    /// Whether the state was in the visited set already, so that the search skipped it.
    pub was_seen: bool,
    /// The index of the visit that led here.
    before: Option<usize>,
}

/// The visit with the lowest rank leaves the queue first. In a tie, the oldest visit does.
type Rank = fn(&Visit) -> (i128, i128);

const CHEAPEST: Rank = |visit| (visit.cost as i128, 0);
const SHORTEST_THEN_CHEAPEST: Rank = |visit| (visit.steps, visit.cost as i128);
const SHORTEST_THEN_COSTLIEST: Rank = |visit| (visit.steps, -(visit.cost as i128));

impl Graph<'_> {
    /// All visits, the cheapest first.
    pub fn visits(&self) -> Vec<Visit> {
        self.visits_by(CHEAPEST)
    }

    /// The least cost of a goal.
    pub fn least_cost(&self) -> Option<u128> {
        self.cost_by(CHEAPEST)
    }

    /// The costs that a search with this `queue` may find, over all orders of the moves.
    pub fn possible_costs(&self, queue: Queue) -> Option<RangeInclusive<u128>> {
        let least = self.least_cost()?;
        Some(match queue {
            Queue::OldestFirst => {
                self.cost_by(SHORTEST_THEN_CHEAPEST)?..=self.cost_by(SHORTEST_THEN_COSTLIEST)?
            }
            Queue::NewestFirst if !self.has_one_route() => least..=self.cost_of_every_state(),
            _ => least..=least,
        })
    }

    fn visits_by(&self, rank: Rank) -> Vec<Visit> {
        let start = |&(state, cost)| Visit { state, cost, steps: 0, was_seen: false, before: None };
        let mut queued: Vec<Visit> = self.starts.iter().map(start).collect();
        let mut waiting: BinaryHeap<_> =
            queued.iter().enumerate().map(|(age, visit)| Reverse((rank(visit), age))).collect();
        let mut seen = HashSet::new();
        let mut visits = Vec::new();
        while let Some(Reverse((_, age))) = waiting.pop() {
            let visit = queued[age];
            let was_seen = !seen.insert((self.remembered)(visit.state));
            let before = Some(visits.len());
            visits.push(Visit { was_seen, ..visit });
            if was_seen {
                continue;
            }
            for (state, price) in (self.steps)(visit.state, visit.cost) {
                let cost = visit.cost + price;
                let next = Visit { state, cost, steps: visit.steps + 1, was_seen: false, before };
                waiting.push(Reverse((rank(&next), queued.len())));
                queued.push(next);
            }
        }
        visits
    }

    fn first_goal<'v>(&self, visits: &'v [Visit]) -> Option<&'v Visit> {
        visits.iter().find(|visit| !visit.was_seen && (self.is_goal)(visit.state))
    }

    fn cost_by(&self, rank: Rank) -> Option<u128> {
        Some(self.first_goal(&self.visits_by(rank))?.cost)
    }

    /// The route is unique if removing any one of its steps leaves no route.
    fn has_one_route(&self) -> bool {
        let visits = self.visits();
        let back =
            std::iter::successors(self.first_goal(&visits), |visit| visits.get(visit.before?));
        let route: Vec<usize> = back.map(|visit| visit.state).collect();
        let is_needed = |pair: &[usize]| {
            let other_steps = |from, cost| {
                let mut steps = (self.steps)(from, cost);
                steps.retain(|&(to, _)| [to, from] != pair);
                steps
            };
            Graph { steps: &other_steps, ..*self }.least_cost().is_none()
        };
        self.starts.len() == 1 && route.windows(2).all(is_needed)
    }

    /// An upper bound on the cost of a route that visits each state at most once.
    fn cost_of_every_state(&self) -> u128 {
        let costliest_step = |visit: &Visit| {
            (self.steps)(visit.state, visit.cost).into_iter().map(|(_, price)| price).max()
        };
        let visits = self.visits();
        let steps: u128 = visits.iter().filter(|it| !it.was_seen).filter_map(costliest_step).sum();
        steps + self.starts.iter().map(|&(_, cost)| cost).max().unwrap_or(0)
    }
}
