//! The larger sizes that are tried past the default of `--max-side`.

use super::{UserInputs, LONGEST_STEP};
use crate::commands::stress::beyond::{self, Finding};
use crate::commands::stress::budget::Budget;
use crate::commands::stress::trial::Trial;
use crate::commands::stress::{shrink, Args};
use crate::problems::input::Input;
use crate::solutions::generator::TooLarge;
use crate::system::files;
use anyhow::Result;
use fastrand::Rng;
use std::time::Instant;

const LARGEST: usize = 1000;

pub(super) fn try_larger_sizes(
    trial: &Trial<UserInputs>,
    args: &Args,
    rng: &mut Rng,
) -> Result<()> {
    let source = trial.source;
    let usual = *source.generator.sizes.end();
    if usual >= LARGEST {
        return Ok(());
    }
    // A generator that ignores SIZE seldom prints a longer input, and has nothing more to try.
    let longest = source.longest.get();
    let is_longer = |input: &Result<Input>| !input.as_ref().is_ok_and(|it| it.cells() <= longest);
    let mut inputs = source.growing_inputs(usual + 1..=LARGEST).filter(is_longer).peekable();
    if inputs.peek().is_none() {
        return Ok(());
    }
    files::print_line(beyond::HEADING)?;
    beyond::report_on(args, &format!("--max-side {LARGEST}"), || {
        let mut budget = Budget::for_about(8);
        let began = Instant::now();
        let mut passed = usual;
        for input in inputs {
            let input = input?;
            if budget.is_spent() || began.elapsed() > LONGEST_STEP {
                return Ok(Finding::passes_up_to(format_args!("SIZE {passed}")));
            }
            match budget.run(trial, &input, None, trial.limit(&input)) {
                Ok(attempt) if attempt.has_passed() => passed = input.size().amount(),
                Err(error) if error.is::<TooLarge>() => break,
                attempt => {
                    let failure = shrink::shrink(trial, rng, attempt?)?.failure;
                    let words = format!("fails at {}", failure.input.size());
                    return Ok(Finding { words, failure: Some(failure) });
                }
            }
        }
        Ok(match source.first_slow_call() {
            Some(_) => Finding::passes_up_to(format_args!("SIZE {passed}")),
            None => Finding::passes(),
        })
    })
}
