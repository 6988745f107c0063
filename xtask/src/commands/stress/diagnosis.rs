//! Finds the mistake that causes a failure. It only runs the solution, and never reads its source.
//!
//! Naming a wrong cause is worse than naming none. So a mistake is named only if it explains the
//! failure, and also the solution's output on every new input that was tried.

mod candidates;
mod cases;
mod mistakes;
mod reading;
mod sizes;
mod tester;
mod wording;
mod wrong_solvers;

use self::mistakes::{Evidence, Mistake, MISTAKES};
use self::tester::Tester;
use super::shrink::{Shrunk, Status};
use super::trial::Trial;
use crate::system::files;
use crate::system::process::Interrupted;
use anyhow::Result;
use fastrand::Rng;

/// A mistake, and the evidence for it in whole sentences.
type Cause = (&'static Mistake, String);

/// Prints the last line of the report: the likely cause, or the reason why none is named.
pub(super) fn print(trial: &Trial, shrunk: &Shrunk, rng: Rng) -> Result<()> {
    if shrunk.status != Status::Repeats {
        return Ok(());
    }
    let mut tester = Tester::new(trial, shrunk, rng);
    let line = match find(&mut tester) {
        Ok(Some((Mistake { name, fix, .. }, evidence))) => {
            format!("Likely cause [{name}]: {evidence} {fix}")
        }
        Ok(None) if tester.has_time() => "None of the usual mistakes fits.".into(),
        Ok(None) => "None of the usual mistakes fits, but time ran out before all checks.".into(),
        Err(error) if error.is::<Interrupted>() => {
            "The search for the cause was interrupted.".into()
        }
        Err(error) => format!("The search for the cause failed: {error:#}"),
    };
    files::print_line(format_args!("\n{line}"))
}

fn find(tester: &mut Tester) -> Result<Option<Cause>> {
    tester.drop_needless_sanitizers()?;
    for mistake in MISTAKES {
        let Evidence::Experiment(experiment) = mistake.evidence else { continue };
        if let Some(evidence) = experiment(tester)? {
            return Ok(Some((mistake, evidence)));
        }
    }
    // The wrong solvers follow our rules, so they do not apply to a problem with other rules.
    if !tester.trial.has_our_rules() {
        return Ok(None);
    }
    candidates::narrow_down(tester)
}
