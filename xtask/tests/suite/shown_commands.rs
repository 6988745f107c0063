//! Every `cargo xtask` command that the README and `xtask/docs` show must work as it is written.

use crate::{outcome, read, words, xtask};
use itertools::Itertools;
use std::path::Path;
use xtask::commands::home::checkout;

/// The commands of a manual, in their order and without `cargo xtask`. A command is a line of a
/// code block, or the code in a cell of a table.
fn shown_in(manual: &Path) -> Vec<String> {
    let command_in = |line: &str| match line.strip_prefix("cargo xtask ") {
        Some(command) => Some(command.to_string()),
        None => Some(line.split_once("| `cargo xtask ")?.1.split_once('`')?.0.to_string()),
    };
    read(manual).lines().filter_map(command_in).collect()
}

/// A copy of the files that the commands read, so that their output stays out of the checkout.
fn copy_of_the_checkout() -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for folder in ["crates", "fixtures", "xtask/examples", "xtask/peers"] {
        let entries = walkdir::WalkDir::new(checkout().join(folder)).into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
            let from = entry.unwrap().into_path();
            let to = copy.path().join(from.strip_prefix(checkout()).unwrap());
            if from.is_dir() {
                std::fs::create_dir_all(to).unwrap();
            } else {
                std::fs::copy(from, to).unwrap();
            }
        }
    }
    copy
}

#[test]
#[ignore = "needs a C++ compiler, Python, and a release build"]
fn the_commands_in_the_manuals_work() {
    let manuals = checkout().join("xtask/docs").read_dir().unwrap().map(|it| it.unwrap().path());
    let manuals = manuals.sorted().chain([checkout().join("README.md")]);
    let commands = manuals.flat_map(|manual| shown_in(&manual)).unique().collect_vec();
    assert!(commands.len() >= 18, "{commands:#?}");

    let folder = copy_of_the_checkout();
    for line in commands {
        let words = words(&line);
        let mut command = match words[0].as_str() {
            // `test` is what runs this test, and the whole benchmark takes minutes.
            "test" | "bench" if words.len() == 1 => continue,
            "bench" => xtask(&line),
            _ => {
                // The installed program has the same commands, and writes into the current folder.
                let mut installed = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gridcore"));
                installed.args(&words).current_dir(&folder);
                installed
            }
        };
        let (status, report, messages) = outcome(&mut command);
        let tests_a_wrong_solution = line.contains("rescue.rs") || line.contains("wrong.py");
        assert_eq!(status, i32::from(tests_a_wrong_solution), "{line}\n{report}{messages}");
    }
}
