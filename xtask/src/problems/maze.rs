//! What the commands need of `maze`.

pub(super) mod boards;
pub(super) mod cpp;
pub mod routes;
