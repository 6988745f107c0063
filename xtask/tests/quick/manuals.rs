//! The manuals show what the programs really print and draw.

use crate::{fixtures_of, for_each_problem, is_blessing, outcome, program, words};
use itertools::Itertools;
use xtask::commands::home::checkout;
use xtask::problems::ProblemKind;

fn manual(folder: &str) -> String {
    std::fs::read_to_string(checkout().join(folder).join("README.md")).unwrap()
}

/// Checks that a generated file holds `fresh`, or makes it so under `--bless`.
fn keep_fresh(path: &std::path::Path, fresh: &str) {
    if is_blessing() {
        std::fs::write(path, fresh).unwrap();
    }
    let is_fresh = crate::read(path) == fresh;
    assert!(is_fresh, "{} is stale; run `cargo xtask test --bless`", path.display());
}

fn have_a_fresh_picture(problem: ProblemKind) {
    let name = problem.name;
    let folder = tempfile::tempdir().unwrap();
    let fixture = fixtures_of(problem)
        .into_iter()
        .find(|fixture| fixture.name.ends_with("/explain/manual"))
        .unwrap();
    let fresh = folder.path().join("picture.svg");
    let kept = checkout().join("crates").join(name).join("picture.svg");
    program(name)
        .args(&fixture.options)
        .arg("--svg")
        .arg(&fresh)
        .write_stdin(fixture.input)
        .assert()
        .success();
    keep_fresh(&kept, &crate::read(fresh));
    assert!(manual(&format!("crates/{name}")).contains("](picture.svg)"));
}
for_each_problem!(have_a_fresh_picture);

/// Runs each `$ echo INPUT | cargo run -qp PROBLEM -- OPTIONS` and compares the lines after it.
fn show_real_output(problem: ProblemKind) {
    let text = manual(".") + &manual(&format!("crates/{}", problem.name));
    let mut checked = 0;
    for example in text.split("\n$ echo ").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        let (line, shown) = example.split_once('\n').unwrap();
        let line = words(line);
        assert_eq!(line[1..5], ["|", "cargo", "run", "-qp"]);
        if line[5] == problem.name {
            let (_, answers, messages) = outcome(
                program(&line[5]).args(line.iter().skip(7)).write_stdin(line[0].clone() + "\n"),
            );
            assert_eq!((answers + &messages).trim_end(), shown.trim_end(), "{line:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
for_each_problem!(show_real_output);

#[test]
fn maze_lists_every_preset_with_its_options() {
    let path = checkout().join("crates/maze/docs/presets.md");
    let manual = crate::read(&path);
    let (opening, _) = manual.split_once("\n| ").unwrap();
    let mut fresh = format!("{opening}\n| `--preset` | Problem | Options |\n|---|---|---|\n");
    for preset in maze::tools::presets::PRESETS {
        fresh +=
            &format!("| `{}` | {} | `{}` |\n", preset.name, preset.description(), preset.options);
    }
    keep_fresh(&path, &fresh);
}

#[test]
fn commands_use_nothing_that_powershell_lacks() {
    let all = walkdir::WalkDir::new(checkout()).into_iter();
    let paths = all.filter_entry(|entry| entry.file_name() != "target").map(|entry| entry.unwrap());
    let manuals = paths.filter(|entry| entry.path().extension().is_some_and(|end| end == "md"));
    let text: String = manuals.map(|entry| crate::read(entry.path())).collect();
    let commands = text.lines().filter(|line| line.starts_with("cargo ") || line.starts_with("$ "));
    assert!(commands.clone().count() > 20);
    for command in commands {
        let unquoted: String = command.split('\'').step_by(2).collect();
        assert!(!unquoted.contains(['\\', '<', '&', '@', '{', '"']), "{command}");
    }
}

#[test]
fn maze_shows_the_students_real_report() {
    let readme = manual(".");
    let (_, from_command) = readme.split_once("`cargo xtask stress ").unwrap();
    let (command, _) = from_command.split_once('`').unwrap();
    let shown = from_command.split("```").nth(1).unwrap().trim_start_matches("text");
    let folder = tempfile::tempdir().unwrap();
    let mut stress = crate::xtask("stress --save");
    let (_, report, _) = outcome(stress.arg(folder.path()).args(words(command)));
    let plain = |text: &str| text.split_whitespace().join(" ");
    for part in shown.split("\n\n") {
        assert!(plain(&report).contains(&plain(part)), "no {part} in {report}");
    }
}

#[test]
fn the_usual_mistakes_have_a_section_each_with_the_right_answer() {
    let page = crate::read(checkout().join("xtask/docs/mistakes.md"));
    let table =
        crate::read(checkout().join("xtask/src/commands/stress/boards/diagnosis/mistakes.rs"));
    let before = |text: &str, end: &str| text.split_once(end).unwrap().0.to_string();
    let named = table.split("name: \"").skip(1).map(|rest| before(rest, "\""));
    let described = page.split("\n### ").skip(1).map(|rest| before(rest, "\n"));
    assert_eq!(named.sorted().collect_vec(), described.sorted().collect_vec());

    for example in page.split("Input for `").skip(1) {
        let after = |start: &str| example.split_once(start).unwrap().1;
        let command = words(&before(example, "`"));
        let mut program = program(&command[0]);
        program.args(&command[1..]).write_stdin(before(after("```text\n"), "```"));
        let answer = outcome(&mut program).1.lines().join(" / ");
        assert_eq!(answer, before(after("The right answer is `"), "`"), "{example}");
    }
}
