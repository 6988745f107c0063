//! From one start to one goal, goal first.
//!
//! A route is as long as the Manhattan distance, plus 2 for each step that leads away from the
//! goal. So the shortest route is the one with the fewest detours. Round n floods all that can be
//! reached with n detours, by steps towards the goal, and saves the steps away for round n + 1.
//! Order does not matter within a round, so it floods whole tiles and follows the newest.

use super::{around, beyond, refill, Patch, Tiles, BOTTOM, TOP};
use crate::floor::Floor;
use crate::grid::Point;

impl Tiles {
    /// The fewest steps. `reached(tile, cells, detours)` hears of each cell at most once.
    pub(crate) fn aimed(
        &mut self,
        floor: &Floor,
        (start, goal): (Point, Point),
        mut reached: impl FnMut(usize, u64, usize),
    ) -> Option<usize> {
        refill(&mut self.open, floor);
        let (open, across) = (&mut self.open[..], floor.tiles_across() as u32);
        let (mut now, mut next) = (self.now.fresh(), self.next.fresh());
        let ((start_tile, start_bit), (goal_tile, goal_bit)) =
            (floor.locate(start), floor.locate(goal));
        open[start_tile] |= start_bit;
        now.push_if(true, Patch { tile: start_tile as u32, cells: start_bit });

        // In a tile before, level with or past the goal's: the cells that a step brings nearer.
        let above = TOP * ((1 << (goal.row % 8)) - 1);
        let before = (1u64 << (goal.col % 8 * 8)) - 1;
        let vertical = [(0, !BOTTOM), (!(above << 1 | TOP), above), (!TOP, 0)];
        let horizontal = [(0, !0), (!(before << 8 | 0xff), before), (!0, 0)];
        let side = |at: u32, goal: usize| {
            usize::from(at as usize >= goal / 8) + usize::from(at as usize > goal / 8)
        };

        let mut detours = 0;
        let found = loop {
            let Patch { tile, mut cells } = match now.pop_newest() {
                Some(patch) => patch,
                None if next.is_empty() => break false,
                None => {
                    std::mem::swap(&mut now, &mut next);
                    detours += 1;
                    continue;
                }
            };
            let free = open[tile as usize];
            cells &= free;
            if cells == 0 {
                continue;
            }
            let (band, column) = (side(tile / across, goal.row), side(tile % across, goal.col));
            let ((up, down), (left, right)) = (vertical[band], horizontal[column]);
            let (up, down) = (up >> 1 & free, down << 1 & free);
            let (left, right) = (left >> 8 & free, right << 8 & free);
            let grow = |c: u64| c | c >> 1 & up | c << 1 & down | c >> 8 & left | c << 8 & right;
            loop {
                let grown = grow(grow(grow(cells)));
                cells = grow(grown);
                if cells == grown {
                    break;
                }
            }
            open[tile as usize] = free & !cells;
            reached(tile as usize, cells, detours);
            if tile as usize == goal_tile && cells & goal_bit != 0 {
                break true;
            }
            let behind = around(cells) & free & !cells;
            next.push_if(behind != 0, Patch { tile, cells: behind });
            let nearer = [band == 2, band == 0, column == 2, column == 0];
            for (&patch, nearer) in beyond(tile, across, cells).iter().zip(nearer) {
                let news =
                    open.get(patch.tile as usize).map_or(false, |free| free & patch.cells != 0);
                if nearer {
                    now.push_if(news, patch);
                } else {
                    next.push_if(news, patch);
                }
            }
        };
        (self.now, self.next) = (now, next);
        found.then(|| start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col) + 2 * detours)
    }
}
