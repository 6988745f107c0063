//! `cargo xtask bench` runs, and checks the answers before it takes any time. No speed is tested.

use crate::{folder_with, outcome, xtask};

/// The exit status, and the cells of the workload's row.
fn bench(workload: &str) -> (i32, Vec<String>) {
    let folder = folder_with(&[("wrong.rs", "fn main() { println!(\"0\") }")]);
    let mut command = xtask(&format!("bench {workload} --runs 1 --against wrong.rs"));
    let (status, table, messages) = outcome(command.current_dir(&folder));
    let row = table.lines().find(|row| row.contains(workload)).expect(&messages);
    (status, row.split_terminator('|').skip(2).map(|cell| cell.trim().into()).collect())
}

#[test]
fn the_library_is_timed_beside_its_peer() {
    let (status, cells) = bench("library-portals");
    assert!(cells[0].contains(" ms ") && cells[1].contains("x "), "{cells:?}");
    assert_eq!((status, &*cells[2]), (1, "wrong answer"));
}

#[test]
#[ignore = "needs a C++ compiler, and a release build"]
fn die_is_timed_beside_its_peers() {
    let (status, cells) = bench("die-perfect");
    assert!(cells[1..4].iter().all(|ratio| ratio.contains('x')), "{cells:?}");
    assert_eq!((status, &*cells[4]), (1, "wrong answer"));
}
