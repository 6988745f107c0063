//! The manuals show what the programs really print and draw.

use crate::{fixtures, for_each_problem, is_blessing, outcome, program, words};
use xtask::commands::home::checkout;
use xtask::problems::Problem;

fn manual(folder: &str) -> String {
    std::fs::read_to_string(checkout().join(folder).join("README.md")).unwrap()
}

fn have_a_fresh_picture(problem: Problem) {
    let name = problem.name();
    let folder = tempfile::tempdir().unwrap();
    let fixture = fixtures::own(problem)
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
    if is_blessing() {
        std::fs::copy(&fresh, &kept).unwrap();
    }
    let is_fresh = std::fs::read(&fresh).ok() == std::fs::read(&kept).ok();
    assert!(is_fresh, "{} is stale; run `cargo xtask test --bless`", kept.display());
    assert!(manual(&format!("crates/{name}")).contains("](picture.svg)"));
}
for_each_problem!(have_a_fresh_picture);

/// Runs each `$ echo INPUT | cargo run -qp PROBLEM -- OPTIONS` and compares the lines after it.
fn show_real_output(problem: Problem) {
    let text = manual(".") + &manual(&format!("crates/{}", problem.name()));
    let mut checked = 0;
    for example in text
        .split("\n$ echo ")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().replace("\\\n", ""))
    {
        let (line, shown) = example.split_once('\n').unwrap();
        let line = words(line);
        assert_eq!(line[1..5], ["|", "cargo", "run", "-qp"]);
        if line[5] == problem.name() {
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
    let manual = crate::read(checkout().join("crates/maze/docs/presets.md"));
    for preset in maze::tools::presets::PRESETS {
        let row = format!("| `{}` | {} | `{}` |", preset.name, preset.problem, preset.options);
        assert!(manual.contains(&row), "{row}");
    }
}
