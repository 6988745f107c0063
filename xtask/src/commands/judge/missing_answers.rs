//! Gets the answers from `--reference`, for the tests that have no answer file.

use super::test_files::TestFiles;
use crate::solutions::checker::Checker;
use crate::solutions::reference::{FailureKind, Reference, ReferenceFailed};
use crate::solutions::verdict::Ruling;
use crate::system::text;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The reference is first tried on this many of the smallest tests that have an answer file.
const KNOWN_ANSWERS: usize = 3;

/// The answer for each input file that has no answer file. A reference that is wrong once cannot
/// be trusted, so a failure on any test is an error.
pub(super) fn from_the_reference(
    program: &Path,
    tests: &[TestFiles],
    checker: &Checker,
    timeout: Duration,
) -> Result<HashMap<PathBuf, Vec<u8>>> {
    let reference = Reference::new(None, Some(program))?;
    let (answered, unanswered): (Vec<_>, Vec<_>) =
        tests.iter().partition(|test| test.answer.is_some());
    if unanswered.is_empty() {
        return Ok(HashMap::new());
    }
    // An empty file is a broken test more often than a real test.
    let length = |path: &Path| path.metadata().map_or(0, |about| about.len());
    let known = answered.into_iter().filter_map(|test| Some((&test.input, test.answer.as_ref()?)));
    let known = known.filter(|(input, answer)| length(input) > 0 && length(answer) > 0);
    for (input, answer) in known.sorted_by_key(|(input, _)| length(input)).take(KNOWN_ANSWERS) {
        let given = answer_to(input, &reference, timeout)?;
        let input = text::read(input)?;
        let Ruling { verdict, reason } = checker.rule(&input, text::read(answer)?, given)?;
        if verdict.is_failure() {
            let what = format!("disagrees with the answer file {}: {reason}", text::name(answer));
            bail!(ReferenceFailed::on(&input, &what));
        }
    }
    let mut answers = HashMap::new();
    let mut silences = Vec::new();
    for test in &unanswered {
        let answer = match answer_to(&test.input, &reference, timeout) {
            // A test without any query has an empty answer.
            Err(error) if FailureKind::of(&error) == Some(FailureKind::PrintedNothing) => {
                silences.push(error);
                Vec::new()
            }
            answer => answer?,
        };
        answers.insert(test.input.clone(), answer);
    }
    match silences.len() == unanswered.len() {
        true => Err(silences.swap_remove(0)),
        false => Ok(answers),
    }
}

fn answer_to(input: &Path, reference: &Reference, timeout: Duration) -> Result<Vec<u8>> {
    let answer = reference.answers(&text::read(input)?, timeout);
    answer.with_context(|| format!("on the test {}", text::name(input)))
}
