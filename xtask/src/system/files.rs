//! Finds files, and writes them without harming anything.

use super::text;
use anyhow::{Context, Error, Result};
pub(crate) use gridcore::tools::output_file::{folder_of, OutputFile};
use gridcore::tools::words::printable;
use itertools::Itertools;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// An executable's path in `folder`.
pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// Makes `folder`, and finds out whether files can be written there, before any work is done.
pub(crate) fn prepare_folder(folder: &Path) -> Result<()> {
    let probe = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    probe.map(drop).with_context(|| format!("cannot write to {}", folder.display()))
}

/// Checks that `writer` can write to `path` without harm, and makes the folder for it.
pub(crate) fn claim(writer: &'static str, path: &Path) -> Result<OutputFile> {
    let file = OutputFile::claim(writer, path).map_err(Error::msg)?;
    // A device, such as `/dev/stdout`, needs no room in its folder.
    if !file.is_device() {
        prepare_folder(folder_of(path))?;
    }
    Ok(file)
}

/// Whether a system or an editor has left this file or folder behind.
fn is_ignored(path: &Path) -> bool {
    const NAMES: [&str; 5] = ["__macosx", "__pycache__", "desktop.ini", "thumbs.db", "ehthumbs.db"];
    const ENDINGS: [&str; 5] = ["~", "zone.identifier", ".bak", ".orig", ".swp"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.')
        // Visual Studio Code runs a selection of lines from a file of this name.
        || name.starts_with("tempcoderunnerfile.")
        || NAMES.contains(&&*name)
        || ENDINGS.iter().any(|end| name.ends_with(end))
}

/// The files in `folder` at any depth, in natural order, but for litter. What cannot be opened, such
/// as a link to nothing, is among them, so that it can be named.
pub(crate) fn all_within(folder: &Path) -> Vec<PathBuf> {
    all_within_except(folder, |_| false)
}

/// The same, without the folders within it that are `passed_over`.
pub(crate) fn all_within_except(folder: &Path, skipped: fn(&Path) -> bool) -> Vec<PathBuf> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let is_skipped = entry.file_type().is_dir() && skipped(entry.path());
        entry.depth() == 0 || !(is_ignored(entry.path()) || is_skipped)
    };
    let walk = walkdir::WalkDir::new(folder).follow_links(true).into_iter();
    let entries = walk.filter_entry(is_wanted);
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
        Err(error) => error.path().filter(|path| !is_ignored(path)).map(PathBuf::from),
    });
    in_natural_order(files)
}

/// The files and folders in `folder` itself, but for litter.
pub(crate) fn directly_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| !is_ignored(path))
}

/// `2` comes before `10`.
pub(crate) fn in_natural_order(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.sorted().sorted_by(|a, b| natord::compare(&text::name(a), &text::name(b))).collect()
}

/// `path` from `folder` on, with slashes on any system.
pub(crate) fn name_within(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).iter().map(|part| text::name(part.as_ref())).join("/")
}

/// Writes `line` to standard output, with nothing in it that could act on a terminal.
pub(crate) fn print_line(line: impl std::fmt::Display) -> Result<()> {
    print(printable(&format!("{line}\n")))
}

/// Writes to standard output. A reader that stops early is no failure.
pub(crate) fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
