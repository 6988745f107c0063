//! The fewest rolls that bring a cube to a cell in one of some orientations.
//!
//! ```text
//! wrong parity? -> corridors without a loop? -> a shortest route suits? -> search everything
//! ```
//!
//! A roll changes both the colour of the cell and the parity of the orientation, which rules out
//! half of all goals at once. For the rest, the cheapest argument that settles the case is used:
//!
//! 1. Where corridors have no loop, each cell can be reached in one orientation only.
//! 2. Where there is room, one of the shortest routes for a walker nearly always suits the cube.
//! 3. Otherwise, search all orientations, a cell's worth at a time.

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
        // A loop through a start on a wall would go unnoticed.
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

/// The set that holds `orientation` alone.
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
