//! From one start to one goal, goal first.
//!
//! A route is as long as the Manhattan distance, plus 2 for each step that leads away from the
//! goal. So the shortest route is the one with the fewest detours. Round n floods all that can be
//! reached with n detours, by steps towards the goal, and saves the steps away for round n + 1.
//! Order does not matter within a round, so it floods whole tiles. Round 0 follows the newest tile,
//! which crosses an open room at once. Later rounds take the oldest, which revisits fewer.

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

        let (goal_band, goal_column) = (goal_tile as u32 / across, goal_tile as u32 % across);
        let mut detours = 0;
        let found = loop {
            let patch = if detours == 0 { now.pop_newest() } else { now.pop_oldest() };
            let Patch { tile, cells } = match patch {
                Some(patch) => patch,
                None if next.is_empty() => break false,
                None => {
                    std::mem::swap(&mut now, &mut next);
                    detours += 1;
                    continue;
                }
            };
            let free = open[tile as usize];
            if cells & free == 0 {
                continue;
            }
            let (band, column) = (tile / across, tile % across);
            let nearer =
                [band > goal_band, band < goal_band, column > goal_column, column < goal_column];
            let cells = flood_towards(goal, nearer, cells & free, free);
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

/// Floods a tile by steps towards `goal`, which lies beyond the sides that are `nearer`.
#[inline(always)]
fn flood_towards(goal: Point, nearer: [bool; 4], cells: u64, free: u64) -> u64 {
    let [up, down, left, right] = nearer;
    if (up | down) & (left | right) {
        // The whole tile agrees on two directions.
        let (rows, by_row) = if up { (free & !BOTTOM, 63) } else { (free & !TOP, 1) };
        let (cols, by_col) = if left { (free & !0 >> 8, 56) } else { (free & !0 << 8, 8) };
        return flood(cells, |c| c.rotate_left(by_row) & rows | c.rotate_left(by_col) & cols);
    }
    // The goal's row or column runs through it. These are the cells above, and to the left.
    let all = |yes: bool| u64::from(yes).wrapping_neg();
    let above = (TOP * ((1 << (goal.row % 8)) - 1)) & !all(up) | all(down);
    let before = ((1 << (goal.col % 8 * 8)) - 1) & !all(left) | all(right);
    let (up, down) = (!above & !BOTTOM & free, above << 1 & !TOP & free);
    let (left, right) = (!before & free, before << 8 & free);
    flood(cells, |c| c >> 1 & up | c << 1 & down | c >> 8 & left | c << 8 & right)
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
