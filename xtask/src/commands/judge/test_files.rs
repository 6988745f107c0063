//! Finds the tests in a folder.

use super::layouts;
use crate::system::{files, messages, text};
use anyhow::{anyhow, ensure, Result};
use gridcore::tools::words::some_of;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The most files that one message lists.
pub(super) const MOST_NAMED: usize = 20;

/// Problem packages use these folders for inputs that are not tests for a solution.
const NO_TESTS: [&str; 7] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_output",
    "valid_output",
    "checker-tests",
    "validator-tests",
];

pub(super) struct TestFiles {
    /// The input's path within the folder.
    pub(super) name: String,
    pub(super) input: PathBuf,
    pub(super) answer: Option<PathBuf>,
}

/// The tests in `folder`, in natural order. It prints a warning that lists all other files.
pub(super) fn find(folder: &Path) -> Result<Vec<TestFiles>> {
    let shown = text::name(folder);
    ensure!(folder.is_dir(), "--tests: {shown} is not a folder");
    let mut paths = files::all_within(folder);
    // A file named `args` contains the options of a group of fixtures.
    paths.retain(|path| !path.ends_with("args"));
    let is_set_apart = |path: &PathBuf| {
        let folders = files::folder_of(path.strip_prefix(folder).unwrap_or(path));
        folders.iter().any(|name| NO_TESTS.iter().any(|it| name == *it))
    };
    let (set_apart, paths): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_set_apart);
    let names = paths.iter().map(|path| files::name_within(folder, path)).collect_vec();
    let pairing = layouts::pair(&names).map_err(|ambiguous| {
        let ambiguous = some_of(ambiguous.iter().map(|&file| &names[file]), MOST_NAMED);
        anyhow!(
            "these files in {shown} can be paired as input and answer in more than one way; \
             rename or remove some of them: {ambiguous}"
        )
    })?;
    let test = |(input, answer): (usize, Option<usize>)| TestFiles {
        name: names[input].clone(),
        input: paths[input].clone(),
        answer: answer.map(|answer| paths[answer].clone()),
    };
    let tests = pairing.tests.into_iter().map(test).collect_vec();
    let copies = tests.iter().filter(|test| is_a_copy(test, &tests)).map(|test| test.name.clone());
    let copies = copies.collect_vec();

    let unused = pairing.others.iter().map(|&file| names[file].clone());
    let set_apart = set_apart.iter().map(|path| files::name_within(folder, path));
    let others = unused.chain(copies.iter().cloned()).chain(set_apart).collect_vec();
    if !others.is_empty() {
        let others = some_of(others, MOST_NAMED);
        messages::warn(format_args!("these files are not used as inputs or answers: {others}"));
    }
    ensure!(!tests.is_empty(), "{shown} has no input file, such as 1.in, 01 or input1.txt");
    Ok(tests.into_iter().filter(|test| !copies.contains(&test.name)).collect())
}

/// Whether `test` has no answer, and has the same file name and input as a test with an answer.
fn is_a_copy(test: &TestFiles, all: &[TestFiles]) -> bool {
    let repeats = |other: &TestFiles| {
        other.answer.is_some()
            && other.input.file_name() == test.input.file_name()
            && text::read(&other.input).ok() == text::read(&test.input).ok()
    };
    test.answer.is_none() && all.iter().any(repeats)
}
