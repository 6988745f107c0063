//! A user's program and its bundle behave the same, or `bundle` refuses the program and says why.

use crate::{folder_with, outcome, xtask};
use assert_cmd::Command;
use xtask::bundler::{Bundle, LUOGU_LIMIT};

/// The status and the standard output of the bundle of `main.rs` among `files`.
fn run(files: &[(&str, &str)], input: &str) -> (i32, String) {
    let bundle = Bundle::new(&folder_with(files).path().join("main.rs"), &[]).unwrap();
    // The source files have been deleted by now, so the bundle cannot depend on them.
    let (status, printed, _) =
        outcome(Command::new(bundle.compile(&["-Dwarnings"]).unwrap()).write_stdin(input));
    (status, printed)
}

const AWKWARD_PROGRAM: &str = r##"#![allow(unused_imports)]
extern crate gridcore;
use gridcore as core_of_grids;
mod helper;

struct Holder { gridcore: usize }

fn main() -> std::process::ExitCode {
    let gridcore = Holder { gridcore: 1 }; // gridcore::cube is only a comment
    let bundled = "/* gridcore::grid */ // mod helper;
        #[cfg(test)]";
    core_of_grids::cases::run(|input| {
        let size = ::gridcore::grid::Size::read(input, 100)?;
        Ok(format!("{} {} {bundled}", helper::cells(size) + gridcore.gridcore, helper::inner::TURNS))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
}
"##;

const AWKWARD_HELPER: &str = r#"//! Its last line is a comment.
use gridcore::{grid::{self, Size}, search::States};
pub mod inner;
pub fn cells(size: Size) -> usize {
    assert!(gridcore::grid::Direction::ALL.len() == 4);
    size.count() + crate::gridcore::cube::Face::Top as usize
}
// }"#;

#[test]
fn modules_crlf_and_look_alikes_survive() {
    let [main, helper, inner] = [AWKWARD_PROGRAM, AWKWARD_HELPER, "pub const TURNS: u8 = 24;"]
        .map(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let answer =
        run(&[("main.rs", &main), ("helper.rs", &helper), ("helper/inner.rs", &inner)], "2 3");
    assert_eq!(
        answer,
        (0, "7 24 /* gridcore::grid */ // mod helper;\n        #[cfg(test)]\n".into())
    );
}

#[test]
fn the_library_and_the_program_keep_their_names_apart() {
    let program = r#"#![deny(rust_2018_idioms)]
        #![forbid(unsafe_code, unused_results)]
        use gridcore::{self, cases, grid::Direction, input::Input};
        macro_rules! vec { ($text:literal) => { $text }; }
        macro_rules! write { () => { 5 }; }
        #[macro_export] macro_rules! assert { () => { 6 }; }
        #[cfg(feature = "local")] mod debug;

        trait Mine { fn peek(&mut self) -> u8 { 1 } fn next_line(&mut self) -> u8 { 2 } fn size(&mut self) -> u8 { 3 } }
        impl Mine for Input<'_> {}
        fn parse(_: &str) -> Direction { Direction::Up }

        fn main() -> std::process::ExitCode {
            cases::run(|input| {
                let line = input.word("a word", |word| Some(word.to_string()))?;
                let mine = [input.peek(), input.next_line(), input.size(), vec!(4), write!(), assert!()];
                Ok(format!("{mine:?} {:?} {}", parse(&line[1..]).opposite(), gridcore::grid::MAX_CELLS))
            })
        }"#;
    assert_eq!(
        run(&[("main.rs", program)], "ab"),
        (0, "[1, 2, 3, 4, 5, 6] Down 67108864\n".into())
    );
}

#[test]
fn includes_are_inlined_and_an_alias_reaches_every_module() {
    let program = r#"extern crate gridcore as gc;
        #[path = "parts/odd name.rs"] mod part;
        include!("parts/items.rs");
        fn main() { println!("{:?} {:?} {} {}", part::TEXT, std::include_bytes!("parts/text.txt"), 2 * include!("sum.in"), cells()); }"#;
    let files = [
        ("main.rs", program),
        (
            "parts/odd name.rs",
            "pub const TEXT: (&str, usize) = (include_str!(\"text.txt\"), gc::grid::KING.len());",
        ),
        (
            "parts/items.rs",
            "fn cells() -> usize { ::gc::grid::Size { rows: 2, cols: 3 }.cells() } // no line end",
        ),
        ("parts/text.txt", "\"\r\n"),
        ("sum.in", "1 + 2 // no line end"),
    ];
    assert_eq!(run(&files, ""), (0, "(\"\\\"\\r\\n\", 8) [34, 13, 10] 6 6\n".into()));
}

#[test]
fn answers_keep_their_place_among_prints_and_outlive_a_panic() {
    let program = r#"fn main() -> std::process::ExitCode {
        gridcore::cases::run(|input| {
            let number = input.number("a number", 0..=9)?;
            assert!(number > 0, "line {}", line!());
            print!("Case {}: ", input.case());
            Ok(number)
        })
    }"#;
    assert_eq!(run(&[("main.rs", program)], "7 8 0"), (101, "Case 1: 7\nCase 2: 8\n".into()));
}

#[test]
fn what_would_change_in_a_bundle_is_refused_with_its_file_and_line() {
    for (line, cause) in [
        ("pub const A: &str = env!(\"PATH\");", "env!"),
        ("pub const A: u32 = line!();", "line!"),
        ("pub const A: &str = file!();", "file!"),
        ("pub const A: &str = include_str!(concat!(\"main\", \".rs\"));", "include_str!"),
    ] {
        let folder = folder_with(&[
            ("main.rs", "use gridcore::grid; mod part; fn main() {}"),
            ("part.rs", &format!("\n\n{line}")),
        ]);
        for command in ["bundle main.rs", "stress die --against main.rs"] {
            let (status, _, message) = outcome(xtask(command).current_dir(&folder));
            assert!(
                status == 2 && message.contains("part.rs: line 3: ") && message.contains(cause),
                "{message}"
            );
        }
    }
}

fn bundled(program: &str) -> String {
    Bundle::new(&folder_with(&[("main.rs", program)]).path().join("main.rs"), &[]).unwrap().text
}

#[test]
fn variable_names_keep_no_library_code_and_a_bundle_is_left_as_it_is() {
    let once = bundled(
        "fn main() {
            let [search, flood, hashed, cube] = [gridcore::grid::Point::default(); 4];
            println!(\"{search:?} {flood:?} {hashed:?} {cube:?}\");
        }",
    );
    assert!(once.len() < 1000, "{once}");
    assert_eq!(bundled(&once), once);
}

#[test]
fn unused_imports_keep_almost_no_library_code() {
    let text = bundled(
        "use gridcore::search::{flood, hashed::*};
        use gridcore::{cube as dice, grid::KING, input};
        fn main() {}",
    );
    assert!(text.len() < 2000, "{text}");
}

#[test]
fn pictures_cost_a_bundle_nothing_unless_it_prints_them() {
    let program = |print: &str| {
        format!(
            r#"use gridcore::prelude::*;
            fn main() {{
                let map: Grid<char> = "S.".parse().unwrap();
                let steps = flood::distances(&map, &SIDES, map.find('S'), |_| true);
                let mut search = Search::new();
                let found = search.bfs(map.size(), map.find('S'), |_| true, |_, _| ());
                assert!(steps.cost_to(map.find_one('S')) == found.cost());
                {print}
            }}"#
        )
    };
    let silent = bundled(&program(""));
    assert!(!silent.contains("Display for") && !silent.contains("draw"), "{silent}");
    let print = r#"print!("{steps} {}", found.draw(map.size(), |at| at));"#;
    assert_eq!(run(&[("main.rs", &program(print))], ""), (0, " 0  1 *0  -".into()));

    let folder = folder_with(&[("main.rs", &program(&format!("#[cfg(judge)] {print}")))]);
    let bundle = Bundle::new(&folder.path().join("main.rs"), &[]).unwrap();
    Command::new(bundle.compile(&["--cfg=judge"]).unwrap()).assert().stdout(" 0  1 *0  -");
}

#[test]
fn code_that_the_compiler_does_not_reach_here_keeps_what_it_needs() {
    let program = r#"#![warn(unused)]
        use gridcore::grid::{Direction as Way, Point};
        use gridcore::search::States;

        fn never_called() -> usize { gridcore::grid::KNIGHT.len() }

        #[derive(Clone, Copy)]
        struct Two;
        impl States for Two {
            type State = usize;
            fn count(self) -> usize { 2 }
            fn number(self, state: usize) -> usize { state }
            fn state(self, number: usize) -> usize { number }
        }

        fn main() {
            print!("{}", Two.count() + Point::default().row);
            #[cfg(judge)]
            print!(" {:?} {}", Way::Up.turn_left(), gridcore::cube::Face::Top as usize + 1 > 0);
        }"#;
    let folder = folder_with(&[("main.rs", program)]);
    let bundle = Bundle::new(&folder.path().join("main.rs"), &[]).unwrap();
    assert!(!bundle.text.contains("mod maze"));
    for (flags, answer) in [(&[][..], "2"), (&["--cfg=judge"], "2 Left true")] {
        Command::new(bundle.compile(flags).unwrap()).assert().stdout(answer);
    }
}

#[test]
fn code_behind_a_cfg_keeps_what_it_reaches_through_a_glob() {
    let program = r#"use gridcore::{grid::*, search::*};
        fn main() {
            let size = Size { rows: 2, cols: 3 };
            print!("{}", size.cells());
            #[cfg(judge)]
            print!(" {} {MAX_CELLS}", (size, 2usize).count());
        }"#;
    let folder = folder_with(&[("main.rs", program)]);
    let bundle = Bundle::new(&folder.path().join("main.rs"), &[]).unwrap();
    Command::new(bundle.compile(&["--cfg=judge"]).unwrap()).assert().stdout("6 12 67108864");
}

#[test]
fn a_name_in_a_format_string_is_not_shortened() {
    let main = r#"use gridcore::grid::*; fn main() { print!("{MAX_CELLS}") }"#;
    // The comment makes the bundle so large that the library gets short names.
    let folder = folder_with(&[("main.rs", &format!("{main}\n//{}", "x".repeat(LUOGU_LIMIT)))]);
    let bundle = Bundle::new(&folder.path().join("main.rs"), &[]).unwrap();
    Command::new(bundle.compile(&[]).unwrap()).assert().stdout("67108864");
}
