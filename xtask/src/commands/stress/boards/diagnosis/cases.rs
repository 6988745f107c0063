//! The experiments on the solution's loop over the test cases.

use super::tester::{Tally, Tester};
use crate::commands::stress::trial::Attempt;
use crate::problems::boards::TestBoard;
use crate::solutions::crash::Fault;
use crate::system::process::Ending;
use anyhow::Result;
use itertools::Itertools;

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

/// The solution must print all answers correctly, and then read or print more.
pub(super) fn goes_on_past_the_end(tester: &mut Tester) -> Result<Option<String>> {
    let reads_past_the_end = tester.fault() == Some(Fault::EndOfInput);
    let most_cases = if tester.trial.source.generator.sizes().many_cases { 3 } else { 1 };
    let tally = tester.try_hypothesis(1..=most_cases, |tester, boards, attempt| {
        let Attempt { expected, run, .. } = attempt;
        let mut lines = run.stdout.lines();
        let answers = lines.by_ref().take(expected.lines().count()).join("\n");
        if attempt.has_passed() || !tester.accepts(boards, &answers)? {
            return Ok(false);
        }
        let prints_more = lines.any(|line| !line.trim().is_empty());
        Ok(match run.ending {
            Ending::OverOutput | Ending::OverClock | Ending::OverTime if prints_more => true,
            Ending::Failure(..) if reads_past_the_end => true,
            _ => passes_with_an_earlier_end(tester, boards)?,
        })
    })?;
    Ok(tally.map(|Tally { inputs, .. }| {
        format!(
            "Your program prints the correct answers, and then continues as if there were another \
             test case. The same happened on {inputs} of {inputs} other inputs."
        )
    }))
}

/// Whether the solution passes if the input ends directly after its last test case: without the
/// closing zeros, or without the last line break.
fn passes_with_an_earlier_end(tester: &mut Tester, boards: &[TestBoard]) -> Result<bool> {
    let input = tester.write(boards);
    let closing = Some(tester.write(&[])).filter(|closing| closing.starts_with("0 "));
    let shorter =
        closing.and_then(|closing| input.strip_suffix(&closing)).unwrap_or(input.trim_end());
    Ok(tester.run_as(boards, shorter)?.has_passed())
}
