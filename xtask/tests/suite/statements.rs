//! What is assumed of a statement: the flags that say it, and what happens past the defaults.

use crate::stress::STUDENT;
use crate::{expect, folder_with, generator, outcome, problem, read, words, xtask};
use fastrand::Rng;
use itertools::Itertools;
use xtask::problems::boards::{Ends, TestBoard};

/// The edge cases and some random boards, up to the largest.
fn boards(flags: &str, options: &str) -> (Vec<TestBoard>, String) {
    let generator = generator(problem("maze"), flags, &words(options));
    let mut rng = Rng::with_seed(1);
    let mut boards = generator.edge_cases().into_iter().map(|it| it.board).collect_vec();
    for &shape in generator.shapes() {
        boards.extend(generator.draw(&mut rng, generator.sizes().largest(), shape, Ends::Far));
    }
    boards.extend((0..100).filter_map(|_| generator.small_board(&mut rng, 5)));
    let text = generator.write(&boards);
    (boards, text)
}

#[test]
fn maze_symbols_occur_as_often_as_they_are_counted() {
    let (boards, _) = boards("--max-side 40 --floor .,R,a --count R=1,a=0..1,S=2", "--wall '#'");
    let counts = |symbol: u8| {
        let count = |board: &TestBoard| {
            board.cells.iter().filter(|&&cell| cell == i64::from(symbol)).count()
        };
        boards.iter().map(count).sorted().dedup().collect_vec()
    };
    assert!(boards.len() > 80);
    assert_eq!([counts(b'R'), counts(b'a'), counts(b'S')], [vec![1], vec![0, 1], vec![2]]);
}

#[test]
fn maze_oil_deposits_keep_to_their_hundred_cells() {
    let (_, text) = boards("", "--preset uva-572");
    let largest =
        problem("maze").with_options(&words("--preset uva-572 --found {largest}")).unwrap();
    let areas = largest.answers(text.as_bytes()).unwrap();
    assert_eq!(areas.lines().map(|area| area.parse::<u32>().unwrap()).max(), Some(100));
}

#[test]
fn maze_sets_contain_late_fire_and_heavy_files() {
    let folder = folder_with(&[]);
    let listing =
        expect(&folder, "generate maze --tests . --max-side 21 -- --preset uva-11624", 0, &[]);
    let answers = |name: &str| {
        let line = listing.lines().find(|line| line.ends_with(name)).unwrap();
        read(folder.path().join(format!("{}.out", &line[..2])))
    };
    assert_eq!(answers("very late, in the same step"), "IMPOSSIBLE\n");
    // The corridor has 199 cells. The last at its side before the middle is 98 steps in; then come
    // the gap and the step off the board.
    assert_eq!(answers("very late, one step too late"), "100\n");
    assert_eq!(answers("several cases at full size").lines().count(), 20);
    assert_eq!(answers("very many tiny cases").lines().count(), 1000);

    let one_case =
        expect(&folder, "generate maze --tests one -- --preset kattis-slikar", 0, &["very late"]);
    assert!(!one_case.contains("cases"), "{one_case}");
}

#[test]
fn maze_is_tried_past_each_default_that_was_left() {
    let stress = |flags: &str, bug: &str| {
        let folder = folder_with(&[]);
        let mut command = xtask(&format!("stress maze --save . --seconds 0.1 {flags} --against"));
        command.arg(&*STUDENT).args(words("-- --wall '#' --start S --goal E")).current_dir(&folder);
        let (status, report, _) = outcome(command.env("PROBLEM", "maze").env("BUG", bug));
        assert_eq!(status, 0, "{report}");
        (report, folder)
    };
    let (report, folder) = stress("--max-side 10", "one-case");
    for line in ["--per-file many: fails", "--route maybe: passes", "--several-starts: passes"] {
        assert!(report.contains(line), "{report}");
    }
    assert!(!report.contains("--max-side"), "{report}");
    assert_eq!(read(folder.path().join("per-file.out")).lines().count(), 2);

    let (report, _) = stress("--per-file one --route always --several-starts=no", "small-array");
    assert!(
        report.contains("--max-side 1000: fails from about") && !report.contains(": passes"),
        "{report}"
    );
}

#[test]
fn a_flag_on_the_wrong_side_is_told_where_it_belongs() {
    let folder = folder_with(&[]);
    expect(
        &folder,
        "stress maze --against a --wall 1",
        2,
        &["--wall is an option of maze", "after a --"],
    );
    expect(
        &folder,
        "generate maze -- --wall 1 --max-side=5",
        2,
        &["--max-side is a flag of generate", "before the --"],
    );
    expect(&folder, "generate maze --wal 1", 2, &["unexpected argument"]);
}

#[test]
fn maze_boards_hold_the_symbols_that_the_options_describe() {
    for (line, symbols) in [
        ("-- --goal G", "#.GS"),
        ("-- --start A", "#.AE"),
        ("--corners -- --goal G", "#.G"),
        ("--floor .,x", "#.ESx"),
        ("-- --floor .,x", "#.ESx"),
        ("--floor 🐮", "#ES🐮"),
        ("--count K=1", "#.EKS"),
        ("--values=-1..2 -- --layout 'R C ints' --wall=-1 --cost value", "-012"),
    ] {
        let (status, text, message) =
            outcome(&mut xtask(&format!("generate maze --size 9x9 --cases 30 {line}")));
        assert_eq!(status, 0, "{line}: {message}");
        let cells = text.replace("9 9", "").replace([' ', '\n'], "");
        assert_eq!(cells.chars().sorted().dedup().join(""), symbols, "{line}");
        assert!(!symbols.contains('S') || cells.matches('S').count() == 30, "{line}");
    }
}

#[test]
fn maze_answers_no_board_with_a_symbol_of_unknown_meaning() {
    let folder = folder_with(&[]);
    let generate = "generate maze --tests t --max-side 5 --count K=1";
    expect(&folder, generate, 2, &["found \"K\"", "--floor", "--reference"]);
    expect(&folder, &format!("{generate} --floor .,K"), 0, &[]);
}

#[test]
fn maze_assumes_the_same_when_an_option_repeats_its_default() {
    let assumed = |options| generator(problem("maze"), "", &words(options)).describe();
    assert_eq!(assumed("--wall '#' --moves 4"), assumed(""));
    assert!(assumed("").contains("1000x1000") && assumed("--wall X").contains("10x10"));
}
