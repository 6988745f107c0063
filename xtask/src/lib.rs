//! The commands of `cargo xtask` and of `gridcore`, as a library so that the tests can reach them.
//!
//! There are five layers. Each layer uses only the layers before it:
//!
//! 1. [`system`]: messages, files, compilers, and running other people's programs.
//! 2. [`problems`]: the table of problems, each with its boards and its C++.
//! 3. [`bundler`]: joins Rust sources into one file.
//! 4. [`solutions`]: the table of languages, the checker and the verdict.
//! 5. [`commands`]: each command reads its arguments and prints a report.

// `println!` and `eprintln!` panic when a reader such as `head` has closed the pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod bundler;
pub mod commands;
pub mod problems;
pub mod solutions;
pub mod system;
