//! The commands of `cargo xtask` and of `gridcore`, as a library so that the tests can reach them.

pub mod bundler;
pub mod commands;
pub mod problems;
pub mod solutions;
pub mod system;
