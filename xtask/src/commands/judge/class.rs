//! Who is judged: the entries of a class's folder, each with the solutions that it holds.

use super::test_files::MOST_NAMED;
use crate::solutions::{self, languages};
use crate::system::{files, messages, text};
use anyhow::{Context, Result};
use gridcore::tools::words::some_of;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

/// What one student handed in: a file or a folder.
pub(super) struct Entry {
    /// Within the folder that was given.
    pub(super) name: String,
    pub(super) solutions: Vec<PathBuf>,
    /// Its other files.
    others: Vec<PathBuf>,
}

/// The entries of each folder that is `given`, and one for each solution that is.
pub(super) fn entries(given: &[PathBuf]) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in given.iter().flat_map(|path| expand(path)) {
        if path.is_dir() {
            entries.extend(entries_of(&path)?);
        } else {
            entries.push(Entry {
                name: text::name(&path),
                solutions: vec![path],
                others: Vec::new(),
            });
        }
    }
    let others =
        entries.iter().flat_map(|entry| &entry.others).map(|file| text::name(file)).collect_vec();
    if !others.is_empty() {
        messages::warn(format_args!(
            "not taken for solutions: {}. Give a command line for another language.",
            some_of(others, MOST_NAMED)
        ));
    }
    Ok(entries)
}

/// On Windows the shell leaves a pattern such as `sol\*.exe` to the program.
fn expand(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let matches = pattern.and_then(|pattern| glob::glob(pattern).ok()).into_iter().flatten();
    let matches = files::in_natural_order(matches.flatten());
    if matches.is_empty() {
        vec![path.into()]
    } else {
        matches
    }
}

fn entries_of(folder: &Path) -> Result<Vec<Entry>> {
    let listing =
        folder.read_dir().with_context(|| format!("cannot read {}", text::name(folder)))?;
    let paths = listing.flatten().map(|entry| entry.path()).filter(|path| !files::is_litter(path));
    let all = files::all_within(folder);
    let programs = solutions::programs_among(&all);
    let entry = |path: PathBuf| {
        let own = all.iter().filter(|file| file.starts_with(&path)).cloned();
        let (solutions, others) = own.partition(|file| programs.contains(file));
        Entry { name: files::name_within(folder, &path), solutions, others }
    };
    Ok(files::in_natural_order(paths).into_iter().map(entry).collect())
}

impl Entry {
    /// Why nothing ran, if it holds no solution.
    pub(super) fn what_is_missing(&self) -> Option<String> {
        let is_archive = |file: &&PathBuf| {
            file.extension()
                .is_some_and(|end| ARCHIVES.iter().any(|it| end.eq_ignore_ascii_case(it)))
        };
        let name = |file: &PathBuf| text::name(file.file_name().unwrap_or_default().as_ref());
        Some(match self.others.iter().find(is_archive) {
            _ if !self.solutions.is_empty() => return None,
            _ if self.others.is_empty() => "empty".into(),
            Some(archive) => {
                format!("only a zip or other archive, to unpack first: {}", name(archive))
            }
            None => format!(
                "no source of a whole program ({}), only {}",
                languages::names(),
                some_of(self.others.iter().map(name), 3)
            ),
        })
    }

    /// The solutions that it is graded by. An executable beside a source is only a build of it.
    pub(super) fn graded(&self) -> Vec<&PathBuf> {
        let is_source = |path: &PathBuf| languages::of(path).is_some();
        let has_source = self.solutions.iter().any(is_source);
        self.solutions.iter().filter(|path| is_source(path) || !has_source).collect()
    }
}
