//! Every command writes its files through this module, which never overwrites a user's work.
//!
//! A file is replaced only if it is empty, or if it contains exactly what the same command wrote
//! under that name before. So a command can run twice, but marks that a user typed into a report,
//! and code that a user added to a template, are kept.

mod record;

use std::path::{Path, PathBuf};
use std::{fs, io};

/// A path where a file may be written without destroying a user's work.
pub struct OutputFile {
    /// The command or the flag that writes it, such as `bundle` or `--svg`.
    writer: &'static str,
    path: PathBuf,
}

impl OutputFile {
    /// Checks that `writer` may write to `path`. Call this before the work starts.
    pub fn claim(writer: &'static str, path: &Path) -> Result<OutputFile, String> {
        let file = OutputFile { writer, path: path.into() };
        if path.is_dir() {
            return Err(format!("{writer} names the folder {path:?}, not a file"));
        }
        if file.holds_users_work() {
            return Err(format!(
                "{writer} would overwrite {path:?}. That file was not written by {writer}, or it \
                 has been changed since. Move the file away, or choose another name"
            ));
        }
        Ok(file)
    }

    /// Claims all `paths`, for names that the user did not choose. If any path is in use, it adds
    /// the same number, such as `-2`, to every name.
    pub fn claim_free<const N: usize>(writer: &'static str, paths: [&Path; N]) -> [OutputFile; N] {
        let mut files = paths.map(|path| OutputFile { writer, path: path.into() });
        let mut number = 1;
        while files.iter().any(|file| file.path.is_dir() || file.holds_users_work()) {
            number += 1;
            files = paths.map(|path| OutputFile { writer, path: numbered(path, number) });
        }
        files
    }

    /// Returns an error if two outputs of one run are the same file, even under different names.
    pub fn keep_apart(first: Option<&Self>, second: Option<&Self>) -> Result<(), String> {
        match first.zip(second) {
            Some((a, b)) if !a.is_device() && real_path(&a.path) == real_path(&b.path) => {
                Err(format!("{} and {} name the same file", a.writer, b.writer))
            }
            _ => Ok(()),
        }
    }

    /// The command or the flag that writes it.
    pub fn writer(&self) -> &'static str {
        self.writer
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a file that the next run may replace.
    pub fn write(&self, bytes: &[u8]) -> Result<(), String> {
        record::add(self.writer, &self.path, bytes);
        self.write_to_keep(bytes)
    }

    /// Writes a file that no later run replaces.
    pub fn write_to_keep(&self, bytes: &[u8]) -> Result<(), String> {
        let path = &self.path;
        // The work may have taken a long time, and a user may have saved the file since it began.
        if self.holds_users_work() {
            let [other] = OutputFile::claim_free(self.writer, [path]);
            other.write(bytes)?;
            return Err(format!(
                "{path:?} was changed during this run, so it is not replaced. The new file is {:?}",
                other.path
            ));
        }
        let written = match self.is_device() {
            true => fs::write(path, bytes),
            false => replace_in_one_step(&real_path(path), bytes),
        };
        written.map_err(|error| format!("cannot write {path:?}: {error}"))
    }

    /// Whether the path is a pipe or a device such as `/dev/stdout`, which stores nothing.
    pub fn is_device(&self) -> bool {
        self.path.exists() && !self.path.is_file()
    }

    fn holds_users_work(&self) -> bool {
        let has_content =
            self.path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
        has_content && !record::holds(self.writer, &self.path)
    }
}

/// The folder that contains `file`.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// `route.in` becomes `route-2.in`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// `path` with all symbolic links resolved. The file does not have to exist yet.
fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| {
        let target = folder_of(path).join(path.read_link().unwrap_or_else(|_| name_of(path)));
        let folder = folder_of(&target);
        fs::canonicalize(folder).unwrap_or(folder.into()).join(name_of(&target))
    })
}

fn name_of(path: &Path) -> PathBuf {
    path.file_name().unwrap_or_default().into()
}

/// Writes a temporary file and renames it, so that a failure does not change the old file.
fn replace_in_one_step(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = path.with_file_name(format!(".gridcore-draft-{}", std::process::id()));
    let written = fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, path));
    written.inspect_err(|_| drop(fs::remove_file(&temporary)))
}
