//! The inputs of the benchmark, and the peers that run on each input.

use super::cases::{self, noise};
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

const fn teemo(name: &'static str, shape: Shape) -> Workload {
    Workload { cpp: &["teemo.cpp"], pathfinding: None, ..maze(name, shape, 100, (100, 10)) }
}

/// Each of the two C++ builds is the faster one on some shapes.
const fn maze(name: &'static str, shape: Shape, side: usize, cases: (usize, usize)) -> Workload {
    let cpp = &["maze.cpp", "maze.cpp -DBRANCHLESS"];
    Workload {
        name,
        terrain: Drawn(shape),
        side,
        cases,
        options: "",
        cpp,
        pathfinding: Some("maze"),
    }
}

const fn route(name: &'static str, shape: Shape, cases: (usize, usize)) -> Workload {
    let cpp = &["route.cpp", "route.cpp -DBRANCHLESS"];
    Workload {
        options: "--found {dirs}",
        cpp,
        pathfinding: Some("route"),
        ..maze(name, shape, 1000, cases)
    }
}

const fn other(
    name: &'static str,
    terrain: Terrain,
    side: usize,
    cases: (usize, usize),
    options: &'static str,
    cpp: &'static [&'static str],
) -> Workload {
    Workload { name, terrain, side, cases, options, cpp, pathfinding: None }
}

/// A maze without options.
const fn written(
    name: &'static str,
    case: WriteCase,
    side: usize,
    cases: (usize, usize),
) -> Workload {
    Workload { terrain: Written(case), pathfinding: None, ..maze(name, Open, side, cases) }
}

const fn die(name: &'static str, shape: Shape, cases: (usize, usize)) -> Workload {
    Workload { cpp: &["die.cpp"], pathfinding: Some("die"), ..maze(name, shape, 100, cases) }
}

pub(super) const WORKLOADS: [Workload; 45] = [
    teemo("teemo-random", Random),
    teemo("teemo-plateau", Plateau),
    maze("maze-open", Open, 100, (200, 10)),
    maze("maze-rubble", Rubble, 100, (200, 10)),
    maze("maze-split", Split, 100, (200, 10)),
    maze("maze-perfect", Perfect, 100, (200, 10)),
    maze("maze-serpentine", Serpentine, 100, (200, 10)),
    maze("maze-tiny", Open, 8, (2000, 50)),
    maze("maze-huge-open", Open, 4000, (1, 1)),
    maze("maze-huge-rubble", Rubble, 4000, (1, 1)),
    maze("maze-huge-perfect", Perfect, 4000, (1, 1)),
    route("maze-route-rubble", Rubble, (4, 2)),
    route("maze-route-perfect", Perfect, (4, 4)),
    Workload {
        pathfinding: Some("costs"),
        ..other("maze-costs", Drawn(Open), 1000, (2, 2), "--cost value", &["costs.cpp"])
    },
    Workload {
        pathfinding: Some("numbers"),
        ..other(
            "maze-numbers",
            Drawn(Rubble),
            1000,
            (4, 1),
            "--layout 'R C ints' --wall 1",
            &["maze.cpp -DNUMBERS", "maze.cpp -DNUMBERS -DBRANCHLESS"],
        )
    },
    other("maze-knight", Drawn(Rubble), 300, (50, 2), "--moves knight", &["knight.cpp"]),
    other("maze-layers", Dungeon, 30, (100, 4), "--layout 'L R C chars'", &["layers.cpp"]),
    other("maze-fire", Burning, 1000, (4, 2), "--fire F --goal edge", &["fire.cpp"]),
    other("maze-rooms", Noise(40), 1000, (4, 2), "--found {regions}", &["regions.cpp"]),
    other(
        "maze-lakes",
        Noise(60),
        100,
        (200, 4),
        "--moves 8 --found {regions}",
        &["regions.cpp -DKING"],
    ),
    Workload { pathfinding: None, ..route("maze-route-open", Open, (2, 4)) },
    Workload {
        terrain: Written(cases::spiral::<1>),
        side: 999,
        pathfinding: None,
        ..route("maze-route-spiral", Open, (1, 8))
    },
    other("maze-path", Drawn(Perfect), 1000, (2, 4), "--found {path}", &["path.cpp"]),
    other(
        "maze-distances",
        Written(cases::knight_table),
        400,
        (20, 1),
        "--preset luogu-p1443",
        &["distances.cpp"],
    ),
    other(
        "maze-knight-empty",
        Counted(cases::knight_pair),
        300,
        (100, 1),
        "--preset poj-1915",
        &["distances.cpp -DPAIRS"],
    ),
    other(
        "maze-squares",
        Written(cases::squares),
        8,
        (4000, 50),
        "--preset uva-439",
        &["squares.cpp"],
    ),
    other(
        "maze-jumps",
        Written(cases::jumps),
        500,
        (10, 2),
        "--preset kattis-grid",
        &["jumps.cpp"],
    ),
    other("maze-priced", Drawn(Rubble), 1000, (2, 2), "--moves 0x1=2,1x1=3", &["priced.cpp"]),
    other(
        "maze-rescue",
        Written(cases::prison),
        200,
        (50, 3),
        "--preset hdu-1242",
        &["rescue.cpp"],
    ),
    other(
        "maze-costs-spaced",
        Counted(cases::spaced_digits),
        999,
        (2, 2),
        "--preset uva-929",
        &["spaced-costs.cpp"],
    ),
    other(
        "maze-costs-route",
        Written(cases::digits),
        1000,
        (2, 2),
        r"--cost value --found '{cost}\n{dirs}'",
        &["spaced-costs.cpp -DROUTE"],
    ),
    other(
        "maze-ripen",
        Written(cases::tomatoes),
        1000,
        (2, 3),
        "--preset boj-7576",
        &["ripen.cpp"],
    ),
    other(
        "maze-json-islands",
        Written(cases::json::<50, true>),
        300,
        (10, 4),
        "--preset leetcode-200",
        &["json.cpp"],
    ),
    other(
        "maze-json-king",
        Written(cases::json::<30, false>),
        100,
        (50, 8),
        "--preset leetcode-1091",
        &["json.cpp -DKING"],
    ),
    other("maze-castle", Counted(cases::castle), 50, (10, 4), "--preset hdu-1253", &["castle.cpp"]),
    written("maze-spiral", cases::spiral::<1>, 999, (1, 10)),
    written("maze-spiral-wide", cases::spiral::<2>, 999, (1, 10)),
    written("maze-comb", cases::comb, 999, (1, 20)),
    written("maze-one-row", cases::one_row, 1000, (1, 10)),
    written("maze-dense", cases::dense, 1000, (10, 2)),
    written("maze-walled-in", cases::walled_in, 1000, (4, 2)),
    die("die-open", Open, (100, 2)),
    die("die-rubble", Rubble, (100, 2)),
    die("die-perfect", Perfect, (200, 5)),
    die("die-serpentine", Serpentine, (200, 5)),
];

impl Workload {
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
