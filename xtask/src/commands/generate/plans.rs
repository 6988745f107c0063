//! Chooses the inputs of a set of tests, from the smallest to the largest.

use super::test_set::Test;
use crate::problems::boards::{Ends, Generator, SEVERAL_AT_FULL_SIZE};
use crate::problems::input::{Call, Input};
use crate::solutions::generator::{first_seed, UserGenerator};
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::Itertools;

/// The number of files with small boards. Such boards have many ties, detours and dead ends.
const SMALL_FILES: usize = 8;
/// The number of cases in each of those files, if the statement allows several cases.
const SMALL_CASES: usize = 20;
/// The number of files that follow. Each has a larger board than the file before it.
const GROWING_FILES: usize = 12;
/// If the user's generator repeats an input, it gets up to this many seeds to print a new input.
const SEEDS_FOR_A_FILE: usize = 10;

/// The side for the growing `file` with this number. The last three files have the `largest` side.
fn grown(largest: usize, file: usize) -> usize {
    // Floats could differ between machines.
    let full = GROWING_FILES - 2;
    8 + largest.saturating_sub(8) * file.min(full).pow(3) / full.pow(3)
}

pub(super) fn of_boards(generator: &dyn Generator, rng: &mut Rng) -> Result<Vec<Test>> {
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
        let extent = sizes.nearest(sizes.largest().map(|side| grown(side, file)));
        let board = (0..4).find_map(|_| generator.draw(rng, extent, shape, Ends::Far));
        tests.push(("random, growing", Vec::from_iter(board)));
    }
    tests.push((SEVERAL_AT_FULL_SIZE, generator.several_at_full_size(rng)));
    tests.push(("very many tiny cases", generator.very_many_tiny(rng)));
    tests.retain(|(_, boards)| !boards.is_empty());
    ensure!(!tests.is_empty(), "found no board with: {}", generator.assumed().join("; "));
    let test = |(purpose, boards): &(&str, Vec<_>)| Test {
        purpose: purpose.to_string(),
        input: Input::of_boards(generator, boards),
    };
    Ok(tests.iter().map(test).collect())
}

pub(super) fn of_calls(generator: &UserGenerator, seed: u64) -> Result<Vec<Test>> {
    let (least, most) = generator.sizes.clone().into_inner();
    let small = least..least + SMALL_FILES;
    let growing = (1..=GROWING_FILES).map(|file| grown(most, file));
    let mut seeds = first_seed(seed)..;
    let mut tests: Vec<Test> = Vec::new();
    for size in small.chain(growing).map(|size| size.clamp(least, most)).sorted() {
        for seed in seeds.by_ref().take(SEEDS_FOR_A_FILE) {
            let call = Call { seed, size };
            let input = generator.call(call)?;
            if tests.iter().all(|test| test.input.bytes != input.bytes) {
                tests.push(Test { purpose: generator.command(call), input });
                break;
            }
        }
    }
    Ok(tests)
}
