//! The fewest rolls that bring a cube to a cell in one of some orientations.
//!
//! A roll changes both the colour of the cell and the parity of the orientation, which rules out
//! half of all goals at once. For the rest, the cheapest argument that settles the case is used:
//!
//! 1. Where corridors have no loop, each cell can be reached in one orientation only.
//! 2. Where there is room, one of the shortest routes for a walker nearly always suits the cube.
//! 3. Otherwise, search all orientations, a cell's worth at a time.

mod masks;
mod shortest;

use crate::corridors::{Corridors, Pose};
use crate::cube::Orientation;
use crate::floor::Floor;
use crate::grid::{Direction, Point};
use crate::tiles::Tiles;

/// The memory of the searches.
#[derive(Default)]
pub struct Roller {
    corridors: Corridors<Orientation>,
    tiles: Tiles,
    shortest: shortest::Shortest,
    masks: masks::Masks,
}

impl Roller {
    /// The fewest rolls from `start` to `goal` that leave the cube in a `wanted` orientation.
    pub fn fewest_rolls(
        &mut self,
        floor: &Floor,
        (start, goal): (Point, Point),
        wanted: impl Fn(Orientation) -> bool,
    ) -> Option<usize> {
        let odd = (start.row + start.col + goal.row + goal.col) % 2 == 1;
        let possible = Orientation::all().filter(|&turn| turn.is_odd() == odd && wanted(turn));
        let wanted: u32 = possible.map(bit).sum();
        if wanted == 0 {
            return None;
        }
        // A loop through a start on a wall would go unnoticed.
        if floor.is_open(start) && floor.is_narrow() {
            let arrived = |turn| wanted & bit(turn) != 0;
            if let Ok(rolls) = self.corridors.walk(floor, (start, goal), arrived) {
                return rolls;
            }
        }
        let routes = self.shortest.survey(&mut self.tiles, floor, (start, goal))?;
        routes.rolls(wanted).or_else(|| self.masks.search(floor, (start, goal), wanted))
    }
}

/// A set of orientations is a sum of these.
fn bit(turn: Orientation) -> u32 {
    1 << turn.0
}

impl Pose for Orientation {
    const DEPENDS_ON_ROUTE: bool = true;

    #[inline]
    fn step(self, way: Direction) -> Self {
        self.roll(way)
    }
}
