//! Trees of `PROBLEM/GROUP/NAME.in` and `NAME.out`, with each group's options in a file `args`.

use crate::problems::ProblemKind;
use crate::solutions::checker;
use crate::system::files::{self, name_within};
use crate::system::text;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

/// One input.
pub struct Fixture {
    /// The problem that the input is for.
    pub problem: ProblemKind,
    /// `PROBLEM/GROUP/NAME`.
    pub name: String,
    /// The words of the group's `args`.
    pub options: Vec<String>,
    /// The bytes of `NAME.in`.
    pub input: Vec<u8>,
    /// The bytes of `NAME.out`, if it exists.
    pub expected: Option<Vec<u8>>,
}

/// A problem's fixtures in `tree`, sorted by name.
pub fn find(tree: &Path, problem: ProblemKind) -> Result<Vec<Fixture>> {
    let mut fixtures = Vec::new();
    for group in entries(&tree.join(problem.name))? {
        let args = group.join("args");
        let line = text::spell(&text::clean(&read_if_there(&args)?.unwrap_or_default()));
        let options = shlex::split(&line)
            .with_context(|| format!("{} has a quote that is not closed", args.display()))?;
        for path in
            entries(&group)?.iter().filter(|path| path.extension().is_some_and(|end| end == "in"))
        {
            fixtures.push(Fixture {
                problem,
                name: name_within(tree, &path.with_extension("")),
                options: options.clone(),
                input: read_if_there(path)?.unwrap_or_default(),
                expected: read_if_there(&path.with_extension("out"))?,
            });
        }
    }
    Ok(fixtures)
}

/// The files in `tree` that look like tests of `problems` but are skipped, each with the reason.
pub(super) fn passed_over(tree: &Path, problems: &[ProblemKind]) -> Vec<(String, &'static str)> {
    let mut skipped = Vec::new();
    for path in files::all_within(tree) {
        let name = name_within(tree, &path);
        let parts = name.split('/').collect_vec();
        let problem = ProblemKind::named(parts[0]);
        let has = |extension| path.with_extension(extension).is_file();
        let reason = match path.extension().and_then(|extension| extension.to_str()) {
            _ if problem
                .is_some_and(|problem| problems.iter().all(|it| it.name != problem.name)) =>
            {
                continue
            }
            Some("in") if problem.is_none() || parts.len() != 3 => {
                "it is not at PROBLEM/GROUP/NAME.in"
            }
            Some("in") if !has("out") => "it has no .out",
            Some("out") if !has("in") => "it has no .in",
            _ => continue,
        };
        skipped.push((name, reason));
    }
    skipped
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths: Vec<_> = folder.read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
    Ok(paths.into_iter().sorted().collect())
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    path.exists()
        .then(|| std::fs::read(path).with_context(|| format!("cannot read {}", path.display())))
        .transpose()
}

impl Fixture {
    /// Feeds the input to `program`.
    pub fn run(&self, program: &Path, options: &[String]) -> Result<Output> {
        let mut command = assert_cmd::Command::new(program);
        command.args(options).write_stdin(self.input.clone()).timeout(Duration::from_secs(60));
        command.output().with_context(|| format!("cannot run {}", program.display()))
    }

    /// Compares standard output with `NAME.out` byte for byte, if that file exists.
    pub fn check(&self, output: &Output) -> Result<()> {
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(
            matches!(output.status.code(), Some(0..=2)),
            "it ended with {}\n{said}",
            output.status
        );
        let Some(expected) = &self.expected else { return Ok(()) };
        ensure!(
            *expected == output.stdout,
            "the output differs\n{}{said}",
            difference(expected, &output.stdout)
        );
        Ok(())
    }

    /// Whether `output` and `NAME.out` differ only in their routes, and a judge accepts both.
    pub(crate) fn has_another_cheapest_route(&self, output: &Output) -> bool {
        let statement = self.problem.with_options(&self.options);
        let (Ok(statement), Some(expected)) = (statement, &self.expected) else { return false };
        let is_right = |bytes: &[u8]| {
            let text = String::from_utf8_lossy(bytes);
            statement.with_routes_of(&text, &self.input, false).is_some_and(|right| right == text)
        };
        output.status.success()
            && !statement.settles_ties()
            && is_right(expected)
            && is_right(&output.stdout)
    }
}

/// The first line that differs. Its line end and trailing spaces are made visible.
fn difference(expected: &[u8], actual: &[u8]) -> String {
    let lines =
        |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').map(text::spell).collect_vec();
    let difference = checker::first_difference(&lines(expected), &lines(actual), |a, b| a == b);
    difference.unwrap_or_default() + "\n"
}
