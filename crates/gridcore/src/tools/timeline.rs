//! The frames of an animation: first the search, then the route.
//!
//! The number of frames is limited, to keep the file small. So one frame may show several steps.

use super::scene::Scene;
use itertools::Itertools;

pub(super) struct Timeline {
    /// For each frame of the search, the highest level that it shows.
    pub(super) levels: Vec<u128>,
    /// For each cell, the frame in which the search reaches it.
    pub(super) reached: Vec<Option<usize>>,
    /// For each frame of the route, the index of the last visit that it shows.
    pub(super) visits: Vec<usize>,
}

impl Timeline {
    /// One frame for each level, if the limits allow that many frames.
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

    /// The first frame that shows `level`. If there is none, the last frame of the search.
    pub(super) fn frame_of(&self, level: u128) -> usize {
        self.levels.partition_point(|&shown| shown < level).min(self.levels.len().saturating_sub(1))
    }
}

/// At most `most` numbers from `0..count`, evenly spaced from the first to the last.
pub(super) fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |index| index * (count - 1) / (taken - 1).max(1))
}
