//! Everything that runs the real programs and commands, in one executable so that it links once.
//!
//! A test that is about one problem has that problem in its name, for `cargo xtask test PROBLEM`.

mod bundle;
mod cpp;
mod examples;
mod fixtures;
mod generate;
mod inputs;
mod judge;
mod manuals;
mod programs;
mod stress;
mod users_programs;

use assert_cmd::Command;
use std::path::Path;
use tempfile::TempDir;
use xtask::commands::{checkout::Programs, home};

/// The words of a command line.
fn words(line: &str) -> Vec<String> {
    shlex::split(line).expect("quotes are closed")
}

/// One of the three programs, or `examples/NAME`.
fn program(name: &str) -> Command {
    Command::new(Programs::for_tests().path(name))
}

fn xtask(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(words(line)).current_dir(home::checkout()).envs(Programs::for_tests().handover());
    command
}

/// A scratch folder that holds these files.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// The exit status, standard output and standard error of `command`.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().expect("it starts");
    let text = |bytes| String::from_utf8(bytes).expect("it prints text");
    (output.status.code().unwrap_or(-1), text(output.stdout), text(output.stderr))
}

fn is_blessing() -> bool {
    std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always")
}

/// Makes one test of `$check` for each problem.
macro_rules! for_each_problem {
    ($check:ident) => {
        mod $check {
            use xtask::problems::Problem;

            #[test]
            fn teemo() {
                super::$check(Problem::Teemo);
            }

            #[test]
            fn maze() {
                super::$check(Problem::Maze);
            }

            #[test]
            fn die() {
                super::$check(Problem::Die);
            }
        }
    };
}
use for_each_problem;
