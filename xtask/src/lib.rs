//! The commands of `cargo xtask`, as a library so that the tests can reach them.
#![allow(clippy::incompatible_msrv, reason = "xtask never goes to a judge")]

pub mod bundle;
pub mod dist;
pub mod problem;
pub mod workspace;
