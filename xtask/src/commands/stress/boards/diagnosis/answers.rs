//! Says what the wrong answers of a survey have in common.

use super::survey::{Sample, Survey};
use crate::commands::stress::boards::BoardTrial;
use crate::solutions::verdict::Verdict;
use itertools::Itertools;

/// Fewer wrong answers than this may be alike by chance.
const FEWEST: usize = 8;

pub(super) fn describe(trial: &BoardTrial, survey: &Survey) -> Option<String> {
    let is_wrong_answer = |sample: &&Sample| sample.attempt.ruling.verdict == Verdict::WrongAnswer;
    let wrong = survey.failures().filter(is_wrong_answer).collect_vec();
    if wrong.len() < FEWEST {
        return None;
    }
    let likeness = same_output(&wrong)
        .or_else(|| extra_lines(&wrong))
        .or_else(|| same_difference(trial, &wrong))?;
    Some(format!("In all {} wrong answers, {likeness}.", wrong.len()))
}

/// Whether `output` can be quoted inside a sentence.
pub(super) fn is_short(output: &str) -> bool {
    output.len() <= 60 && !output.contains('\n')
}

fn same_output(wrong: &[&Sample]) -> Option<String> {
    match wrong.iter().map(|sample| sample.attempt.run.stdout.trim()).all_equal_value().ok()? {
        "" => Some("it prints nothing".into()),
        output if !is_short(output) => Some("it prints the same text".into()),
        output => Some(format!("it prints \"{output}\"")),
    }
}

/// Output for debugging is the usual reason for extra lines.
fn extra_lines(wrong: &[&Sample]) -> Option<String> {
    let has_extra_lines = |Sample { attempt, .. }: &&Sample| {
        let lines =
            |text| str::lines(text).map(str::trim).filter(|line| !line.is_empty()).collect_vec();
        let (right, given) = (lines(&attempt.expected), lines(&attempt.run.stdout));
        given.len() > right.len() && (given.starts_with(&right) || given.ends_with(&right))
    };
    wrong
        .iter()
        .all(has_extra_lines)
        .then(|| "it prints the right answer, but also other lines".into())
}

/// Whether all numbers that differ are too large, or all are too small.
fn same_difference(trial: &BoardTrial, wrong: &[&Sample]) -> Option<String> {
    let ours = trial.source.ours;
    let mut differences = Vec::new();
    for Sample { attempt, .. } in wrong {
        // In a summary, a path is replaced by its length.
        let [right, given] = [&attempt.expected, &attempt.run.stdout].map(|it| ours.summary(it));
        differences.push(numbers_differ_by(&right, &given)?);
    }
    if differences.iter().any(Vec::is_empty) {
        let is_the_path = ours.has_routes() && differences.iter().all(Vec::is_empty);
        return is_the_path.then(|| "the path has the right length, but its text is wrong".into());
    }
    let direction = |difference: &i128| if *difference > 0 { "large" } else { "small" };
    let differences = differences.concat();
    let direction = differences.iter().map(direction).all_equal_value().ok()?;
    let subject =
        if ours.has_routes() { "the length of the path" } else { "the number that it prints" };
    Some(match differences.iter().all_equal_value() {
        Ok(difference) => format!("{subject} is too {direction} by {}", difference.abs()),
        Err(_) => format!("{subject} is too {direction}"),
    })
}

/// For each word that differs, the `given` number minus the `right` number. `None` if the texts
/// differ in any other way. The number -1 means "no path", so it does not count as a number.
fn numbers_differ_by(right: &str, given: &str) -> Option<Vec<i128>> {
    let number = |word: &str| word.parse::<i64>().ok().filter(|&it| it != -1).map(i128::from);
    let difference = |(right, given)| Some(number(given)? - number(right)?).filter(|&it| it != 0);
    let [right, given] = [right, given].map(|text| text.split(' ').collect_vec());
    let has_same_length = right.len() == given.len();
    let pairs = right.into_iter().zip(given).filter(|(right, given)| right != given);
    pairs.map(difference).collect::<Option<_>>().filter(|_| has_same_length)
}
