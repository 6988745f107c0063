//! The moves of one price, made from all the cells of a level.
//!
//! Away from the edge, a move only adds to the number of a cell. The code has no branch for a wall
//! or a visited cell, because the processor cannot predict such a branch. Every arrival is written
//! to the queue, but the end of the queue moves forward only if the cell's price bit was set.

use super::cells::{PriceBit, GOAL, NEAR_EDGE};
use super::queue::{arrival, cell_of, Arrival, CellQueue, Level};
use crate::maze::dialect::Move;
use crate::maze::Board;

/// This many moves are made together, in a loop that the compiler unrolls.
const FOUR: usize = 4;

// The values of the parameter `JUMPS`. The compiler makes faster code for a board without jumps.
pub(super) const WITH_JUMPS: bool = true;
pub(super) const WITHOUT_JUMPS: bool = false;

pub(super) struct Moves<'a> {
    board: &'a Board,
    pub(super) price: u32,
    /// The moves in groups of four. The last group is filled up with moves that go nowhere.
    first_four: [Offset; FOUR],
    other_fours: Vec<[Offset; FOUR]>,
}

/// What a move adds to the row, the column and the number of a cell.
#[derive(Clone, Copy, Default)]
struct Offset {
    rows: i64,
    cols: i64,
    cells: i64,
    /// All bits are 1 if the number on the cell multiplies this move. Otherwise all bits are 0.
    if_jump: i64,
}

impl Offset {
    /// The factor of this move, from a cell whose number is `jump`.
    #[inline(always)]
    fn times(self, jump: i64) -> i64 {
        1 + ((jump - 1) & self.if_jump)
    }
}

/// The different prices of `moves`, the cheapest first.
pub(super) fn prices(moves: &[Move]) -> Vec<u32> {
    let mut prices: Vec<_> = moves.iter().map(|way| way.price).collect();
    prices.sort_unstable();
    prices.dedup();
    prices
}

impl<'a> Moves<'a> {
    pub(super) fn new(board: &'a Board, price: u32) -> Self {
        let layer = board.layer;
        let mut fours: Vec<[Offset; FOUR]> = Vec::new();
        for (number, way) in board.moves.iter().filter(|way| way.price == price).enumerate() {
            let [layers, rows, cols] = [way.by.0, way.by.1, way.by.2].map(|by| by as i64);
            let cells = layers * layer.cells() as i64 + rows * layer.cols as i64 + cols;
            fours.resize(number / FOUR + 1, Default::default());
            fours[number / FOUR][number % FOUR] =
                Offset { rows, cols, cells, if_jump: -i64::from(way.jump) };
        }
        Moves { board, price, first_four: fours.remove(0), other_fours: fours }
    }

    /// Makes the moves from each cell of `level`, and returns the new part of the queue.
    #[inline(always)]
    pub(super) fn make_from_level<const JUMPS: bool>(
        &self,
        level: Level,
        price_bit: PriceBit,
        queue: &mut CellQueue,
    ) -> Level {
        let first_new = queue.end;
        for index in level {
            self.make_from::<JUMPS>(index, price_bit, queue);
        }
        first_new..queue.end
    }

    /// Breadth-first search: makes the moves from each cell in the queue, up to the first goal.
    #[inline(always)]
    pub(super) fn make_until_goal<const JUMPS: bool>(&self, queue: &mut CellQueue) {
        let mut index = 0;
        while index < queue.end && queue.goal.is_none() {
            self.make_from::<JUMPS>(index, PriceBit::of_price(0), queue);
            index += 1;
        }
    }

    /// Makes the moves from the cell at `index` in the queue, and notes if that cell is a goal.
    #[inline(always)]
    fn make_from<const JUMPS: bool>(
        &self,
        index: usize,
        price_bit: PriceBit,
        queue: &mut CellQueue,
    ) {
        let CellQueue { cells, arrivals, end, goal } = queue;
        let from = cell_of(arrivals[index]);
        // Most cells have neither flag, so one test serves for both.
        if cells[from] & (GOAL | NEAR_EDGE) != 0 {
            if cells[from] & GOAL != 0 {
                goal.get_or_insert(index);
            }
            *end += self.make_near_edge(from, index, price_bit, cells, &mut arrivals[*end..]);
            return;
        }
        let jump = if JUMPS { self.board.jumps.get(from).into() } else { 1 };
        let no_move = arrival(from, index);
        *end = make_four(&self.first_four, jump, no_move, price_bit, cells, arrivals, *end);
        for four in &self.other_fours {
            *end = make_four(four, jump, no_move, price_bit, cells, arrivals, *end);
        }
    }

    /// Makes the moves from a cell near the edge, writes the arrivals to `room`, and returns their
    /// number.
    #[cold]
    #[inline(never)]
    fn make_near_edge(
        &self,
        from: usize,
        place: usize,
        price_bit: PriceBit,
        cells: &mut [u8],
        room: &mut [Arrival],
    ) -> usize {
        let layer = self.board.layer;
        let jump = self.board.jumps.get(from).into();
        // A 32-bit division is faster.
        let in_layer =
            if from < layer.cells() { from as u32 } else { from as u32 % layer.cells() as u32 };
        let row = i64::from(in_layer / layer.cols as u32);
        let col = i64::from(in_layer % layer.cols as u32);
        // A negative number becomes a huge unsigned number, so one comparison is enough.
        let is_below = |number: i64, count: usize| (number as u64) < count as u64;
        let mut count = 0;
        for four in std::iter::once(&self.first_four).chain(&self.other_fours) {
            for offset in four {
                let times = offset.times(jump);
                let to = from as i64 + offset.cells * times;
                let is_on_board = is_below(row + offset.rows * times, layer.rows)
                    & is_below(col + offset.cols * times, layer.cols)
                    & is_below(to, cells.len());
                // The price bits of `from` are already clear, so this arrival is not counted.
                let to = if is_on_board { to as usize } else { from };
                room[count] = arrival(to, place);
                count += usize::from(price_bit.clear_in(&mut cells[to]));
            }
        }
        count
    }
}

/// Writes the arrivals by `four` moves from `end` on, and returns the new end. `no_move` is the
/// arrival by a move that goes nowhere.
#[inline(always)]
fn make_four(
    four: &[Offset; FOUR],
    jump: i64,
    no_move: Arrival,
    price_bit: PriceBit,
    cells: &mut [u8],
    arrivals: &mut [Arrival],
    mut end: usize,
) -> usize {
    for offset in four {
        let moved = no_move.wrapping_add((offset.cells * offset.times(jump)) as u64);
        arrivals[end] = moved;
        end += usize::from(price_bit.clear_in(&mut cells[cell_of(moved)]));
    }
    end
}
