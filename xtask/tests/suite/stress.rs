//! `cargo xtask stress` finds planted mistakes, shrinks them, and accuses no right solution.

use crate::{outcome, xtask};
use std::path::PathBuf;
use std::sync::LazyLock;
use xtask::problem::Problem;
use xtask::workspace;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let executable = workspace::executable(env!("CARGO_TARGET_TMPDIR").as_ref(), "student");
    workspace::compile_rust(
        &workspace::root().join("xtask/examples/student.rs"),
        &["-O"],
        &executable,
    )
    .unwrap();
    executable
});

/// The status, the report and the saved input. `name` is a problem or a preset.
fn stress(name: &str, bug: &str, flags: &str) -> (i32, String, String) {
    let (folder, problem) = (tempfile::tempdir().unwrap(), Problem::named(name));
    let options = if problem.is_some() { vec![] } else { vec!["--preset".into(), name.into()] };
    let problem = problem.unwrap_or(Problem::Maze);
    let mut command = xtask(&format!("stress {} {flags} --against", problem.name()));
    command.arg(&*STUDENT).arg("--save").arg(folder.path()).arg("--").args(&options);
    let (status, report, errors) = outcome(command.env("PROBLEM", name).env("BUG", bug));
    let saved = |name| std::fs::read_to_string(folder.path().join(name)).unwrap_or_default();
    let reference = problem.with_options(&options).unwrap();
    assert_eq!(reference.answers(saved("smallest.in").as_bytes()).unwrap(), saved("smallest.out"));
    (status, report + &errors, saved("smallest.in"))
}

/// The cells of each case that the report shows.
fn cases(report: &str) -> Vec<usize> {
    let heading = report.lines().find(|line| line.starts_with("Input (")).unwrap();
    let sizes = heading.split([' ', ')']).filter_map(|word| word.split_once('x'));
    sizes
        .map(|(rows, cols)| rows.parse::<usize>().unwrap() * cols.parse::<usize>().unwrap())
        .collect()
}

fn finds(name: &str, bugs: &[&str]) {
    for bug in bugs {
        // The seed settles which inputs are tried, so a slow machine only needs more time.
        let (status, report, _) = stress(name, bug, "--seconds 120");
        assert!(
            status == 1 && report.contains("Wrong answer.") && report.contains("\nWhy:\ncase 1: "),
            "{bug}: {report}"
        );
        assert_eq!(cases(&report).len(), if *bug == "stale" { 2 } else { 1 }, "{bug}: {report}");
        assert!(cases(&report).iter().all(|&cells| cells <= 16), "{bug}: {report}");
        assert_eq!(report.contains("left over from the case before"), *bug == "stale");
    }
    let (status, report, _) = stress(name, "", "--seconds 1");
    assert!(status == 0 && report.contains("No difference"), "{report}");
}

#[test]
fn teemo_mistakes() {
    finds("teemo", &["down-first", "unplanted-only", "stale"]);
}

#[test]
fn die_mistakes() {
    finds("die", &["cells-only", "top-only", "mirrored"]);
}

#[test]
fn maze_mistakes() {
    finds("maze", &["swapped"]);
    finds("hdu-1242", &["plain-queue"]);
    finds("cses-1193", &["upside-down"]);
}

#[test]
fn teemo_array_one_too_small() {
    let (status, report, input) = stress("teemo", "small-array", "--seconds 120");
    assert!(
        status == 1 && report.contains("Crash (") && report.contains("index out of bounds"),
        "{report}"
    );
    assert!(input.split_whitespace().take(2).any(|side| side == "100"));
}

#[test]
fn die_that_hangs_or_floods() {
    for (bug, flags, headline) in
        [("hang", "--timeout 1", "Time-out"), ("flood", "", "Endless output")]
    {
        let (status, report, _) = stress("die", bug, flags);
        assert!(status == 1 && report.contains(headline), "{report}");
    }
}

#[test]
fn another_reference_brings_its_own_rules() {
    let folder = tempfile::tempdir().unwrap();
    let reference = "crates/gridcore/examples/boj-2206.rs";
    let source = std::fs::read_to_string(workspace::root().join(reference)).unwrap();
    std::fs::write(
        folder.path().join("two walls.rs"),
        source.replace("<= 1", "<= 2").replace("(size, 2)", "(size, 3)"),
    )
    .unwrap();
    let mut command = xtask(&format!(
        "stress maze --reference {reference} --route maybe --seconds 120 --against"
    ));
    command
        .arg(folder.path().join("two walls.rs"))
        .arg("--save")
        .arg(folder.path())
        .args(["--", "--wall", "1"]);
    let (status, report, _) = outcome(&mut command);
    assert!(
        status == 1 && report.contains("Expected:\n-1\n") && cases(&report)[0] <= 16,
        "{report}"
    );
}

#[test]
fn what_cannot_run_is_no_difference() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.rs"), "fn main() { missing() }").unwrap();
    std::fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    for (file, reason) in [
        ("a.rs", "compile error"),
        ("a.cpp", "cannot run the compiler"),
        ("b.py", "cannot find b.py"),
    ] {
        let mut command = xtask(&format!("stress die --against {file}"));
        let (status, _, message) =
            outcome(command.current_dir(&folder).env("CXX", "no-such-compiler"));
        assert!(status == 2 && message.contains(reason), "{message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_solutions_children_end_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "sleep 600 & echo $!"]);
    std::fs::write(folder.path().join("empty"), "").unwrap();
    let run = xtask::process::run(
        command,
        &folder.path().join("empty"),
        std::time::Duration::from_secs(60),
        100,
    )
    .unwrap();
    // Its pipe has closed, so it is gone or on its way out, with no memory left to hold a command.
    let child: u32 = run.stdout.trim().parse().unwrap();
    assert_eq!(std::fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default(), b"");
}
