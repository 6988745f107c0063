//! The inputs of the benchmark.

use crate::boards::{self, Assumptions, Ends, Rules, Shape};
use crate::problem::Problem;
use anyhow::{Context, Result};
use fastrand::Rng;

pub(super) struct Workload {
    /// Begins with its problem.
    pub(super) name: &'static str,
    shape: Shape,
    side: usize,
    /// How many different cases there are, and how often the file repeats them.
    cases: (usize, usize),
    pub(super) options: &'static [&'static str],
}

const fn plain(name: &'static str, shape: Shape, side: usize, cases: (usize, usize)) -> Workload {
    Workload { name, shape, side, cases, options: &[] }
}

const fn large(name: &'static str, shape: Shape, options: &'static [&'static str]) -> Workload {
    Workload { name, shape, side: 1000, cases: (4, 1), options }
}

pub(super) const WORKLOADS: [Workload; 18] = [
    plain("teemo-random", Shape::Random, 100, (100, 10)),
    plain("teemo-plateau", Shape::Plateau, 100, (100, 10)),
    plain("maze-open", Shape::Open, 100, (200, 10)),
    plain("maze-rubble", Shape::Rubble, 100, (200, 10)),
    plain("maze-split", Shape::Split, 100, (200, 10)),
    plain("maze-perfect", Shape::Perfect, 100, (200, 10)),
    plain("maze-serpentine", Shape::Serpentine, 100, (200, 10)),
    plain("maze-tiny", Shape::Open, 8, (2000, 50)),
    plain("maze-huge-open", Shape::Open, 4000, (1, 1)),
    plain("maze-huge-rubble", Shape::Rubble, 4000, (1, 1)),
    plain("maze-huge-perfect", Shape::Perfect, 4000, (1, 1)),
    large("maze-costs", Shape::Open, &["--cost", "value"]),
    large("maze-route", Shape::Rubble, &["--found", r"{cost}\n{dirs}"]),
    large("maze-numbers", Shape::Rubble, &["--layout", "R C ints", "--wall", "1"]),
    plain("die-open", Shape::Open, 100, (100, 2)),
    plain("die-rubble", Shape::Rubble, 100, (100, 2)),
    plain("die-perfect", Shape::Perfect, 100, (200, 5)),
    plain("die-serpentine", Shape::Serpentine, 100, (200, 5)),
];

impl Workload {
    pub(super) fn problem(&self) -> Problem {
        self.name
            .split('-')
            .next()
            .and_then(Problem::named)
            .expect("a name begins with its problem")
    }

    pub(super) fn generate(&self, seed: u64) -> Result<(Box<dyn Rules>, String)> {
        let options: Vec<String> = self.options.iter().map(|&word| word.into()).collect();
        let rules = boards::rules(self.problem(), &options, &Assumptions::default())?;
        let mut rng = Rng::with_seed(seed);
        let draw = |_| rules.draw(&mut rng, [1, self.side, self.side], self.shape, Ends::Far);
        let boards: Option<Vec<_>> = (0..self.cases.0).map(draw).collect();
        let text = rules.write(&boards.context("found no board")?).repeat(self.cases.1);
        Ok((rules, text))
    }
}
