//! No command destroys what a user wrote, and each can be run twice.
#![cfg(unix)]

use crate::{expect, folder_with, outcome, program, read, words, xtask};
use itertools::Itertools;
use tempfile::TempDir;

const JUDGE: &str = "judge --tests t --against 'echo 3'";

fn folder_with_a_test() -> TempDir {
    folder_with(&[("t/1.in", "1 2"), ("t/1.out", "3"), ("case.in", "1 2 SE")])
}

fn names_in(folder: &TempDir) -> String {
    let entries = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    entries.sorted().map(|name| name.into_string().unwrap()).join(" ")
}

/// Runs a command line of xtask or maze, and returns its exit status and standard error.
fn run(folder: &TempDir, line: &str) -> (i32, String) {
    let mut command = xtask(line);
    if let Some(options) = line.strip_prefix("maze ") {
        command = program("maze");
        command.args(words(options));
    }
    let (status, _, message) = outcome(command.current_dir(folder));
    (status, message)
}

#[test]
fn a_file_is_replaced_only_while_it_is_as_the_command_wrote_it() {
    for line in [
        "bundle teemo --lang c++ -o out",
        &format!("{JUDGE} --csv out"),
        &format!("{JUDGE} --grades out"),
        "maze case.in --svg out",
        "maze case.in --html out",
    ] {
        let folder = folder_with_a_test();
        let out = folder.path().join("out");
        for _ in 0..2 {
            assert_eq!(run(&folder, line).0, 0, "{line}");
        }
        assert_eq!(names_in(&folder), "case.in out t");

        let with_a_mark = read(&out) + "7";
        for work in [&with_a_mark, "my notes"] {
            std::fs::write(&out, work).unwrap();
            let (status, message) = run(&folder, line);
            assert!(status == 2 && message.contains("would overwrite"), "{line}: {message}");
            assert_eq!(read(&out), work);
        }
    }
}

#[test]
fn a_refusal_comes_before_the_work() {
    let folder = folder_with(&[("notes", "mine"), ("t/02.out", "mine")]);
    for line in ["dist teemo -o notes", "bundle teemo -o notes"] {
        let (status, _, message) = outcome(xtask(line).current_dir(&folder).env("RUSTC", "none"));
        assert!(status == 2 && message.contains("would overwrite"), "{message}");
    }
    expect(&folder, "generate die --tests t --reference false", 2, &["would be overwritten"]);
    assert_eq!(["notes", "t/02.out"].map(|name| read(folder.path().join(name))), ["mine"; 2]);
}

#[test]
fn one_output_does_not_replace_another() {
    let folder = folder_with_a_test();
    std::os::unix::fs::symlink("a", folder.path().join("link")).unwrap();
    for line in [
        "maze case.in --svg a --html ./a",
        "maze case.in --svg a --html link",
        &format!("{JUDGE} --csv a --grades t/../a"),
    ] {
        let (status, message) = run(&folder, line);
        assert!(status == 2 && message.contains("name the same file"), "{line}: {message}");
    }
    expect(&folder, &format!("{JUDGE} --grades g.csv"), 0, &[]);
    expect(&folder, &format!("{JUDGE} --csv g.csv"), 2, &["would overwrite"]);
}

#[test]
fn marks_that_are_saved_during_a_run_are_kept() {
    let folder = folder_with_a_test();
    let script = "echo my marks > $(dirname $0)/g.csv; echo 3";
    std::fs::write(folder.path().join("a.sh"), script).unwrap();
    expect(&folder, "judge --tests t --against 'sh a.sh' --grades g.csv", 2, &["g-2.csv"]);
    assert_eq!(read(folder.path().join("g.csv")), "my marks\n");
    assert!(read(folder.path().join("g-2.csv")).contains("sh a.sh,1,1"));
}

#[test]
fn die_saves_its_failure_beside_a_test_of_the_same_name() {
    let folder = folder_with(&[("smallest.in", "my own test")]);
    for _ in 0..2 {
        let line = "stress die --against 'echo 9' --save .";
        expect(&folder, line, 1, &["smallest-2.in and smallest-2.out"]);
    }
    assert_eq!(names_in(&folder), "smallest-2.in smallest-2.out smallest.in");
    assert_eq!(read(folder.path().join("smallest.in")), "my own test");
}
