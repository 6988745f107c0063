//! What the commands need of `die`.

pub(super) mod boards;
