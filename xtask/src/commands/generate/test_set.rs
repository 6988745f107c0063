//! A numbered set of tests with their answers, from the corner cases to the statement's largest.

use crate::problems::boards::{show_extent, Board, Ends, Generator};
use crate::problems::Reference;
use crate::system::files;
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use gridcore::tools::words::{counted, printable};
use std::path::Path;

/// Files of small boards, where ties, detours and dead ends are dense.
const SMALL_FILES: usize = 8;
/// The cases in each of those, where a file may hold several.
const SMALL_CASES: usize = 20;
/// Further files, each with larger boards than the one before.
const GROWING_FILES: usize = 12;

pub(super) fn write(
    rules: &dyn Generator,
    ours: &dyn Reference,
    rng: &mut Rng,
    folder: &Path,
) -> Result<()> {
    files::prepare_folder(folder)?;
    let tests = draw(rules, rng);
    ensure!(!tests.is_empty(), "found no board with: {}", rules.assumed().join("; "));
    let mut written = Vec::new();
    let mut listing = String::new();
    for (number, (name, boards)) in (1..).zip(&tests) {
        let input = rules.write(boards);
        let answer =
            ours.answers(input.as_bytes()).context("the program would refuse this input")?;
        written.push((folder.join(format!("{number:02}.in")), input));
        written.push((folder.join(format!("{number:02}.out")), answer));
        let size = if let [board] = &boards[..] {
            show_extent(board.extent)
        } else {
            counted(boards.len(), "case")
        };
        listing += &format!("{number:02}  {size:11} {name}\n");
    }
    for (path, text) in &written {
        let is_harmless = std::fs::read(path).ok().is_none_or(|old| old == text.as_bytes());
        ensure!(
            is_harmless,
            "{} would be overwritten; remove the old set, or name another folder",
            path.display()
        );
    }
    for (path, text) in &written {
        std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    files::print(printable(&format!(
        "{listing}{}: {} with answers\n",
        folder.display(),
        counted(tests.len(), "test")
    )))
}

/// Each file's boards, after what it is for.
fn draw(rules: &dyn Generator, rng: &mut Rng) -> Vec<(&'static str, Vec<Board>)> {
    let limits = rules.limits();
    let mut tests: Vec<_> =
        rules.corners().into_iter().map(|corner| (corner.name, vec![corner.board])).collect();
    for file in 0..SMALL_FILES {
        let cases = if limits.many_cases { SMALL_CASES } else { 1 };
        tests.push((
            "random",
            (0..cases).filter_map(|_| rules.small_board(rng, 4 + file)).collect(),
        ));
    }
    // Rooms and rubble come most often: they offer the many routes that expose a wrong search.
    let shapes = rules.shapes();
    for file in 0..GROWING_FILES {
        // The last three are of the largest size. Whole numbers are the same on every machine.
        let full = GROWING_FILES - 2;
        let grown = |largest: usize| {
            8 + largest.saturating_sub(8) * (file + 1).min(full).pow(3) / full.pow(3)
        };
        let extent = limits.nearest(limits.largest().map(grown));
        let shape = if file % 3 == 2 {
            shapes[2 + file / 3 % (shapes.len() - 2)]
        } else {
            shapes[file % 3]
        };
        tests.push((
            "random, growing",
            Vec::from_iter((0..4).find_map(|_| rules.draw(rng, extent, shape, Ends::Far))),
        ));
    }
    tests.retain(|(_, boards)| !boards.is_empty());
    tests
}
