//! The bundles of our own programs give those programs' answers, and fit a judge.

use crate::{fixtures_of, folder_with, for_each_problem, outcome, read, words, xtask};
use assert_cmd::Command;
use itertools::Itertools;
use std::path::Path;
use xtask::bundler::{size_at_a_judge, Bundle, DMOJ_LIMIT, HINTS};
use xtask::commands::checkout::Programs;
use xtask::commands::home::checkout;
use xtask::problems::ProblemKind;

/// `.ci/run` bundles every preset and every example, so this test takes only one preset. It adds
/// the error messages, and options that no preset has.
const MAZE_GROUPS: [&str; 5] = ["default", "errors", "leetcode-200", "drawn", "awkward-text"];

fn answer_the_fixtures(problem: ProblemKind) {
    let fixtures = fixtures_of(problem);
    let chosen = fixtures.iter().filter(|fixture| match problem.name {
        "maze" => {
            MAZE_GROUPS.iter().any(|group| fixture.name.starts_with(&format!("maze/{group}/")))
        }
        _ => problem.with_options(&fixture.options).is_ok(),
    });
    for (options, group) in chosen.into_group_map_by(|fixture| &fixture.options) {
        let bundle = Bundle::new(Path::new(problem.name), options).unwrap();
        assert!(size_at_a_judge(&bundle.text) <= DMOJ_LIMIT, "{options:?}");
        assert!(!bundle.lacks_fast_paths, "{options:?}");
        // The names may be short, but the messages tell which readers are there.
        let holds = |message: &str| bundle.text.contains(message);
        assert_eq!(holds("the start row"), problem.name == "maze");
        assert_eq!(holds("a hexadecimal digit"), options.contains(&"leetcode-200".into()));
        let executable = bundle.compile(&["-Dwarnings"]).unwrap();
        for fixture in group {
            let bundled = fixture.run(&executable, &[]).unwrap();
            fixture.check(&bundled).unwrap();
            let real = fixture.run(&Programs::for_tests().path(problem.name), options);
            assert_eq!(bundled, real.unwrap(), "{}", fixture.name);
        }
    }
}
for_each_problem!(answer_the_fixtures);

#[test]
fn maze_gives_up_its_fast_paths_to_fit_and_says_who_refuses_it() {
    let folder = tempfile::tempdir().unwrap();
    let usual = Bundle::new(Path::new("maze"), &[]).unwrap();
    // A bundle that is too large loses these first.
    let hints = HINTS.iter().flat_map(|hint| usual.text.matches(hint)).map(str::len).sum::<usize>();
    // The options stand in a bundle twice: as a comment, and as code.
    let sentence = "x".repeat((DMOJ_LIMIT - size_at_a_judge(&usual.text) + hints) / 2 + 50);
    let line = format!("bundle maze -o a.rs -- --found {sentence}{{cost}}");
    let (status, _, message) = outcome(xtask(&line).current_dir(&folder));
    assert!(status == 0 && message.contains("has the plain search only"), "{message}");
    assert!(
        message.contains("Luogu (up to 50000 bytes) will refuse this bundle; the C++"),
        "{message}"
    );

    let path = folder.path().join("a.rs");
    assert!(size_at_a_judge(&read(&path)) <= DMOJ_LIMIT);
    let bundle = Bundle::new(&path, &[]).unwrap();
    let mut command = Command::new(bundle.compile(&[]).unwrap());
    command.write_stdin("2 3  S#E ...").assert().stdout(format!("{sentence}4\n"));
}

#[test]
fn maze_keeps_its_fast_paths_in_its_largest_bundles() {
    // The default search has the most code, and these readers are larger than the default reader.
    for options in ["--layout 'R C ints' --wall 1", "--layout lines"] {
        let bundle = Bundle::new(Path::new("maze"), &words(options)).unwrap();
        assert!(!bundle.lacks_fast_paths, "{options}");
        assert!(size_at_a_judge(&bundle.text) <= DMOJ_LIMIT, "{options}");
    }
}

#[test]
fn maze_fits_without_its_fast_paths_if_it_needs_both_a_search_and_regions() {
    let options = words(
        "--layout json --wall 0 --cost value --moves 0x1=2,1x1=3 \
         --found 'It reaches {reached} cells, in {regions} regions of {areas}: {distances}'",
    );
    let bundle = Bundle::new(Path::new("maze"), &options).unwrap();
    assert!(bundle.lacks_fast_paths);
    assert!(size_at_a_judge(&bundle.text) <= DMOJ_LIMIT);
}

#[test]
fn a_failed_run_says_why_and_leaves_the_output_alone() {
    let folder = folder_with(&[]);
    crate::expect(&folder, "bundle teemo --lang c++ -o out", 0, &[]);
    let earlier = read(folder.path().join("out"));
    for (program, line, reason) in [
        (
            "use itertools::Itertools; fn main() {}",
            "bundle a.rs -o out",
            "uses the crate itertools",
        ),
        ("fn main() { rand::random::<u8>(); }", "dist a.rs -o new", "uses the crate rand"),
        ("fn main() { let x: u8 = \"\"; }", "bundle a.rs -o out", "mismatched types"),
        ("fn main() {\n let = ; }", "bundle a.rs -o out", "a.rs:2:"),
        ("fn main() {\n (", "bundle a.rs -o out", "a.rs: line 2"),
        ("", "bundle a.rs -o out", "`main` function not found"),
        ("fn main() {}", "bundle a.rs -o a.rs", "would overwrite"),
        ("fn main() {}", "bundle a.rs -o out -- --wall x", "takes options after --"),
        (
            "fn main() {}",
            "bundle a.rs -o out --lang c++",
            "only a known problem can be written in C++",
        ),
        ("", "bundle mazes -o out", "neither a known problem nor a file"),
        ("", "dist maze -o new -- --preset cses", "unknown preset"),
        ("", "bundle die -o out -- --explain", "unexpected argument '--explain'"),
    ] {
        std::fs::write(folder.path().join("a.rs"), program).unwrap();
        let (status, _, message) = outcome(xtask(line).current_dir(&folder));
        assert!(status == 2 && message.contains(reason), "{line}: {message}");
        assert_eq!(read(folder.path().join("out")), earlier);
        assert!(!folder.path().join("new").exists());
    }
}

#[test]
fn die_goes_to_standard_output_but_never_over_gridcores_sources() {
    let (status, source, _) = outcome(&mut xtask("bundle die -o -"));
    assert!(
        status == 0 && source.starts_with("//! The fewest rolls") && source.ends_with("\n}}\n")
    );

    // A copy stands for a source in some other checkout.
    let original = read(checkout().join("crates/gridcore/src/grid.rs"));
    let folder = folder_with(&[("grid.rs", &original)]);
    let (status, _, message) = outcome(xtask("bundle die -o grid.rs").current_dir(&folder));
    assert!(status == 2 && message.contains("would overwrite"), "{message}");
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

#[cfg(unix)]
#[test]
fn teemo_is_pruned_past_a_wrappers_chatter_and_not_by_an_old_compiler() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder_with(&[
        ("chatty", "#!/bin/sh\necho 'DEBUG: looking for a toolchain' >&2; exec rustc \"$@\""),
        ("old", "#!/bin/sh\necho 'rustc 1.88.0 (6b00bc388 2025-06-23)'"),
    ]);
    let bundle_by = |name| {
        let rustc = folder.path().join(name);
        std::fs::set_permissions(&rustc, PermissionsExt::from_mode(0o755)).unwrap();
        outcome(xtask("bundle teemo -o -").env("RUSTC", rustc))
    };
    let (status, source, _) = bundle_by("chatty");
    assert!(status == 0 && source.len() < 30_000, "{}", source.len());
    let (status, _, message) = bundle_by("old");
    assert!(status == 2 && message.contains("needs Rust 1.89 or later"), "{message}");
}
