//! The experiment on the text around the results, such as "Case 1:".

use super::tester::{Tally, Tester};
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;
use std::collections::HashMap;
use std::sync::LazyLock;

/// A result: a number, a chess square, or a path in the letters UDLR.
static RESULT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-?\d+|\b[a-z]\d+\b|\b[UDLR]+\b").unwrap());

/// The pieces of text between an answer's results. Answers of one kind have the same outline.
pub(super) type Outline = Vec<String>;

pub(super) fn outline(answer: &str) -> Outline {
    let pieces = RESULT.split(answer).map(|piece| piece.split_whitespace().join(""));
    pieces.filter(|piece| !piece.is_empty()).unique().collect()
}

/// An output, split into its text and its numbers.
struct Answer {
    /// The whole output, without whitespace and in lower case.
    letters: String,
    outline: Outline,
    numbers: Vec<String>,
}

impl Answer {
    fn new(text: &str) -> Answer {
        let letters = text.split_whitespace().join("").to_lowercase();
        let results = RESULT.find_iter(text).map(|result| result.as_str().to_string());
        let numbers = results.filter(|result| result.ends_with(char::is_numeric)).collect_vec();
        if numbers == ["-1"] {
            // -1 means "no path", so it counts as text.
            return Answer { letters, outline: vec![text.trim().into()], numbers: Vec::new() };
        }
        Answer { letters, outline: outline(text), numbers }
    }
}

struct Pair {
    expected: Answer,
    actual: Answer,
}

pub(super) fn only_the_text_differs(tester: &mut Tester) -> Result<Option<String>> {
    let cases = tester.failing.len();
    let mut pairs = Vec::new();
    let tally = tester.try_hypothesis(cases..=cases, |_, _, attempt| {
        let [expected, actual] = [&attempt.expected, &attempt.run.stdout].map(|it| Answer::new(it));
        let has_answered = attempt.run.ending == Ending::Success && !actual.letters.is_empty();
        pairs.push(Pair { expected, actual });
        Ok(has_answered && (have_the_same_letters(&pairs) || are_a_translation(&pairs)))
    })?;
    let Some(Tally { inputs, .. }) = tally else { return Ok(None) };
    let is_explained = have_the_same_letters(&pairs) || differs_in_text(&pairs[0], &pairs);
    Ok(is_explained.then(|| {
        format!(
            "Your results are correct on this input and on {inputs} of {inputs} other inputs, but \
             the text around the results is wrong."
        )
    }))
}

fn have_the_same_letters(pairs: &[Pair]) -> bool {
    pairs.iter().all(|pair| pair.expected.letters == pair.actual.letters)
}

fn by_kind(pairs: &[Pair]) -> HashMap<&Outline, Vec<&Pair>> {
    pairs.iter().into_group_map_by(|pair| &pair.expected.outline)
}

/// Whether the results are right, and the solution always uses the same text for a kind of answer.
fn are_a_translation(pairs: &[Pair]) -> bool {
    let kinds = by_kind(pairs);
    let has_one_wording = |kind: &Vec<&Pair>| kind.iter().map(|it| &it.actual.outline).all_equal();
    // Printing "NO" for "YES", or "0" for "NO", is a wrong result and not just wrong text.
    let means_another_kind = |Pair { expected, actual }: &Pair| {
        actual.outline != expected.outline && kinds.contains_key(&actual.outline)
    };
    kinds.values().all(has_one_wording)
        && kinds.values().map(|kind| &kind[0].actual.outline).all_unique()
        && !pairs.iter().any(means_another_kind)
        && kinds.values().all(|kind| has_the_right_results(kind))
}

/// A number that never changes, such as the 1 in "Case 1", is text. Other numbers must be right.
fn has_the_right_results(kind: &[&Pair]) -> bool {
    let results = |answers: Vec<&Answer>| {
        let changes = |place: &usize| !answers.iter().map(|it| it.numbers.get(*place)).all_equal();
        let changing = |Answer { numbers, .. }: &Answer| {
            (0..numbers.len()).filter(changes).map(|place| numbers[place].clone()).collect_vec()
        };
        answers.iter().copied().map(changing).collect_vec()
    };
    let (expected, actual) = kind.iter().map(|pair| (&pair.expected, &pair.actual)).unzip();
    results(expected) == results(actual)
}

/// Whether the different text is the reason for the `failure`.
fn differs_in_text(failure: &Pair, pairs: &[Pair]) -> bool {
    let Pair { expected, actual } = failure;
    // With only a few answers, a wrong result may be the same each time, and then look like text.
    let is_common = by_kind(pairs)[&expected.outline].len() >= 4;
    let has_text = !expected.outline.is_empty() || !actual.outline.is_empty();
    // If the text is the same, a missing number is a missing result, such as a path's first cell.
    let has_other_labels =
        expected.numbers != actual.numbers && expected.numbers.len() == actual.numbers.len();
    let differs = expected.outline != actual.outline || has_other_labels;
    is_common && has_text && differs && are_a_translation(pairs)
}
