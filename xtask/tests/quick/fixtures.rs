//! The snapshot suite: every fixture through the real program.

use crate::{fixtures_of, for_each_problem, is_blessing, outcome, problem, xtask};
use itertools::Itertools;
use std::path::PathBuf;
use xtask::commands::checkout::Programs;
use xtask::commands::home::checkout;
use xtask::commands::test::fixtures::Fixture;
use xtask::problems::ProblemKind;

fn snapshot_folder(problem: ProblemKind) -> PathBuf {
    checkout().join("xtask/tests/snapshots").join(problem.name)
}

fn snapshot_name(fixture: &Fixture) -> String {
    fixture.name.split('/').skip(1).join("__")
}

fn check(fixture: &Fixture) {
    let output =
        fixture.run(&Programs::for_tests().path(fixture.problem.name), &fixture.options).unwrap();
    // This comes first, so that a wrong answer never reaches a snapshot.
    fixture.check(&output).unwrap_or_else(|error| panic!("{}: {error}", fixture.name));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let text =
        format!("status {}\n-- stdout\n{stdout}-- stderr\n{stderr}", output.status.code().unwrap());
    insta::with_settings!({
        snapshot_path => snapshot_folder(fixture.problem),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(snapshot_name(fixture), text) });
}

fn match_their_snapshots(problem: ProblemKind) {
    let fixtures = fixtures_of(problem);
    let failed =
        fixtures.iter().filter(|fixture| std::panic::catch_unwind(|| check(fixture)).is_err());
    let failed = failed.map(|fixture| &fixture.name).join("\n");
    assert!(
        failed.is_empty(),
        "these fixtures failed (a new one needs `cargo xtask test --bless`):\n{failed}"
    );

    for path in snapshot_folder(problem).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if !fixtures.iter().any(|fixture| path.ends_with(snapshot_name(fixture) + ".snap")) {
            assert!(is_blessing(), "{} has no fixture", path.display());
            std::fs::remove_file(path).unwrap();
        }
    }
}
for_each_problem!(match_their_snapshots);

#[test]
fn maze_has_fixtures_for_every_preset() {
    let fixtures = fixtures_of(problem("maze"));
    for preset in maze::tools::presets::PRESETS {
        let covers = |fixture: &Fixture| {
            fixture.options == ["--preset", preset.name] && fixture.expected.is_some()
        };
        assert!(fixtures.iter().any(covers), "{}", preset.name);
    }
}

#[test]
fn another_tree_is_held_to_its_bytes_or_its_routes() {
    let tree = tempfile::tempdir().unwrap();
    let run = || outcome(xtask("test --fixtures").arg(tree.path()));
    assert_eq!(run().0, 2, "no fixture is a failure");

    let group = tree.path().join("maze/routes");
    std::fs::create_dir_all(&group).unwrap();
    std::fs::write(group.join("args"), "--found '{dirs}'\r\n").unwrap();
    for (name, expected) in
        [("ours", "DR\n"), ("other", "RD\n"), ("astray", "RR\n"), ("crlf", "DR\r\n")]
    {
        std::fs::write(group.join(format!("{name}.in")), "2 2 .. ..").unwrap();
        std::fs::write(group.join(format!("{name}.out")), expected).unwrap();
    }
    std::fs::write(group.join("unanswered.in"), "1 1 .").unwrap();
    std::fs::write(group.join("long.in"), format!("1 200 {}", ".".repeat(200))).unwrap();
    std::fs::write(group.join("long.out"), format!("{}LR\n", "R".repeat(150))).unwrap();
    let (status, report, _) = run();
    assert_eq!(status, 1);
    for part in [
        "FAILED maze/routes/astray",
        "FAILED maze/routes/crlf",
        r#"expected: "DR\r\n""#,
        "SKIPPED maze/routes/unanswered.in: it has no .out",
        "line 1, column 151",
        "2 passed, 3 failed, 1 skipped",
    ] {
        assert!(report.contains(part), "{report}");
    }
}
