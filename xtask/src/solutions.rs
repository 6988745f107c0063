//! Builds and runs a user's solution in the same way as a judge.

mod c;
pub mod checker;
mod java;
pub(crate) mod languages;
mod locate;
mod project;
mod python;
pub(crate) mod reference;
mod rust;
mod source;
pub mod verdict;

pub(crate) use self::c::{build_cpp, compiler as c_compiler};
pub(crate) use self::project::{Programs, Project};

use self::locate::locate;
use self::source::Source;

use crate::system::process::{self, Launch, Resources, Run};
use crate::system::{files, text};
use anyhow::{ensure, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

/// The `--help` text of a flag whose value is a solution.
pub(crate) fn help() -> String {
    format!("A source file ({}), an executable, or a command line in quotes", languages::names())
}

/// A program that is ready to run.
pub struct Solution {
    launch: Launch,
    /// Sentences that tell its author how it was built.
    pub notes: Vec<String>,
    /// Extra time for its runtime, such as Java's virtual machine, to start.
    pub start_up: Duration,
    wants_sanitizers: bool,
    /// A second build of C or C++, with sanitizers. It is kept only if it can start.
    sanitized: Option<Launch>,
    uses_freopen: bool,
    folder: TempDir,
}

impl Solution {
    /// A solution that needs no build: `words` are a program and its arguments.
    pub fn of_command(words: Vec<OsString>) -> Result<Solution> {
        Ok(Solution {
            launch: Launch::of(words),
            notes: Vec::new(),
            start_up: Duration::ZERO,
            wants_sanitizers: false,
            sanitized: None,
            uses_freopen: false,
            folder: TempDir::new()?,
        })
    }

    /// Builds a source file. An executable or a command line is used without a build.
    pub fn new(given: &Path, sanitize: bool) -> Result<Solution> {
        Solution::in_project(given, None, sanitize)
    }

    /// Like [`Solution::new`]. Without a `project`, the files near the source are its project.
    pub(crate) fn in_project(
        given: &Path,
        project: Option<&Project>,
        sanitize: bool,
    ) -> Result<Solution> {
        if let Some(words) = locate(given)? {
            return Solution::of_command(words);
        }
        let mut solution =
            Solution { wants_sanitizers: sanitize, ..Solution::of_command(Vec::new())? };
        let Some(source) = Source::read(given)? else {
            return Solution::of_command(vec![std::path::absolute(given)?.into()]);
        };
        ensure!(
            !source.is_for_leetcode(),
            "{} is a class for LeetCode to call, not a program. Add a main function that reads \
             the input, calls the method of Solution, and prints the result",
            text::name(given)
        );
        let prepare = source.language.prepare;
        match project {
            Some(project) => prepare(&source, project, &mut solution)?,
            None => prepare(&source, &Project::around(given), &mut solution)?,
        }
        Ok(solution)
    }

    /// Like [`Solution::new`], and also prints the notes on the build.
    pub(crate) fn announced(given: &Path, sanitize: bool) -> Result<Solution> {
        let solution = Solution::new(given, sanitize)?;
        for note in &solution.notes {
            files::print_line(format_args!("{}: {note}", text::name(given)))?;
        }
        Ok(solution)
    }

    /// The temporary folder in which it is built.
    fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs it on `input`. The `limits` are raised by what its runtime needs for itself.
    pub fn run(&self, input: &[u8], limits: Resources) -> Result<Run> {
        self.run_with(&[], input, limits)
    }

    fn run_with(&self, arguments: &[OsString], input: &[u8], limits: Resources) -> Result<Run> {
        let limits = Resources {
            time: limits.time.saturating_add(self.start_up),
            clock: limits.clock + 3 * self.start_up,
            ..limits
        };
        let launch =
            Launch { words: [&self.launch.words, arguments].concat(), ..self.launch.clone() };
        match java::is_started_by(&launch.words) {
            true => java::run(launch, input, limits),
            false => process::run(&launch, input, limits),
        }
    }

    /// Runs the build with sanitizers, if there is one.
    pub(crate) fn run_sanitized(&self, input: &[u8], limits: Resources) -> Result<Option<Run>> {
        let run = |launch| process::run(launch, input, limits);
        self.sanitized.as_ref().map(run).transpose()
    }

    pub(crate) fn is_sanitized(&self) -> bool {
        self.sanitized.is_some()
    }

    /// A likely cause of a failed run that printed `stdout`.
    pub(crate) fn hint(&self, stdout: &str) -> Option<&'static str> {
        (self.uses_freopen && stdout.trim().is_empty()).then_some(
            "The program printed nothing, and it calls freopen. As on most judges, it must read \
             standard input and write standard output. Remove the call, or put it inside \
             #ifndef ONLINE_JUDGE.",
        )
    }
}
