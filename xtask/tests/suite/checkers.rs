//! Answers that are not unique: tolerances, and the checkers that come with a problem.
#![cfg(unix)]

use crate::{expect, folder_with, maze_as_a_solution, read, xtask_in};
use itertools::Itertools;
use tempfile::TempDir;

#[test]
fn a_wrong_answer_names_the_flag_that_would_pass_it() {
    let folder = folder_with(&[("t/1.in", "1 3"), ("t/1.out", "Yes 0.3333333333")]);
    let judge = "judge --tests t --against 'echo YES 0.333333'";
    expect(&folder, judge, 1, &["It would pass with --tolerance 1e-6 --any-case."]);
    expect(
        &folder,
        &format!("{judge} --tolerance 1e-7 --any-case"),
        1,
        &["with --tolerance 1e-6."],
    );
    expect(&folder, &format!("{judge} --tolerance 1e-6 --any-case"), 0, &[]);
}

#[test]
fn checkers_are_asked_as_their_kind_expects() {
    // Any proper divisor is right. A 0 breaks the checker.
    let test = "[ $given = 0 ] && exit 3; [ $given ] && [ $(cat $answer) = 2 ] && [ $(($(cat $1) % given)) = 0 ]";
    let testlib = format!(
        "given=$(cat $2) answer=$3; {test} && exit 0; echo $given is no divisor >&2; exit 1"
    );
    let kattis = format!(
        "given=$(cat) answer=$2; {test} && exit 42; echo $given is no divisor > $3judgemessage.txt; exit 43"
    );
    let folder =
        folder_with(&[("t/1.in", "6"), ("t/1.out", "2"), ("a.sh", &testlib), ("b.sh", &kattis)]);
    for flag in ["--checker 'sh a.sh'", "--output-validator 'sh b.sh'"] {
        let judge = |answer| format!("judge --tests t {flag} --against 'echo {answer}'");
        expect(&folder, &judge(3), 0, &["1 of 1"]);
        expect(&folder, &judge(4), 1, &["WA on 1.in: the checker says: 4 is no divisor"]);
        assert!(!expect(&folder, &judge(0), 2, &["the checker itself failed"]).contains("WA"));
    }
    // For a Kattis validator, exit status 0 is not a verdict.
    expect(
        &folder,
        "judge --tests t --output-validator true --against 'echo 2'",
        2,
        &["itself failed"],
    );
}

#[test]
fn maze_routes_under_other_rules_need_a_checker() {
    let folder = folder_with(&[]);
    // The options say that # is a wall, but these two programs treat it as floor.
    let solver = |more: &str| {
        maze_as_a_solution(&format!("--wall x --floor others --found '{{cost}} {{dirs}}' {more}"))
    };
    let stress = |more: &str| {
        let programs = format!("--reference {} --against {}", solver(""), solver(more));
        format!("stress maze --save . --seconds 0.1 {programs} -- --found '{{cost}} {{dirs}}'")
    };
    let said = expect(&folder, &stress("--ties right,left,down,up"), 2, &["needs a checker"]);
    assert!(!said.contains("Wrong answer"), "{said}");
    expect(&folder, &stress("--count-start"), 1, &["Wrong answer"]);

    let generate = "generate maze --tests t --reference 'echo RD' -- --wall x";
    expect(&folder, generate, 0, &["needs a checker"]);
    assert_eq!(read(folder.path().join("t/01.out")), "RD\n");
    expect(
        &folder,
        "generate maze --tests u --max-side 9 -- --preset cses-1193",
        0,
        &["needs a checker"],
    );
}

/// A testlib checker that accepts an output with the same words as the answer.
const SAME_WORDS: &str = r#"[ "$(echo $(cat $2))" = "$(echo $(cat $3))" ]"#;

/// Two tests whose answers are 3 and 4, and the script `check.sh`.
fn folder_with_checker(script: &str) -> TempDir {
    let tests = [("t/1.in", "3"), ("t/1.out", "3"), ("t/2.in", "4"), ("t/2.out", "4")];
    folder_with(&[&tests[..], &[("check.sh", script)]].concat())
}

/// The exit status, the verdicts in `--csv`, and the number passed in `--grades`.
fn judged(folder: &TempDir, flags: &str) -> (i32, String, String) {
    let (status, _) = xtask_in(folder, &format!("judge --tests t --csv v --grades g {flags}"));
    let column = |file, index| {
        let sheet = csv::Reader::from_path(folder.path().join(file)).unwrap();
        sheet.into_records().map(|row| row.unwrap()[index].to_string()).join(" ")
    };
    (status, column("v", 2), column("g", 1))
}

#[test]
fn a_checker_is_tried_before_it_is_trusted() {
    let in_another_order = "[ ! -s $2 ] || cmp $2 $3";
    let hint_only = r#"[ "$(cat $2)" = "$(cat $3) steps" ]"#;
    let refuses_one_answer = &format!("{SAME_WORDS} && [ $(cat $1) = 3 ]");
    for (script, solution, status, verdicts, passed) in [
        (SAME_WORDS, "echo 3", 1, "AC WA", "1"),
        (in_another_order, "cat", 2, "? ?", ""),
        ("exit 1", "cat", 2, "? ?", ""),
        (hint_only, "echo 3 steps", 1, "AC WA", "1"),
        (refuses_one_answer, "cat", 2, "AC ?", "1"),
        ("echo points 0.5 >&2; exit 7", "cat", 1, "PTS PTS", ""),
        ("echo 'partially correct (0)' >&2", "cat", 1, "PTS PTS", ""),
    ] {
        let flags = format!("--checker 'sh check.sh' --against '{solution}'");
        let expected = (status, verdicts.into(), passed.into());
        assert_eq!(judged(&folder_with_checker(script), &flags), expected, "{script}");
    }
}

#[test]
fn die_is_not_stressed_with_a_checker_that_cannot_be_trusted() {
    let folder = folder_with_checker(SAME_WORDS);
    for (flag, status, part) in [
        ("--checker 'sh check.sh'", 1, "Wrong answer"),
        ("--checker true", 2, "accepts an empty output"),
        ("--checker false", 2, "does not accept the expected answer"),
        ("--output-validator false", 2, "itself failed"),
    ] {
        expect(
            &folder,
            &format!("stress die --save . --against 'echo 99' {flag}"),
            status,
            &[part],
        );
    }
}

#[test]
fn a_checker_that_quotes_a_stack_trace_has_not_crashed() {
    let trace = r#"printf 'Traceback (most recent call last):\n  File "a.py", line 1\n'"#;
    let folder = folder_with_checker(&format!("{SAME_WORDS} && exit; cat $2 >&2; exit 1"));
    std::fs::write(folder.path().join("trace.sh"), trace).unwrap();
    assert_eq!(judged(&folder, "--checker 'sh check.sh' --against 'sh trace.sh'").1, "WA WA");
    std::fs::write(
        folder.path().join("check.sh"),
        format!("{SAME_WORDS} && exit; {trace} >&2; exit 1"),
    )
    .unwrap();
    assert_eq!(judged(&folder, "--checker 'sh check.sh' --against 'echo 3'").1, "AC ?");
}

#[test]
fn a_validator_gets_the_outputs_own_bytes_and_its_flags_last() {
    let script =
        r#"[ "$4 $5" = "eps 1e-6" ] && [ "$(od -An -tx1)" = " c3 0d 0a" ] && exit 42; exit 43"#;
    let folder = folder_with_checker(script);
    let flags = r#"--output-validator 'sh check.sh eps 1e-6' --against "printf '\303\r\n'""#;
    assert_eq!(judged(&folder, flags), (0, "AC AC".into(), "2".into()));
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    let folder = folder_with_checker(SAME_WORDS);
    expect(&folder, "judge --tests t --against cat --any-route", 2, &["needs the problem"]);
    expect(
        &folder,
        "judge --tests t --against cat --any-spacing --checker true",
        2,
        &["cannot be used with"],
    );
}
