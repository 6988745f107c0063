//! The maze template: how a dialect of it is read, solved and answered.

mod answer;
mod board;
pub mod dialect;
mod drawing;
mod header;
mod read;
mod solve;
mod sparse;
mod symbols;

pub use self::board::Board;
pub use self::solve::{Solution, Solver, Wanted};
pub use self::symbols::show;
