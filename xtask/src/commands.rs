//! The command line of `cargo xtask` and of the installed `gridcore`.

mod bench;
mod bundle;
pub mod checkout;
mod dist;
mod generate;
mod help;
pub mod home;
mod judge;
mod misplaced;
mod stress;
pub mod test;

use self::home::Home;
use crate::problems::Statement;
use crate::system::process::supervisor;
use crate::system::{files, messages};
use anyhow::Result;
use clap::{CommandFactory, Parser};
use std::process::ExitCode;
use std::time::Duration;

/// Bundles the gridcore programs for a judge, and tests your own solutions
#[derive(Parser)]
#[command(name = "gridcore", version)]
enum Anywhere {
    /// Write one Rust or C++ file to paste into a judge
    Bundle(bundle::Args),
    /// Build one small executable that has its options built in
    Dist(bundle::Packing),
    /// Find the smallest input on which a solution fails
    Stress(stress::Args),
    /// Run solutions on a folder of tests
    Judge(judge::Args),
    /// Print inputs that a problem's statement allows, or write a set of tests
    Generate(generate::Args),
}

#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
#[command(
    about = "Tests the gridcore programs, bundles them for a judge, and tests your solutions"
)]
enum InCheckout {
    /// Run gridcore's own tests
    Test(test::Args),
    #[command(flatten)]
    Anywhere(Box<Anywhere>),
    /// Compare the speed of the programs with hand-tuned C++, and of the library with plain Rust
    Bench(bench::Args),
}

/// The `main` function of both programs.
pub fn main(home: Home) -> ExitCode {
    home.set();
    let outcome = match home {
        _ if std::env::args_os().nth(1).is_some_and(|first| first == supervisor::FLAG) => {
            supervisor::serve().map(|()| true)
        }
        Home::Anywhere => run(&parse()),
        Home::Checkout => match parse() {
            InCheckout::Test(args) => test::run(&args),
            InCheckout::Anywhere(command) => run(&command),
            InCheckout::Bench(args) => bench::run(&args),
        },
    };
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let message = format!("{error:#}");
            let advice = misplaced::advice(&message, &InCheckout::command());
            messages::say(advice.unwrap_or(message));
            ExitCode::from(2)
        }
    }
}

/// Parses the command line, or exits.
fn parse<P: Parser>() -> P {
    if let Some(text) = help::on_the_options(P::command()) {
        std::process::exit(files::print_line(text.trim_end()).map_or(2, |()| 0));
    }
    let matches = help::with_short_help(P::command()).try_get_matches();
    matches.and_then(|matches| P::from_arg_matches(&matches)).unwrap_or_else(|error| {
        let Some(advice) = misplaced::advice(&error.to_string(), &P::command()) else {
            error.exit()
        };
        messages::say(advice);
        std::process::exit(error.exit_code())
    })
}

/// Returns `false` if a solution failed.
fn run(command: &Anywhere) -> Result<bool> {
    match command {
        Anywhere::Bundle(args) => bundle::run(args).map(|()| true),
        Anywhere::Dist(args) => dist::run(args).map(|()| true),
        Anywhere::Stress(args) => stress::run(args),
        Anywhere::Judge(args) => judge::run(args),
        Anywhere::Generate(args) => generate::run(args).map(|()| true),
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a positive number of seconds".into())
}

/// The memory limit in bytes: the one `given` by the user, or else the judge's, or else 256 MiB.
fn memory_limit(given: Option<u64>, statement: Option<&dyn Statement>) -> u64 {
    given.or_else(|| statement?.judging().memory).unwrap_or(256 << 20)
}

/// Parses a number of MiB, and returns it in bytes.
fn parse_memory(text: &str) -> Result<u64, String> {
    let mebibytes = text.parse::<u32>().ok().filter(|&mebibytes| mebibytes > 0);
    mebibytes.map(|count| u64::from(count) << 20).ok_or("write a positive number of MiB".into())
}
