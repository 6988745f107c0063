//! A numbered set of tests with their answers, from the edge cases to the statement's largest.

use crate::problems::boards::{show_extent, Ends, Generator, TestBoard, SEVERAL_AT_FULL_SIZE};
use crate::solutions::checker::holds_a_route;
use crate::solutions::reference::Reference;
use crate::system::files::{self, OutputFile};
use crate::system::{messages, text};
use anyhow::{anyhow, ensure, Context, Error, Result};
use fastrand::Rng;
use gridcore::tools::words::counted;
use itertools::izip;
use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

/// Files of small boards, where ties, detours and dead ends are dense.
const SMALL_FILES: usize = 8;
/// The cases in each of those, where a file may hold several.
const SMALL_CASES: usize = 20;
/// Further files, each with larger boards than the one before.
const GROWING_FILES: usize = 12;
/// How long another reference may take for one test.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) fn write(
    generator: &dyn Generator,
    reference: &Reference,
    rng: &mut Rng,
    folder: &Path,
) -> Result<()> {
    files::prepare_folder(folder)?;
    let tests = draw(generator, rng);
    ensure!(!tests.is_empty(), "found no board with: {}", generator.assumed().join("; "));
    let path = |number: usize, extension| folder.join(format!("{number:02}.{extension}"));
    let inputs: Vec<_> = tests.iter().map(|(_, boards)| generator.write(boards)).collect();
    let mut new_files = Vec::new();
    for (number, input) in (1..).zip(&inputs) {
        if let Some(file) = claim_unless_same(&path(number, "in"), Some(input.as_bytes()))? {
            // A new input makes any answer beside it someone else's, whatever ours will be.
            claim_unless_same(&path(number, "out"), None)?;
            new_files.push((file, Cow::from(input.as_bytes())));
        }
    }

    let mut has_routes = reference.ours.has_routes();
    let mut listing = String::new();
    for (number, (name, boards), input) in izip!(1.., &tests, &inputs) {
        let answer = reference
            .answers_to(input, generator, boards, PATIENCE)
            .with_context(|| format!("test {number:02} has no answer"))?;
        has_routes |= !reference.is_ours() && holds_a_route(&text::spell(&answer));
        if let Some(file) = claim_unless_same(&path(number, "out"), Some(&answer))? {
            new_files.push((file, answer.into()));
        }
        let size = if let [board] = &boards[..] {
            show_extent(board.extent)
        } else {
            counted(boards.len(), "case")
        };
        listing += &format!("{number:02}  {size:11} {name}\n");
    }
    for (file, text) in &new_files {
        // A setter keeps a set, and half of one set beside half of another would be no set at all.
        file.write_to_keep(text).map_err(Error::msg)?;
    }
    files::print_line(format_args!(
        "{listing}{}: {} with answers",
        text::name(folder),
        counted(tests.len(), "test")
    ))?;
    if has_routes {
        let ours = if reference.is_ours() {
            ", unless `judge` is given this problem and these options"
        } else {
            ""
        };
        messages::warn(format_args!("the answers hold routes, and another may be right too. So the set needs a checker{ours}"));
    }
    Ok(())
}

/// `None` if the file holds `text` already.
fn claim_unless_same(path: &Path, text: Option<&[u8]>) -> Result<Option<OutputFile>> {
    if text.is_some_and(|text| std::fs::read(path).is_ok_and(|old| old == text)) {
        return Ok(None);
    }
    OutputFile::claim("generate", path).map(Some).map_err(|_| {
        anyhow!(
            "{} would be overwritten; remove the old set, or name another folder",
            path.display()
        )
    })
}

/// Each file's boards, after what it is for.
fn draw(generator: &dyn Generator, rng: &mut Rng) -> Vec<(&'static str, Vec<TestBoard>)> {
    let sizes = generator.sizes();
    let mut tests: Vec<_> = generator
        .edge_cases()
        .into_iter()
        .map(|edge_case| (edge_case.name, vec![edge_case.board]))
        .collect();
    for file in 0..SMALL_FILES {
        let cases = if sizes.many_cases { SMALL_CASES } else { 1 };
        tests.push((
            "random",
            (0..cases).filter_map(|_| generator.small_board(rng, 4 + file)).collect(),
        ));
    }
    // Rooms and rubble come most often: they offer the many routes that expose a wrong search.
    let shapes = generator.shapes();
    for file in 0..GROWING_FILES {
        // The last three are of the largest size. Whole numbers are the same on every machine.
        let full = GROWING_FILES - 2;
        let grown = |largest: usize| {
            8 + largest.saturating_sub(8) * (file + 1).min(full).pow(3) / full.pow(3)
        };
        let extent = sizes.nearest(sizes.largest().map(grown));
        let shape = if file % 3 == 2 {
            shapes[2 + file / 3 % (shapes.len() - 2)]
        } else {
            shapes[file % 3]
        };
        tests.push((
            "random, growing",
            Vec::from_iter((0..4).find_map(|_| generator.draw(rng, extent, shape, Ends::Far))),
        ));
    }
    tests.push((SEVERAL_AT_FULL_SIZE, generator.several_at_full_size(rng)));
    tests.push(("very many tiny cases", generator.very_many_tiny(rng)));
    tests.retain(|(_, boards)| !boards.is_empty());
    tests
}
