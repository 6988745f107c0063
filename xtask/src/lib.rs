//! The commands of `cargo xtask` and of `gridcore`, as a library so that the tests can reach them.
//!
//! There are five layers, and each uses only those before it:
//!
//! 1. [`system`]: messages, files, compilers, and the runner of other people's programs.
//! 2. [`problems`]: the table of problems, each with its boards and its C++.
//! 3. [`bundler`]: Rust sources into one file.
//! 4. [`solutions`]: the table of languages, the checker and the verdict.
//! 5. [`commands`]: arguments in, report out.

// These macros panic once a reader such as `head` has closed the pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod bundler;
pub mod commands;
pub mod problems;
pub mod solutions;
pub mod system;
