//! Builds and runs a user's solution in the same way as a judge.

mod c;
pub mod checker;
pub(crate) mod crash;
pub(crate) mod generator;
mod java;
pub(crate) mod languages;
mod locate;
mod project;
mod python;
pub(crate) mod reference;
mod rust;
pub(crate) mod sanitizers;
mod source;
pub mod verdict;

pub(crate) use self::c::{build_cpp, compiler as c_compiler};
pub(crate) use self::project::{Programs, Project};

use self::crash::OwnFile;
use self::languages::Pace;
use self::locate::locate;
use self::sanitizers::{Recipe, Sanitized};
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
    pub(crate) pace: Pace,
    /// For C and C++, how to make a second build with sanitizers.
    recipe: Option<Recipe>,
    /// That build, after [`Solution::add_sanitizers`].
    pub(crate) sanitized: Option<Sanitized>,
    /// Its source files, for quoting the line of a crash. The main file comes first.
    files: Vec<OwnFile>,
    uses_freopen: bool,
    folder: TempDir,
}

impl Solution {
    /// A solution that needs no build: `words` are a program and its arguments.
    pub fn of_command(words: Vec<OsString>) -> Result<Solution> {
        Ok(Solution {
            pace: if java::is_started_by(&words) { Pace::JAVA } else { Pace::COMPILED },
            launch: Launch::of(words),
            notes: Vec::new(),
            start_up: Duration::ZERO,
            recipe: None,
            sanitized: None,
            files: Vec::new(),
            uses_freopen: false,
            folder: TempDir::new()?,
        })
    }

    /// Builds a source file. An executable or a command line is used without a build.
    pub fn new(given: &Path) -> Result<Solution> {
        Solution::in_project(given, None)
    }

    /// Like [`Solution::new`]. Without a `project`, the files near the source are its project.
    pub(crate) fn in_project(given: &Path, project: Option<&Project>) -> Result<Solution> {
        if let Some(words) = locate(given)? {
            // A command line such as `pypy3 a.py` names its source.
            let source = words.iter().find_map(|word| Source::read(word.as_ref()).ok()?);
            let command = Solution::of_command(words)?;
            return Ok(match source {
                Some(source) => command.with_sources(&[&source]),
                None => command,
            });
        }
        let Some(source) = Source::read(given)? else {
            return Solution::of_command(vec![std::path::absolute(given)?.into()]);
        };
        ensure!(
            !source.is_for_leetcode(),
            "{} is a class for LeetCode to call, not a program. Add a main function that reads \
             the input, calls the method of Solution, and prints the result",
            text::name(given)
        );
        let project = match project {
            Some(project) => project,
            None => &Project::around(given),
        };
        let sources = [vec![&source], project.parts_of(&source)].concat();
        let mut solution = Solution::of_command(Vec::new())?.with_sources(&sources);
        (source.language.prepare)(&source, project, &mut solution)?;
        Ok(solution)
    }

    /// The first of the `sources` is the main file.
    fn with_sources(self, sources: &[&Source]) -> Solution {
        let files = sources.iter().copied().map(OwnFile::of).collect();
        Solution { files, pace: sources[0].language.pace, ..self }
    }

    /// Like [`Solution::new`], and also prints the notes on the build.
    pub(crate) fn announced(given: &Path, sanitize: bool) -> Result<Solution> {
        let mut solution = Solution::new(given)?;
        if let Some(why_not) = sanitize.then(|| solution.add_sanitizers()).transpose()?.flatten() {
            solution.notes.push(format!("{why_not}, so memory errors may go unnoticed."));
        }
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
        let raised = Resources {
            time: limits.time.saturating_add(self.start_up),
            clock: limits.clock + 3 * self.start_up,
            ..limits
        };
        let launch =
            Launch { words: [&self.launch.words, arguments].concat(), ..self.launch.clone() };
        let run = match java::is_started_by(&launch.words) {
            true => java::run(launch, input, raised)?,
            false => process::run(&launch, input, raised)?,
        };
        // A report names the limits that the user knows.
        Ok(Run { limits, ..run })
    }

    /// Builds C or C++ a second time, with sanitizers. Returns the reason if that does not work.
    pub(crate) fn add_sanitizers(&mut self) -> Result<Option<&'static str>> {
        match self.recipe.take().map(Recipe::build).transpose()? {
            Some(Ok(build)) => self.sanitized = Some(build),
            Some(Err(why_not)) => return Ok(Some(why_not)),
            None => {}
        }
        Ok(None)
    }

    /// A likely cause of a failed `run`.
    pub(crate) fn hint(&self, run: &Run) -> Option<&'static str> {
        let is_cut_off = !run.has_read || run.stdout.trim().is_empty();
        if self.uses_freopen && is_cut_off {
            return Some(
                "The program calls freopen, and it read nothing or printed nothing. As on most \
                 judges, it must read standard input and write standard output. Remove the call, \
                 or put it inside #ifndef ONLINE_JUDGE.",
            );
        }
        // Java and Python have these words in the name of their error.
        (!run.has_read && run.stderr.contains("FileNotFound")).then_some(
            "The program opens a file that is not there. As on most judges, it must read standard \
             input and write standard output.",
        )
    }
}
