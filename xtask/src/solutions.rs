//! Someone's solution, built as a judge would build it.

mod c;
pub mod checker;
mod java;
mod python;

pub(crate) use self::c::{build as build_c, compiler as c_compiler};

use crate::bundler::Bundle;
use crate::system::{compile, files};
use anyhow::{ensure, Context, Result};
use gridcore::tools::words::printable;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// What a flag that takes a solution says of it.
pub(crate) const HELP: &str =
    "A C, C++, Rust, Java or Python file, an executable, or a command line in quotes";

#[derive(Clone, Copy)]
enum Language {
    C,
    Rust,
    Java,
    Python,
}

fn language_of(path: &Path) -> Option<Language> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "c" => Some(Language::C),
        "rs" => Some(Language::Rust),
        "java" => Some(Language::Java),
        "py" => Some(Language::Python),
        _ => compile::is_cpp(path).then_some(Language::C),
    }
}

/// Whether the file is a source that can be built, or runs as it is.
pub(crate) fn is_runnable(path: &Path) -> bool {
    language_of(path).is_some() || is_executable(path)
}

/// Checks that `given` is a file that can be built or run, or else a command line, whose words it
/// then returns.
pub(crate) fn locate(given: &Path) -> Result<Option<Vec<OsString>>> {
    let name = given.display();
    if !given.exists() {
        return command_line(given).map(Some).with_context(|| format!("cannot find {name}"));
    }
    ensure!(given.is_file(), "{name} is not a file");
    ensure!(
        is_runnable(given),
        "{name} is no executable, nor C, C++, Rust, Java or Python. Build it and name the \
         executable, or give the command line that runs it, as in: --against '{} {name}'",
        usual_runner(given),
    );
    Ok(None)
}

/// A program that is ready to run.
pub struct Solution {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// What its author should know of how it was built, a sentence each.
    pub notes: Vec<String>,
    /// The time that its runtime takes before any of its own code runs.
    pub start_up: Duration,
    /// The bytes that its runtime takes for itself.
    pub overhead: u64,
    /// A second build of C or C++ with sanitizers, which runs.
    sanitized: Option<PathBuf>,
    uses_freopen: bool,
    folder: TempDir,
}

impl Solution {
    /// Builds a source file, or takes an executable or a command line as it is.
    pub fn new(given: &Path, sanitize: bool) -> Result<Solution> {
        let mut solution = Solution {
            words: Vec::new(),
            notes: Vec::new(),
            start_up: Duration::ZERO,
            overhead: 0,
            sanitized: None,
            uses_freopen: false,
            folder: TempDir::new()?,
        };
        if let Some(words) = locate(given)? {
            solution.words = words;
            return Ok(solution);
        }
        // Not `canonicalize`, whose paths on Windows are of a kind that MinGW cannot open.
        let source = std::path::absolute(given)?;
        match language_of(given) {
            Some(Language::C) => c::prepare(&source, sanitize, &mut solution)?,
            Some(Language::Java) => java::prepare(&source, &mut solution)?,
            Some(Language::Python) => solution.words = python::words(&source)?,
            Some(Language::Rust) => {
                let built = files::executable(solution.folder(), "solution");
                let flags = ["-O", compile::RUST_STACK];
                if compile::rust(&source, "solution", &flags, &built).is_err() {
                    // It may need gridcore. If it is simply wrong, the bundler says so too.
                    files::install(&Bundle::new(&source, &[])?.compile(&flags)?, &built)?;
                }
                solution.words = vec![built.into()];
            }
            None => solution.words = vec![source.into()],
        }
        Ok(solution)
    }

    /// The same, and prints its notes.
    pub(crate) fn announced(given: &Path, sanitize: bool) -> Result<Solution> {
        let solution = Solution::new(given, sanitize)?;
        for note in &solution.notes {
            println!("{}", printable(&format!("{}: {note}", given.display())));
        }
        Ok(solution)
    }

    /// The scratch folder that it runs in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs it there.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(self.folder()).env("RUST_BACKTRACE", "0");
        command
    }

    pub(crate) fn sanitized_command(&self) -> Option<Command> {
        let mut command = Command::new(self.sanitized.as_ref()?);
        // No judge minds a leak.
        command.current_dir(self.folder()).env("ASAN_OPTIONS", "detect_leaks=0");
        Some(command)
    }

    /// A likely reason for a failure in which it printed `stdout`.
    pub(crate) fn hint(&self, stdout: &str) -> Option<&'static str> {
        (self.uses_freopen && stdout.trim().is_empty()).then_some(
            "It printed nothing, and it calls freopen. Here, as on most judges, input is standard input \
             and answers go to standard output: remove the call, or put it within #ifndef ONLINE_JUDGE.",
        )
    }
}

/// The words of a command line, with the files among them named so that any folder finds them.
fn command_line(given: &Path) -> Option<Vec<OsString>> {
    let line = given.to_str()?;
    // On Windows a backslash belongs to a path.
    let words =
        shlex::split(&if cfg!(windows) { line.replace('\\', "\\\\") } else { line.into() })?;
    let anchored = |(index, word): (usize, &String)| {
        let is_file =
            Path::new(word).exists() && (index > 0 || Path::new(word).components().count() > 1);
        std::path::absolute(word).ok().filter(|_| is_file).map_or(word.into(), OsString::from)
    };
    let is_program = |word: &String| {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        Path::new(word).is_file()
            || std::env::split_paths(&folders)
                .any(|folder| files::executable(&folder, word).is_file())
    };
    is_program(words.first()?).then(|| words.iter().enumerate().map(anchored).collect())
}

fn is_executable(path: &Path) -> bool {
    if cfg!(windows) {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        return matches!(extension.to_str(), Some("exe" | "bat" | "cmd"));
    }
    // A source from a memory stick has its permission to run too, so the content must agree.
    let mut beginning = Vec::new();
    let _ = std::fs::File::open(path).and_then(|file| file.take(64).read_to_end(&mut beginning));
    may_run(path) && (beginning.starts_with(b"#!") || beginning.contains(&0))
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
