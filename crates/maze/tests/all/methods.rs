//! Each of maze's methods against a simulation that knows only the manual, on boards whose sides
//! lie round the edges of tiles. The options choose the method, and the test sees that each ran.

use fastrand::Rng;
use gridcore::fast::corridors;
use gridcore::maze::plan;
use gridcore::tools::cli::{self, Options as _};
use itertools::{iproduct, Itertools};
use maze::tools::Options;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

const SIDES: [i64; 12] = [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33];
/// Each with its moves' shorter and longer sides.
const MOVES: [(&str, &[(i64, i64)]); 8] = [
    ("4", &[(0, 1)]),
    ("4", &[(0, 1)]),
    ("4", &[(0, 1)]),
    ("8", &[(0, 1), (1, 1)]),
    ("knight", &[(1, 2)]),
    ("4,2x3", &[(0, 1), (2, 3)]),
    ("7x7,0x7,1x1", &[(7, 7), (0, 7), (1, 1)]),
    ("4,1x8", &[(0, 1), (1, 8)]),
];
// Digits suit every kind of grid.
const FLOOR: u8 = 0;
const WALL: u8 = 1;
const START: u8 = 2;
const GOAL: u8 = 3;
const FIRE: u8 = 4;
const FIREPROOF: u8 = 5;
const COSTLY: u8 = 6;

/// Layer, row and column.
type Place = [i64; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Goal,
    Edge,
    All,
    Route,
    Reached,
    Regions,
}

#[derive(Debug)]
struct Rules {
    question: Question,
    grid: &'static str,
    moves: usize,
    layered: bool,
    fire: bool,
    /// The cost of `COSTLY`. With `by_value`, the grid holds that number.
    costly: u64,
    by_value: bool,
    /// Whether coordinates give the start, which may then be a wall or a fire.
    coordinates: bool,
    open_start: bool,
    count_start: bool,
    limited: bool,
}

struct Case {
    size: Place,
    cells: Vec<u8>,
    start: Place,
    limit: u64,
}

impl Rules {
    fn random(rng: &mut Rng) -> Rules {
        use Question::*;
        let question = rng.choice([Goal, Goal, Goal, Edge, All, Route, Reached, Regions]).unwrap();
        let grid = rng.choice(["chars", "chars", "ints", "json"]).unwrap();
        let costly = rng.choice([1, 1, 1, 1, 1, 0, 63, 64]).unwrap();
        Rules {
            question,
            grid,
            moves: if question == Route { 0 } else { rng.usize(..MOVES.len()) },
            layered: grid != "json" && !matches!(question, Edge | Route) && rng.u8(..4) == 0,
            fire: costly == 1 && question != All && rng.u8(..3) == 0,
            costly: if question == Route { 1 } else { costly },
            by_value: grid != "chars" && question != Route && costly > 9 && rng.bool(),
            coordinates: rng.u8(..3) == 0,
            open_start: rng.bool(),
            count_start: rng.bool(),
            limited: rng.u8(..3) == 0,
        }
    }

    fn args(&self) -> Vec<String> {
        let when = |flag, text| if flag { text } else { "" };
        let costs = match self.by_value {
            true => "value,0=1,2=1,3=1,4=1,5=1".into(),
            false => format!("6={}", self.costly),
        };
        let layout = [
            when(self.layered, "L"),
            when(self.grid != "json", "R C"),
            when(self.limited, "limit"),
            when(self.coordinates, "sr sc"),
            self.grid,
        ];
        let words: [&str; 7] = [
            &format!(
                "--layout '{}' --base 0 --wall 1 --floor others --moves {}",
                layout.join(" "),
                MOVES[self.moves].0
            ),
            &format!("--cost {costs}"),
            when(!self.coordinates, "--start 2"),
            when(self.fire, "--fire 4 --fireproof 5,3"),
            when(self.open_start, "--open-start"),
            when(self.count_start, "--count-start"),
            match self.question {
                Question::Goal => "--goal 3",
                Question::Edge => "--goal edge",
                Question::All => "--goal all",
                Question::Route => "--goal 3 --found '{cost} {dirs}'",
                Question::Reached => "--found {reached}",
                Question::Regions => "--found '{regions} {largest} {areas:,}'",
            },
        ];
        shlex::split(&words.join(" ")).unwrap()
    }

    fn draw(&self, rng: &mut Rng) -> Case {
        let mut side = || rng.choice(SIDES).unwrap();
        let size = [if self.layered { side().min(4) } else { 1 }, side(), side()];
        // Walls at every odd row and column make corridors.
        let has_pillars = rng.u8(..3) == 0;
        let walls = rng.choice([0, 10, 30, 50]).unwrap();
        let cell = |(_, row, col): (i64, i64, i64)| match rng.u8(..100) {
            chance if chance < walls || (has_pillars && row % 2 == 1 && col % 2 == 1) => WALL,
            85..=89 => FIREPROOF,
            90.. => COSTLY,
            _ => FLOOR,
        };
        let mut cells = iproduct!(0..size[0], 0..size[1], 0..size[2]).map(cell).collect_vec();
        for symbol in [FIRE, GOAL, START] {
            for _ in 0..rng.choice([0, 1, 1, 1, 1, 1, 3]).unwrap() {
                let cell = rng.usize(..cells.len());
                cells[cell] = symbol;
            }
        }
        Case {
            size,
            cells,
            start: [0, rng.i64(0..size[1]), rng.i64(0..size[2])],
            limit: rng.u64(..20),
        }
    }

    fn write(&self, case: &Case) -> String {
        let header = [
            (self.layered, case.size[0]),
            (self.grid != "json", case.size[1]),
            (self.grid != "json", case.size[2]),
            (self.limited, case.limit as i64),
            (self.coordinates, case.start[1]),
            (self.coordinates, case.start[2]),
        ];
        let number =
            |&cell: &u8| if cell == COSTLY && self.by_value { self.costly } else { cell.into() };
        let rows = case
            .cells
            .chunks(case.size[2] as usize)
            .map(|row| row.iter().map(number).collect_vec());
        let grid = match self.grid {
            "json" => format!("{:?}", rows.collect_vec()),
            grid => {
                rows.map(|row| row.iter().join(if grid == "ints" { " " } else { "" })).join("\n")
            }
        };
        format!(
            "{}\n{grid}\n",
            header.iter().filter(|field| field.0).map(|field| field.1).join(" ")
        )
    }

    /// The open cells one move from `cell`. Steps come in the order up, down, left, right.
    fn neighbours(&self, case: &Case, cell: usize) -> Vec<usize> {
        let (name, shapes) = MOVES[self.moves];
        let [layers, rows, cols] = case.size;
        let [layer, row, col] =
            [cell as i64 / (rows * cols), cell as i64 / cols % rows, cell as i64 % cols];
        let flat = iproduct!(shapes, [false, true], [-1, 1], [-1, 1]).map(
            |(&(short, long), turned, a, b)| match turned {
                false => [layer, row + a * long, col + b * short],
                true => [layer, row + b * short, col + a * long],
            },
        );
        let stairs = [[layer - 1, row, col], [layer + 1, row, col]]
            .into_iter()
            .filter(|_| name.starts_with('4'));
        let is_on_board = |&[l, r, c]: &Place| {
            (0..layers).contains(&l) && (0..rows).contains(&r) && (0..cols).contains(&c)
        };
        let cells = flat
            .chain(stairs)
            .filter(is_on_board)
            .map(|[l, r, c]| ((l * rows + r) * cols + c) as usize);
        cells.filter(|&to| case.cells[to] != WALL).collect()
    }

    /// Dijkstra's search, which also gives each cell's first route. `enter(cell, cost)` is the cost
    /// after entering a cell, if that is allowed.
    fn spread(
        &self,
        case: &Case,
        starts: impl Iterator<Item = (usize, u64)>,
        enter: impl Fn(usize, u64) -> Option<u64>,
    ) -> Vec<Option<(u64, usize, usize)>> {
        let mut best = vec![None; case.cells.len()];
        let mut turn = 0..;
        let mut heap: BinaryHeap<_> =
            starts.map(|(cell, cost)| Reverse((cost, turn.next().unwrap(), cell, cell))).collect();
        while let Some(Reverse((cost, order, cell, parent))) = heap.pop() {
            if best[cell].is_none() {
                best[cell] = Some((cost, order, parent));
                for to in self.neighbours(case, cell) {
                    heap.extend(
                        enter(to, cost).map(|cost| Reverse((cost, turn.next().unwrap(), to, cell))),
                    );
                }
            }
        }
        best
    }

    fn regions(&self, case: &Case) -> String {
        let mut left: BTreeSet<_> = case.cells.iter().positions(|&cell| cell != WALL).collect();
        let mut areas = Vec::new();
        while let Some(&first) = left.first() {
            let region = self.spread(case, [(first, 0)].into_iter(), |_, _| Some(0));
            left.retain(|&cell| region[cell].is_none());
            areas.push(region.iter().flatten().count());
        }
        areas.sort();
        format!("{} {} {}", areas.len(), areas.last().unwrap_or(&0), areas.iter().join(","))
    }

    fn answer(&self, case: &Case) -> String {
        let [_, rows, cols] = case.size.map(|side| side as usize);
        let marked = |symbol| case.cells.iter().positions(move |&cell| cell == symbol);
        let price = |cell: usize| if case.cells[cell] == COSTLY { self.costly } else { 1 };
        let first = u64::from(self.count_start);
        let fires = marked(FIRE).filter(|_| self.fire).map(|cell| (cell, first));
        let burns = self.spread(case, fires, |to, time| {
            (![FIREPROOF, GOAL].contains(&case.cells[to])).then_some(time + 1)
        });
        let given = case.start[1] as usize * cols + case.start[2] as usize;
        let mut starts = if self.coordinates { vec![given] } else { marked(START).collect() };
        starts.retain(|&start| !self.open_start || case.cells[start] != WALL);
        let starts = starts.into_iter().map(|start| (start, first * price(start)));
        let best = self.spread(case, starts, |to, cost| {
            Some(cost + price(to)).filter(|&cost| burns[to].is_none_or(|fire| cost < fire.0))
        });

        let is_allowed = |cost: u64| !self.limited || cost <= case.limit;
        let reached = || (0..best.len()).filter(|&cell| best[cell].is_some());
        let is_on_edge = |&cell: &usize| {
            [0, rows - 1].contains(&(cell / cols)) || [0, cols - 1].contains(&(cell % cols))
        };
        let end = match self.question {
            Question::Regions => return self.regions(case),
            Question::Reached => {
                return best.iter().flatten().filter(|best| is_allowed(best.0)).count().to_string()
            }
            Question::All
                if (0..best.len()).any(|cell| best[cell].is_none() && case.cells[cell] != WALL) =>
            {
                None
            }
            Question::All => reached().max_by_key(|&cell| best[cell]),
            Question::Edge => reached().filter(is_on_edge).min_by_key(|&cell| best[cell]),
            _ => reached().filter(|&cell| case.cells[cell] == GOAL).min_by_key(|&cell| best[cell]),
        };
        let Some((end, cost)) =
            end.map(|end| (end, best[end].unwrap().0)).filter(|&(_, cost)| is_allowed(cost))
        else {
            return "-1".into();
        };
        let back = std::iter::successors(Some(end), |&cell| {
            Some(best[cell]?.2).filter(|&parent| parent != cell)
        });
        let letter = |(to, from): (usize, usize)| {
            [["U", "D"], ["L", "R"]][usize::from(to / cols == from / cols)][usize::from(to > from)]
        };
        match self.question {
            Question::Route => format!(
                "{cost} {}",
                back.tuple_windows().map(letter).collect_vec().iter().rev().join("")
            ),
            _ => cost.to_string(),
        }
    }
}

#[test]
fn every_method_runs_and_agrees_with_a_simulation() {
    let mut rng = Rng::with_seed(1);
    let mut plans = BTreeSet::new();
    for _ in 0..1500 {
        let rules = Rules::random(&mut rng);
        let maze = cli::parse::<Options>(&rules.args()).unwrap().check().unwrap();
        let cases = (0..8).map(|_| rules.draw(&mut rng)).collect_vec();
        let input = cases.iter().map(|case| rules.write(case)).join("");
        let (status, answers, messages) = cli::capture(&maze, input.as_bytes(), |_| ());
        plans.insert(plan::source(&maze.dialect, true));
        assert_eq!(status, 0, "{rules:?}: {messages}");
        for (case, answer) in cases.iter().zip_eq(answers.lines()) {
            assert_eq!(answer, rules.answer(case), "{:?}\n{}", rules.args(), rules.write(case));
        }
    }
    let fast = ["Distance", "Route", "Levels", "Layers", "Areas", "General", "Joins"];
    for method in fast {
        assert!(plans.iter().any(|plan| plan.contains(&format!("::{method}>"))), "{method}");
    }
}

/// Long straight corridors, which a lone walker runs down without queueing.
#[test]
fn corridors_with_a_few_gaps_agree_too() {
    let mut rng = Rng::with_seed(2);
    let rules = Rules {
        question: Question::Goal,
        grid: "chars",
        moves: 0,
        layered: false,
        fire: false,
        costly: 1,
        by_value: false,
        coordinates: true,
        open_start: false,
        count_start: false,
        limited: false,
    };
    let maze = cli::parse::<Options>(&rules.args()).unwrap().check().unwrap();
    let mut in_corridors = 0;
    for _ in 0..1500 {
        let size = [1, rng.i64(1..66), rng.i64(1..66)];
        let is_upright = rng.bool();
        let is_open = |line: i64, along: i64, length: i64| {
            line % 2 == 0 || along == line / 2 % 2 * (length - 1)
        };
        let cell = |(row, col)| {
            u8::from(!if is_upright {
                is_open(col, row, size[1])
            } else {
                is_open(row, col, size[2])
            })
        };
        let mut cells = iproduct!(0..size[1], 0..size[2]).map(cell).collect_vec();
        for symbol in [WALL, FLOOR, FLOOR, FLOOR, GOAL].into_iter().skip(rng.usize(..5)) {
            let cell = rng.usize(..cells.len());
            cells[cell] = symbol;
        }
        let case =
            Case { size, cells, start: [0, rng.i64(0..size[1]), rng.i64(0..size[2])], limit: 0 };
        let (_, answer, _) = cli::capture(&maze, rules.write(&case).as_bytes(), |board| {
            in_corridors += usize::from(corridors::suit(&board.floor));
        });
        assert_eq!(answer.trim_end(), rules.answer(&case), "{}", rules.write(&case));
    }
    assert!(in_corridors > 1000, "{in_corridors}");
}
