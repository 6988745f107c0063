//! Where outputs go, and how they get there without harming anything.

use anyhow::{ensure, Context, Result};
use gridcore::tools::words::printable;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// An executable's path in `folder`.
pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// Whether two paths lead to one regular file, by whatever links.
pub(crate) fn are_same(first: &Path, second: &Path) -> bool {
    first.is_file() && second.is_file() && same_file::is_same_file(first, second).unwrap_or(false)
}

/// Makes `folder`, and finds out whether files can be written there, before any work is done.
pub(crate) fn prepare_folder(folder: &Path) -> Result<()> {
    let probe = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    probe.map(drop).with_context(|| format!("cannot write to {}", folder.display()))
}

/// The folder that holds `file`.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Copies `from` to `to` in one step, so that a failure leaves an existing file as it was.
pub(crate) fn install(from: &Path, to: &Path) -> Result<()> {
    let attempt = || -> Result<()> {
        // Renaming over a device or a link would replace it rather than write to it.
        let to = dunce::canonicalize(to).unwrap_or(to.into());
        ensure!(!to.exists() || to.is_file(), "it is not a regular file");
        std::fs::create_dir_all(folder_of(&to))?;
        let draft = tempfile::NamedTempFile::new_in(folder_of(&to))?.into_temp_path();
        std::fs::copy(from, &draft)?;
        Ok(draft.persist(&to)?)
    };
    attempt().with_context(|| format!("cannot write {}", to.display()))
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

/// `bytes` as text, without a byte-order mark. A byte that is not text is spelt out, so that
/// different files stay different.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => rest
            .utf8_chunks()
            .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
            .collect(),
    }
}
