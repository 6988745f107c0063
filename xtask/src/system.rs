//! Everything that talks to the operating system. This layer knows nothing about the problems.

pub mod compile;
pub mod files;
pub(crate) mod installing;
pub mod messages;
pub mod process;
pub(crate) mod text;
