//! A numbered set of tests with their answers, from the edge cases to the largest boards.

use crate::problems::boards::{show_extent, Ends, Generator, TestBoard, SEVERAL_AT_FULL_SIZE};
use crate::problems::input::Input;
use crate::solutions::checker::holds_a_route;
use crate::solutions::reference::Reference;
use crate::system::files::{self, OutputFile};
use crate::system::{messages, text};
use anyhow::{anyhow, ensure, Context, Error, Result};
use fastrand::Rng;
use gridcore::tools::words::counted;
use itertools::{izip, Itertools};
use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

/// The number of files with small boards. Such boards have many ties, detours and dead ends.
const SMALL_FILES: usize = 8;
/// The number of cases in each of those files, if the statement allows several cases.
const SMALL_CASES: usize = 20;
/// The number of files that follow. Each has a larger board than the file before it.
const GROWING_FILES: usize = 12;
/// How long a `--reference` may take for one test.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) fn write(
    generator: &dyn Generator,
    mut has_routes: bool,
    reference: &Reference,
    rng: &mut Rng,
    folder: &Path,
) -> Result<()> {
    files::prepare_folder(folder)?;
    let tests = draw(generator, rng);
    ensure!(!tests.is_empty(), "found no board with: {}", generator.assumed().join("; "));
    let path = |number: usize, extension| folder.join(format!("{number:02}.{extension}"));
    let inputs: Vec<_> =
        tests.iter().map(|(_, boards)| Input::of_boards(generator, boards)).collect();
    let mut new_files = Vec::new();
    for (number, input) in (1..).zip(&inputs) {
        if let Some(file) = claim_unless_same(&path(number, "in"), Some(&*input.bytes))? {
            // If the input is new, an existing answer file belongs to another test.
            claim_unless_same(&path(number, "out"), None)?;
            new_files.push((file, Cow::from(&*input.bytes)));
        }
    }

    let mut listing = String::new();
    for (number, (name, boards), input) in izip!(1.., &tests, &inputs) {
        let answer = reference
            .answers_to_boards(input, generator, PATIENCE)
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
        // Never replace these files later: a mix of two sets of tests would be useless.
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
        messages::warn(format_args!("the answers contain routes, and a different route may also be right. So the set needs a checker{ours}"));
    }
    Ok(())
}

/// Claims `path` for writing. Returns `None` if the file contains `text` already.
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

/// The purpose of each file, and its boards.
fn draw(generator: &dyn Generator, rng: &mut Rng) -> Vec<(&'static str, Vec<TestBoard>)> {
    let sizes = generator.sizes();
    let edge_cases = generator.edge_cases().into_iter();
    let mut tests = edge_cases.map(|it| (it.name, vec![it.board])).collect_vec();
    let cases = if sizes.many_cases { SMALL_CASES } else { 1 };
    for file in 0..SMALL_FILES {
        let boards = (0..cases).filter_map(|_| generator.small_board(rng, 4 + file));
        tests.push(("random", boards.collect()));
    }
    // The first two shapes come most often, because their many routes expose a wrong search.
    let (first, others) = generator.shapes().split_at(2);
    let shapes = others.iter().cycle().flat_map(|&other| [first[0], first[1], other]);
    for (file, shape) in (1..=GROWING_FILES).zip(shapes) {
        // The last three files have the largest size. Floats could differ between machines.
        let full = GROWING_FILES - 2;
        let grown = |side: usize| 8 + side.saturating_sub(8) * file.min(full).pow(3) / full.pow(3);
        let extent = sizes.nearest(sizes.largest().map(grown));
        let board = (0..4).find_map(|_| generator.draw(rng, extent, shape, Ends::Far));
        tests.push(("random, growing", Vec::from_iter(board)));
    }
    tests.push((SEVERAL_AT_FULL_SIZE, generator.several_at_full_size(rng)));
    tests.push(("very many tiny cases", generator.very_many_tiny(rng)));
    tests.retain(|(_, boards)| !boards.is_empty());
    tests
}
