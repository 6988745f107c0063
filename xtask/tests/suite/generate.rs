//! The generators keep to the statements, and write what the reader reads.

use crate::{expect, folder_with, for_each_problem, generator, outcome, problem, words, xtask};
use fastrand::Rng;
use gridcore::maze::dialect::{Rule, Slot};
use gridcore::tools::cli;
use itertools::Itertools;
use maze::tools::presets::PRESETS;
use xtask::problems::boards::{pick, Ends, TestBoard};
use xtask::problems::wrong_solver::WrongSolver;
use xtask::problems::{Checked, ProblemKind};

const LAYOUTS: [&str; 9] = [
    r#"--layout 'from json limit to' --wall '-1,",12' --cost x=3"#,
    "--fire F,f --fireproof E,w --moves 8",
    "",
    "--layout 'T: _ sr sc N gr gc limit ints' --wall=-3,7 --cost 2=5 --base 0",
    "--layout 'L C R lines' --wall '+,|' --cost x=0",
    "--layout lines",
    "--layout 'ints gr gc' --cost value+1",
    "--layout 'R=3 C gr=2 gc chars' --start '@,$'",
    "--layout 'R C chars' --moves jump --wall 0",
];

fn draw_file(options: &[String], rng: &mut Rng) -> (Vec<TestBoard>, String) {
    let generator = generator(problem("maze"), "", options);
    let mut draw = |_| {
        let extent = generator.sizes().random(rng, 6);
        let shape = pick(rng, generator.shapes());
        generator.draw(rng, extent, shape, Ends::Anywhere)
    };
    let boards = (0..60).filter_map(&mut draw).collect_vec();
    assert!(boards.len() > 30, "{options:?}");
    let text = generator.write(&boards);
    (boards, text)
}

#[test]
fn maze_reads_what_was_written() {
    let mut rng = Rng::with_seed(1);
    for line in PRESETS
        .iter()
        .map(|preset| format!("--preset {}", preset.name))
        .chain(LAYOUTS.map(String::from))
    {
        let (boards, text) = draw_file(&words(&line), &mut rng);
        let maze = Checked::<maze::tools::Options>::new(&words(&line)).unwrap().problem;
        let dialect = &maze.dialect;
        let mut boards = boards.iter();
        let (status, _, messages) = cli::capture(&maze, text.as_bytes(), |case| {
            let board = boards.next().unwrap();
            assert_eq!(
                (case.layer, case.floor.size().cells()),
                (board.layer(), board.cells.len()),
                "{line}"
            );
            assert_eq!(case.limit, board.numbers.first().map(|&limit| limit.into()), "{line}");
            assert_eq!(case.limit.is_some(), dialect.layout.has(Slot::Limit));
            let marked = |symbols: &[i128]| {
                board.cells.iter().positions(|&cell| symbols.contains(&cell.into())).collect_vec()
            };
            assert!(case.fires.iter().eq(marked(&dialect.fires)), "{line}");
            for (marks, end, point) in [
                (&case.starts, &dialect.start, board.ends[0]),
                (&case.goals, &dialect.goal, board.ends[1]),
            ] {
                let marked = marked(&end.symbols);
                match end.rule {
                    Rule::Coordinates => assert_eq!(marks.only(), Some(board.layer().index(point))),
                    Rule::Unwanted => assert!(marks.is_empty()),
                    _ => assert!(marked.is_empty() || marks.iter().eq(marked), "{line}"),
                }
            }
            for (cell, &symbol) in board.cells.iter().enumerate() {
                assert_eq!(case.is_open(cell), !dialect.walls.contains(&symbol.into()), "{line}");
                let value = symbol as u32 % 48;
                let listed = dialect
                    .costs
                    .iter()
                    .find(|entry| entry.0 == symbol.into())
                    .map(|entry| entry.1);
                assert_eq!(
                    case.costs.get(cell),
                    listed.or(dialect.value_plus.map(|plus| value + plus)).unwrap_or(1),
                    "{line}"
                );
            }
        });
        assert_eq!((status, &*messages, boards.len()), (0, "", 0), "{line}");
    }
}

#[test]
fn maze_presets_keep_their_guarantees() {
    let mut rng = Rng::with_seed(2);
    let mut file = |preset| {
        let options = words(&format!("--preset {preset}"));
        let (boards, text) = draw_file(&options, &mut rng);
        let answers =
            problem("maze").with_options(&options).unwrap().answers(text.as_bytes()).unwrap();
        (boards, text, answers)
    };
    for preset in
        ["acwing-844", "atcoder-abc007c", "boj-2178", "openjudge-2753", "poj-1915", "poj-3984"]
    {
        let (_, text, answers) = file(preset);
        assert!(!answers.contains("-1") && !text.contains(['S', 'E']), "{preset}");
    }
    let (boards, text, _) = file("atcoder-abc007c");
    assert!(boards.iter().all(|board| board.ends[0] != board.ends[1]));
    assert!(text
        .lines()
        .filter(|line| line.contains('.'))
        .all(|row| row.starts_with('#') && row.ends_with('#')));
    assert!(file("poj-2251").1.ends_with("\n\n0 0 0\n"));
    assert!(file("hdu-1242").2.contains("Poor ANGEL"));

    // With only one shortest route, the order of ties makes no difference.
    let (_, text, answers) = file("poj-3984");
    let reversed = problem("maze")
        .with_options(&words("--preset poj-3984 --ties right,left,down,up"))
        .unwrap();
    assert_eq!(reversed.answers(text.as_bytes()).unwrap(), answers);
}

/// The answer to the first edge case of that name, if there is one.
fn edge_case(flags: &str, preset: &str, name: &str) -> Option<String> {
    let options = words(&format!("--preset {preset}"));
    let generator = generator(problem("maze"), flags, &options);
    let edge_case = generator.edge_cases().into_iter().find(|edge_case| edge_case.name == name)?;
    let answer = problem("maze")
        .with_options(&options)
        .unwrap()
        .answers(generator.write(&[edge_case.board]).as_bytes());
    Some(answer.unwrap().trim_end().into())
}

#[test]
fn maze_edge_cases_are_what_they_are_called() {
    for (preset, name, answer) in [
        // 199 cells of 9.
        ("uva-929", "the costliest cells at full size", "1791"),
        ("uva-929", "the cheapest cells", "0"),
        // 50 rows of 99 steps, 49 turns of 2, and one step down.
        ("boj-7576", "the longest route at full size", "5049"),
        ("boj-7576", "every cell is a start", "0"),
        ("boj-7576", "no start", "-1"),
        ("hdu-1253", "a start on a wall", "9"),
        ("hdu-1253", "a cost just above the limit", "-1"),
        ("hdu-1242", "a detour around costly cells", "10"),
        ("uva-11624", "a start on the edge", "1"),
        ("uva-11624", "no fire", "4"),
        ("uva-11624", "fire that arrives in the same step", "IMPOSSIBLE"),
        ("uva-11624", "fire that arrives one step late", "4"),
        ("cses-1192", "no region", "0"),
        ("cses-1192", "cells that touch only at a corner", "13"),
        ("poj-2386", "cells that touch only at a corner", "1"),
        ("poj-1979", "one region that fills the board at full size", "10000"),
    ] {
        assert_eq!(
            edge_case("--max-side 100", preset, name).as_deref(),
            Some(answer),
            "{preset}: {name}"
        );
    }
    assert_eq!(edge_case("--max-side 9 --walled-start=no", "hdu-1253", "a start on a wall"), None);
}

fn the_same_seed_gives_the_same_bytes(problem: ProblemKind) {
    let input =
        |seed| outcome(&mut xtask(&format!("generate {} --cases 9 --seed {seed}", problem.name)));
    let first = input(7);
    assert_eq!(first.0, 0, "{}", first.2);
    assert_eq!(input(7), first);
    assert_ne!(input(8), first);
}
for_each_problem!(the_same_seed_gives_the_same_bytes);

#[test]
fn maze_sets_are_the_same_for_the_same_seed() {
    // The command refuses to overwrite a file of a set with different bytes.
    let folder = folder_with(&[]);
    let line = |seed| format!("generate maze --tests . --max-side 12 --seed {seed} -- --fire F,f");
    assert_eq!(expect(&folder, &line(7), 0, &[]), expect(&folder, &line(7), 0, &[]));
    expect(&folder, &line(8), 2, &["would be overwritten"]);
}

#[test]
fn impossible_requests_are_refused() {
    for (line, reason) in [
        ("teemo --shape perfect", "the shapes of this problem are random, ties"),
        ("maze --size 1x1", "found no board"),
        ("maze --size 3x4 -- --preset poj-3984", "--size does not fit"),
        ("die --max-side 5", "has only one statement"),
        ("maze --floor x -- --wall x", "both name"),
        ("maze --values=-1..6 -- --cost value", "a negative number needs an ints grid"),
        ("maze --values=-1..6 -- --layout ints --cost value", "-1 cannot be a cost"),
    ] {
        let (status, _, message) = outcome(&mut xtask(&format!("generate {line}")));
        assert!(status == 2 && message.contains(reason), "{line}: {message}");
    }
}

#[test]
fn every_move_is_needed_by_a_small_edge_case() {
    let presets = PRESETS.iter().map(|preset| ("maze", format!("--preset {}", preset.name)));
    for (name, options) in presets.chain(["teemo", "die"].map(|name| (name, String::new()))) {
        let statement = problem(name).with_options(&words(&options)).unwrap();
        let generator = generator(problem(name), "", &words(&options));
        let edge_cases = generator.edge_cases().into_iter().filter(|it| it.is_small());
        let boards: Vec<_> = edge_cases.map(|edge_case| edge_case.board).collect();
        let answers = |moves: Vec<_>| -> Vec<_> {
            let solver = WrongSolver { moves: Some(moves), ..WrongSolver::default() };
            let input = |board| generator.write(std::slice::from_ref(board));
            boards.iter().map(|board| statement.guess(&solver, board, &input(board))).collect()
        };
        let right = answers(statement.moves());
        for lost in statement.moves() {
            let others = statement.moves().into_iter().filter(|way| *way != lost).collect();
            assert!(answers(others) != right, "{name} {options} passes without {:?}", lost.by);
        }
    }
}
