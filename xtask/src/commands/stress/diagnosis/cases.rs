//! The experiments on the solution's loop over the test cases.

use super::tester::{Tally, Tester};
use super::wording::outline;
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::TestBoard;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

/// Error messages that appear when a program reads past the end of its input.
const SIGNS_OF_THE_END: &[&str] = &[
    "EOFError",
    "StopIteration",
    "not enough values to unpack",
    "with base 10: ''",
    "index out of range",
    "NoSuchElementException",
    "NullPointerException",
    "NumberFormatException",
    "on a `None` value",
    "kind: Empty",
    "but the index is",
];

pub(super) fn only_the_first_is_answered(tester: &mut Tester) -> Result<Option<String>> {
    let tally = tester.try_hypothesis(2..=4, |tester, boards, Attempt { run, .. }| {
        Ok(boards.len() > 1
            && run.ending == Ending::Success
            && tester.accepts(&boards[..1], &run.stdout)?)
    })?;
    Ok(tally.map(|Tally { inputs, .. }| {
        format!(
            "Your program answers the first test case correctly, and then stops. The same happened \
             on {inputs} of {inputs} other inputs with several test cases."
        )
    }))
}

pub(super) fn each_case_passes_alone(tester: &mut Tester) -> Result<Option<String>> {
    let tally = tester.try_hypothesis(2..=4, |tester, boards, attempt| {
        if attempt.has_passed() {
            return Ok(true);
        }
        if boards.len() == 1 || attempt.run.ending != Ending::Success {
            return Ok(false);
        }
        let mut has_a_line_each = true;
        for alone in boards.chunks(1) {
            let alone = tester.run(alone)?;
            has_a_line_each &= alone.expected.lines().count() == 1;
            if !alone.has_passed() {
                return Ok(false);
            }
        }
        // A program that reads the input wrongly seldom prints the right number of answers.
        let lines = attempt.run.stdout.trim_end().lines().count();
        Ok(lines == boards.len() || (lines > boards.len() && !has_a_line_each))
    })?;
    Ok(tally.map(|Tally { inputs, failures }| {
        format!(
            "Your program passes each test case when it is alone in the input. Of {inputs} other \
             inputs, {failures} failed, and the same is true for all of them. So your program \
             keeps some data from the previous test case."
        )
    }))
}

pub(super) fn goes_on_past_the_end(tester: &mut Tester) -> Result<Option<String>> {
    // With one test case, a loop that does not end looks like an answer that is printed twice. So
    // this needs files with several test cases, which the user's reference may not be able to read.
    if !tester.trial.generator.sizes().many_cases && !tester.trial.reference.is_ours() {
        return Ok(None);
    }
    let mut outlines_of_answers = HashSet::new();
    let mut outlines_of_extras = HashSet::new();
    let tally = tester.try_hypothesis(1..=3, |tester, boards, Attempt { expected, run, .. }| {
        let mut lines = run.stdout.lines();
        let answers = lines.by_ref().take(expected.lines().count()).join("\n");
        let extra = lines.find(|line| !line.trim().is_empty());
        outlines_of_answers.extend(expected.lines().map(outline));
        if !tester.accepts(boards, &answers)? {
            return Ok(false);
        }
        if run.ending == Ending::Success && extra.is_none() {
            return Ok(false);
        }
        Ok(match &run.ending {
            Ending::OverOutput | Ending::OverClock | Ending::OverTime => true,
            _ if passes_without_the_closing_zeros(tester, boards)? => true,
            Ending::Success => {
                outlines_of_extras.extend(extra.map(outline));
                true
            }
            _ => SIGNS_OF_THE_END.iter().any(|sign| run.stderr.contains(sign)),
        })
    })?;
    // The extra output must look like an answer. A text such as "Press any key" does not count.
    let extras_are_answers = outlines_of_extras.is_subset(&outlines_of_answers);
    Ok(tally.filter(|_| extras_are_answers).map(|Tally { inputs, .. }| {
        format!(
            "Your program prints the correct answers, and then continues as if there were another \
             test case. The same happened on {inputs} of {inputs} other inputs."
        )
    }))
}

fn passes_without_the_closing_zeros(tester: &mut Tester, boards: &[TestBoard]) -> Result<bool> {
    let closing = tester.write(&[]);
    match tester.write(boards).strip_suffix(&closing).filter(|_| closing.starts_with("0 ")) {
        Some(open_ended) => Ok(tester.run_as(boards, open_ended)?.has_passed()),
        None => Ok(false),
    }
}
