//! Breadth-first search and Dijkstra's algorithm.
//!
//! | To search | use |
//! |---|---|
//! | a grid alone, for its regions or distances | [`flood`] |
//! | states that can be numbered, such as a cell and some keys | [`bfs()`] or [`dijkstra()`] |
//! | the same states, for a route or for the cost of every state | [`Search`] |
//! | any other states, such as the tiles of a puzzle | [`hashed`] |

mod bfs;
pub(crate) mod buckets;
mod compound;
mod cost;
mod dijkstra;
pub mod flood;
mod found;
pub mod hashed;
mod memory;
mod picture;
mod routes;
mod states;
mod visited;
mod waiting;

pub use self::bfs::{bfs, Steps};
pub use self::compound::Layers;
pub use self::cost::Cost;
pub use self::dijkstra::{dijkstra, PricedSteps};
pub use self::found::Found;
pub use self::routes::{NewSearch, Search};
pub use self::states::States;

/// States are stored as `u32`s.
#[track_caller]
fn check_count(count: usize) {
    assert!(
        count <= u32::MAX as usize,
        "there are too many states: {} is above {}",
        count,
        u32::MAX
    );
}
