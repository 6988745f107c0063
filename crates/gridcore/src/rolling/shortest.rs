//! Looks among a walker's shortest routes for one that suits the cube.
//!
//! No cube needs fewer rolls than a walker needs steps, so such a route is optimal. A few corners
//! that can be cut either way give every orientation, so a depth-first look seldom backs up far.
//!
//! The routes come from the tile search, which tells how many detours each cell took. Neighbours
//! are one step apart from the start, and the parity of their detours tells which is the nearer.

use super::bit;
use crate::cube::Orientation;
use crate::floor::Floor;
use crate::grid::Point;
use crate::tiles::Tiles;

#[derive(Default)]
pub(super) struct Shortest {
    /// For each tile, the cells reached after an even and after an odd number of detours.
    reached: Vec<[u64; 2]>,
    stack: Vec<(Point, usize, Orientation)>,
}

pub(super) struct Routes<'a> {
    memory: &'a mut Shortest,
    floor: &'a Floor,
    start: Point,
    goal: Point,
    steps: usize,
}

impl Shortest {
    /// `None` if not even a walker can reach the goal.
    pub(super) fn survey<'a>(
        &'a mut self,
        tiles: &mut Tiles,
        floor: &'a Floor,
        (start, goal): (Point, Point),
    ) -> Option<Routes<'a>> {
        let reached = &mut self.reached;
        reached.clear();
        reached.resize(floor.tiles().len(), [0; 2]);
        let note = |tile: usize, cells, detours: usize| reached[tile][detours % 2] |= cells;
        let steps = tiles.aimed(floor, (start, goal), note)?;
        Some(Routes { memory: self, floor, start, goal, steps })
    }
}

impl Routes<'_> {
    /// Rolls back from the goal, and succeeds if the cube comes to the start unturned.
    pub(super) fn rolls(self, wanted: u32) -> Option<usize> {
        let Routes { memory: Shortest { reached, stack }, floor, start, goal, steps } = self;
        let size = floor.size();
        let to_goal = |at: Point| at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col);
        // For each cell, the orientations tried. Few are touched, and fresh pages cost nothing.
        let mut tried = vec![0; size.cells()];
        stack.clear();
        let turns = Orientation::all().filter(|&turn| wanted & bit(turn) != 0);
        stack.extend(turns.map(|turn| (goal, steps, turn)));
        while let Some((at, left, turn)) = stack.pop() {
            if left == 0 {
                if turn == Orientation::default() {
                    return Some(steps);
                }
                continue;
            }
            for (way, before) in size.steps(at) {
                let detours = (left - 1 + to_goal(before)).wrapping_sub(to_goal(start)) / 2;
                let (tile, cell) = floor.locate(before);
                if reached[tile][detours % 2] & cell != 0 {
                    let (turn, tried) = (turn.roll(way), &mut tried[size.index(before)]);
                    if *tried & bit(turn) == 0 {
                        *tried |= bit(turn);
                        stack.push((before, left - 1, turn));
                    }
                }
            }
        }
        None
    }
}
