//! The user's own generator: a program that is called as `PROGRAM SEED SIZE`, and prints one input.

use super::languages::Pace;
use super::reference::{FailureKind, Reference};
use super::verdict::Ruling;
use super::{locate, Solution};
use crate::problems::input::{Call, Input, Origin};
use crate::system::process::Resources;
use crate::system::{files, messages, text};
use anyhow::{bail, ensure, Context, Result};
use itertools::{chain, Itertools};
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

/// The `--help` text of `--generator`.
pub(crate) const HELP: &str =
    "Your own generator, in place of PROBLEM. PROGRAM SEED SIZE must print one input";

/// The arguments that a generator can get from us.
const BOTH: &[&str] = &["SEED", "SIZE"];
const ONLY_SEED: &[&str] = &["SEED"];

const TINY_SIZE: usize = 3;
/// A new generator is tried out at this SIZE. It is quick, and allows many different inputs.
const USUAL_SIZE: usize = 10;
/// If this many calls print the same input, the generator does not use its seed.
const CALLS_TO_DIFFER: u64 = 20;
/// The seeds of two runs with different `--seed`s are this far apart.
const SEEDS_OF_A_RUN: u64 = 1_000_000;

pub(crate) struct UserGenerator {
    program: Solution,
    /// The program and its arguments, as the user wrote them.
    given: String,
    /// The user's own arguments. They may contain the words SEED and SIZE.
    own_arguments: Vec<String>,
    /// The arguments that we add after them.
    added: &'static [&'static str],
    /// The legal values of SIZE.
    pub(crate) sizes: RangeInclusive<usize>,
}

/// The error for an input on which the reference is too slow. A smaller SIZE is still usable.
#[derive(Debug)]
pub(crate) struct TooLarge(String);

impl std::fmt::Display for TooLarge {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

/// The first SEED of a run with this `--seed`. It is small enough for a 32-bit `int`.
pub(crate) fn first_seed(seed: u64) -> u64 {
    1 + seed.wrapping_sub(1) % 2000 * SEEDS_OF_A_RUN
}

/// Whether `word` is an argument such as `SIZE` or `n=SIZE`, and not the name of a file.
fn has_a_placeholder(word: &OsStr) -> bool {
    let contains = |placeholder: &&str| word.to_string_lossy().contains(placeholder);
    BOTH.iter().any(contains) && !files::is_a_program(word.as_ref()) && !Path::new(word).is_dir()
}

fn fill_in(text: &str, Call { seed, size }: Call) -> String {
    text.replace("SEED", &seed.to_string()).replace("SIZE", &size.to_string())
}

impl UserGenerator {
    /// Builds the program. Arguments of its own may follow its name in `given`.
    pub(crate) fn new(given: &Path, sizes: RangeInclusive<usize>) -> Result<UserGenerator> {
        let (path, mut arguments) = locate::source_and_arguments(given);
        let mut program = Solution::new(&path).context("the generator cannot be used")?;
        let words = &mut program.launch.words;
        // A command line such as `node gen.js SIZE` has its arguments among its words.
        if let Some(first) = words.iter().position(|word| has_a_placeholder(word)) {
            arguments = words.split_off(first);
        }
        let places_them = arguments.iter().any(|word| has_a_placeholder(word));
        let mut generator = UserGenerator {
            program,
            given: text::name(given),
            own_arguments: arguments.iter().map(|word| text::name(word.as_ref())).collect(),
            added: &[],
            sizes,
        };
        if !places_them {
            generator.choose_the_added_arguments()?;
        }
        Ok(generator)
    }

    /// Adds SEED and SIZE, unless the generator was written for a tool that passes less.
    fn choose_the_added_arguments(&mut self) -> Result<()> {
        let size = self.usual_size();
        let mut try_out = |added, seed| {
            self.added = added;
            self.call(Call { seed, size }).map(|input| input.bytes)
        };
        self.added = match try_out(BOTH, 1) {
            Ok(with_both) => {
                // Some generators take their last argument as the seed, which would be our SIZE.
                let mut is_same = |seed| try_out(ONLY_SEED, seed).map(|bytes| bytes == with_both);
                let reads_the_last = matches!(is_same(size as u64), Ok(true))
                    && matches!(is_same(size as u64 + 1), Ok(false));
                if reads_the_last {
                    ONLY_SEED
                } else {
                    BOTH
                }
            }
            // Others refuse an argument that they do not expect.
            Err(error) => {
                [ONLY_SEED, &[]].into_iter().find(|added| try_out(added, 1).is_ok()).ok_or(error)?
            }
        };
        Ok(())
    }

    /// No reference is slow up to this SIZE. So a time-out at such a size is an endless loop.
    pub(crate) fn tiny_size(&self) -> usize {
        TINY_SIZE.clamp(*self.sizes.start(), *self.sizes.end())
    }

    fn usual_size(&self) -> usize {
        USUAL_SIZE.clamp(*self.sizes.start(), *self.sizes.end())
    }

    pub(crate) fn pace(&self) -> Pace {
        self.program.pace
    }

    /// How it is called, such as `gen.py SEED SIZE`.
    pub(crate) fn usage(&self) -> String {
        chain([&*self.given], self.added.iter().copied()).join(" ")
    }

    /// One call, such as `gen.py 17 5`.
    pub(crate) fn command(&self, call: Call) -> String {
        fill_in(&self.usage(), call)
    }

    /// The input that the generator prints for `call`.
    pub(crate) fn call(&self, call: Call) -> Result<Input> {
        let own = self.own_arguments.iter().map(String::as_str);
        let words = own.chain(self.added.iter().copied());
        let arguments = words.map(|word| fill_in(word, call).into()).collect_vec();
        // Some tools give a generator these numbers on standard input.
        let lines = fill_in("SEED\nSIZE\n", call);
        let seconds = (3 + call.size as u64 / 30).min(60);
        let limits = Resources::by_the_clock(Duration::from_secs(seconds));
        let run = self.program.run_with(&arguments, lines.as_bytes(), limits)?;

        let what = match Ruling::on_ending(&run) {
            Some(Ruling { verdict, reason }) => format!("failed. {}: {reason}", verdict.title()),
            None if run.stdout.trim().is_empty() => {
                "printed nothing. It must print on standard output, and not into a file".into()
            }
            None => {
                let bytes = text::clean(&run.output).into();
                return Ok(Input { bytes, origin: Origin::Call(call) });
            }
        };
        let mut lines = vec![format!("the generator {what}.")];
        lines.push(format!("It was called as: {}", self.command(call)));
        lines.extend(run.stderr.trim_end().lines().map(String::from));
        if call.size <= TINY_SIZE {
            lines.push(format!("If SIZE {} is too small, set --min-side.", call.size));
        }
        bail!(lines.join("\n"))
    }

    /// Returns an error if the generator always prints the same input.
    pub(crate) fn check_that_it_varies(&self) -> Result<()> {
        let sizes = (*self.sizes.start()..=self.usual_size()).rev().cycle();
        let mut calls = (1..).zip(sizes).map(|(seed, size)| self.call(Call { seed, size }));
        let mut next = || calls.next().expect("the calls never end").map(|input| input.bytes);
        let first = next()?;
        for _ in 0..CALLS_TO_DIFFER {
            if next()? != first {
                return Ok(());
            }
        }
        let advice = "Take the seed of its random numbers from its first argument: \
                      srand(atoi(argv[1])) in C++, or random.seed(sys.argv[1]) in Python";
        // A generator that calls `srand(time(0))` prints a new input each second.
        std::thread::sleep(Duration::from_secs(1));
        ensure!(next()? != first, "the generator always prints the same input. {advice}");
        messages::warn(format_args!(
            "the generator prints a new input only once a second, so few inputs are tried. {advice}"
        ));
        Ok(())
    }

    /// Like [`Reference::timed_answers`], but an error names the call that made `input`. The error
    /// is [`TooLarge`] if the reference may be only slow.
    pub(crate) fn ask(
        &self,
        reference: &Reference,
        input: &Input,
        timeout: Duration,
    ) -> Result<(Vec<u8>, Duration)> {
        let answers = reference.timed_answers(&input.bytes, timeout);
        let Origin::Call(call) = input.origin else { return answers };
        let command = self.command(call);
        let is_tiny = call.size <= self.tiny_size();
        answers.map_err(|error| match FailureKind::of(&error) {
            Some(FailureKind::TimedOut) if !is_tiny => {
                let words = format!("the reference needs more than {timeout:?} for `{command}`");
                error.context(TooLarge(words))
            }
            Some(_) => error.context(format!("on the input from `{command}`")),
            None => error,
        })
    }
}
