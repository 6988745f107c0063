//! The bundles of our own programs give those programs' answers, and fit a judge.

use crate::{fixtures, folder_with, for_each_problem, outcome, read, words, xtask};
use assert_cmd::Command;
use itertools::Itertools;
use maze::tools::presets::PRESETS;
use std::path::Path;
use xtask::bundler::{Bundle, SOURCE_LIMIT};
use xtask::commands::checkout::Programs;
use xtask::commands::home::checkout;
use xtask::problems::Problem;

/// Between them these hold every reader and method. `.ci/run` compiles all presets.
const MAZE_GROUPS: [&str; 11] = [
    "default",
    "errors",
    "boj-7576",
    "cses-1193",
    "hdu-1242",
    "leetcode-200",
    "luogu-p1443",
    "uva-929",
    "drawn",
    "long-leap-regions",
    "awkward-text",
];
const SPARE: usize = 4096;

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
        assert!(bundle.size_at_a_judge() + SPARE <= SOURCE_LIMIT, "{options:?}");
        assert!(["clap", "svg", "unreachable!"].iter().all(|word| !bundle.text.contains(word)));
        let executable = bundle.compile(&["-Dwarnings"]).unwrap();
        for fixture in group {
            let bundled = fixture.run(&executable, &[]).unwrap();
            fixture.check(&bundled).unwrap();
            let real = fixture.run(&Programs::for_tests().path(problem.name()), options);
            assert_eq!(bundled, real.unwrap(), "{}", fixture.name);
        }
    }
}
for_each_problem!(answer_the_fixtures);

#[test]
fn maze_presets_keep_room_to_spare_and_ordinary_options_fit() {
    let size =
        |options: &str| Bundle::new(Path::new("maze"), &words(options)).unwrap().size_at_a_judge();
    for preset in PRESETS {
        assert!(
            size(&format!("--preset {}", preset.name)) + SPARE <= SOURCE_LIMIT,
            "{}",
            preset.name
        );
    }
    let sentences = "--not-found 'Case {case}: there is no way through, whichever way one turns.' \
                     --found 'Case {case}: the cheapest way through the maze costs {cost}.";
    for options in [
        format!("--layout 'T: R C sr sc gr gc limit lines' --cost x=2,y=300 {sentences} {{path}}'"),
        format!("--layout 'json from to' --cost value {sentences}'"),
        format!("--layout json {sentences}'"),
        format!("--fire F --fireproof E --goal edge --moves 8 {sentences} {{path}}'"),
        "--start @ --moves 8 --found '{regions} {reached}'".into(),
    ] {
        assert!(size(&options) <= SOURCE_LIMIT, "{options}: {}", size(&options));
    }
}

#[test]
fn a_failed_run_says_why_and_leaves_the_output_alone() {
    let folder = folder_with(&[("out", "precious")]);
    for (program, line, reason) in [
        (
            "use itertools::Itertools; fn main() {}",
            "bundle a.rs -o out",
            "uses the crate itertools",
        ),
        ("fn main() { rand::random::<u8>(); }", "dist a.rs -o out", "uses the crate rand"),
        ("fn main() { let x: u8 = \"\"; }", "bundle a.rs -o out", "mismatched types"),
        ("fn main() {\n let = ; }", "bundle a.rs -o out", "a.rs:2:"),
        ("fn main() {\n (", "bundle a.rs -o out", "a.rs: line 2"),
        ("", "bundle a.rs -o out", "`main` function not found"),
        ("fn main() {}", "bundle a.rs -o a.rs", "would be overwritten"),
        ("fn main() {}", "bundle a.rs -o out -- --wall x", "only teemo, maze and die take options"),
        (
            "fn main() {}",
            "bundle a.rs -o out --lang c++",
            "only teemo, maze and die can be written in C++",
        ),
        ("", "bundle mazes -o out", "neither teemo, maze, die nor a file"),
        ("", "dist maze -o out -- --preset cses", "unknown preset"),
        ("", "bundle die -o out -- --explain", "unexpected argument '--explain'"),
    ] {
        std::fs::write(folder.path().join("a.rs"), program).unwrap();
        let (status, _, message) = outcome(xtask(line).current_dir(&folder));
        assert!(status == 2 && message.contains(reason), "{line}: {message}");
        assert_eq!(read(folder.path().join("out")), "precious");
    }
}

#[test]
fn die_goes_to_standard_output_but_never_over_gridcores_sources() {
    let (status, source, _) = outcome(&mut xtask("bundle die -o -"));
    assert!(status == 0 && source.starts_with("//! The fewest rolls") && source.ends_with("\n}\n"));

    // A copy stands for a source in some other checkout.
    let original = read(checkout().join("crates/gridcore/src/grid.rs"));
    let folder = folder_with(&[("grid.rs", &original)]);
    let (status, _, message) = outcome(xtask("bundle die -o grid.rs").current_dir(&folder));
    assert!(status == 2 && message.contains("is a source of gridcore"), "{message}");
    assert_eq!(read(folder.path().join("grid.rs")), original);
}

#[test]
fn teemo_dist_is_small_and_has_its_options_baked_in() {
    let folder = tempfile::tempdir().unwrap();
    let executable = xtask::system::files::executable(folder.path(), "teemo");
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

#[test]
fn die_is_bundled_by_the_installed_command_into_the_folder_at_hand() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridcore"));
    command.args(["bundle", "die"]).current_dir(&folder).assert().success();
    assert!(read(folder.path().join("target/bundle/die.rs")).contains("mod rolling"));
}
