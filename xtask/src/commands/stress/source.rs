//! What the loop of `stress` needs from a source of inputs.

use super::coverage::Coverage;
use super::shrink::{Shrinker, Shrunk};
use super::trial::{Attempt, Trial};
use super::Args;
use crate::problems::input::Input;
use crate::solutions::crash::Crash;
use crate::solutions::languages::Pace;
use anyhow::Result;
use fastrand::Rng;
use std::time::Duration;

/// An input, and its name if it is an edge case.
pub(super) type NamedInput = (Option<&'static str>, Input);

/// Makes legal inputs, and gets the expected answers for them. The methods are in the order in
/// which a stress test uses them. A method with a default lets a source add what only it knows.
pub(super) trait Source: Sized {
    /// Which inputs it makes, in one line.
    fn describe(&self) -> String;

    /// The pace of each program that runs to make an input and its answers.
    fn paces(&self) -> Vec<Pace>;

    /// The expected answers for `input`.
    fn answers(&self, input: &Input, timeout: Duration) -> Result<Vec<u8>>;

    /// A random input that is quick to answer, or `None` if this try found no input.
    fn small_input(&self, rng: &mut Rng) -> Result<Option<Input>>;

    /// The inputs that are tried first, even if `--seconds` is very small.
    fn first_inputs(&self, rng: &mut Rng) -> impl Iterator<Item = Result<NamedInput>>;

    /// The random input for this `round`, or `None` if this try found no input.
    fn random_input(&self, rng: &mut Rng, round: usize) -> Result<Option<Input>>;

    /// Legal inputs for which the reference is too slow. They are tried last, without answers.
    fn unanswered_inputs(&self) -> impl Iterator<Item = Result<Input>> {
        std::iter::empty()
    }

    /// Whether the answers follow the rules of our own program. Only then can we check a path.
    fn has_our_rules(_: &Trial<Self>) -> bool {
        false
    }

    /// Prints the end of the report, after the solution has passed every input.
    fn conclude(trial: &Trial<Self>, coverage: &Coverage, args: &Args, rng: &mut Rng)
        -> Result<()>;

    /// Returns an error if the user's reference seems to have caused this wrong answer.
    fn check_the_reference(_: &Trial<Self>, _failure: &Attempt) -> Result<()> {
        Ok(())
    }

    /// Lets the `shrinker` try inputs that are smaller than its failing input.
    fn shrink(shrinker: &mut Shrinker<Self>, rng: &mut Rng) -> Result<()>;

    /// Inputs that are like `input` but smaller, in order of size.
    fn smaller_copies(&self, input: &Input) -> Result<Vec<Input>>;

    /// A sentence on which other inputs make the solution slow, if it is slow on `input`.
    fn what_else_is_slow(_: &Trial<Self>, _input: &Input) -> Result<Option<String>> {
        Ok(None)
    }

    /// A few words on `input`, for its heading in the report.
    fn caption(&self, input: &Input) -> String;

    /// A paragraph on the expected answer, for the report.
    fn explain_the_answer(_: &Trial<Self>, _failure: &Attempt) -> Option<String> {
        None
    }

    /// Looks for the mistake behind a failure, and prints what it finds.
    fn diagnose(_: &Trial<Self>, _: &Shrunk, _: Option<Crash>, _: Rng) -> Result<()> {
        Ok(())
    }
}
