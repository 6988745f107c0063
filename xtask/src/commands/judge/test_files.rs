//! The tests in a folder.

use super::layouts;
use crate::system::{files, messages, text};
use anyhow::{anyhow, ensure, Result};
use gridcore::tools::words::some_of;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How many files a message names.
pub(super) const MOST_NAMED: usize = 20;

pub(super) struct Test {
    /// The input's path within the folder.
    pub(super) name: String,
    pub(super) input: PathBuf,
    pub(super) answer: Option<PathBuf>,
}

/// The tests in `folder`, in natural order. It warns of every other file.
pub(super) fn find(folder: &Path) -> Result<Vec<Test>> {
    let shown = text::name(folder);
    ensure!(folder.is_dir(), "--tests: {shown} is not a folder");
    let mut paths = files::all_within(folder);
    // It holds the options of a group of fixtures.
    paths.retain(|path| !path.ends_with("args"));
    let names = paths.iter().map(|path| files::name_within(folder, path)).collect_vec();
    let pairing = layouts::pair(&names).map_err(|rivals| {
        let rivals = some_of(rivals.iter().map(|&file| &names[file]), MOST_NAMED);
        anyhow!(
            "these files in {shown} pair up in more than one way; rename or remove some: {rivals}"
        )
    })?;
    if !pairing.strays.is_empty() {
        let strays = some_of(pairing.strays.iter().map(|&file| &names[file]), MOST_NAMED);
        messages::warn(format_args!("neither an input nor the answer to one: {strays}"));
    }
    ensure!(!pairing.tests.is_empty(), "{shown} holds no input, such as 1.in, 01 or input1.txt");
    let test = |(input, answer): (usize, Option<usize>)| Test {
        name: names[input].clone(),
        input: paths[input].clone(),
        answer: answer.map(|answer| paths[answer].clone()),
    };
    Ok(pairing.tests.into_iter().map(test).collect())
}
