//! `judge` gives the right verdict for each kind of failure, and generated tests find wrong BFS.
//!
//! The tests that need other compilers are ignored, and `.ci/run` runs them.

use crate::stress::STUDENT;
use crate::{folder_with, outcome, problem, read, words, xtask};
use itertools::Itertools;
use std::path::Path;
use xtask::solutions::checker::Checker;

/// Doubles a number, but fails in a different way for each number from 3 to 7.
const FAULTY: &str = r#"fn main() {
    let number: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    match number {
        3 => print!("first\n7"),
        4 => loop { std::hint::spin_loop() },
        5 => drop(std::hint::black_box(vec![1u8; 200 << 20])),
        6 => panic!("six"),
        7 => std::thread::sleep(std::time::Duration::from_secs(600)),
        _ => print!("first \r\n{}", 2 * number),
    }
}"#;

fn judge(folder: &Path, line: &str) -> (i32, String) {
    crate::xtask_in(folder, &format!("judge {line}"))
}

/// The first two words of each row of the first table.
fn rows(report: &str) -> String {
    let rows = report.lines().skip(1).take_while(|line| !line.starts_with("passed"));
    rows.map(|row| row.split_whitespace().take(2).join(" ")).join(", ")
}

#[test]
fn each_failure_gets_its_verdict() {
    let folder = folder_with(&[
        ("class/=faulty.rs", FAULTY),
        ("class/broken.rs", "fn main() { missing() }"),
        ("class/notes.txt", ""),
        ("t/10.in", "10"),
        ("t/10.ans", "first\r\n20\r\n\r\n"),
        ("t/03", "3"),
        ("t/03.a", "first\n6\n"),
        ("t/9.in", "9"),
        ("t/deep/input4.txt", "4"),
        ("t/deep/output4.txt", ""),
        ("t/input/5.txt", "5"),
        ("t/input/6.txt", "6"),
        ("t/input/7.txt", "7"),
        ("t/output/5.txt", ""),
        ("t/output/6.txt", ""),
        ("t/output/7.txt", ""),
    ]);
    let (status, report) = judge(
        &folder.path().join("class"),
        "--tests ../t --against =faulty.rs . --time 0.7 --memory 64 --csv ../v.csv",
    );
    assert_eq!(status, 1, "{report}");
    assert_eq!(rows(&report), "03 WA, 9.in ?, 10.in AC, deep/input4.txt TLE, input/5.txt MLE, input/6.txt RE, input/7.txt TLE");
    for part in [
        "WA on 03: line 2\n  expected: \"6\"\n  actual:   \"7\"",
        "broken.rs: CE: ",
        "9.in\nThe reason: it has no answer file",
        "notes.txt",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
    let csv = read(folder.path().join("v.csv"));
    assert!(
        csv.starts_with("solution,test,verdict,seconds,mib\n'=faulty.rs,'03,WA,0.")
            && csv.contains("broken.rs,9.in,CE,,\n"),
        "{csv}"
    );

    let (status, report) = judge(folder.path(), "--tests t --against class --csv t/10.in");
    assert!(status == 2 && report.contains("would overwrite"), "{report}");
}

#[test]
fn maze_takes_any_cheapest_route_and_answers_what_has_no_answer() {
    let right = "fn main() { println!(\"YES\\n2\\nRD\") }";
    let folder = folder_with(&[
        ("a.rs", right),
        ("t/1.in", "2 2 A. .B"),
        ("t/1.out", "YES\n2\nDR\n"),
        ("t/2.in", "2 2 A. #B"),
    ]);
    assert_eq!(judge(folder.path(), "maze --tests t --against a.rs -- --preset cses-1193").0, 0);
    assert_eq!(rows(&judge(folder.path(), "--tests t --against a.rs").1), "1.in WA, 2.in ?");
}

#[test]
fn maze_monsters_takes_any_safe_route() {
    let accepts = |options, input: &str, actual: &str| {
        let statement = problem("maze").with_options(&words(options)).unwrap();
        let checker = Checker::new(Some(&*statement), Default::default());
        checker.rule(input.as_bytes(), "YES\n1\nU\n", actual).unwrap().verdict.code() == "AC"
    };
    let monsters = "--preset cses-1194";
    let cheapest_only = r"--start A --fire M --goal edge --found 'YES\n{cost}\n{dirs}'";
    let input = "4 7  #.###.# #A....# ####..# ######M";
    assert!(accepts(monsters, input, "YES\n5\nRRRRU\n"));
    assert!(!accepts(monsters, input, "YES\n4\nRRRRU\n"));
    assert!(!accepts(monsters, input, "YES\n2\nRR\n"));
    assert!(!accepts(cheapest_only, input, "YES\n5\nRRRRU\n"));
    // The board has 28 cells, and the judge accepts at most that many steps.
    let pacing = |times: usize| format!("YES\n{}\n{}U\n", 2 * times + 1, "RL".repeat(times));
    let calm = "4 7  #.###.# #A....# ####..# #######";
    assert!(accepts(monsters, calm, &pacing(13)) && !accepts(monsters, calm, &pacing(14)));
    // Here the monster gets to the far exit first.
    assert!(!accepts(monsters, "4 7  #.###.# #A....# ####..# #####M#", "YES\n5\nRRRRU\n"));
}

#[test]
fn maze_tests_fail_the_classic_wrong_searches() {
    let folder = folder_with(&[]);
    xtask("generate maze --tests t -- --preset hdu-1242").current_dir(&folder).assert().success();
    for bug in ["", "depth-first", "marks-late", "plain-queue"] {
        let mut command = xtask("judge maze --tests t --memory 32 --time 30 --against");
        command.arg(&*STUDENT).args(["--", "--preset", "hdu-1242"]).current_dir(&folder);
        let (status, report, _) = outcome(command.env("PROBLEM", "hdu-1242").env("BUG", bug));
        assert_eq!(status, i32::from(!bug.is_empty()), "{bug}: {report}");
    }
    let (status, _, message) = outcome(
        xtask("generate maze --seed 2 --tests t -- --preset hdu-1242").current_dir(&folder),
    );
    assert!(status == 2 && message.contains("would be overwritten"), "{message}");
}

#[test]
fn another_language_is_told_what_to_do() {
    let folder = folder_with(&[("a.go", "package main"), ("t/1.in", ""), ("t/1.out", "")]);
    let (status, report) = judge(folder.path(), "--tests t --against a.go");
    assert!(status == 2 && report.contains("--against 'go run a.go'"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_test_as_people_save_it_is_a_clean_one() {
    use std::os::unix::ffi::OsStrExt;
    let folder = folder_with(&[("a.sh", "read a b; echo $((a + b))")]);
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let files: [(&[u8], Vec<u8>); 14] = [
        (b"1.in", "\u{feff}1 2\r\n".into()),
        (b"1.out", utf16("\u{feff}3\r\n")),
        (b"2.in", utf16("\u{feff}2 2\r\n")),
        (b"2.out", "4\r\x1a".into()),
        // Two names in GBK.
        (b"\xb2\xe2.in", "5 5".into()),
        (b"\xb2\xe2.out", "10".into()),
        (b"\xca\xd4.in", "6 6".into()),
        (b"\xca\xd4.out", "12".into()),
        (b"1.in~", "0 0".into()),
        (b"1.out~", "1".into()),
        (b"1.in:Zone.Identifier", "0 0".into()),
        (b"1.out:Zone.Identifier", "1".into()),
        (b"desktop.ini", "".into()),
        (b".1.in", "".into()),
    ];
    let tests = folder.path().join("t");
    std::fs::create_dir(&tests).unwrap();
    // macOS refuses a name that is not UTF-8.
    let write =
        |(name, bytes)| std::fs::write(tests.join(std::ffi::OsStr::from_bytes(name)), bytes);
    let count = (files.into_iter().filter_map(|file| write(file).ok()).count() - 6) / 2;
    let said = crate::expect(
        &folder,
        "judge --tests t --against 'sh a.sh'",
        0,
        &[&format!("{count} of {count}")],
    );
    assert!(!said.contains("warning"), "{said}");

    std::fs::write(tests.join("1.sol"), "4").unwrap();
    crate::expect(&folder, "judge --tests t --against 'sh a.sh'", 2, &["1.in, 1.out, 1.sol"]);
}

#[test]
fn maze_answers_keep_their_cases_apart_under_any_route() {
    let accepts = |found: &str, input: &str, actual: &str| {
        let statement = problem("maze").with_options(&["--found".into(), found.into()]).unwrap();
        let any_route = gridcore::tools::cli::parse(&words("--any-route")).unwrap();
        let expected = statement.answers(input.as_bytes()).unwrap();
        let ruling =
            Checker::new(Some(&*statement), any_route).rule(input.as_bytes(), &expected, actual);
        ruling.unwrap().verdict.code() == "AC"
    };
    assert!(accepts(r"{cost}\n{dirs}", "1 1 . 2 2 .. ..", "0\n\n2\nRD"));
    assert!(accepts("{dirs}", "1 2 .. 1 2 ES 2 2 .. ..", "R\nL\nRLRD"));
    assert!(accepts("{path}", "1 2 .. 1 2 ..", "(1, 1)\n(1, 2)\n(1, 1)\n(1, 2)"));
    assert!(!accepts(r"{cost}\n{dirs}", "1 1 . 2 2 .. ..", "0\n\n2\nRR"));
}

#[test]
fn a_known_problem_is_compared_as_its_judge_does() {
    for (name, options, expected, actual, verdict) in [
        ("maze", "", "KAKTUS\n", "kaktus\n", "WA"),
        ("maze", "--preset kattis-slikar", "KAKTUS\n", " kaktus\n", "AC"),
        ("maze", "", "1\n2\n", "1\n\n2\n", "WA"),
        ("teemo", "", "BOOM\nBOOM\n", "\nBOOM\n\nBOOM\n", "AC"),
        ("teemo", "", "BOOM\nBOOM\n", "BOOM BOOM\n", "WA"),
        ("maze", "", "6\n", "6 \n\n", "AC"),
        ("maze", "--preset hdu-1242", "6\n", "6 \n", "WA"),
        ("die", "", "6\n", "6\n\n", "WA"),
        ("die", "", "6 \n\n", "6\r\n", "AC"),
        ("die", "", "6\n", "6", "AC"),
    ] {
        let statement = problem(name).with_options(&words(options)).unwrap();
        let checker = Checker::new(Some(&*statement), Default::default());
        let ruling = checker.rule(b"", expected, actual).unwrap();
        assert_eq!(ruling.verdict.code(), verdict, "{name} {options}: {actual:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_known_problem_has_its_judges_memory_limit() {
    let folder = folder_with(&[]);
    for (line, assumed) in [
        ("teemo --any-spacing", "any spacing is accepted; blank lines are skipped; 64 MiB"),
        ("maze -- --preset hdu-1253", "32 MiB"),
        ("maze --memory 40 -- --preset hdu-1253", "40 MiB"),
        ("maze -- --preset cses-1193", "512 MiB"),
        ("die --no-extra-blanks=no", "on floor; 256 MiB"),
    ] {
        crate::expect(&folder, &format!("stress --save . --against false {line}"), 1, &[assumed]);
    }
}
