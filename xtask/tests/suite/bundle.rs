//! Bundles give the programs' answers, and users' programs survive the splicing.

use crate::{fixtures, for_each_problem, outcome, xtask};
use assert_cmd::Command;
use itertools::Itertools;
use std::path::Path;
use xtask::bundle::{Bundle, SOURCE_LIMIT};
use xtask::problem::Problem;

/// Between them these hold every kind of grid, search and answer. `.ci/run` compiles all presets.
const MAZE_GROUPS: [&str; 8] = [
    "default",
    "errors",
    "boj-7576",
    "cses-1193",
    "luogu-p1443",
    "uva-929",
    "drawn",
    "awkward-text",
];

fn answer_the_fixtures(problem: Problem) {
    let fixtures = fixtures::own(problem);
    let chosen = fixtures.iter().filter(|fixture| match problem {
        Problem::Maze => {
            MAZE_GROUPS.iter().any(|group| fixture.name.starts_with(&format!("maze/{group}/")))
        }
        _ => problem.with_options(&fixture.options).is_ok(),
    });
    for (options, group) in chosen.into_group_map_by(|fixture| &fixture.options) {
        let bundle = Bundle::new(Path::new(problem.name()), options).unwrap();
        assert!(bundle.text.len() <= SOURCE_LIMIT, "{options:?}: {} bytes", bundle.text.len());
        assert!(!bundle.text.contains("clap") && !bundle.text.contains("svg"));
        let executable = bundle.compile(&["-Dwarnings"]).unwrap();
        for fixture in group {
            let bundled = fixture.run(&executable, &[]).unwrap();
            fixture.check(&bundled).unwrap();
            let real =
                fixture.run(&xtask::workspace::Programs::for_tests().path(problem.name()), options);
            assert_eq!(bundled, real.unwrap(), "{}", fixture.name);
        }
    }
}
for_each_problem!(answer_the_fixtures);

const AWKWARD_PROGRAM: &str = r##"#![allow(unused_imports)]
extern crate gridcore;
use gridcore as core_of_grids;
mod helper;

struct Holder { gridcore: usize }

fn main() -> std::process::ExitCode {
    let gridcore = Holder { gridcore: 1 }; // gridcore::cube is only a comment
    let text = "/* gridcore::grid */ // mod helper;
        #[cfg(test)]";
    core_of_grids::cases::run(|input| {
        let size = ::gridcore::grid::Size::read(input, 100)?;
        Ok(format!("{} {} {text}", helper::cells(size) + gridcore.gridcore, helper::inner::TURNS))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
}
"##;

const AWKWARD_HELPER: &str = r#"//! Its last line is a comment.
use gridcore::{grid::{self, Size}, search::States};
pub mod inner;
pub fn cells(size: Size) -> usize {
    assert!(gridcore::grid::Direction::ALL.len() == 4);
    size.count() + crate::gridcore::cube::Face::Top as usize
}
// }"#;

#[test]
fn a_users_program_survives_crlf_modules_and_look_alikes() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("helper")).unwrap();
    for (name, text) in [
        ("my app.rs", AWKWARD_PROGRAM),
        ("helper.rs", AWKWARD_HELPER),
        ("helper/inner.rs", "pub const TURNS: u8 = 24;"),
    ] {
        std::fs::write(folder.path().join(name), format!("\u{feff}{}", text.replace('\n', "\r\n")))
            .unwrap();
    }
    let bundle = Bundle::new(&folder.path().join("my app.rs"), &[]).unwrap();
    let answer =
        outcome(Command::new(bundle.compile(&["-Dwarnings"]).unwrap()).write_stdin("2 3")).1;
    assert_eq!(answer, "7 24 /* gridcore::grid */ // mod helper;\n        #[cfg(test)]\n");
    assert!(!bundle.text.contains("mod maze") && !bundle.text.contains("proptest"));
}

#[test]
fn a_failed_run_says_why_and_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (source, output) = (folder.path().join("a.rs"), folder.path().join("out"));
    std::fs::write(&output, "precious").unwrap();
    for (program, line, reason) in [
        (
            "use itertools::Itertools; fn main() {}",
            "bundle a.rs -o out",
            "uses the crate itertools",
        ),
        ("fn main() { rand::random::<u8>(); }", "dist a.rs -o out", "uses the crate rand"),
        ("fn main() { let x: u8 = \"\"; }", "bundle a.rs -o out", "mismatched types"),
        ("fn main() {\n let = ; }", "bundle a.rs -o out", "line 2"),
        ("", "bundle a.rs -o out", "`main` function not found"),
        ("fn main() {}", "bundle a.rs -o a.rs", "would be overwritten"),
        ("fn main() {}", "bundle a.rs -o out -- --wall x", "only teemo, maze and die take options"),
        ("", "bundle mazes -o out", "neither teemo, maze, die nor a file"),
        ("", "dist maze -o out -- --preset cses", "unknown preset"),
        ("", "bundle die -o out -- --explain", "unexpected argument '--explain'"),
    ] {
        std::fs::write(&source, program).unwrap();
        let (status, _, message) = outcome(xtask(line).current_dir(&folder));
        assert!(status == 2 && message.contains(reason), "{line}: {message}");
        assert_eq!(std::fs::read_to_string(&output).unwrap(), "precious");
    }
}

#[test]
fn teemo_dist_is_small_and_has_its_options_baked_in() {
    let folder = tempfile::tempdir().unwrap();
    let executable = xtask::workspace::executable(folder.path(), "teemo");
    xtask("dist teemo -o")
        .arg(&executable)
        .args(["--", "--ties", "down,up,left,right"])
        .assert()
        .success();
    let bytes = std::fs::read(&executable).unwrap();
    assert!(bytes.len() < 1_500_000);
    assert!(
        !cfg!(target_os = "linux") || !bytes.windows(9).any(|name| name == b"/ld-linux"),
        "it needs a loader"
    );
    Command::new(&executable)
        .env_clear()
        .write_stdin("3 1 2 1 1 1 2 1")
        .assert()
        .stdout("Teemo: 3 1\n");
}
