//! The list of the files that our commands have written, with a hash of each file.
//!
//! A test or a CSV file cannot contain a mark that says who wrote it, and users do not want an
//! extra list in each folder. So there is one list, in the user's folder for application data. If
//! the list is lost, the only effect is that the commands refuse to replace their old files.

use etcetera::BaseStrategy;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Records that `writer` writes `bytes` to `path`.
pub(super) fn add(writer: &str, path: &Path, bytes: &[u8]) {
    let entry = entry(writer, path, bytes);
    if !entries().contains(&entry) {
        // Without the entry, the next run refuses to replace the file and says what to do.
        let _ = append(&entry);
    }
}

/// Whether the file at `path` contains exactly what `writer` wrote there before.
pub(super) fn holds(writer: &str, path: &Path) -> bool {
    let entries = entries();
    // A user's own file may be huge, so it is read only if its size is in the list.
    let size = path.metadata().map_or(0, |about| about.len());
    entries.contains(&format!(" {size}\n"))
        && fs::read(path).is_ok_and(|bytes| entries.contains(&entry(writer, path, &bytes)))
}

/// One line of the list. It does not depend on the folder, so that a project can be moved.
fn entry(writer: &str, path: &Path, bytes: &[u8]) -> String {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let mut hash = sha1_smol::Sha1::new();
    for part in [writer.as_bytes(), b"/", name, b"/", bytes] {
        hash.update(part);
    }
    format!("{} {}\n", hash.digest(), bytes.len())
}

fn location() -> io::Result<PathBuf> {
    let folder = etcetera::choose_base_strategy().map_err(io::Error::other)?.data_dir();
    Ok(folder.join("gridcore").join("written-files.txt"))
}

fn entries() -> String {
    location().and_then(fs::read_to_string).unwrap_or_default()
}

fn append(entry: &str) -> io::Result<()> {
    let list = location()?;
    fs::create_dir_all(super::folder_of(&list))?;
    // One short write to the end of a file cannot mix with the write of another process.
    OpenOptions::new().create(true).append(true).open(list)?.write_all(entry.as_bytes())
}
