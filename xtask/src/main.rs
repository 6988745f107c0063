//! `cargo xtask`.

use clap::Parser;
use gridcore::tools::words::printable;
use std::process::ExitCode;
use xtask::{bench, bundle, dist, generate, stress, test};

/// Tests the gridcore programs, packs them for a judge, and holds other solutions against them
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Run the fixtures and all other tests
    Test(test::Args),
    /// Write one Rust file to paste into a judge
    Bundle(bundle::Args),
    /// Build one small executable with its options baked in
    Dist(bundle::Args),
    /// Find the smallest input that breaks a solution
    Stress(stress::Args),
    /// Print inputs that a problem's statement allows
    Generate(generate::Args),
    /// Time the programs beside hand-tuned C++ and the pathfinding crate
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Test(args) => test::run(&args),
        Command::Bundle(args) => bundle::run(&args).map(|()| true),
        Command::Dist(args) => dist::run(&args).map(|()| true),
        Command::Stress(args) => stress::run(&args),
        Command::Generate(args) => generate::run(&args).map(|()| true),
        Command::Bench(args) => bench::run(&args),
    };
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("xtask: {}", printable(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}
