//! The inputs of the benchmark, and who races on each.

use crate::problems::boards::{self, below, Assumptions, Board, Ends, Generator, Shape};
use crate::problems::Problem;
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;

pub(super) struct Workload {
    /// Begins with its problem.
    pub(super) name: &'static str,
    ground: Ground,
    side: usize,
    /// How many different cases there are, and how often the file repeats them.
    cases: (usize, usize),
    /// The program's own.
    options: &'static str,
    /// The builds of C++ in `peers/`, each a source and perhaps a flag. The faster counts.
    pub(super) cpp: &'static [&'static str],
    /// What the `pathfinding` solutions call this format, if they know it.
    pub(super) pathfinding: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Ground {
    Drawn(Shape),
    /// As many layers of rubble as it has rows.
    Dungeon,
    /// Walls in so many cells of a hundred, and nothing else.
    Noise(u8),
    /// The start in the middle, and three fires near the corners.
    Burning,
}

const fn teemo(name: &'static str, shape: Shape) -> Workload {
    Workload { cpp: &["teemo.cpp"], pathfinding: None, ..maze(name, shape, 100, (100, 10)) }
}

/// Each of the two builds wins on some shapes.
const fn maze(name: &'static str, shape: Shape, side: usize, cases: (usize, usize)) -> Workload {
    let cpp = &["maze.cpp", "maze.cpp -DBRANCHLESS"];
    Workload {
        name,
        ground: Ground::Drawn(shape),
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
    ground: Ground,
    side: usize,
    cases: (usize, usize),
    options: &'static str,
    cpp: &'static [&'static str],
) -> Workload {
    Workload { name, ground, side, cases, options, cpp, pathfinding: None }
}

const fn die(name: &'static str, shape: Shape, cases: (usize, usize)) -> Workload {
    Workload { cpp: &["die.cpp"], pathfinding: Some("die"), ..maze(name, shape, 100, cases) }
}

pub(super) const WORKLOADS: [Workload; 24] = [
    teemo("teemo-random", Shape::Random),
    teemo("teemo-plateau", Shape::Plateau),
    maze("maze-open", Shape::Open, 100, (200, 10)),
    maze("maze-rubble", Shape::Rubble, 100, (200, 10)),
    maze("maze-split", Shape::Split, 100, (200, 10)),
    maze("maze-perfect", Shape::Perfect, 100, (200, 10)),
    maze("maze-serpentine", Shape::Serpentine, 100, (200, 10)),
    maze("maze-tiny", Shape::Open, 8, (2000, 50)),
    maze("maze-huge-open", Shape::Open, 4000, (1, 1)),
    maze("maze-huge-rubble", Shape::Rubble, 4000, (1, 1)),
    maze("maze-huge-perfect", Shape::Perfect, 4000, (1, 1)),
    route("maze-route-rubble", Shape::Rubble, (4, 2)),
    route("maze-route-perfect", Shape::Perfect, (4, 4)),
    Workload {
        pathfinding: Some("costs"),
        ..other(
            "maze-costs",
            Ground::Drawn(Shape::Open),
            1000,
            (2, 2),
            "--cost value",
            &["costs.cpp"],
        )
    },
    Workload {
        pathfinding: Some("numbers"),
        ..other(
            "maze-numbers",
            Ground::Drawn(Shape::Rubble),
            1000,
            (4, 1),
            "--layout 'R C ints' --wall 1",
            &["maze.cpp -DNUMBERS", "maze.cpp -DNUMBERS -DBRANCHLESS"],
        )
    },
    other(
        "maze-knight",
        Ground::Drawn(Shape::Rubble),
        300,
        (50, 2),
        "--moves knight",
        &["knight.cpp"],
    ),
    other("maze-layers", Ground::Dungeon, 30, (100, 4), "--layout 'L R C chars'", &["layers.cpp"]),
    other("maze-fire", Ground::Burning, 1000, (4, 2), "--fire F --goal edge", &["fire.cpp"]),
    other("maze-rooms", Ground::Noise(40), 1000, (4, 2), "--found {regions}", &["regions.cpp"]),
    other(
        "maze-lakes",
        Ground::Noise(60),
        100,
        (200, 4),
        "--moves 8 --found {regions}",
        &["regions.cpp -DKING"],
    ),
    die("die-open", Shape::Open, (100, 2)),
    die("die-rubble", Shape::Rubble, (100, 2)),
    die("die-perfect", Shape::Perfect, (200, 5)),
    die("die-serpentine", Shape::Serpentine, (200, 5)),
];

impl Workload {
    pub(super) fn problem(&self) -> Problem {
        self.name
            .split('-')
            .next()
            .and_then(Problem::named)
            .expect("a name begins with its problem")
    }

    pub(super) fn options(&self) -> Vec<String> {
        shlex::split(self.options).expect("its quotes are closed")
    }

    pub(super) fn generate(&self, seed: u64) -> Result<String> {
        let rules = boards::rules(self.problem(), &self.options(), &Assumptions::default())?;
        let mut rng = Rng::with_seed(seed);
        let (distinct, repeats) = self.cases;
        let boards: Option<Vec<_>> = (0..distinct).map(|_| self.draw(&*rules, &mut rng)).collect();
        Ok(rules.write(&boards.context("found no board")?).repeat(repeats))
    }

    fn draw(&self, rules: &dyn Generator, rng: &mut Rng) -> Option<Board> {
        let side = self.side;
        let cells = match self.ground {
            Ground::Drawn(shape) => return rules.draw(rng, [1, side, side], shape, Ends::Far),
            Ground::Dungeon => return rules.draw(rng, [side; 3], Shape::Rubble, Ends::Outermost),
            Ground::Noise(percent) => noise(rng, side * side, percent, *b".#"),
            Ground::Burning => {
                let mut cells = noise(rng, side * side, 20, *b".#");
                for (row, col) in [(1, 1), (1, 9), (9, 1)] {
                    cells[(row * side / 10 + below(rng, 20)) * side + col * side / 10] = b'F';
                }
                cells[side / 2 * side + side / 2] = b'S';
                cells
            }
        };
        let cells = cells.into_iter().map(i64::from).collect();
        Some(Board {
            extent: [1, side, side],
            cells,
            ends: Default::default(),
            numbers: Vec::new(),
        })
    }
}

fn noise(rng: &mut Rng, count: usize, percent: u8, [floor, wall]: [u8; 2]) -> Vec<u8> {
    (0..count).map(|_| if rng.u8(..100) < percent { wall } else { floor }).collect()
}

/// A problem for the library's general search.
pub(super) struct Exercise {
    pub(super) name: &'static str,
    /// Among gridcore's examples.
    pub(super) example: &'static str,
    /// In `peers/by-hand/`.
    pub(super) by_hand: &'static str,
    pub(super) generate: fn(&mut Rng) -> String,
}

pub(super) const EXERCISES: [Exercise; 3] = [
    Exercise {
        name: "library-one-wall",
        example: "boj-2206",
        by_hand: "one-wall",
        generate: one_wall,
    },
    Exercise {
        name: "library-knight-moves",
        example: "boj-1600",
        by_hand: "knight-moves",
        generate: knight_moves,
    },
    Exercise {
        name: "library-portals",
        example: "usaco-corn-maze",
        by_hand: "portals",
        generate: portals,
    },
];

/// A fifth of wall, but none near the first cell and the last.
fn rubble(rng: &mut Rng, side: usize, symbols: [u8; 2]) -> Vec<u8> {
    let mut cells = noise(rng, side * side, 20, symbols);
    for cell in (0..4).cartesian_product(0..4).map(|(row, col)| row * side + col) {
        cells[cell] = symbols[0];
        cells[side * side - 1 - cell] = symbols[0];
    }
    cells
}

fn rows(cells: &[u8], side: usize, between: &str) -> String {
    cells
        .chunks(side)
        .map(|row| row.iter().map(|&cell| char::from(cell)).join(between) + "\n")
        .collect()
}

fn one_wall(rng: &mut Rng) -> String {
    format!("1000 1000\n{}", rows(&rubble(rng, 1000, *b"01"), 1000, ""))
}

fn knight_moves(rng: &mut Rng) -> String {
    format!("30\n200 200\n{}", rows(&rubble(rng, 200, *b"01"), 200, " "))
}

fn portals(rng: &mut Rng) -> String {
    let mut cells = rubble(rng, 1000, *b".#");
    let places = std::iter::repeat_with(|| 10_000 + below(rng, 980_000)).unique();
    (b'A'..=b'Z')
        .flat_map(|letter| [letter; 2])
        .zip(places)
        .for_each(|(letter, cell)| cells[cell] = letter);
    cells[0] = b'@';
    cells[1000 * 1000 - 1] = b'=';
    format!("1000 1000\n{}", rows(&cells, 1000, ""))
}
