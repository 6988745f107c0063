//! The parts of `stress` that work only with our own boards.

pub(super) mod beyond;
pub(super) mod diagnosis;
pub(super) mod edits;
mod sizes;
