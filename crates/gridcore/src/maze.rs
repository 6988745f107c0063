//! Reads, solves and answers mazes. A dialect is one judge's format and rules.
//!
//! ```text
//!   text --read--> Board --solve--> Findings --answer--> text
//! ```

mod answer;
mod board;
pub mod dialect;
mod fire;
// A bundle gets a finished plan, so it does not need the code that chooses one.
#[cfg(feature = "tools")]
pub mod plan;
pub mod read;
pub mod solve;
mod sparse;

pub use self::board::Board;
pub use self::fire::Fire;

/// The parts that a dialect needs. Only the plan refers to them, so a bundle contains no other
/// parts.
#[derive(Clone, Copy)]
pub struct Plan {
    /// Reads the grid field, if there is one.
    pub read_grid: Option<read::ReadGrid>,
    /// Searches from the starts, if the answer needs that.
    pub search: Option<solve::NewMethod>,
    /// Measures the regions, if the answer needs that.
    pub regions: Option<solve::NewMethod>,
}
