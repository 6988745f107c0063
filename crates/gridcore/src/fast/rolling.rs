//! The fewest rolls that bring a cube to a cell, in one of the wanted orientations.
//!
//! ```text
//! wrong parity? -> corridors without a cycle? -> does a shortest path work? -> search everything
//! ```
//!
//! A roll changes both the chessboard colour of the cell and the parity of the orientation. So half
//! of all goals are impossible, and need no search. For the others, three methods are tried in
//! order:
//!
//! 1. If the corridors have no cycle, each cell can be reached in only one orientation.
//! 2. On an open board, one of the shortest paths to the goal nearly always gives a wanted
//!    orientation.
//! 3. Otherwise, search all states. The orientations in one cell are handled together.

mod masks;
mod shortest;

use super::corridors::{self, Corridors, Pose};
use super::floor::Floor;
use crate::cube::Orientation;
use crate::grid::{Direction, Point};

/// The memory of the searches.
#[derive(Default)]
pub struct Roller {
    corridors: Corridors<Orientation>,
    shortest: shortest::Shortest,
    masks: masks::Masks,
}

impl Roller {
    /// The fewest rolls from `start` to `goal` that leave the cube in a `wanted` orientation.
    pub fn fewest_rolls(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        wanted: impl Fn(Orientation) -> bool,
    ) -> Option<usize> {
        let odd = start.steps_to(goal) % 2 == 1;
        let possible = Orientation::all()
            .filter(|&orientation| orientation.is_odd() == odd && wanted(orientation));
        let wanted: OrientationSet = possible.map(bit).sum();
        if wanted == 0 {
            return None;
        }
        // The corridor search would not notice a cycle through a start that is on a wall.
        if floor.is_open(start) && corridors::suit(floor) {
            let arrived = |orientation| wanted & bit(orientation) != 0;
            if let Ok(rolls) = self.corridors.walk(floor, start, goal, arrived) {
                return rolls;
            }
        }
        match self.shortest.survey(floor, start, goal) {
            Some(steps) if !self.shortest.suits(floor, start, goal, steps, wanted) => {
                self.masks.search(floor, start, goal, wanted)
            }
            steps => steps,
        }
    }
}

/// A set of orientations, with a bit for each.
type OrientationSet = u32;

/// The set that contains only `orientation`.
fn bit(orientation: Orientation) -> OrientationSet {
    1 << orientation.0
}

fn members(set: OrientationSet) -> impl Iterator<Item = Orientation> {
    Orientation::all().filter(move |&orientation| set & bit(orientation) != 0)
}

impl Pose for Orientation {
    const DEPENDS_ON_ROUTE: bool = true;

    #[inline]
    fn step(self, way: Direction) -> Self {
        self.roll(way)
    }
}
