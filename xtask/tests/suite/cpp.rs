//! The C++ solutions are short, and a second implementation that agrees with the first.
//!
//! The tests that need a C++ compiler are ignored, and `.ci/run` runs them.

use crate::precompiled::PrecompiledHeaders;
use crate::{folder_with, generator, outcome, problem, read, words, xtask};
use fastrand::Rng;
use itertools::Itertools;
use maze::tools::presets::PRESETS;
use std::process::Command;
use xtask::problems::boards::pick;
use xtask::problems::cpp;
use xtask::solutions::checker::Checker;

const MOST_LINES: usize = 150;

/// Options that maze accepts, and that a generator can draw boards for.
fn random_options(rng: &mut Rng) -> Vec<String> {
    loop {
        let grid = pick(rng, &["chars", "chars", "chars", "ints", "ints", "lines", "lines", ""]);
        let size = pick(rng, &["R C", "R C", "C R", "N", "R=3 C", "L R C", "N=4", "", ""]);
        let [before, after] = [(); 2].map(|()| {
            pick(
                rng,
                &[
                    "",
                    "",
                    "",
                    "",
                    "sr sc",
                    "gc gr",
                    "sr sc gr gc",
                    "limit",
                    "_",
                    "from to",
                    "sr=1 sc=1",
                ],
            )
        });
        let layout = format!("{} {size} {before} {grid} {after}", pick(rng, &["", "", "T:"]));
        let symbols = match grid {
            "ints" => ["1", "-3,5000000000", "7", "8", "9", "6", "2"],
            _ if rng.u8(..5) == 0 => ["墙", "🧱,#", "é", "终", "火", "水", "x"],
            _ => ["#", "',\\", "%", "?", "\"", "/", "x"],
        };
        let [wall, walls, start, goal, fire, fireproof, costly] = symbols;
        let choices: [(&str, &[&str]); 12] = [
            ("--wall", &[wall, wall, walls]),
            ("--start", &[start, "", ""]),
            ("--goal", &[goal, "edge", "all", "", "", ""]),
            ("--fire", &[fire, "", ""]),
            ("--fireproof", &[fireproof, "", "", ""]),
            (
                "--cost",
                &[
                    &format!("{costly}=0"),
                    &format!("{costly}=1000000000"),
                    "value",
                    "value+1",
                    "",
                    "",
                    "",
                    "",
                ],
            ),
            (
                "--moves",
                &[
                    "8",
                    "knight",
                    "jump",
                    "0x1=2,1x1=3",
                    "4,0x2=0",
                    "jump=5,1x1",
                    "",
                    "",
                    "",
                    "",
                    "",
                ],
            ),
            ("--base", &["0", ""]),
            ("--ties", &["right,down,left,up", ""]),
            ("--not-found", &["100% \"no\"??/ \\ {{é}}", "{distances}", "", "", ""]),
            (
                "--found",
                &[
                    "",
                    "{case}: {cost}%d",
                    "{dirs}.",
                    "{cost}\\n{path}",
                    "{distances}",
                    "{from}{to}",
                    "{regions} {largest} {areas:??-}",
                    "{reached}",
                    "{reached} {areas} {distances}",
                ],
            ),
            ("--floor", &["", "", "", if grid == "ints" { "0" } else { "." }]),
        ];
        let given = choices
            .iter()
            .map(|(option, values)| (option, pick(rng, values)))
            .filter(|(_, value)| !value.is_empty());
        let mut options = given.map(|(option, value)| format!("{option}={value}")).collect_vec();
        options.retain(|option| !grid.is_empty() || !option.starts_with("--wall"));
        options.push(format!("--layout={layout}"));
        options.extend(
            ["--count-start", "--open-start"].into_iter().filter(|_| rng.bool()).map(String::from),
        );
        let statement = problem("maze").with_options(&options);
        if statement.and_then(|it| it.generator(&Default::default())).is_ok() {
            return options;
        }
    }
}

#[test]
fn maze_is_written_short_for_any_options_but_json() {
    for preset in PRESETS {
        match cpp::write(problem("maze"), &words(&format!("--preset {}", preset.name))) {
            Ok(source) => assert!(source.lines().count() <= 100, "{}", preset.name),
            Err(error) => {
                assert!(preset.options.contains("json") && error.to_string().contains("json"))
            }
        }
    }
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let options = random_options(&mut rng);
        let source = cpp::write(problem("maze"), &options).unwrap();
        assert!(source.is_ascii() && !source.contains("??"), "{options:?}");
        assert!(
            source.lines().count() <= MOST_LINES,
            "{options:?}: {} lines",
            source.lines().count()
        );
    }
}

#[test]
fn teemo_is_written_in_cpp_for_a_name_that_says_so() {
    let folder = folder_with(&[]);
    xtask("bundle teemo -o a.cpp -- --ties down,up,left,right")
        .current_dir(&folder)
        .assert()
        .success();
    assert!(read(folder.path().join("a.cpp")).contains("{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}"));
}

fn agrees_with_our_program(seed: u64, standard: &str) {
    let flags = format!("-std={standard} -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS");
    let headers = PrecompiledHeaders::new(&flags);
    let mut rng = Rng::with_seed(seed);
    for round in 0..100 {
        let options = random_options(&mut rng);
        let folder = folder_with(&[("a.cpp", &cpp::write(problem("maze"), &options).unwrap())]);
        let mut compiler = Command::new("c++");
        // The precompiled headers would hide a missing `#include`, so some builds do without them.
        compiler.args(if round % 4 == 0 { words(&flags) } else { headers.flags.clone() });
        compiler.args(["a.cpp", "-o", "a"]);
        assert!(compiler.current_dir(&folder).status().unwrap().success(), "{options:?}");

        let flags = "--route maybe --per-file many --several-starts --walled-goal --walled-start --max-side 7";
        let generator = generator(problem("maze"), flags, &options);
        let mut boards =
            generator.edge_cases().into_iter().map(|edge_case| edge_case.board).collect_vec();
        boards.extend((0..60).filter_map(|_| generator.small_board(&mut rng, 5)));
        let input = generator.write(&boards);
        let statement = problem("maze").with_options(&options).unwrap();
        let expected = statement.answers(input.as_bytes()).unwrap();
        let checker = Checker::new(Some(&*statement), Default::default());
        let has_costs = options
            .iter()
            .any(|option| option.starts_with("--cost") || option.matches('=').count() > 1);
        for input in [input.clone(), input.replace('\n', " \r\n")] {
            let (status, actual, _) =
                outcome(assert_cmd::Command::new(folder.path().join("a")).write_stdin(&*input));
            // Without costs even the route is settled.
            let ruling = checker.rule(input.as_bytes(), &expected, &actual).unwrap();
            let agrees = actual == expected || (has_costs && ruling.verdict.code() == "AC");
            assert!(status == 0 && agrees, "{options:?}: {}", ruling.reason);
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn maze_in_cpp98_agrees_on_random_options() {
    agrees_with_our_program(2, "c++98");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn maze_in_cpp20_agrees_on_random_options() {
    agrees_with_our_program(3, "c++20");
}
