//! Decides whether a SOLUTION argument is a source file, an executable, or a command line.

use super::languages;
use crate::system::files;
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

/// Returns `None` if `given` is a file that can be built or run, and its words if it is a command
/// line. Anything else is an error.
pub(super) fn locate(given: &Path) -> Result<Option<Vec<OsString>>> {
    let name = given.display();
    if !given.exists() {
        return command_line(given).map(Some).with_context(|| format!("cannot find {name}"));
    }
    ensure!(given.is_file(), "{name} is not a file");
    let beginning = beginning_of(given).with_context(|| format!("cannot read {name}"))?;
    if languages::of(given).is_some() {
        return Ok(None);
    }
    let first_line = beginning.split(|&byte| byte == b'\n').next().unwrap_or_default();
    ensure!(
        !(first_line.starts_with(b"#!") && first_line.ends_with(b"\r")),
        "{name} cannot be run, since its #! line has a Windows line end; save it with LF"
    );
    ensure!(
        is_executable(given),
        "{name} is not an executable or a source file ({}). Build it and give the executable, or \
         give the command line that runs it, as in: --against '{} {name}'",
        languages::names(),
        usual_runner(given),
    );
    Ok(None)
}

/// Splits a text such as `check.cpp fast` into the file or folder to build, and its arguments. Any
/// other text is returned whole.
pub(super) fn source_and_arguments(given: &Path) -> (PathBuf, Vec<OsString>) {
    let words = words_of(given).filter(|_| !given.exists()).unwrap_or_default();
    let is_to_be_built =
        |path: &Path| path.is_dir() || (path.is_file() && languages::of(path).is_some());
    match words.split_first() {
        Some((first, arguments)) if is_to_be_built(first.as_ref()) => {
            (first.into(), arguments.iter().map(OsString::from).collect())
        }
        _ => (given.into(), Vec::new()),
    }
}

/// The words of a command line, as they were written.
fn words_of(given: &Path) -> Option<Vec<String>> {
    let line = given.to_str()?;
    // On Windows a backslash is part of a path, and not an escape.
    shlex::split(&if cfg!(windows) { line.replace('\\', "\\\\") } else { line.into() })
}

/// The words of a command line. File names become absolute paths, which work from any folder.
fn command_line(given: &Path) -> Option<Vec<OsString>> {
    let words = words_of(given)?;
    let anchored = |(index, word): (usize, &String)| {
        // A test may be called `1`, but the 1 in `--wall 1` is not that file.
        let is_file = word.parse::<f64>().is_err()
            && Path::new(word).exists()
            && (index > 0 || Path::new(word).components().count() > 1);
        std::path::absolute(word).ok().filter(|_| is_file).map_or(word.into(), OsString::from)
    };
    files::is_a_program(words.first()?.as_ref())
        .then(|| words.iter().enumerate().map(anchored).collect())
}

pub(super) fn is_executable(path: &Path) -> bool {
    if cfg!(windows) {
        return languages::has_extension(path, &["exe", "bat", "cmd"]);
    }
    // Every file on a USB drive has execute permission, so check the content too.
    let is_program = match beginning_of(path).unwrap_or_default()[..] {
        [b'#', b'!', ..] => true,
        // Linux. Kind 1 is an object file, which cannot be run.
        [0x7f, b'E', b'L', b'F', ref header @ ..] => header.get(12).is_some_and(|&kind| kind != 1),
        // macOS, built for one kind of processor or for several.
        [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, ..=9, ..] => {
            cfg!(target_os = "macos")
        }
        _ => false,
    };
    is_program && may_run(path)
}

fn beginning_of(path: &Path) -> std::io::Result<Vec<u8>> {
    BufReader::new(File::open(path)?).bytes().take(256).collect()
}

#[cfg(unix)]
fn may_run(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|about| about.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn may_run(_: &Path) -> bool {
    true
}

fn usual_runner(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("go") => "go run",
        Some("js") => "node",
        Some("rb") => "ruby",
        Some("sh") => "sh",
        _ => "INTERPRETER",
    }
}
