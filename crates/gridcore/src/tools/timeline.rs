//! The frames of a moving picture: first the search, then the route.
//!
//! Their number is bounded, which keeps a large board light. A frame then spans several steps.

use super::scene::Scene;
use itertools::Itertools;

pub(super) struct Timeline {
    /// For each frame of the search, the highest level that it shows.
    pub(super) levels: Vec<u128>,
    /// For each cell that the search reaches, the frame in which it does.
    pub(super) reached: Vec<Option<usize>>,
    /// For each frame of the route, the last stop that it shows.
    pub(super) visits: Vec<usize>,
}

impl Timeline {
    /// A frame for each level, as far as there is room.
    pub(super) fn by_level(
        scene: &Scene,
        most_for_search: usize,
        most_for_route: usize,
    ) -> Timeline {
        let levels = scene.cells.iter().flat_map(|cell| [cell.level, cell.burns]).flatten();
        let levels = levels.sorted_unstable().dedup().collect_vec();
        let mut timeline = Timeline {
            levels: spread(levels.len(), most_for_search).map(|rank| levels[rank]).collect(),
            reached: Vec::new(),
            visits: spread(scene.route.len(), most_for_route).collect(),
        };
        timeline.reached =
            scene.cells.iter().map(|cell| Some(timeline.frame_of(cell.level?))).collect();
        timeline
    }

    pub(super) fn frames(&self) -> usize {
        self.levels.len() + self.visits.len()
    }

    /// The first frame that shows `level`, or else the last of the search.
    pub(super) fn frame_of(&self, level: u128) -> usize {
        self.levels.partition_point(|&shown| shown < level).min(self.levels.len().saturating_sub(1))
    }
}

/// At most `most` of `0..count`, evenly spread from the first to the last.
pub(super) fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |index| index * (count - 1) / (taken - 1).max(1))
}
