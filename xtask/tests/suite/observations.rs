//! `stress` says when a solution fails and how its cost grows, and names a cause only with proof.

use crate::stress::STUDENT;
use crate::{expect, folder_with, generator, outcome, problem, words, xtask};
use xtask::commands::home::checkout;
use xtask::problems::boards::TestBoard;

/// The report and the messages for `examples/student.rs` with this `bug`, on HDU 1242.
fn rescue_with(bug: &str, flags: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = xtask(&format!("stress maze --save . {flags} --against"));
    command.arg(&*STUDENT).args(["--", "--preset", "hdu-1242"]).current_dir(&folder);
    let (status, report, messages) = outcome(command.env("PROBLEM", "hdu-1242").env("BUG", bug));
    assert_eq!(status, 1, "{report}{messages}");
    (report, messages)
}

#[test]
fn maze_traits_are_what_they_are_called() {
    let generator = generator(problem("maze"), "", &words("--preset uva-11624"));
    let traits = |rows: &[&str], has_our_rules| {
        let cells = rows.concat().chars().map(|symbol| symbol as i64).collect();
        let extent = [1, rows.len(), rows[0].len()];
        let board = TestBoard { extent, cells, ends: Default::default(), numbers: Vec::new() };
        let table = generator.traits(&board, has_our_rules).into_iter();
        table.filter_map(|(name, applies)| applies.then_some(name)).collect::<Vec<_>>()
    };
    let shut_in = ["####", "#J.#", "####"];
    let of_the_drawing = [
        "no start is on the edge of the board",
        "there is no fire",
        "there is a wall",
        "the board has more columns than rows",
        "the board is not square",
        "the board has only one layer",
    ];
    let of_the_route = ["there is no route", "the start can move, but there is no route"];
    assert_eq!(traits(&shut_in, true), [&of_the_route[..], &of_the_drawing].concat());
    assert_eq!(traits(&shut_in, false), of_the_drawing);
    let between_fires = traits(&["F", "J", "F"], true);
    for name in ["there is a route", "there are several fires", "the board has only one column"] {
        assert!(between_fires.contains(&name), "{name}");
    }
}

#[test]
fn maze_failures_that_share_a_trait_are_reported_with_it() {
    let (report, _) = rescue_with("no-route-is-0", "");
    let (_, counts) =
        report.split_once("It fails only when there is no route: on ").expect(&report);
    let counts = words(counts.lines().next().unwrap());
    assert!(counts[0] == counts[2] && counts[7] == "0", "{report}");
    assert!(counts[9].parse::<usize>().unwrap() >= 200, "{report}");
    assert!(report.contains("wrong answers, it prints \"0\"."), "{report}");
    assert!(!report.contains("Likely cause"), "{report}");

    let (report, _) = rescue_with("debug-output", "");
    assert!(report.contains("it prints the right answer, but also other lines."), "{report}");
}

#[test]
fn maze_with_other_rules_gets_traits_but_no_explanation() {
    let right = crate::read(checkout().join("crates/gridcore/examples/boj-2206.rs"));
    let wrong = right.replace("-1", "0");
    assert_ne!(right, wrong);
    let folder = folder_with(&[("right.rs", &right), ("wrong.rs", &wrong)]);
    let line =
        "stress maze --against wrong.rs --reference right.rs --route maybe --save . -- --wall 1";
    // Our program finds no route there either, but it does not know that a wall may be broken.
    let report = expect(&folder, line, 1, &["It fails only when the right answer is \"-1\""]);
    assert!(!report.contains("Why:"), "{report}");
}

#[test]
fn maze_report_is_the_same_on_a_busy_machine() {
    let report = || rescue_with("plain-queue", "--seconds 120").0;
    let alone = report();
    let count = 2 * std::thread::available_parallelism().unwrap().get().min(4);
    let at_once: Vec<_> = (0..count).map(|_| std::thread::spawn(report)).collect();
    at_once.into_iter().for_each(|thread| assert_eq!(thread.join().unwrap(), alone));
}

#[test]
fn maze_memory_that_grows_as_the_square_is_measured() {
    let (report, _) = rescue_with("all-pairs", "--memory 200 --timeout 100");
    let (_, growth) = report.split_once("How it grows:\n").expect(&report);
    assert!(growth.contains("more than 200 MiB"), "{report}");
    assert!(growth.contains("the more memory each cell takes"), "{report}");
    assert!(
        report.contains("A smaller input may fail too") && !report.contains("Likely cause"),
        "{report}"
    );
}

#[test]
fn maze_work_for_each_step_of_the_route_shows_in_a_corridor() {
    let (report, _) = rescue_with("scans-each-step", "--max-side 1000 --timeout 2");
    let signs = ["the more time each cell takes", "depends on the length of the route"];
    assert!(signs.iter().any(|sign| report.contains(sign)), "{report}");
    assert!(!report.contains("Likely cause") && !report.contains("Why:"), "{report}");
}

#[cfg(unix)]
#[test]
fn die_shows_in_a_pipe_that_it_is_alive() {
    let script = "[ -e $0.seen ] || sleep 6; touch $0.seen";
    let folder = folder_with(&[("a.sh", script)]);
    let mut command = xtask("stress die --save . --timeout 60 --against 'sh a.sh'");
    let (_, report, messages) = outcome(command.current_dir(&folder));
    assert!(messages.contains("still working: trying the first inputs"), "{messages}");
    assert!(!report.contains("still working"), "{report}");
}

#[cfg(unix)]
#[test]
fn maze_warns_if_no_edge_case_can_be_drawn() {
    // Every edge case has the highest limit, and no route costs as little as this limit.
    let options = "--layout 'R C limit chars'";
    let maze = crate::maze_as_a_solution(options);
    let flags = "--min-side 30 --max-side 30 --limits 1..1 --route always --per-file one";
    let line = format!("stress maze --against {maze} --save . --seconds 2 {flags} -- {options}");
    let warning = "no edge case could be drawn";
    expect(folder_with(&[]), &line, 0, &["Edge cases: none.", warning]);
}

#[test]
#[ignore = "needs C and C++ with sanitizers"]
fn maze_causes_are_named_only_with_proof() {
    const NO_CAUSE: &str = "None of the usual mistakes could be proved.";
    let reports: [(&str, &str, &[&str]); 7] = [
        ("board-one-too-large.cpp", "poj-1915", &["Likely cause [extra-edge]"]),
        ("harmless-index.cpp", "", &["Line 24 uses index 4 of an array of 4.", NO_CAUSE]),
        ("late-mark.cpp", "atcoder-abc007c", &["How it grows", "Likely cause [repeated-work]"]),
        ("missing-move.cpp", "leetcode-1091", &["(1 case, 6x6)", "never moves up and left"]),
        ("reversed-heap.cpp", "hdu-1242", &["the number that it prints is too large", NO_CAUSE]),
        ("short-memset.c", "boj-2178", &["boards of up to 25x25, and fails", NO_CAUSE]),
        (
            "small-array.cpp",
            "uva-572",
            &["Line 14 uses index 30 of an array of 30.", "[small-array]"],
        ),
    ];
    for (file, preset, parts) in reports {
        let source = crate::read(checkout().join("xtask/tests/wrong").join(file));
        let options = if preset.is_empty() { String::new() } else { format!("--preset {preset}") };
        let line = format!("stress maze --against {file} --save . --seconds 120 -- {options}");
        expect(folder_with(&[(file, &source)]), &line, 1, parts);
    }
}
