//! Breadth-first search and Dijkstra's algorithm.
//!
//! | To search | use |
//! |---|---|
//! | a grid alone, for its regions or distances | [`flood`] |
//! | states that can be numbered, such as a cell and some keys | [`Search`] |
//! | any other states, such as the tiles of a puzzle | [`hashed`] |

mod bfs;
pub(crate) mod buckets;
mod compound;
mod cost;
mod cost_table;
mod dijkstra;
pub mod flood;
mod found;
pub mod hashed;
mod states;

pub use self::bfs::Steps;
pub use self::compound::Layers;
#[doc(hidden)]
pub use self::cost::Cost;
pub use self::dijkstra::PricedSteps;
pub use self::found::Found;
pub use self::states::States;

/// The memory of a search. You can use one `Search` for many test cases.
///
/// Each search first resets this memory. The reset takes no longer than the previous search took,
/// however many states there are. A search uses memory only for the states that it reaches.
///
/// Costs and prices (edge weights) are `u64` by default. For `u32` or `usize`, name the type when
/// you make the search:
///
/// ```
/// use gridcore::search::Search;
///
/// let tolls: [usize; 3] = [0, 5, 2];
/// let mut search = Search::<usize>::default();
/// let found = search.dijkstra(3, [(0, 0)], |town| town == 2, |town, next| {
///     next.push(town + 1, tolls[town + 1]);
/// });
/// assert_eq!(found.cost(), Some(tolls.iter().sum()));
/// ```
pub struct Search<C: Cost = u64> {
    bfs_memory: bfs::Memory,
    dijkstra_memory: dijkstra::Memory<C>,
}

impl Search {
    /// A search that holds no memory yet.
    pub fn new() -> Self {
        Default::default()
    }
}

impl<C: Cost> Default for Search<C> {
    fn default() -> Self {
        Search { bfs_memory: Default::default(), dijkstra_memory: Default::default() }
    }
}

/// States are stored as `u32`s.
fn check_count(count: usize) {
    assert!(
        count <= u32::MAX as usize,
        "there are too many states: {} is above {}",
        count,
        u32::MAX
    );
}
