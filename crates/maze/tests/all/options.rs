//! Random combinations of options against a plain solver that knows only the manual.

use fastrand::Rng;
use gridcore::tools::cli::{self, Options as _};
use gridcore::tools::scene::Explain;
use itertools::{iproduct, Itertools};
use maze::tools::Options;

const MOVES: [&str; 10] =
    ["4", "4", "4", "8", "knight", "jump", "0x1=2,1x1=3", "4,0x2=0", "jump=5,1x1", "4=1000"];
const COSTS: [&str; 7] = ["", "", "2=0", "2=2,3=70", "value", "value+1,3=0", "2=1000000000,5=0"];
/// Digits suit every kind of grid. The others are floor, and may cost something.
const WALL: u8 = 1;
const START: u8 = 5;
const GOAL: u8 = 6;

/// Layer, row and column.
type Place = [i64; 3];

struct Rules {
    grid: &'static str,
    moves: &'static str,
    costs: &'static str,
    ties: [usize; 4],
    base: i64,
    layered: bool,
    coordinates: bool,
    everywhere: bool,
    limited: bool,
    count_start: bool,
    template: &'static str,
}

struct Case {
    size: Place,
    cells: Vec<u8>,
    starts: Vec<Place>,
    goals: Vec<Place>,
    limit: u64,
}

impl Case {
    fn random(rng: &mut Rng, rules: &Rules) -> Case {
        let size = [if rules.layered { rng.i64(1..4) } else { 1 }, rng.i64(1..7), rng.i64(1..7)];
        let cells = (0..size.iter().product())
            .map(|_| [0, 0, 0, 0, 2, 2, 3, WALL, WALL, WALL, START, GOAL][rng.usize(..12)])
            .collect();
        let mut case =
            Case { size, cells, starts: Vec::new(), goals: Vec::new(), limit: rng.u64(..12) };
        let marked = |symbol| case.places().filter(|&at| case.at(at) == Some(symbol)).collect_vec();
        let mut given = |layer| vec![[layer, rng.i64(0..size[1]), rng.i64(0..size[2])]];
        (case.starts, case.goals) = if rules.coordinates {
            (given(0), given(size[0] - 1))
        } else {
            (marked(START), marked(GOAL))
        };
        case
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        iproduct!(0..self.size[0], 0..self.size[1], 0..self.size[2]).map(Place::from)
    }

    fn index(&self, [layer, row, col]: Place) -> usize {
        ((layer * self.size[1] + row) * self.size[2] + col) as usize
    }

    fn at(&self, place: Place) -> Option<u8> {
        (0..3)
            .all(|axis| (0..self.size[axis]).contains(&place[axis]))
            .then(|| self.cells[self.index(place)])
    }
}

impl Rules {
    fn random(rng: &mut Rng) -> Rules {
        let mut ties = [0, 1, 2, 3];
        rng.shuffle(&mut ties);
        let moves = MOVES[rng.usize(..10)];
        let layered = rng.u8(..4) == 0;
        let coordinates = rng.bool();
        let everywhere = !coordinates && rng.u8(..4) == 0;
        let templates = if layered {
            1
        } else if everywhere {
            2
        } else if moves == "4" {
            4
        } else {
            3
        };
        Rules {
            grid: ["chars", "ints", "lines"][rng.usize(..3)],
            costs: COSTS[rng.usize(..7)],
            base: rng.i64(0..2),
            limited: rng.u8(..4) == 0,
            count_start: rng.bool(),
            template: ["", "{distances}", "{path}", "{dirs}"][rng.usize(..templates)],
            moves,
            ties,
            layered,
            coordinates,
            everywhere,
        }
    }

    fn args(&self) -> Vec<String> {
        let when = |flag, text| if flag { text } else { "" };
        let layers = when(self.layered, "L");
        let ends = when(self.coordinates, "sc sr gr gc");
        let layout =
            format!("T: _ {layers} C R {} {} {ends}", when(self.limited, "limit"), self.grid);
        let ties = self.ties.map(|way| ["up", "down", "left", "right"][way]).join(",");
        let marks = when(
            !self.coordinates,
            if self.everywhere { "--start 5 --goal all" } else { "--start 5 --goal 6" },
        );
        let line = format!(
            "--layout '{layout}' --wall 1 --floor others {marks} --cost '{}' --moves {} --ties {ties} --base {} {} --found '{{case}}={{cost}}:{};' --not-found 'no;'",
            self.costs, self.moves, self.base, when(self.count_start, "--count-start"), self.template,
        );
        shlex::split(&line).unwrap()
    }

    fn write(&self, case: &Case) -> String {
        let [layers, rows, cols] = case.size;
        let header = [
            Some(-7),
            self.layered.then_some(layers),
            Some(cols),
            Some(rows),
            self.limited.then_some(case.limit as i64),
        ];
        let mut grid = case
            .cells
            .chunks(cols as usize)
            .map(|row| row.iter().join(if self.grid == "ints" { " " } else { "" }));
        let ends = self
            .coordinates
            .then(|| [case.starts[0][2], case.starts[0][1], case.goals[0][1], case.goals[0][2]]);
        format!(
            "{}\n{}\n{}\n",
            header.iter().flatten().join(" "),
            grid.join("\n"),
            ends.iter().flatten().map(|n| n + self.base).join(" ")
        )
    }

    fn cost(&self, symbol: u8) -> u64 {
        let listed = self
            .costs
            .split(',')
            .find_map(|item| item.strip_prefix(&format!("{symbol}="))?.parse().ok());
        let by_value = self
            .costs
            .starts_with("value")
            .then(|| u64::from(symbol) + u64::from(self.costs.contains('+')));
        listed.or(by_value).unwrap_or(1)
    }

    /// The price of going from one cell to another in one move.
    fn step(&self, case: &Case, from: Place, to: Place) -> Option<u64> {
        let [up, a, b] = [0, 1, 2].map(|axis| (to[axis] - from[axis]).abs());
        let shape = format!("{}x{}", a.min(b), a.max(b));
        let price = |item: &str| {
            let (name, price) = item.split_once('=').unwrap_or((item, "1"));
            let allowed = match name {
                "4" => up + a + b == 1,
                "8" => up == 0 && a.max(b) == 1,
                "knight" => up == 0 && shape == "1x2",
                "jump" => up == 0 && shape == format!("0x{}", case.at(from)?),
                _ => up == 0 && shape == name,
            };
            allowed.then(|| price.parse::<u64>().unwrap())
        };
        Some(
            self.moves.split(',').filter_map(price).min()?
                * self.cost(case.at(to).filter(|&cell| cell != WALL)?),
        )
    }

    fn start_cost(&self, case: &Case, at: Place) -> Option<u64> {
        case.starts
            .contains(&at)
            .then(|| self.cost(case.cells[case.index(at)]) * u64::from(self.count_start))
    }

    /// Bellman-Ford from `costs` on, along the moves or against them.
    fn relax(&self, case: &Case, mut costs: Vec<Option<u64>>, backwards: bool) -> Vec<Option<u64>> {
        let pairs = iproduct!(case.places().collect_vec(), case.places().collect_vec());
        let edges = pairs
            .filter_map(|(from, to)| {
                Some((case.index(from), case.index(to), self.step(case, from, to)?))
            })
            .collect_vec();
        for _ in 0..costs.len() {
            for &(from, to, price) in &edges {
                let (from, to) = if backwards { (to, from) } else { (from, to) };
                costs[to] = costs[from].map(|cost| cost + price).into_iter().chain(costs[to]).min();
            }
        }
        costs
    }

    fn walk(&self, case: &Case, route: &[Place]) -> Option<u64> {
        assert!(self.everywhere || case.goals.contains(route.last()?));
        route
            .windows(2)
            .map(|step| self.step(case, step[0], step[1]))
            .chain([self.start_cost(case, route[0])])
            .sum()
    }

    /// With unit costs: always the first direction that leads one nearer to a goal.
    fn first_letters(&self, case: &Case) -> String {
        let left = self.relax(
            case,
            case.places().map(|at| case.goals.contains(&at).then_some(0)).collect(),
            true,
        );
        let mut at = case.starts[0];
        let mut letters = String::new();
        while let Some(steps) = left[case.index(at)].unwrap().checked_sub(1) {
            let options = self
                .ties
                .map(|way| (way, [0, at[1] + [-1, 1, 0, 0][way], at[2] + [0, 0, -1, 1][way]]));
            let nearer = |&(_, to): &(usize, Place)| {
                self.step(case, at, to).is_some() && left[case.index(to)] == Some(steps)
            };
            let (way, to) = options.into_iter().find(nearer).unwrap();
            at = to;
            letters += &"UDLR"[way..=way];
        }
        letters
    }

    fn check(&self, case: &Case, number: usize, answer: &str, shown: &[usize]) {
        let costs =
            self.relax(case, case.places().map(|at| self.start_cost(case, at)).collect(), false);
        let needed =
            case.places().filter(|&at| case.at(at) != Some(WALL)).map(|at| costs[case.index(at)]);
        let best = match self.everywhere {
            true => needed.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max()),
            false => case.goals.iter().filter_map(|&goal| costs[case.index(goal)]).min(),
        };
        let places = case.places().collect_vec();
        let shown = shown.iter().map(|&cell| places[cell]).collect_vec();
        assert_eq!(
            shown.first().and_then(|_| self.walk(case, &shown)),
            best,
            "the picture's route"
        );
        let Some(best) = best.filter(|&cost| !self.limited || cost <= case.limit) else {
            return assert_eq!(answer, "no");
        };
        let rest = answer
            .strip_prefix(&format!("{number}={best}:"))
            .unwrap_or_else(|| panic!("{answer} is not {best}"));
        match self.template {
            "{distances}" => {
                let row = |row: &[Option<u64>]| {
                    row.iter().map(|cost| cost.map_or(-1, |cost| cost as i64)).join(" ")
                };
                assert_eq!(rest, costs.chunks(case.size[2] as usize).map(row).join("\n"));
            }
            "{path}" => {
                let numbers = rest
                    .split(|c: char| !c.is_ascii_digit())
                    .filter_map(|word| word.parse::<i64>().ok());
                let route = numbers
                    .tuples()
                    .map(|(row, col)| [0, row - self.base, col - self.base])
                    .collect_vec();
                assert_eq!(self.walk(case, &route), Some(best));
            }
            "{dirs}" if self.costs.is_empty() && case.starts.len() == 1 => {
                assert_eq!(rest, self.first_letters(case))
            }
            "{dirs}" => {
                let letter = |step: &[Place]| {
                    ["L", "U", "", "D", "R"]
                        [(step[1][1] - step[0][1] + 2 * (step[1][2] - step[0][2]) + 2) as usize]
                };
                assert_eq!(rest, shown.windows(2).map(letter).join(""));
            }
            _ => assert_eq!(rest, ""),
        }
    }
}

#[test]
fn random_options_agree_with_a_plain_solver() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let rules = Rules::random(&mut rng);
        let cases = (0..6).map(|_| Case::random(&mut rng, &rules)).collect_vec();
        let input = format!("6\n{}", cases.iter().map(|case| rules.write(case)).join(""));
        let maze = cli::parse::<Options>(&rules.args()).unwrap().check().unwrap();
        let mut shown = Vec::new();
        let (status, answers, messages) = cli::capture(&maze, input.as_bytes(), |board| {
            shown.push(maze.scene(board).route.iter().map(|stop| stop.cell).collect_vec());
        });
        assert_eq!(status, 0, "{messages}");
        for (answer, index) in answers.split_terminator(";\n").zip_eq(0..6) {
            let check = || rules.check(&cases[index], index + 1, answer, &shown[index]);
            assert!(std::panic::catch_unwind(check).is_ok(), "{:?}\n{input}", rules.args());
        }
    }
}
