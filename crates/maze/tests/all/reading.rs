//! The readers of grids and chess squares: what they accept, and where they place a mistake.

use fastrand::Rng;
use gridcore::tools::cli::{self, Options as _};
use itertools::Itertools;
use maze::tools::Options;
use std::io::Read;

/// The answers, and then the messages.
fn run(options: &str, input: impl Read) -> String {
    let maze = cli::parse::<Options>(&shlex::split(options).unwrap()).unwrap().check().unwrap();
    let (_, answers, messages) = cli::capture(&maze, input, |_| ());
    answers + &messages
}

const ISLANDS: &str = "--layout json --wall 0 --floor 1 --found {areas}";

#[test]
fn an_array_may_be_written_in_many_ways() {
    for array in [
        "[[1,0,1],[1,0,0]]",
        "grid = [\r\n  [\"1\",\"0\",\"1\"],\r\n  [\"1\",\"0\",\"0\"]\r\n]",
        "my_map2=[['1', '0', '1'], [1, 0, '0']]",
        "[\"101\", '100']",
        "[[+1, -0, 01,], \"\\u003100\",]",
    ] {
        assert_eq!(run(ISLANDS, format!("{array}\n{array}").as_bytes()), "1 2\n1 2\n", "{array}");
    }
    let numbers = "--layout json --wall=-1,10 --floor '0,:,\"' --found {areas}";
    assert_eq!(run(numbers, &br#"[[0, -1, ":", "\"", 10, 0]]"#[..]), "1 1 2\n");
}

#[test]
fn a_bad_array_is_placed() {
    for (array, column, complaint) in [
        ("[[1,0],[1]]", 10, "cell 2 of 2 in row 2, found \"]\""),
        ("[[1],[1,0]]", 9, "row 2 to end after cell 1, found \"0\""),
        ("['10','1']", 9, "cell 2 of 2 in row 2, found \"'\""),
        (
            "[[1,0],[1,",
            11,
            "a cell, as a whole number or a one-character string, found the end of the input",
        ),
        ("[[1,0]", 7, "\",\" or \"]\", found the end of the input"),
        ("[]", 2, "row 1 as an array or a string, found \"]\""),
        ("[[]]", 3, "a cell, as a whole number or a one-character string, found \"]\""),
        ("['']", 3, "a character in the string, found \"'\""),
        ("[1,0]", 2, "row 1 as an array or a string, found \"1\""),
        ("[[\"10\"]]", 5, "\" after a cell's one character, found \"0\""),
        ("[[1.5]]", 3, "a cell value, found \"1.5\""),
        ("[[1 0]]", 5, "\",\" or \"]\", found \"0\""),
        ("grid [[1]]", 6, "\"=\" after the array's name, found \"[\""),
        ("2 2", 1, "\"[\" to open the grid, found \"2\""),
    ] {
        assert_eq!(
            run(ISLANDS, array.as_bytes()),
            format!("maze: line 1, column {column} (case 1): expected {complaint}\n")
        );
    }
}

#[test]
fn endless_brackets_fail_at_the_third() {
    assert!(run(ISLANDS, std::io::repeat(b'['))
        .starts_with("maze: line 1, column 3 (case 1): expected a cell"));
}

#[test]
fn squares_count_from_one_whatever_the_base() {
    let options = "--layout 'from to R C' --base 0 --found '{from}-{to} {path}'";
    assert_eq!(run(options, &b"B1 b02 2 3"[..]), "B1-b02 (0, 1)\n(1, 1)\n");
    for (input, complaint) in [
        ("a1 d1 2 3", "4 (case 1): expected the goal square from a1 to c2, found \"d1\""),
        ("a0 a1 2 3", "1 (case 1): expected the start square from a1 to c2, found \"a0\""),
        ("a+1 a1 2 3", "1 (case 1): expected the start square, such as e2, found \"a+1\""),
        ("é1 a1 2 3", "1 (case 1): expected the start square, such as e2, found \"é1\""),
    ] {
        assert_eq!(run(options, input.as_bytes()), format!("maze: line 1, column {complaint}\n"));
    }
}

#[test]
fn commas_separate_numbers_only_where_no_size_is_given() {
    assert_eq!(run("--layout ints --cost value", &b"1,20, 3,\n4 ,5,6\n\n7"[..]), "15\n0\n");
    assert!(run("--layout ints --cost value", &b",,\n"[..]).contains("expected a cell value"));
    assert!(run("--layout 'R C ints' --cost value", &b"1 2 1,2"[..]).contains("found \"1,2\""));
}

#[test]
fn options_that_have_no_meaning_together_are_refused() {
    let too_many_moves = format!("--moves {}", vec!["1x2"; 1001].join(","));
    for (options, reason) in [
        ("--goal edge --layout 'L R C chars'", "when --layout has layers"),
        ("--goal edge --layout 'R C gr gc chars'", "cannot be used with the fields gr and gc"),
        ("--fire F --cost x=2", "every step must cost 1"),
        ("--fire F --moves 4=2", "every step must cost 1"),
        ("--fire F --moves jump", "--fire cannot be used with --moves jump"),
        ("--fire F --goal all", "--goal all"),
        ("--fire x --start x", "both name"),
        ("--floor x --wall x", "both name"),
        ("--fire F --layout 'R C'", "no grid field"),
        ("--found {regions} --goal E", "--goal cannot be used"),
        ("--found {reached} --not-found no", "always the answer"),
        ("--found '{largest} {cost}'", "the search has no goal"),
        ("--not-found {reached}", "put them in --found"),
        ("--found {areas} --moves jump", "one way"),
        ("--layout 'R C json'", "json gives the size"),
        ("--layout 'N=8 from sr sc'", "give the same cell"),
        ("--layout 'N=8 from' --found {to}", "does not have that field"),
        (&too_many_moves, "at most 1000 items"),
    ] {
        let refusal = cli::parse::<Options>(&shlex::split(options).unwrap()).unwrap().check().err();
        assert!(
            refusal.as_ref().is_some_and(|refusal| refusal.contains(reason)),
            "{options}: {refusal:?}"
        );
    }
}

#[test]
fn a_start_or_a_goal_that_is_no_usable_number_costs_one_and_jumps_by_one() {
    for (options, input, cost) in [
        ("'R C ints' --start=-2 --goal=-7 --cost value", "1 3  -2 5 -7", 6),
        ("'R C ints' --start=-2 --goal=-7 --cost value+1 --count-start", "1 3  -2 5 -7", 8),
        ("json --start=-2 --goal 2147483647 --cost value", "[[-2, 5, 2147483647]]", 6),
        ("'R C ints' --start=-2 --goal=-7 --moves jump", "1 4  -2 2 9 -7", 2),
    ] {
        assert_eq!(run(&format!("--layout {options}"), input.as_bytes()), format!("{cost}\n"));
    }
    let refusal = run("--layout 'R C ints' --goal=-7 --cost value", &b"1 3  1 -6 -7"[..]);
    assert!(refusal.contains("expected a cost or a jump length from 0"), "{refusal}");
}

/// Hands out a byte at a time, so that no cell can be read in bulk.
struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, room: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut room[..1])
    }
}

/// Each way to write a grid: its layout, and the text round the grid, a row, a cell and a gap.
const STYLES: [(&str, [&str; 4]); 12] = [
    ("R C chars", ["2 300\n_", "_\n", "_", ""]),
    ("lines", ["_\n", "_\r\n", "_", ""]),
    ("R C ints", ["2 300\n_", "_\n", "_", " "]),
    ("R C ints", ["2 300\n_", "_ \r\n", "_", "  "]),
    ("ints", ["_\n", "_\n", "_", " "]),
    ("ints", ["_\n", "_,\n", "_", ","]),
    ("ints", ["_\n", "_\n", "_", ", "]),
    ("json", ["[_]", "[_],", "_", ","]),
    ("json", ["[_]", "[_, ],", "_", ", "]),
    ("json", ["[_]", "[_],", "\"_\"", ","]),
    ("json", ["[_]", "[_,],", "'_'", ", "]),
    ("json", ["[_]", "\"_\",", "_", ""]),
];

#[test]
fn reading_in_bulk_gives_the_same_answers_and_messages() {
    let mut rng = Rng::with_seed(1);
    let mut answered = 0;
    for (layout, [grid, row, cell, gap]) in STYLES.iter().cycle().take(1200) {
        let mut symbols = vec!["1", "2", "1", "0", "7", "3"];
        if !gap.is_empty() && *cell == "_" {
            symbols.extend(["-1", "12", "99", "07", "-0", "100", "+2"]);
        }
        symbols.truncate(rng.usize(1..=symbols.len()));
        let mut draw_row = |_| {
            let cells = (0..300).map(|_| cell.replace('_', rng.choice(&symbols).unwrap()));
            row.replace('_', &{ cells }.join(gap))
        };
        let mut text =
            grid.replace('_', &(0..2).map(&mut draw_row).join("")).repeat(2).into_bytes();
        if rng.bool() {
            let at = rng.usize(8..text.len());
            text[at] = *rng.choice(b" ,-:0x\\\"']\n\0\x81\xb0").unwrap();
        }
        let walls = if layout.contains("ints") || *layout == "json" { "-1,0" } else { "0" };
        let rules = ["", "--cost value", "--cost 2=1000", "--moves jump,4", "--start 3"];
        let options = format!(
            "--layout '{layout}' --wall={walls} --floor others {} \
             --found {{distances}} --not-found {{distances}}",
            rng.choice(rules).unwrap()
        );
        let in_bulk = run(&options, &text[..]);
        assert_eq!(in_bulk, run(&options, Drip(&text)), "{options}\n{}", text.escape_ascii());
        answered += usize::from(!in_bulk.contains("expected"));
    }
    assert!((600..1100).contains(&answered), "{answered}");
}

#[test]
fn a_second_symbol_without_a_role_is_bad_input() {
    const DRAWN: &str = "--layout lines --start A --goal B";
    for (options, input, place, first, second) in [
        (DRAWN, "XXXXX\nXAXBX\nX X X", "3, column 2", "\"X\"", "a space"),
        (DRAWN, "XXXXX\nXAXBX\nX.X.X", "3, column 2", "\"X\"", "\".\""),
        (DRAWN, "  AXB", "1, column 4", "\" \"", "\"X\""),
        (DRAWN, "AXB\nX", "2, column 2", "\"X\"", "a short line, which is filled with spaces"),
        ("--wall 1", "1 2 00\n1 2 0o", "2, column 6", "\"0\"", "\"o\""),
        ("--layout 'R C ints' --wall 1", "1 3 0 2 0", "1, column 7", "0", "\"2\""),
        ("--layout json --wall 1", "[[0,0,20]]", "1, column 7", "0", "\"20\""),
        ("--moves jump", "1 3 .1墙", "1, column 7", "\".\"", "\"墙\""),
    ] {
        let said = run(options, input.as_bytes());
        let [place, first, second] = [
            format!("line {place} ("),
            format!("expected {first} or "),
            format!("found {second}\n"),
        ];
        for part in [&place, &first, &second, "--wall", "--floor"] {
            assert!(said.contains(part), "{input}: no {part} in {said}");
        }
    }
}

#[test]
fn the_floor_is_one_symbol_or_a_list_or_all_others() {
    for (options, input, answer) in [
        ("--layout lines --start A --goal B --wall X", "XXXXX\nXAXBX\nX X X\nXXXXX", "-1\n"),
        ("--layout lines --start A --goal B", "A**\n**B", "3\n"),
        ("--layout lines --floor x", "S. xE", "4\n"),
        ("--floor others", "1 5 S.xyE", "4\n"),
        ("--layout 'R C ints' --wall 1 --floor others", "1 3 0 2 700", "2\n"),
    ] {
        assert_eq!(run(options, input.as_bytes()), answer, "{options}");
    }
    let after_a_list = run("--wall 1 --floor x", &b"1 2 xy"[..]);
    assert!(after_a_list.ends_with("--goal or --cost, found \"y\"\n"), "{after_a_list}");
}

#[test]
fn a_presets_switch_can_be_turned_off() {
    for (options, input, answer) in [
        ("--preset boj-2178", "1 2 11", "2\n"),
        ("--preset boj-2178 --count-start=no", "1 2 11", "1\n"),
        ("--preset leetcode-1091", "[[1,0]]", "-1\n"),
        ("--preset leetcode-1091 --open-start=no", "[[1,0]]", "2\n"),
    ] {
        assert_eq!(run(options, input.as_bytes()), answer, "{options}");
    }
}
