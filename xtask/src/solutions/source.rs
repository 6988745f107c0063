//! A source file, and the files beside it that are parts of the same program.

use super::languages::{self, Language};
use crate::system::compile::Refusal;
use crate::system::{files, text};
use anyhow::{ensure, Context, Result};
use regex_lite::Regex;
use std::path::{Path, PathBuf};

pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) language: &'static Language,
    /// What is not UTF-8 is lost here, so a compiler gets the file itself.
    pub(super) text: String,
}

impl Source {
    /// `None` if the name of `path` tells of no language.
    pub(super) fn read(path: &Path) -> Result<Option<Source>> {
        let Some(language) = languages::of(path) else { return Ok(None) };
        let name = text::name(path);
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            !matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]),
            Refusal(format!("{name} is saved as UTF-16, which no judge takes; save it as UTF-8"))
        );
        let text = String::from_utf8_lossy(&text::clean(&bytes)).into();
        // Not `canonicalize`, whose paths on Windows are of a kind that MinGW cannot open.
        Ok(Some(Source { path: std::path::absolute(path)?, language, text }))
    }

    pub(super) fn holds(&self, pattern: &str) -> bool {
        Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(&self.text))
    }

    pub(super) fn is_whole(&self) -> bool {
        self.holds(self.language.beginning)
    }

    /// LeetCode supplies the `main`, and calls the class `Solution`.
    pub(super) fn is_for_leetcode(&self) -> bool {
        self.holds(r"\b(?:class|impl)\s+Solution\b") && !self.is_whole()
    }

    fn imports(&self, other: &Path) -> bool {
        let stem = other.file_stem().unwrap_or_default().to_string_lossy();
        // A class's folder has hundreds of files, too many to compile a pattern for each pair.
        self.text.contains(&*stem)
            && self.holds(&self.language.import.replace("STEM", &regex_lite::escape(&stem)))
    }

    /// The sources in its folder that it uses, directly or not, and that are no programs themselves.
    pub(super) fn helpers(&self) -> Vec<Source> {
        let entries = files::folder_of(&self.path).read_dir().into_iter().flatten().flatten();
        let could_import = |path: &PathBuf| {
            *path != self.path
                && languages::of(path).is_some_and(|it| it.import == self.language.import)
        };
        let mut others =
            files::in_natural_order(entries.map(|entry| entry.path()).filter(could_import));
        let mut helpers = Vec::new();
        while let Some(used) = others
            .iter()
            .position(|other| helpers.iter().chain([self]).any(|user| user.imports(other)))
        {
            let source = Source::read(&others.remove(used)).ok().flatten();
            helpers.extend(source.filter(|source| !source.is_whole()));
        }
        helpers
    }
}

/// The files that `path` uses as parts of its program.
pub(crate) fn parts_of(path: &Path) -> Vec<PathBuf> {
    let source = Source::read(path).ok().flatten().filter(Source::is_whole);
    source.iter().flat_map(Source::helpers).map(|helper| helper.path).collect()
}
