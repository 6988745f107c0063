//! The commands of `cargo xtask` and of `gridcore`, as a library so that the tests can reach them.

pub mod cli;

// The commands that work on anyone's files, in any folder.
pub mod bundler;
pub mod dist;
pub mod generate;
pub mod judge;
pub mod stress;

// The commands that work on the checkout.
pub mod checkout;

// What they share.
pub mod problems;
pub mod solutions;
pub mod system;
