//! The slower tests, which `cargo xtask test --all` adds. They run the real programs and commands.
//!
//! A test that needs more than Rust is marked `#[ignore]`, and `.ci/run` runs it.

mod bench;
mod bundle;
mod checkers;
mod class;
mod cpp;
mod crashes;
mod doubts;
mod first_command;
mod generate;
mod inputs;
mod judge;
mod languages;
mod limits;
mod memory;
mod mutants;
mod observations;
mod other_crates;
mod outputs;
mod page;
mod planted;
mod precompiled;
mod programs;
mod projects;
mod shown_commands;
mod statements;
mod stress;
mod users_generator;
mod users_programs;

#[path = "../common/mod.rs"]
mod common;

use common::*;
