//! A search that is aimed at one goal: Hadlock's algorithm, a kind of A*, with one tile at a time.
//!
//! ```text
//!   1 1 1 1 1 1      Each cell shows its detours: the steps on the way there that lead away
//!   S 0 0 # 1 E      from the goal. Here E is 5 columns from S, and takes 1 detour,
//!   1 1 1 # 2 2      so the route has 5 + 2 × 1 steps.
//! ```
//!
//! Each step away from the goal needs one more step back. So the length of a route is the Manhattan
//! distance plus 2 for each detour, and the shortest route has the fewest detours. Round n floods
//! all cells that n detours can reach. It uses steps towards the goal, and saves the steps away
//! from the goal for round n + 1.
//!
//! Within a round the order does not matter, so whole tiles are flooded. Round 0 takes the newest
//! tile first, which crosses an open room quickly. Later rounds take the oldest tile first, so that
//! fewer tiles are visited twice.

use super::{around, closure, top_rows, TileCells, BOTTOM_ROW, TOP_ROW};
use crate::fast::floor::{Floor, SIDE};
use crate::fast::queue::Queue;
use crate::grid::Point;

/// When the search stops, after it has found the goal.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    AtTheGoal,
    /// Then every cell of every shortest route has been reached.
    AfterTheRound,
}

/// The search was told to stop.
pub(crate) struct GaveUp;

/// The memory of the search.
#[derive(Default)]
pub(crate) struct Aimed {
    /// For each tile, the floor that is not yet reached.
    open: Vec<u64>,
    this_round: Queue<TileCells>,
    next_round: Queue<TileCells>,
}

impl Aimed {
    /// The fewest steps. `reached(part, detours)` gets each cell at most once, and returns whether
    /// the search should continue.
    #[inline(never)]
    pub(crate) fn search(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        ending: Ending,
        mut reached: impl FnMut(TileCells, usize) -> bool,
    ) -> Result<Option<usize>, GaveUp> {
        self.open.clear();
        self.open.extend(floor.tiles());
        let open = &mut self.open[..];
        let across = floor.tiles_across();
        let mut this_round = self.this_round.fresh();
        let mut next_round = self.next_round.fresh();

        // The start is not entered, so it may stand on a wall.
        let first = TileCells::of(start, across);
        open[first.tile] |= first.cells;
        this_round.push(first);

        let last = TileCells::of(goal, across);
        let goal_band = (goal.row / SIDE) as u32;
        let goal_column = (goal.col / SIDE) as u32;
        let mut detours = 0;
        let mut is_found = false;
        let outcome = loop {
            let next = if detours == 0 { this_round.pop_newest() } else { this_round.pop_oldest() };
            let TileCells { tile, cells } = match next {
                Some(part) => part,
                None if is_found || next_round.is_empty() => break Ok(()),
                None => {
                    std::mem::swap(&mut this_round, &mut next_round);
                    detours += 1;
                    continue;
                }
            };
            let free = open[tile];
            if cells & free == 0 {
                continue;
            }
            // A 32-bit division is faster.
            let band = tile as u32 / across as u32;
            let column = tile as u32 % across as u32;
            let nearer =
                [band > goal_band, band < goal_band, column > goal_column, column < goal_column];
            let cells = flood_towards(goal, nearer, cells & free, free);
            let flooded = TileCells { tile, cells };
            open[tile] = free & !cells;
            if !reached(flooded, detours) {
                break Err(GaveUp);
            }
            if tile == last.tile && cells & last.cells != 0 {
                is_found = true;
                if ending == Ending::AtTheGoal {
                    break Ok(());
                }
            }

            let behind = around(cells) & free & !cells;
            next_round.push_if(behind != 0, TileCells { tile, cells: behind });
            for (&part, is_nearer) in flooded.beyond(across).iter().zip(nearer) {
                let is_new = open.get(part.tile).map_or(false, |free| free & part.cells != 0);
                if is_nearer {
                    this_round.push_if(is_new, part);
                } else {
                    next_round.push_if(is_new, part);
                }
            }
        };
        self.this_round = this_round;
        self.next_round = next_round;
        outcome.map(|()| is_found.then(|| start.steps_to(goal) + 2 * detours))
    }
}

/// Floods the `free` cells of a tile from `cells`, by steps towards `goal`. `nearer` says whether
/// the goal lies beyond the tile's top, bottom, left and right side.
#[inline(always)]
fn flood_towards(goal: Point, nearer: [bool; 4], cells: u64, free: u64) -> u64 {
    let [up, down, left, right] = nearer;
    if (up | down) & (left | right) {
        // All cells of the tile move in the same two directions. A rotation can do a shift in
        // either direction, if the row or column that would wrap around is masked out.
        let (rows, by_row) = if up { (free & !BOTTOM_ROW, 63) } else { (free & !TOP_ROW, 1) };
        let (cols, by_col) =
            if left { (free & u64::MAX >> 8, 56) } else { (free & u64::MAX << 8, 8) };
        return closure(cells, |from| {
            from.rotate_left(by_row) & rows | from.rotate_left(by_col) & cols
        });
    }
    // The goal's row or column crosses this tile, so different parts move in different directions.
    let all_if = |yes: bool| u64::from(yes).wrapping_neg();
    let left_columns = (1 << (goal.col % SIDE * SIDE)) - 1;
    let above_goal = top_rows(goal.row % SIDE) & !all_if(up) | all_if(down);
    let left_of_goal = left_columns & !all_if(left) | all_if(right);
    // The cells that a step in each direction may land on.
    let up = !above_goal & !BOTTOM_ROW & free;
    let down = above_goal << 1 & !TOP_ROW & free;
    let left = !left_of_goal & free;
    let right = left_of_goal << 8 & free;
    closure(cells, |from| from >> 1 & up | from << 1 & down | from >> 8 & left | from << 8 & right)
}
