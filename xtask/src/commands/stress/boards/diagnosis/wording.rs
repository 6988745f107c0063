//! The experiment on the text around the results, such as "Escaped in".

use super::tester::{Tally, Tester};
use crate::solutions::verdict::Verdict;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;

/// Corrects the solution's output in one fixed way, and checks that every input then passes.
pub(super) fn passes_with_other_words(tester: &mut Tester) -> Result<Option<String>> {
    let failure = &tester.failure;
    if failure.ruling.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let replacement = match letters(&failure.expected) == letters(&failure.run.stdout) {
        true => None,
        false => Some(different_parts(&failure.run.stdout, &failure.expected)),
    };
    // A different number is a different result.
    let is_number = |text: &String| tokens(text).iter().any(|token| token.parse::<i128>().is_ok());
    if replacement
        .iter()
        .any(|(wrong, right)| wrong.is_empty() || is_number(wrong) || is_number(right))
    {
        return Ok(None);
    }
    let cases = tester.failing.len();
    let tally = tester.try_hypothesis(cases..=cases, |tester, boards, attempt| {
        let output = match &replacement {
            Some((wrong, right)) => attempt.run.stdout.replace(wrong, right),
            None => attempt.run.stdout.clone(),
        };
        let is_right =
            letters(&output) == letters(&attempt.expected) || tester.accepts(boards, &output)?;
        Ok(attempt.run.ending == Ending::Success && is_right)
    })?;
    let change = match &replacement {
        Some((wrong, right)) if right.is_empty() => format!("{wrong:?} is removed from its output"),
        Some((wrong, right)) => format!("{wrong:?} in its output is replaced by {right:?}"),
        None => "spaces, line breaks and letter case are ignored".into(),
    };
    Ok(tally.map(|Tally { inputs, .. }| {
        format!(
            "Your program passes when {change}. This is true for this input, and for {inputs} of \
             {inputs} other inputs."
        )
    }))
}

/// `text` without whitespace, and in lower case.
fn letters(text: &str) -> String {
    text.split_whitespace().join("").to_lowercase()
}

/// The part of each text that lies between their common beginning and their common end.
fn different_parts(actual: &str, expected: &str) -> (String, String) {
    let [actual, expected] = [actual, expected].map(|text| tokens(text.trim_end()));
    let is_same = |(a, b): &(&String, &String)| a == b;
    let mut start = actual.iter().zip(&expected).take_while(is_same).count();
    let rests = actual[start..].iter().rev().zip(expected[start..].iter().rev());
    let end = rests.take_while(is_same).count();
    if start + end == actual.len() {
        // Something is missing from the output. It is added by replacing the token before it.
        start = start.saturating_sub(1);
    }
    let part = |tokens: &[String]| tokens[start..tokens.len() - end].concat();
    (part(&actual), part(&expected))
}

/// Each word, each number with its sign, and each other character.
fn tokens(text: &str) -> Vec<String> {
    let symbols = text.chars().collect_vec();
    let is_a_sign = |a: &char, b: &char| *a == '-' && b.is_ascii_digit();
    let runs =
        symbols.chunk_by(|a, b| is_a_sign(a, b) || (a.is_alphanumeric() && b.is_alphanumeric()));
    runs.map(String::from_iter).collect()
}
