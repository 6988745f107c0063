//! The fast searches are compared with the plain search. The boards are large enough to make the
//! aimed search give up.

use fastrand::Rng;
use gridcore::fast::corridors;
use gridcore::maze::dialect::{Piece, Rule};
use gridcore::maze::solve::plain::Plain;
use gridcore::maze::solve::{Method, Solver};
use gridcore::maze::{plan, Board};
use gridcore::tools::cli::{self, Options as _};
use itertools::{iproduct, Itertools};
use maze::tools::Options;
use maze::Maze;
use std::collections::BTreeSet;

const MOVES: [&str; 12] = [
    "8",
    "knight",
    "jump",
    "jump,4",
    "4,1x9",
    "4=0",
    "4=3",
    "0x1=2,1x1=3",
    "4=0,1x1",
    "4=70,knight=1000",
    "jump=2,4=3,1x1=4,knight=5,0x20=6",
    "4,1x1=2,1x2=3,2x2=4,1x3=5,2x3=6",
];
const COSTS: [&str; 6] = ["2=1", "2=1", "2=0", "value", "2=1000,5=63", "2=1000000000,7=0,5=9"];
const QUESTIONS: [&str; 9] = [
    "--goal 6",
    "--goal 6 --found {path}",
    "--goal 6 --found {path} --fire 4 --fireproof 3",
    "--goal 6 --found {path}{distances}",
    "--goal 6 --found {distances} --fireproof 3",
    "--goal edge --found {path}",
    "--goal edge --found {distances} --fire 4 --fireproof 3",
    "--goal all",
    "--found {reached}",
];

/// A grid in which 1 is a wall, 5 a start, 6 a goal and 4 a fire.
fn draw(rng: &mut Rng, rows: usize, cols: usize, ends: usize) -> String {
    let shape = rng.u8(..6);
    let walls = rng.choice([0, 0, 1, 30, 40]).unwrap();
    let winds = |width: usize, row: usize, col: usize| {
        row % (width + 1) == width && col != row / (width + 1) % 2 * (cols - 1)
    };
    let cell = |(row, col)| match shape {
        0 if winds(1, row, col) => b'1',
        1 if winds(2, row, col) => b'1',
        2 if row > 0 && col % 2 == 1 => b'1',
        _ if shape > 2 && rng.u8(..100) < walls => b'1',
        _ => *rng.choice(b"00022237").unwrap(),
    };
    let mut cells = iproduct!(0..rows, 0..cols).map(cell).collect_vec();
    for symbol in b"456".repeat(ends) {
        cells[rng.usize(..rows * cols)] = symbol;
    }
    let text = cells.chunks(cols).map(|row| row.escape_ascii()).join("\n");
    format!("{rows} {cols} {}\n{text}\n", rng.choice([5, 40, 1_000_000_000_000u64]).unwrap())
}

fn cost_of(route: &[u32], board: &Board) -> u128 {
    let step = |(&from, &to): (&u32, &u32)| {
        let ways = board.steps::<u128>(from as usize).filter(|step| step.0 == to as usize);
        ways.map(|step| step.1).min().expect("a move leads there")
    };
    let ends = [route[0], route[route.len() - 1]].map(|cell| cell as usize);
    assert!(board.starts.contains(ends[0]) && board.goals.contains(ends[1]));
    route.iter().tuple_windows().map(step).sum::<u128>() + u128::from(board.start_cost(ends[0]))
}

/// Solves each board of `input` in both ways, and shows the board to `observe`.
fn compare(maze: &Maze, input: &str, mut observe: impl FnMut(&Board)) {
    let dialect = &maze.dialect;
    let mut solver = Solver::default();
    let mut plain = Plain::default();
    let (status, _, messages) = cli::capture(maze, input.as_bytes(), |board| {
        let fast = solver.solve(dialect, maze.plan, board);
        let expected = plain.solve(dialect, board);
        observe(board);
        if dialect.goal.rule == Rule::Unwanted {
            return assert_eq!(fast.reached, expected.reached, "{dialect:?}\n{input}");
        }
        assert_eq!(
            fast.cost,
            expected.cost.filter(|&cost| board.allows(cost)),
            "{dialect:?}\n{input}"
        );
        if dialect.prints(&Piece::Distances) {
            let differs = (0..board.cells()).find(|&at| fast.cost_to(at) != expected.cost_to(at));
            assert_eq!(differs, None, "{dialect:?}\n{input}");
        }
        if let Some(cost) = fast.cost.filter(|_| dialect.prints_route()) {
            assert_eq!(cost_of(&fast.route, board), cost, "{dialect:?}\n{input}");
            assert!(
                !board.has_unit_costs() || fast.route == expected.route,
                "{dialect:?}\n{input}"
            );
        }
    });
    assert_eq!(status, 0, "{messages}");
}

/// `None` if the options contradict each other.
fn maze(options: &str) -> Option<Maze> {
    let line = format!("--layout 'R C limit chars' --wall 1 --floor others --start 5 {options}");
    cli::parse::<Options>(&shlex::split(&line).unwrap()).unwrap().check().ok()
}

#[test]
fn any_moves_and_costs_agree_with_the_plain_search() {
    let mut rng = Rng::with_seed(1);
    let mut plans = BTreeSet::new();
    for (moves, costs, question) in iproduct!(["4"].iter().chain(&MOVES), COSTS, QUESTIONS) {
        let flag = if rng.bool() { "--count-start" } else { "" };
        let Some(maze) = maze(&format!("--moves {moves} --cost {costs} {question} {flag}")) else {
            continue;
        };
        let case = |_| {
            let [rows, cols, ends] = [rng.usize(1..45), rng.usize(1..45), rng.usize(1..4)];
            draw(&mut rng, rows, cols, ends)
        };
        compare(&maze, &(0..8).map(case).join(""), |_| ());
        plans.insert(plan::source(&maze.dialect, true));
    }
    for method in ["General", "EqualSteps", "Levels", "Plain"] {
        assert!(plans.iter().any(|plan| plan.contains(&format!("::{method}>"))), "{method}");
    }
}

/// The aimed search finishes on the open boards. It gives up in the narrow corridors and in the
/// wide corridors, which `draw` makes too.
#[test]
fn the_aimed_search_and_the_searches_that_replace_it_agree_with_the_plain_search() {
    let mut rng = Rng::with_seed(2);
    let mut in_corridors = 0;
    for ties in ["up", "down", "left", "right"].iter().permutations(4) {
        for found in ["{cost}", "{dirs}"] {
            let ties = ties.iter().join(",");
            let maze = maze(&format!("--goal 6 --ties {ties} --found {found}")).unwrap();
            let case = |_| {
                let [rows, cols] = [rng.usize(100..250), rng.usize(100..250)];
                draw(&mut rng, rows, cols, 1)
            };
            compare(&maze, &(0..10).map(case).join(""), |board| {
                in_corridors += usize::from(corridors::suit(&board.floor));
            });
        }
    }
    assert!((100..380).contains(&in_corridors), "{in_corridors} of 480 boards are corridors");
}
