//! One quick run of each command. `suite/` tests the commands in depth, and also runs `bench`,
//! which needs optimised builds. `manuals.rs` runs `stress`, and `fixtures.rs` runs `test`.

use crate::{expect, folder_with, read};
use assert_cmd::Command;
use xtask::system::{compile, files};

#[test]
fn teemo_is_bundled_into_a_file_that_compiles() {
    let folder = folder_with(&[]);
    expect(&folder, "bundle teemo -o a.rs", 0, &[]);
    let executable = files::executable(folder.path(), "a");
    compile::rust(&folder.path().join("a.rs"), "a", &["-Dwarnings"], &executable).unwrap();
    Command::new(executable).write_stdin("1 1 1  5  1 1").assert().stdout("Teemo: 1 1\n");
}

#[test]
fn dist_builds_an_executable() {
    let folder = folder_with(&[("a.rs", "fn main() { println!(\"{}\", 6 * 7) }")]);
    let executable = files::executable(folder.path(), "a");
    crate::xtask("dist a.rs -o").arg(&executable).current_dir(&folder).assert().success();
    Command::new(executable).assert().stdout("42\n");
}

#[test]
fn teemo_tests_are_generated_and_a_wrong_solution_fails_them() {
    let folder = folder_with(&[("wrong.rs", "fn main() { println!(\"0\") }")]);
    expect(&folder, "generate teemo --tests tests", 0, &[]);
    assert!(!read(folder.path().join("tests/01.out")).is_empty());
    expect(&folder, "judge teemo --tests tests --against wrong.rs", 1, &["WA"]);
}
