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
    #[inline(never)]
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

        // Within the goal's tile, the cells above its row and left of its column.
        let (above, left) = (TOP * ((1 << (goal.row % 8)) - 1), (1 << (goal.col % 8 * 8)) - 1);
        let (goal_band, goal_column) = (goal_tile as u32 / across, goal_tile as u32 % across);

        let mut detours = 0;
        let found = loop {
            let Patch { tile, mut cells } =
                match if detours == 0 { now.pop_newest() } else { now.pop_oldest() } {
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
            let (band, column) = (tile / across, tile % across);
            let nearer =
                [band > goal_band, band < goal_band, column > goal_column, column < goal_column];
            if band != goal_band && column != goal_column {
                let (vertical, down) = if nearer[0] { (!BOTTOM, 63) } else { (!TOP, 1) };
                let (horizontal, right) = if nearer[2] { (!0 >> 8, 56) } else { (!0 << 8, 8) };
                let (vertical, horizontal) = (vertical & free, horizontal & free);
                cells = flood(cells, |c| {
                    c.rotate_left(down) & vertical | c.rotate_left(right) & horizontal
                });
            } else {
                let part = |before, past, level| {
                    if before {
                        !0
                    } else if past {
                        0
                    } else {
                        level
                    }
                };
                let (above, left) =
                    (part(nearer[1], nearer[0], above), part(nearer[3], nearer[2], left));
                let (down, right) = (above << 1 & !TOP & free, left << 8 & free);
                let (up, left) = (!above & !BOTTOM & free, !left & free);
                cells =
                    flood(cells, |c| c >> 1 & up | c << 1 & down | c >> 8 & left | c << 8 & right);
            }
            open[tile as usize] = free & !cells;
            reached(tile as usize, cells, detours);
            if tile as usize == goal_tile && cells & goal_bit != 0 {
                break true;
            }
            let behind = around(cells) & free & !cells;
            next.push_if(behind != 0, Patch { tile, cells: behind });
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

/// `cells` and all that repeated `step`s lead to.
#[inline(always)]
fn flood(mut cells: u64, step: impl Fn(u64) -> u64) -> u64 {
    loop {
        // A few idle steps cost less than a branch that is guessed wrong.
        for _ in 0..3 {
            cells |= step(cells);
        }
        let grown = cells | step(cells);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
