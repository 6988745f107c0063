//! The commands of `cargo xtask`, as a library so that the tests can reach them.

pub mod bench;
pub mod bundle;
pub mod dist;
pub mod generate;
pub mod stress;
pub mod test;

pub mod answers;
pub mod boards;
pub mod fixtures;
pub mod problem;
pub mod process;
mod solution;
pub mod workspace;
