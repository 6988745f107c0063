//! Before a failure is reported, checks that the checker or the reference did not cause it.

use super::trial::{Attempt, Trial};
use crate::problems::boards::TestBoard;
use crate::solutions::reference::ReferenceFailed;
use crate::solutions::verdict::Verdict;
use anyhow::{bail, ensure, Result};
use fastrand::Rng;

/// This many small boards are enough to see whether a checker reads the output at all.
const BOARDS_FOR_A_CHECKER: usize = 8;

/// Returns an error if the user's checker accepts an empty output.
pub(super) fn try_out_the_checker(trial: &Trial) -> Result<()> {
    let mut rng = Rng::with_seed(0);
    let count = if trial.checker.is_external() { BOARDS_FOR_A_CHECKER } else { 0 };
    for board in (0..count).filter_map(|_| trial.generator.small_board(&mut rng, 4)) {
        let boards = [board];
        let input = trial.generator.write(&boards);
        let answer = trial.reference.answers(&input, trial.time_for_the_reference(&boards))?;
        if let Some(fault) = trial.checker.fault_on(input.as_bytes(), &answer)? {
            bail!("there is no verdict, because {fault}");
        }
    }
    Ok(())
}

/// Returns an error if the checker or the reference may have caused the `failure` on `boards`.
pub(super) fn rule_out(trial: &Trial, boards: &[TestBoard], failure: &Attempt) -> Result<()> {
    if failure.ruling.verdict != Verdict::WrongAnswer {
        return Ok(());
    }
    let input = trial.generator.write(boards);
    if !trial.reference.is_ours() {
        check_the_reference(trial, boards, &input, failure)?;
    }
    match trial.checker.doubt_on(input.as_bytes(), &failure.answer)? {
        Some(doubt) => bail!("there is no verdict, because {doubt}"),
        None => Ok(()),
    }
}

fn check_the_reference(
    trial: &Trial,
    boards: &[TestBoard],
    input: &str,
    failure: &Attempt,
) -> Result<()> {
    let timeout = trial.time_for_the_reference(boards);
    let again = trial.reference.answers(input, timeout)?;
    let is_steady = again == failure.answer
        || trial.checker.rule(input.as_bytes(), &failure.answer, again)?.verdict
            == Verdict::Accepted;
    ensure!(is_steady, ReferenceFailed::on(input, "gives another answer when it is run again."));
    trial.reference.check_each_case(trial.generator, boards, &failure.answer, timeout)?;
    ensure!(
        !(trial.agrees_with_ours(input, &failure.run.output) && trial.has_our_rules()),
        ReferenceFailed::on(
            input,
            "agrees with our program on small boards, but here it differs from both our program \
             and the solution. So the reference is wrong, unless the problem has an extra rule \
             that matters only for this input."
        )
    );
    Ok(())
}
