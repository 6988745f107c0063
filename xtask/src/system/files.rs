//! Finds files, and writes files without destroying the user's own.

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

/// Whether `word` is the path of a file, or the name of a program in a folder of `PATH`.
pub(crate) fn is_a_program(word: &Path) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let mut paths = std::env::split_paths(&folders).map(|folder| folder.join(word));
    let has_a_file = |path: PathBuf| {
        let mut with_suffix = path.clone().into_os_string();
        with_suffix.push(std::env::consts::EXE_SUFFIX);
        path.is_file() || Path::new(&with_suffix).is_file()
    };
    word.is_file() || paths.any(has_a_file)
}

/// Creates `folder` and checks that it is writable, so that a command fails before its work.
pub(crate) fn prepare_folder(folder: &Path) -> Result<()> {
    let probe = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    probe.map(drop).with_context(|| format!("cannot write to {}", folder.display()))
}

/// Checks that `writer` may write to `path` without destroying anything, and creates the folder.
pub(crate) fn claim(writer: &'static str, path: &Path) -> Result<OutputFile> {
    let file = OutputFile::claim(writer, path).map_err(Error::msg)?;
    // A device, such as `/dev/stdout`, does not need a writable folder.
    if !file.is_device() {
        prepare_folder(folder_of(path))?;
    }
    Ok(file)
}

/// Whether this is a hidden file or folder, or one that the system or an editor created.
fn is_ignored(path: &Path) -> bool {
    const NAMES: [&str; 5] = ["__macosx", "__pycache__", "desktop.ini", "thumbs.db", "ehthumbs.db"];
    // Polygon writes a `.desc` file next to each solution.
    const ENDINGS: [&str; 6] = ["~", "zone.identifier", ".bak", ".orig", ".swp", ".desc"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.')
        // Visual Studio Code writes a file with this name to run a few selected lines.
        || name.starts_with("tempcoderunnerfile.")
        || NAMES.contains(&&*name)
        || ENDINGS.iter().any(|end| name.ends_with(end))
}

/// The files in `folder` and its subfolders, in natural order, except [ignored](is_ignored) files.
/// A file that cannot be opened, such as a broken link, is listed so that a message can name it.
pub(crate) fn all_within(folder: &Path) -> Vec<PathBuf> {
    all_within_except(folder, |_| false)
}

/// Like [`all_within`], without the subfolders for which `skipped` returns true.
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

/// The files and folders directly in `folder`, except [ignored](is_ignored) ones.
pub(crate) fn directly_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| !is_ignored(path))
}

/// Sorts numbers by value, so that `2` comes before `10`.
pub(crate) fn in_natural_order(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.sorted().sorted_by(|a, b| natord::compare(&text::name(a), &text::name(b))).collect()
}

/// `path` relative to `folder`, with `/` as the separator on every system.
pub(crate) fn name_within(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).iter().map(|part| text::name(part.as_ref())).join("/")
}

/// Writes `line` to standard output. Control characters are escaped, to protect the terminal.
pub(crate) fn print_line(line: impl std::fmt::Display) -> Result<()> {
    print(printable(&format!("{line}\n")))
}

/// Writes to standard output. It is not an error if the reader has closed the pipe.
pub(crate) fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
