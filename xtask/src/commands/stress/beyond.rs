//! After "No difference": the report on a short test past a default that the user did not set.
//!
//! The defaults allow only simple inputs, so that a correct solution does not fail. A failure here
//! does not change the exit status, because the statement may forbid such an input.

use super::progress::Progress;
use super::trial::Attempt;
use super::{report, Args};
use crate::system::files;
use crate::system::process::Interrupted;
use anyhow::Result;

pub(super) const HEADING: &str =
    "Past the defaults (this matters only if the statement allows it):";

/// The result of a test past one default.
pub(super) struct Finding {
    /// A few words, such as "fails from about 104 cells per side".
    pub(super) words: String,
    pub(super) failure: Option<Attempt>,
}

impl Finding {
    pub(super) fn passes() -> Finding {
        Finding { words: "passes".into(), failure: None }
    }

    /// The test ended at this `size`, because it had no time for larger inputs.
    pub(super) fn passes_up_to(size: impl std::fmt::Display) -> Finding {
        let words = format!("passes up to {size}; larger inputs would take too long");
        Finding { words, failure: None }
    }
}

/// Runs the `test` for the inputs that `flag` would allow, and prints one line on the result.
pub(super) fn report_on(
    args: &Args,
    flag: &str,
    test: impl FnOnce() -> Result<Finding>,
) -> Result<()> {
    let progress = Progress::of("trying inputs past the defaults");
    let finding = test();
    drop(progress);
    let line = match finding {
        Ok(Finding { words, failure: None }) => words,
        Ok(Finding { words, failure: Some(failure) }) => {
            let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
            let saved = report::save(args, name, &failure)?;
            let verdict = failure.ruling.verdict.title().to_lowercase();
            format!("{words} ({verdict}); saved {saved}")
        }
        Err(error) if error.is::<Interrupted>() => return Ok(()),
        Err(error) => {
            let message = format!("{error:#}");
            format!("unknown, because {}", message.lines().next().unwrap_or_default())
        }
    };
    files::print_line(format_args!("  {flag}: {line}"))
}
