//! The cost of the failing input at several sizes, and how fast that cost grows.

use crate::commands::stress::trial::Attempt;
use crate::problems::input::Origin;
use crate::solutions::verdict::Verdict;
use crate::system::process::Resources;
use itertools::Itertools;

const MOST_SHOWN: usize = 4;
/// Two sizes are compared only if the larger has this many times the cells, where that is possible.
const SPAN: usize = 3;
/// The exponent of a BFS is 1, or a little more because a large board does not fit into the cache.
const STEEP: f64 = 1.3;
const VERY_STEEP: f64 = 1.7;

#[derive(Clone, Copy)]
enum Resource {
    Time,
    Memory,
}

impl Resource {
    fn name(self) -> &'static str {
        match self {
            Resource::Time => "time",
            Resource::Memory => "memory",
        }
    }

    /// The seconds or the MiB in `resources`.
    fn amount(self, resources: Resources) -> f64 {
        match self {
            Resource::Time => resources.clock.as_secs_f64(),
            Resource::Memory => resources.memory as f64 / f64::from(1 << 20),
        }
    }

    /// If the run was stopped, this is its limit.
    fn used_by(self, step: &Attempt) -> f64 {
        let run = &step.run;
        let used = self.amount(run.usage);
        if step.is_over_a_limit() {
            used.min(self.amount(run.limits))
        } else {
            used
        }
    }

    /// A smaller amount than this may be only noise.
    fn least_measurable(self) -> f64 {
        match self {
            Resource::Time => 0.02,
            Resource::Memory => 1.0,
        }
    }

    fn show(self, amount: f64) -> String {
        match self {
            Resource::Time => format!("{amount:.2} s"),
            Resource::Memory => format!("{amount:.0} MiB"),
        }
    }
}

/// The growth between two steps.
struct Factors<'a> {
    from: &'a Attempt,
    to: &'a Attempt,
    cells: f64,
    cost: f64,
    /// Whether the cost may have grown more, because `from` was too quick or `to` was stopped.
    is_a_lower_bound: bool,
}

impl Factors<'_> {
    /// 1 if the cost grows as the number of cells does, and 2 if it grows as the square.
    fn exponent(&self) -> f64 {
        self.cost.ln() / self.cells.ln()
    }
}

pub(super) struct Series {
    /// In order of size. Only the last step was stopped.
    pub(super) steps: Vec<Attempt>,
    resource: Resource,
    /// What the solution needs even for a tiny input.
    to_start: f64,
}

impl Series {
    pub(super) fn new(steps: Vec<Attempt>, to_start: Resources) -> Series {
        let is_memory = steps.iter().any(|it| it.ruling.verdict == Verdict::MemoryLimit);
        let resource = if is_memory { Resource::Memory } else { Resource::Time };
        let to_start = resource.amount(to_start);
        Series { steps, resource, to_start }
    }

    fn is_steep(&self) -> bool {
        self.factors().is_some_and(|factors| factors.exponent() > STEEP)
    }

    pub(super) fn is_very_steep(&self) -> bool {
        self.factors().is_some_and(|factors| factors.exponent() > VERY_STEEP)
    }

    /// The steeper growth of two: up to the last step, and up to the step before it.
    fn factors(&self) -> Option<Factors<'_>> {
        let all = self.steps.iter().skip(1).tail(2).filter_map(|to| self.factors_up_to(to));
        // "At least as much as BFS" would say nothing.
        let telling = all.filter(|it| !it.is_a_lower_bound || it.exponent() > STEEP);
        telling.max_by(|a, b| a.exponent().total_cmp(&b.exponent()))
    }

    /// `None` if the cost of `to` is too small to measure, or if no step has fewer cells.
    fn factors_up_to<'a>(&'a self, to: &'a Attempt) -> Option<Factors<'a>> {
        let cells = |step: &Attempt| step.input.cells();
        let is_far_enough = |from: &&Attempt| SPAN * cells(from) <= cells(to);
        let from = self.steps.iter().rfind(is_far_enough).unwrap_or(&self.steps[0]);
        let cost = |step| self.resource.used_by(step) - self.to_start;
        let least = self.resource.least_measurable();
        (cost(to) >= 10.0 * least && cells(from) < cells(to)).then(|| Factors {
            from,
            to,
            cells: cells(to) as f64 / cells(from) as f64,
            cost: cost(to) / cost(from).max(least),
            is_a_lower_bound: to.is_over_a_limit() || cost(from) < least,
        })
    }
}

impl std::fmt::Display for Series {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let resource = self.resource.name();
        let is_a_board = matches!(self.steps[0].input.origin, Origin::Boards(_));
        let inputs = if is_a_board { "on the failing input" } else { "with the same seed" };
        write!(out, "Its {resource} {inputs}, at several sizes:")?;
        for step in self.steps.iter().tail(MOST_SHOWN) {
            let more = if step.is_over_a_limit() { "more than " } else { "" };
            let used = self.resource.show(self.resource.used_by(step));
            write!(out, "\n  {:>11}  {more}{used}", step.input.size())?;
        }
        let Some(Factors { from, to, cells, cost, is_a_lower_bound }) = self.factors() else {
            return Ok(());
        };
        let larger = match is_a_board {
            true => format!("there are {cells:.1} times as many cells"),
            false => format!("the input gets {cells:.1} times as long"),
        };
        write!(out, "\nFrom {} to {} {larger}, and it needs ", from.input.size(), to.input.size())?;
        let at_least = if is_a_lower_bound { "at least " } else { "" };
        write!(out, "{at_least}{cost:.1} times as much {resource}")?;
        if self.to_start >= self.resource.least_measurable() {
            write!(out, " (not counting {} to start)", self.resource.show(self.to_start))?;
        }
        if !is_a_board {
            // We do not know the problem, so we do not know which growth is good.
            return write!(out, ". These inputs may differ in more than their size.");
        }
        write!(out, ". A breadth-first search needs about {cells:.1} times as much.")?;
        match self.is_steep() {
            true => {
                write!(out, " So the larger the board is, the more {resource} each cell takes.")
            }
            false => Ok(()),
        }
    }
}
