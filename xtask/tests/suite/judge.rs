//! `cargo xtask judge` gives each kind of failure its verdict, and generated tests expose wrong searches.
//!
//! The tests that need other compilers are ignored, and `.ci/run` runs them.

use crate::stress::STUDENT;
use crate::{folder_with, outcome, read, xtask};
use itertools::Itertools;
use std::path::Path;

/// Doubles a number, but for some numbers misbehaves.
const MOODY: &str = r#"fn main() {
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
    let (status, report, messages) = outcome(xtask(&format!("judge {line}")).current_dir(folder));
    (status, report + &messages)
}

/// The first two words of each row of the first table.
fn rows(report: &str) -> String {
    let rows = report.lines().skip(1).take_while(|line| !line.starts_with("passed"));
    rows.map(|row| row.split_whitespace().take(2).join(" ")).join(", ")
}

#[test]
fn each_failure_gets_its_verdict() {
    let folder = folder_with(&[
        ("class/=moody.rs", MOODY),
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
        "--tests ../t --against =moody.rs . --time 0.7 --memory 64 --csv ../v.csv",
    );
    assert_eq!(status, 1, "{report}");
    assert_eq!(rows(&report), "03 WA, 9.in ?, 10.in AC, deep/input4.txt TLE, input/5.txt MLE, input/6.txt RE, input/7.txt TLE");
    for part in [
        "WA on 03: line 2\n  expected: \"6\"\n  actual:   \"7\"",
        "broken.rs: CE: ",
        "no answer file: 9.in",
        "notes.txt",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
    let csv = read(folder.path().join("v.csv"));
    assert!(
        csv.starts_with("solution,test,verdict,seconds,mib\n'=moody.rs,'03,WA,0.")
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
    let checker = |options| {
        xtask::solutions::checker::Checker::new(
            xtask::problems::Problem::Maze,
            &crate::words(options),
            Default::default(),
        )
        .unwrap()
    };
    let input = b"4 7  #.###.# #A....# ####..# ######M";
    let accepts = |options, actual| checker(options).accepts(input, "YES\n1\nU\n", actual);
    assert!(accepts("--preset cses-1194", "YES\n5\nRRRRU\n"));
    assert!(
        !accepts("--preset cses-1194", "YES\n4\nRRRRU\n")
            && !accepts("--preset cses-1194", "YES\n2\nRR\n")
    );
    assert!(!accepts(
        r"--start A --fire M --goal edge --found 'YES\n{cost}\n{dirs}'",
        "YES\n5\nRRRRU\n"
    ));
    // Here the monster gets to the far exit first.
    assert!(!checker("--preset cses-1194").accepts(
        b"4 7  #.###.# #A....# ####..# #####M#",
        "YES\n1\nU\n",
        "YES\n5\nRRRRU\n"
    ));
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

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn solutions_run_as_people_wrote_them() {
    let doubles = |head: &str, body: &str| {
        format!("{head}\nint main() {{ int n = 0; char s[9]; {body} printf(\"%d\\n\", 2 * n); return 0; }}")
    };
    let scan = "scanf(\"%s %d\", s, &n);";
    let java = "package p; import java.util.*; class Helper {} public class Rescue { public static void main(String[] a) { \
                Scanner in = new Scanner(System.in); in.next(); System.out.println(2 * in.nextInt()); } }";
    let solutions = [
        ("s/OK.CPP", doubles("#include <cstdio>", scan)),
        ("s/next.cpp", doubles("#include <iostream>\n#include <cstdio>\nusing namespace std; int next[2], end, move;", &format!("next[0] = end + move; {scan}"))),
        ("s/modern.cc", doubles("#include <cstdio>\n#include <span>\nstd::span<int> nothing;", scan)),
        ("s/memset.cpp", doubles("#include <cstdio>", &format!("memset(s, 0, 9); {scan}"))),
        ("s/gets.cpp", doubles("#include <cstdio>", "gets(s); scanf(\"%d\", &n);")),
        ("s/visual.cpp", doubles("#include \"stdafx.h\"", "scanf_s(\"%s %d\", s, 9, &n);")),
        ("s/wide.cpp", "#include <cstdio>\nvoid main() { __int64 n; scanf(\"%*s %I64d\", &n); printf(\"%I64d\\n\", 2 * n); }".into()),
        ("s/flags.cpp", doubles("#include <cstdio>", &format!("{scan} n += FROM_CXX + FROM_FLAGS;"))),
        ("s/flags.c", doubles("#include <stdio.h>", &format!("{scan} n += FROM_CFLAGS;"))),
        ("s/1242 (2).java", java.into()),
        ("s/a.py", "input(); print(2 * int(input()))".into()),
        ("run me.txt", "read word; read number; echo $((2 * number))".into()),
        ("freopen.cpp", doubles("#include <cstdio>", "freopen(\"a.out\", \"w\", stdout);")),
        ("noisy.cpp", "#include <iostream>\nstruct A {}; int main() { std::cout << A() << A(); }".into()),
    ];
    let files = solutions
        .iter()
        .map(|(name, text)| (*name, text.as_str()))
        .chain([("t/1.in", "twice\n21\n"), ("t/1.out", "42")]);
    let folder = folder_with(&files.collect_vec());

    let mut command = xtask("judge --tests t --against s \"sh 'run me.txt'\"");
    command.current_dir(&folder).envs([
        ("CXX", "c++ -DFROM_CXX=0"),
        ("CXXFLAGS", "-DFROM_FLAGS=0"),
        ("CFLAGS", "-DFROM_CFLAGS=0"),
    ]);
    let (status, report, messages) = outcome(&mut command);
    assert!(status == 0 && report.matches("1 of 1").count() == 12, "{report}{messages}");
    assert!(
        report.contains("next.cpp: It does not build as it is, but it does with -std=gnu++98."),
        "{report}"
    );

    let (_, report) = judge(folder.path(), "--tests t --against freopen.cpp noisy.cpp");
    assert!(
        report.contains("it calls freopen")
            && report.contains("more lines")
            && report.lines().count() < 40,
        "{report}"
    );
}
