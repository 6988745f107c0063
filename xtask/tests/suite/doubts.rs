//! If a test, an encoding or a reference is wrong, the report says so and fails no solution.
#![cfg(unix)]

use crate::{expect, folder_with, maze_as_a_solution, read};
use xtask::solutions::checker::Checker;

#[test]
fn a_broken_test_is_not_counted_for_any_solution() {
    let folder = folder_with(&[
        ("t/1.in", "1 2 SE"),
        ("t/1.out", "1"),
        ("t/2.out", "1"),
        ("t/3.in", "1 2 SE"),
        ("t/3.out", "7"),
        ("t/4.in", "1 3 SE"),
        ("t/4.out", "7"),
        ("t/5.in", "2 1 S E"),
        ("t/5.out", "1"),
    ]);
    std::os::unix::fs::symlink("nowhere", folder.path().join("t/2.in")).unwrap();
    let reasons =
        ["cannot read t/2.in", "disagrees with the answer file t/3.out", "rejects its input"];
    let said = expect(&folder, "judge maze --tests t --against 'echo 1' --grades g", 2, &reasons);
    assert!(!said.contains("WA"), "{said}");
    let grades = read(folder.path().join("g"));
    assert!(
        grades.contains("echo 1,2,2,,") && grades.contains("not counted: 2.in, 3.in, 4.in"),
        "{grades}"
    );
}

#[test]
fn a_packages_other_inputs_are_not_tests() {
    let folder = folder_with(&[
        ("p/gen/example.in", "1"),
        ("p/in/example.in", "1"),
        ("p/out/example.out", "1"),
        ("p/data/invalid_input/negative.in", "-1"),
    ]);
    expect(&folder, "judge --tests p --against cat", 0, &["1 of 1", "gen/example.in"]);
}

#[test]
fn only_the_same_text_in_another_encoding_is_in_doubt() {
    let in_gbk = b"\xce\xde\xbd\xe2 3\n";
    let cases: [(&[u8], &[u8], &str); 10] = [
        ("无解 3".as_bytes(), in_gbk, "?"),
        (in_gbk, "无解 3".as_bytes(), "?"),
        (in_gbk, in_gbk, "AC"),
        ("无解 4".as_bytes(), in_gbk, "WA"),
        ("无解".as_bytes(), "有解".as_bytes(), "WA"),
        (br"\xce", b"\xce", "WA"),
        (b"3", b"\xef\xbb\xbf3\n", "WA"),
        (b"3", b"\xff\xfe3\0\n\0", "WA"),
        (b"3", b"3\n\x1a", "WA"),
        (b"3\n4", b"3 \r\n4\r\n\r\n", "AC"),
    ];
    for (expected, actual, verdict) in cases {
        let ruling = Checker::default().rule(b"", expected, actual).unwrap();
        assert_eq!(ruling.verdict.code(), verdict, "{}", actual.escape_ascii());
        assert!(!ruling.reason.contains("the plain"), "{}", ruling.reason);
    }
}

#[test]
fn maze_is_not_blamed_for_the_faults_of_a_reference() {
    let maze = maze_as_a_solution("");
    for (script, fault) in [
        ("$1 | head -n 1", "gave one answer for"),
        ("$1 | awk '{ print NR == 1 ? $0 : 0 }'", "when it is the only case"),
        ("true", "printed nothing"),
        ("echo $$", "another answer when it is run again"),
        ("$1 | sed 's/^58$/57/'", "differs from both our program and the solution"),
    ] {
        let folder = folder_with(&[("a.sh", &format!("set -- {maze}; {script}"))]);
        let flags = "--per-file many --max-side 30 --reference 'sh a.sh' --save .";
        let said = expect(&folder, &format!("stress maze {flags} --against {maze}"), 2, &[fault]);
        assert!(said.contains("the reference") && !said.contains("Wrong answer"), "{said}");
    }
}

#[test]
fn maze_gets_no_set_from_a_reference_that_reads_one_case() {
    let maze = maze_as_a_solution("--found 'Case {case}: {cost}'");
    let generate = "generate maze --per-file many --reference 'sh a.sh' --tests";
    let folder = folder_with(&[("a.sh", &format!("eval {maze} | head -n 1"))]);
    expect(&folder, &format!("{generate} t"), 2, &["gave one answer for", "--per-file one"]);
    assert!(!folder.path().join("t/01.in").exists());
    // A reference may number its cases.
    std::fs::write(folder.path().join("a.sh"), format!("eval {maze}")).unwrap();
    expect(&folder, &format!("{generate} t"), 0, &[]);
}

#[test]
fn a_number_in_a_command_line_is_not_taken_for_a_file() {
    let folder = folder_with(&[("1", "5"), ("1.a", "1")]);
    expect(&folder, "judge --tests . --against 'echo 1'", 0, &["1 of 1"]);
}

#[test]
fn an_empty_file_of_a_test_fails_nobody_unless_it_proves_right() {
    let tests = [("t/1.in", "1"), ("t/1.out", "1"), ("t/2.in", "2"), ("t/2.out", "")];
    let folder = folder_with(&[&tests[..], &[("t/3.in", ""), ("t/3.out", "3")]].concat());
    let reasons = ["t/2.out is empty", "its input is empty"];
    expect(&folder, "judge --tests t --against cat true --grades g", 2, &reasons);
    let grades = read(folder.path().join("g"));
    assert!(grades.contains("cat,1,1,") && grades.contains("true,0,1,"), "{grades}");
    expect(&folder, "judge --tests t --against cat 'sed /2/d'", 2, &["cat: WA on 2.in"]);
}
