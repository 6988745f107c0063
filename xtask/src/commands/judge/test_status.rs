//! Decides whether a test can give a fair verdict. Each test is checked before any solution runs.

use super::scorecard::{Scorecard, Student};
use super::test_files::TestFiles;
use crate::problems::Statement;
use crate::solutions::checker::Checker;
use crate::solutions::verdict::{Ruling, Verdict};
use crate::system::process::Interrupted;
use crate::system::text;
use anyhow::Result;
use std::collections::HashMap;
use std::path::PathBuf;

pub(super) struct Test {
    /// The input's path within the folder.
    pub(super) name: String,
    input: PathBuf,
    answer: Answer,
    pub(super) status: Status,
}

enum Answer {
    File(PathBuf),
    /// The output of the reference or of our program.
    Computed(Vec<u8>),
    Missing,
}

/// What is wrong with a test, if anything. Each `String` is the reason for the report.
#[derive(Clone)]
pub(super) enum Status {
    Usable,
    /// The checker rejects the test's own answer. A WA is kept only if some output is accepted.
    AnswerRejected(String),
    /// The input looks wrong. A failure is kept only if some solution passes this test and another.
    DoubtfulInput(String),
    /// Like `DoubtfulInput`, but the answer looks wrong, and only a WA is in doubt.
    DoubtfulAnswer(String),
    /// There is no answer to compare with, but a crash or a time-out is still reported.
    Unanswered(String),
    /// The test or the checker is wrong.
    Broken(String),
}

impl Test {
    pub(super) fn input(&self) -> Result<Vec<u8>> {
        text::read(&self.input)
    }

    pub(super) fn answer(&self) -> Result<Vec<u8>> {
        match &self.answer {
            Answer::File(path) => text::read(path),
            Answer::Computed(text) => Ok(text.clone()),
            Answer::Missing => Ok(Vec::new()),
        }
    }

    fn has_an_empty_input(&self) -> bool {
        self.input.metadata().is_ok_and(|about| about.len() == 0)
    }

    pub(super) fn counts(&self) -> bool {
        self.why_not_counted().is_none()
    }

    pub(super) fn why_not_counted(&self) -> Option<&str> {
        match &self.status {
            Status::Unanswered(reason) | Status::Broken(reason) => Some(reason),
            _ => None,
        }
    }

    /// Compares the answer with `ours`, and tries the `checker` on it. Returns the reason if the
    /// checker cannot be trusted on any test.
    fn examine(
        &mut self,
        ours: Option<&dyn Statement>,
        checker: &Checker,
    ) -> Result<Option<&'static str>> {
        let input = self.input()?;
        let has_an_answer = !matches!(self.answer, Answer::Missing);
        let ours = ours.map(|ours| ours.answers(&input));
        match &ours {
            _ if has_an_answer => {}
            Some(Ok(text)) => self.answer = Answer::Computed(text.clone().into()),
            Some(Err(error)) => {
                self.status = Status::Unanswered(format!("it has no answer file, and {error}"));
                return Ok(None);
            }
            None => {
                self.status =
                    Status::Unanswered("it has no answer file, and there is no --reference".into());
                return Ok(None);
            }
        }
        let answer = self.answer()?;
        if let Some(doubt) = checker.doubt_on(&input, &answer)? {
            self.status = Status::AnswerRejected(doubt);
        }
        match (ours, &self.answer) {
            (Some(Err(error)), _) => {
                self.status =
                    Status::DoubtfulInput(format!("our program rejects its input ({error})"));
            }
            (Some(Ok(ours)), Answer::File(path)) if matches!(self.status, Status::Usable) => {
                let Ruling { verdict, reason } = checker.rule(&input, &answer, ours)?;
                if verdict.is_failure() {
                    self.status = Status::Broken(format!(
                        "our program disagrees with the answer file {}, so the file or the options \
                         are wrong. The file (expected) and our answer (actual) differ: {reason}",
                        text::name(path)
                    ));
                }
            }
            // An empty file is often left by a failed copy or a failed generator.
            (None, Answer::File(path)) if answer.is_empty() && !checker.is_external() => {
                self.status = Status::DoubtfulAnswer(format!("{} is empty", text::name(path)));
            }
            _ => {}
        }
        checker.fault_on(&input, &answer)
    }
}

/// Checks the tests in `files`. A broken test does not stop the others from being judged.
/// `computed` has the answers of the reference, by the path of the input.
pub(super) fn examine(
    files: Vec<TestFiles>,
    mut computed: HashMap<PathBuf, Vec<u8>>,
    ours: Option<&dyn Statement>,
    checker: &Checker,
) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    let mut checkers_fault = None;
    for TestFiles { name, input, answer } in files {
        let answer = match answer {
            Some(path) => Answer::File(path),
            None => computed.remove(&input).map_or(Answer::Missing, Answer::Computed),
        };
        let status = match &answer {
            Answer::Computed(text) if text.is_empty() => {
                Status::DoubtfulAnswer("the reference printed nothing for it".into())
            }
            _ => Status::Usable,
        };
        let mut test = Test { name, input, answer, status };
        match test.examine(ours, checker) {
            Ok(fault) => checkers_fault = checkers_fault.or(fault),
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => test.status = Status::Broken(format!("{error:#}")),
        }
        tests.push(test);
    }
    // An empty input is normal only if the problem has no input, and then all inputs are empty.
    if !tests.iter().all(Test::has_an_empty_input) {
        let is_doubtful = |test: &&mut Test| test.has_an_empty_input() && test.counts();
        for test in tests.iter_mut().filter(is_doubtful) {
            test.status = Status::DoubtfulInput("its input is empty".into());
        }
    }
    if let Some(fault) = checkers_fault {
        tests.iter_mut().for_each(|test| test.status = Status::Broken(fault.into()));
    }
    Ok(tests)
}

/// Call this after all runs. A doubtful test is counted only if the runs show that it is valid.
pub(super) fn resolve_doubts(tests: &mut [Test], students: &mut [Student]) {
    let mut scorecards: Vec<_> = students.iter_mut().flat_map(|it| &mut it.scorecards).collect();
    let earns_points =
        |card: &Scorecard, index: usize| card.outcomes[index].ruling.verdict.earns_points();
    let any_earns_points =
        scorecards.iter().any(|card| (0..tests.len()).any(|index| earns_points(card, index)));
    // Some problems keep only a hint for the checker in each answer file, such as the least cost.
    let answers_are_hints =
        any_earns_points && !tests.iter().any(|test| matches!(test.status, Status::Usable));

    for (index, test) in tests.iter_mut().enumerate() {
        let mut passers = scorecards.iter().filter(|card| earns_points(card, index));
        // A program that prints nothing passes a test with an empty answer file, but no other test.
        let is_reliable =
            |card: &&mut Scorecard| card.count(Verdict::Accepted) >= card.outcomes.len().min(2);
        let (reason, is_doubted): (_, fn(Verdict) -> bool) = match test.status.clone() {
            Status::AnswerRejected(reason) if !answers_are_hints && passers.next().is_none() => {
                (reason, |verdict| matches!(verdict, Verdict::WrongAnswer | Verdict::InDoubt))
            }
            Status::DoubtfulInput(reason) if !passers.any(is_reliable) => {
                (reason, |verdict| verdict.is_failure() && verdict != Verdict::CompileError)
            }
            Status::DoubtfulAnswer(reason) if !passers.any(is_reliable) => {
                (reason, |verdict| verdict == Verdict::WrongAnswer)
            }
            _ => continue,
        };
        let mut rulings: Vec<_> =
            scorecards.iter_mut().map(|card| &mut card.outcomes[index].ruling).collect();
        if rulings.iter().any(|ruling| is_doubted(ruling.verdict)) {
            // If the test is not counted, a pass on it is not counted either.
            rulings.retain(|ruling| is_doubted(ruling.verdict) || ruling.verdict.earns_points());
            rulings.into_iter().for_each(|ruling| *ruling = Ruling::in_doubt(&reason));
            test.status = Status::Broken(reason);
        }
    }
}
