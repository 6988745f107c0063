//! Runs the checker program that came with a problem: a testlib checker or a Kattis validator.

use crate::solutions::verdict::{Ruling, Verdict};
use crate::solutions::{java, locate, Project, Solution};
use crate::system::process::{Ending, Resources, Run};
use crate::system::{files, text};
use anyhow::{bail, Context, Result};
use gridcore::tools::words::cut_short;
use itertools::Itertools;
use regex_lite::Regex;
use std::cell::LazyCell;
use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

const LIMITS: Resources =
    Resources { memory: 2 << 30, ..Resources::by_the_clock(Duration::from_secs(60)) };
/// A line of a stack trace. When Python, Java or Node.js crashes, it prints a stack trace and exits
/// with status 1, which also means "wrong answer".
static STACK_FRAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^\s+(?:File ".*", line \d+|at \S.*:\d+\)?$)"#).unwrap());
const MOST_LINES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Protocol {
    /// Arguments: `input output answer`. Exit status 0 is AC, 1 and 2 are WA, and 7 is a score.
    Testlib,
    /// Arguments: `input answer feedback_dir/`, with the output on stdin. 42 is AC, and 43 is WA.
    Kattis,
}

pub(super) struct CheckerProgram {
    program: Solution,
    protocol: Protocol,
    /// The user's own arguments, which come after ours.
    flags: Vec<OsString>,
}

impl CheckerProgram {
    /// `given` is a solution or a folder that contains one program. Flags may follow it.
    pub(super) fn new(given: &Path, protocol: Protocol) -> Result<CheckerProgram> {
        let (path, mut flags) = locate::source_and_arguments(given);
        let mut program = build(&path).context("the checker cannot be used")?;
        let is_a_command_line = !path.exists();
        if protocol == Protocol::Kattis && is_a_command_line {
            let words = &mut program.launch.words;
            flags = words.split_off(words_that_name_the_program(words));
        }
        Ok(CheckerProgram { program, protocol, flags })
    }

    pub(super) fn why_it_may_accept_anything(&self) -> &'static str {
        match self.protocol {
            Protocol::Testlib => {
                "the checker accepts an empty output. It is called with the files input, output \
                 and answer, in that order, and must exit with status 1 for a wrong output"
            }
            Protocol::Kattis => {
                "the checker accepts an empty output. It gets the output on its standard input, \
                 and must exit with status 43 for a wrong output"
            }
        }
    }

    /// Runs the checker. Its message becomes the reason of the ruling.
    pub(super) fn rule(&self, input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Ruling> {
        let folder = tempfile::tempdir()?;
        let file = |name, bytes: &[u8]| {
            let path = folder.path().join(name);
            std::fs::write(&path, bytes).map(|()| path.into_os_string())
        };
        let [input, answer] = [file("input", input)?, file("answer", expected)?];
        let feedback = folder.path().join("feedback").join("");
        std::fs::create_dir(&feedback)?;
        let (files, standard_input) = match self.protocol {
            Protocol::Testlib => ([input, file("output", actual)?, answer], &[][..]),
            Protocol::Kattis => ([input, answer, feedback.clone().into()], actual),
        };
        let run =
            self.program.run_with(&[&files, &self.flags[..]].concat(), standard_input, LIMITS)?;

        let message = message(&run, &feedback);
        let has_a_score = feedback.join("score.txt").is_file();
        let (verdict, reason) = match self.verdict(&run, actual, has_a_score) {
            Some(verdict) if message.is_empty() => (verdict, "the checker gives no reason".into()),
            Some(Verdict::Scored) => {
                (Verdict::Scored, format!("the checker gives a score: {message}"))
            }
            Some(verdict) => (verdict, format!("the checker says: {message}")),
            None => {
                let ending =
                    Ruling::on_ending(&run).map_or("exit status: 0".into(), |it| it.reason);
                (Verdict::InDoubt, format!("the checker itself failed ({ending}) {message}"))
            }
        };
        Ok(Ruling { verdict, reason: reason.trim_end().into() })
    }

    /// `None` if the checker itself has failed.
    fn verdict(&self, run: &Run, output: &[u8], has_a_score: bool) -> Option<Verdict> {
        let status = match run.ending {
            Ending::Success => 0,
            Ending::Failure(status, _) => status?,
            _ => return None,
        };
        // testlib's `_pc(N)` exits with N, which may be any of the other statuses.
        let is_partly_right = run.stderr.lines().any(|line| line.starts_with("partially correct"));
        match (self.protocol, status) {
            _ if has_crashed(run, output) => None,
            (Protocol::Testlib, _) if is_partly_right || status == 7 => Some(Verdict::Scored),
            (Protocol::Kattis, 42) if has_a_score => Some(Verdict::Scored),
            (Protocol::Testlib, 0) | (Protocol::Kattis, 42) => Some(Verdict::Accepted),
            (Protocol::Testlib, 1 | 2) | (Protocol::Kattis, 43) => Some(Verdict::WrongAnswer),
            _ => None,
        }
    }
}

fn build(given: &Path) -> Result<Solution> {
    if !given.is_dir() {
        return Solution::new(given);
    }
    let project = Project::of_folder(given);
    match &project.programs().likely[..] {
        [only] => Solution::in_project(only, Some(&project)),
        _ => bail!("{} must contain exactly one program", text::name(given)),
    }
}

/// How many `words` of a command line come before its flags: one in `./check fast`, and two in
/// `python3 check.py fast`.
fn words_that_name_the_program(words: &[OsString]) -> usize {
    let last_file = words.iter().rposition(|word| Path::new(word).is_file()).filter(|&at| at > 0);
    1 + last_file.or_else(|| java::place_of_the_class(words)).unwrap_or(0)
}

/// Whether the checker printed its own stack trace. One that it quotes from `output` is ignored.
fn has_crashed(run: &Run, output: &[u8]) -> bool {
    let mut frames = run.stderr.lines().filter(|line| STACK_FRAME.is_match(line));
    let output = LazyCell::new(|| text::spell(output));
    frames.any(|frame| !output.contains(frame.trim()))
}

/// The first few lines of the checker's feedback files, standard error and standard output.
fn message(run: &Run, feedback: &Path) -> String {
    let written = files::all_within(feedback).into_iter().filter_map(|path| text::read(&path).ok());
    let written = written.map(|bytes| text::spell(&bytes));
    let said = written.chain([run.stderr.clone(), run.stdout.clone()]).join("\n");
    let lines = said.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.take(MOST_LINES).map(|line| cut_short(line, 200)).join("\n  ")
}
