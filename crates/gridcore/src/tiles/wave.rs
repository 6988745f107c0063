//! From many starts, or to many goals: the plain breadth-first search, a tile at a time.
//!
//! Round n holds exactly the cells n steps from the nearest start, as a level of the plain search
//! does. The cells that reach a tile in one round are gathered, and move on together.

use super::{around, beyond, refill, Patch, Tiles};
use crate::floor::Floor;
use crate::grid::Point;

impl Tiles {
    /// The fewest steps to a goal or, without `goals`, until all the floor is reached.
    pub(crate) fn wave(
        &mut self,
        floor: &Floor,
        starts: impl Iterator<Item = Point>,
        goals: Option<impl Iterator<Item = Point>>,
    ) -> Option<usize> {
        refill(&mut self.open, floor);
        let (open, waiting, across) = (&mut self.open, &mut self.waiting, floor.tiles_across());
        let everywhere = goals.is_none();
        scatter(waiting, floor, starts);
        scatter(&mut self.goals, floor, goals.into_iter().flatten());
        let (mut now, mut next) = (self.now.fresh(), self.next.fresh());
        for (tile, &cells) in waiting.iter().enumerate() {
            open[tile] &= !cells;
            next.push_if(cells != 0, Patch { tile: tile as u32, cells });
        }

        let (mut rounds, mut found) = (0, false);
        while !found && !next.is_empty() {
            rounds += 1;
            while let Some(Patch { tile, .. }) = next.pop_newest() {
                let cells = std::mem::take(&mut waiting[tile as usize]);
                found |= cells & self.goals[tile as usize] != 0;
                now.push_if(true, Patch { tile, cells });
            }
            while let Some(Patch { tile, cells }) = now.pop_newest() {
                let mut enter = |patch: Patch| {
                    let tile = patch.tile as usize;
                    if let Some(free) = open.get_mut(tile) {
                        let cells = *free & patch.cells;
                        next.push_if((cells != 0) & (waiting[tile] == 0), patch);
                        waiting[tile] |= cells;
                        *free ^= cells;
                    }
                };
                enter(Patch { tile, cells: around(cells) });
                for patch in beyond(tile, across as u32, cells) {
                    enter(patch);
                }
            }
        }
        found |= everywhere && rounds > 0 && open.iter().all(|&free| free == 0);
        (self.now, self.next) = (now, next);
        found.then(|| rounds - 1)
    }
}

fn scatter(tiles: &mut Vec<u64>, floor: &Floor, points: impl Iterator<Item = Point>) {
    tiles.clear();
    tiles.resize(floor.tiles().len(), 0);
    points.map(|point| floor.locate(point)).for_each(|(tile, bit)| tiles[tile] |= bit);
}
