//! What the commands need of `teemo`.

pub(super) mod boards;
