//! The inputs of the benchmark, and the peers that run on each input.

use super::cases::*;
use crate::problems::boards::{below, Ends, Generator, Shape, TestBoard};
use crate::problems::{Assumptions, ProblemKind};
use anyhow::{Context, Result};
use fastrand::Rng;
use Shape::{Open, Perfect, Plateau, Random, Rubble, Serpentine, Split};
use Terrain::{Burning, Counted, Drawn, Dungeon, Noise, Written};

pub(super) struct Workload {
    /// It begins with the name of the problem.
    pub(super) name: &'static str,
    terrain: Terrain,
    side: usize,
    /// How many different cases there are, and how often the file repeats them.
    cases: (usize, usize),
    /// The options for our program.
    options: &'static str,
    /// The C++ peers, each a file in `peers/` with its flags. The table shows the fastest.
    pub(super) cpp: &'static [&'static str],
    /// The name of this format in the `pathfinding` solutions, if they can read it.
    pub(super) pathfinding: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Terrain {
    Drawn(Shape),
    /// A cube with random walls.
    Dungeon,
    /// Walls in this percentage of the cells, with no start and no goal.
    Noise(u8),
    /// The start in the middle, and three fires near the corners.
    Burning,
    Written(WriteCase),
    /// Like `Written`, but the file begins with the number of test cases.
    Counted(WriteCase),
}

type WriteCase = fn(&mut Rng, usize) -> String;

// Each of the two C++ builds is the faster build on some shapes.
const MAZE: &[&str] = &["maze.cpp", "maze.cpp -DBRANCHLESS"];
const ROUTE: &[&str] = &["route.cpp", "route.cpp -DBRANCHLESS"];
const NUMBERS: &[&str] = &["maze.cpp -DNUMBERS", "maze.cpp -DNUMBERS -DBRANCHLESS"];

const fn row(
    name: &'static str,
    terrain: Terrain,
    side: usize,
    cases: (usize, usize),
    options: &'static str,
    cpp: &'static [&'static str],
) -> Workload {
    Workload { name, terrain, side, cases, options, cpp, pathfinding: None }
}

#[rustfmt::skip]
pub(super) const WORKLOADS: [Workload; 45] = [
    row("teemo-random", Drawn(Random), 100, (100, 10), "", &["teemo.cpp"]),
    row("teemo-plateau", Drawn(Plateau), 100, (100, 10), "", &["teemo.cpp"]),
    row("maze-open", Drawn(Open), 100, (200, 10), "", MAZE).and_pathfinding("maze"),
    row("maze-rubble", Drawn(Rubble), 100, (200, 10), "", MAZE).and_pathfinding("maze"),
    row("maze-split", Drawn(Split), 100, (200, 10), "", MAZE).and_pathfinding("maze"),
    row("maze-perfect", Drawn(Perfect), 100, (200, 10), "", MAZE).and_pathfinding("maze"),
    row("maze-serpentine", Drawn(Serpentine), 100, (200, 10), "", MAZE).and_pathfinding("maze"),
    row("maze-tiny", Drawn(Open), 8, (2000, 50), "", MAZE).and_pathfinding("maze"),
    row("maze-huge-open", Drawn(Open), 4000, (1, 1), "", MAZE).and_pathfinding("maze"),
    row("maze-huge-rubble", Drawn(Rubble), 4000, (1, 1), "", MAZE).and_pathfinding("maze"),
    row("maze-huge-perfect", Drawn(Perfect), 4000, (1, 1), "", MAZE).and_pathfinding("maze"),
    row("maze-route-rubble", Drawn(Rubble), 1000, (4, 2), "--found {dirs}", ROUTE).and_pathfinding("route"),
    row("maze-route-perfect", Drawn(Perfect), 1000, (4, 4), "--found {dirs}", ROUTE).and_pathfinding("route"),
    row("maze-costs", Drawn(Open), 1000, (2, 2), "--cost value", &["costs.cpp"]).and_pathfinding("costs"),
    row("maze-numbers", Drawn(Rubble), 1000, (4, 1), "--layout 'R C ints' --wall 1", NUMBERS).and_pathfinding("numbers"),
    row("maze-knight", Drawn(Rubble), 300, (50, 2), "--moves knight", &["knight.cpp"]),
    row("maze-layers", Dungeon, 30, (100, 4), "--layout 'L R C chars'", &["layers.cpp"]),
    row("maze-fire", Burning, 1000, (4, 2), "--fire F --goal edge", &["fire.cpp"]),
    row("maze-rooms", Noise(40), 1000, (4, 2), "--found {regions}", &["regions.cpp"]),
    row("maze-lakes", Noise(60), 100, (200, 4), "--moves 8 --found {regions}", &["regions.cpp -DKING"]),
    row("maze-route-open", Drawn(Open), 1000, (2, 4), "--found {dirs}", ROUTE),
    row("maze-route-spiral", Written(spiral::<1>), 999, (1, 8), "--found {dirs}", ROUTE),
    row("maze-path", Drawn(Perfect), 1000, (2, 4), "--found {path}", &["path.cpp"]),
    row("maze-distances", Written(knight_table), 400, (20, 1), "--preset luogu-p1443", &["distances.cpp"]),
    row("maze-knight-empty", Counted(knight_pair), 300, (100, 1), "--preset poj-1915", &["distances.cpp -DPAIRS"]),
    row("maze-squares", Written(squares), 8, (4000, 50), "--preset uva-439", &["squares.cpp"]),
    row("maze-jumps", Written(jumps), 500, (10, 2), "--preset kattis-grid", &["jumps.cpp"]),
    row("maze-priced", Drawn(Rubble), 1000, (2, 2), "--moves 0x1=2,1x1=3", &["priced.cpp"]),
    row("maze-rescue", Written(prison), 200, (50, 3), "--preset hdu-1242", &["rescue.cpp"]),
    row("maze-costs-spaced", Counted(spaced_digits), 999, (2, 2), "--preset uva-929", &["spaced-costs.cpp"]),
    row("maze-costs-route", Written(digits), 1000, (2, 2), r"--cost value --found '{cost}\n{dirs}'", &["spaced-costs.cpp -DROUTE"]),
    row("maze-ripen", Written(tomatoes), 1000, (2, 3), "--preset boj-7576", &["ripen.cpp"]),
    row("maze-json-islands", Written(json::<50, true>), 300, (10, 4), "--preset leetcode-200", &["json.cpp"]),
    row("maze-json-king", Written(json::<30, false>), 100, (50, 8), "--preset leetcode-1091", &["json.cpp -DKING"]),
    row("maze-castle", Counted(castle), 50, (10, 4), "--preset hdu-1253", &["castle.cpp"]),
    row("maze-spiral", Written(spiral::<1>), 999, (1, 10), "", MAZE),
    row("maze-spiral-wide", Written(spiral::<2>), 999, (1, 10), "", MAZE),
    row("maze-comb", Written(comb), 999, (1, 20), "", MAZE),
    row("maze-one-row", Written(one_row), 1000, (1, 10), "", MAZE),
    row("maze-dense", Written(dense), 1000, (10, 2), "", MAZE),
    row("maze-walled-in", Written(walled_in), 1000, (4, 2), "", MAZE),
    row("die-open", Drawn(Open), 100, (100, 2), "", &["die.cpp"]).and_pathfinding("die"),
    row("die-rubble", Drawn(Rubble), 100, (100, 2), "", &["die.cpp"]).and_pathfinding("die"),
    row("die-perfect", Drawn(Perfect), 100, (200, 5), "", &["die.cpp"]).and_pathfinding("die"),
    row("die-serpentine", Drawn(Serpentine), 100, (200, 5), "", &["die.cpp"]).and_pathfinding("die"),
];

impl Workload {
    const fn and_pathfinding(self, format: &'static str) -> Workload {
        Workload { pathfinding: Some(format), ..self }
    }

    pub(super) fn problem(&self) -> ProblemKind {
        let first_word = self.name.split('-').next();
        first_word.and_then(ProblemKind::named).expect("a name begins with its problem")
    }

    pub(super) fn options(&self) -> Vec<String> {
        shlex::split(self.options).expect("its quotes are closed")
    }

    pub(super) fn generate(&self, seed: u64) -> Result<String> {
        let mut rng = Rng::with_seed(seed);
        let (distinct, repeats) = self.cases;
        if let Written(case) | Counted(case) = self.terrain {
            let text = (0..distinct).map(|_| case(&mut rng, self.side)).collect::<String>();
            let is_counted = matches!(self.terrain, Counted(_));
            let count =
                if is_counted { format!("{}\n", distinct * repeats) } else { String::new() };
            return Ok(count + &text.repeat(repeats));
        }
        let statement = self.problem().with_options(&self.options())?;
        let generator = statement.generator(&Assumptions::default())?;
        let boards: Option<Vec<_>> =
            (0..distinct).map(|_| self.draw(&*generator, &mut rng)).collect();
        Ok(generator.write(&boards.context("found no board")?).repeat(repeats))
    }

    fn draw(&self, generator: &dyn Generator, rng: &mut Rng) -> Option<TestBoard> {
        let side = self.side;
        let cells = match self.terrain {
            Drawn(shape) => return generator.draw(rng, [1, side, side], shape, Ends::Far),
            Dungeon => return generator.draw(rng, [side; 3], Rubble, Ends::Outermost),
            Written(_) | Counted(_) => return None,
            Noise(percent) => noise(rng, side * side, percent, *b".#"),
            Burning => {
                let mut cells = noise(rng, side * side, 20, *b".#");
                for (row, col) in [(1, 1), (1, 9), (9, 1)] {
                    cells[(row * side / 10 + below(rng, 20)) * side + col * side / 10] = b'F';
                }
                cells[side / 2 * side + side / 2] = b'S';
                cells
            }
        };
        let cells = cells.into_iter().map(i64::from).collect();
        Some(TestBoard {
            extent: [1, side, side],
            cells,
            ends: Default::default(),
            numbers: Vec::new(),
        })
    }
}
