//! Before a failure is reported, checks that the checker or the reference did not cause it.

use super::source::Source;
use super::trial::{Attempt, Trial};
use crate::solutions::reference::{FailureKind, ReferenceFailed};
use crate::solutions::verdict::Verdict;
use anyhow::{bail, ensure, Result};
use fastrand::Rng;

/// This many small inputs are enough to see whether a checker reads the output at all.
const INPUTS_FOR_A_CHECKER: usize = 8;

/// Returns an error if the user's checker accepts an empty output.
pub(super) fn try_out_the_checker(trial: &Trial<impl Source>) -> Result<()> {
    let mut rng = Rng::with_seed(0);
    let count = if trial.checker.is_external() { INPUTS_FOR_A_CHECKER } else { 0 };
    for _ in 0..count {
        let Some(input) = trial.source.small_input(&mut rng)? else { continue };
        let answer = match trial.answers(&input) {
            // An empty answer says nothing about the checker.
            Err(error) if FailureKind::of(&error) == Some(FailureKind::PrintedNothing) => continue,
            answer => answer?,
        };
        if let Some(fault) = trial.checker.fault_on(&input.bytes, &answer)? {
            bail!("there is no verdict, because {fault}");
        }
    }
    Ok(())
}

/// Returns an error if the checker or the reference may have caused the `failure`.
pub(super) fn rule_out<S: Source>(trial: &Trial<S>, failure: &Attempt) -> Result<()> {
    let Attempt { input, answer, ruling, .. } = failure;
    if ruling.verdict != Verdict::WrongAnswer {
        return Ok(());
    }
    let again = trial.answers(input)?;
    ensure!(
        again == *answer
            || trial.checker.rule(&input.bytes, answer, again)?.verdict == Verdict::Accepted,
        ReferenceFailed::on(&input.bytes, "gives another answer when it is run again.")
    );
    S::check_the_reference(trial, failure)?;
    match trial.checker.doubt_on(&input.bytes, answer)? {
        Some(doubt) => bail!("there is no verdict, because {doubt}"),
        None => Ok(()),
    }
}
