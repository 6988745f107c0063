//! What the commands need of the machine. It knows no problem.

pub mod compile;
pub mod files;
pub mod messages;
pub mod process;
pub(crate) mod text;
