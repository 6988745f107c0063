//! The frames of a moving picture: first the search, then the route.
//!
//! Their number is bounded, which keeps a large board light. A frame then spans several steps.

use super::scene::Scene;
use itertools::Itertools;

pub(super) struct Timeline {
    /// For each frame of the search, the highest level that it shows.
    pub(super) levels: Vec<u128>,
    /// For each frame of the route, the last stop that it shows.
    pub(super) stops: Vec<usize>,
}

impl Timeline {
    /// `further_levels` are those at which something happens that the cells do not show.
    pub(super) fn new(
        scene: &Scene,
        further_levels: impl Iterator<Item = u128>,
        most_for_search: usize,
        most_for_route: usize,
    ) -> Timeline {
        let levels = scene.cells.iter().flat_map(|cell| [cell.level, cell.burns]).flatten();
        let levels = levels.chain(further_levels).sorted_unstable().dedup().collect_vec();
        Timeline {
            levels: spread(levels.len(), most_for_search).map(|rank| levels[rank]).collect(),
            stops: spread(scene.route.len(), most_for_route).collect(),
        }
    }

    pub(super) fn frames(&self) -> usize {
        self.levels.len() + self.stops.len()
    }

    /// The first frame that shows `level`.
    pub(super) fn frame_of(&self, level: u128) -> usize {
        self.levels.partition_point(|&shown| shown < level)
    }
}

/// At most `most` of `0..count`, evenly spread from the first to the last.
fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |index| index * (count - 1) / (taken - 1).max(1))
}
