//! The moves of one price, made from all the cells of a level.
//!
//! Away from the rim, a move only adds to the number of a cell. Nothing here branches on a wall or
//! on what has been reached, since the processor cannot guess those: every arrival is written to the
//! queue, and only one that found its door open moves the end of the queue on.

use super::cells::{Door, GOAL, RIM};
use super::queue::{arrival, cell_of, Arrival, Level, Queue};
use crate::maze::dialect::Move;
use crate::maze::Board;

/// Moves are made so many at a time, in a loop that the compiler unrolls.
const FOUR: usize = 4;

pub(super) struct Moves<'a> {
    board: &'a Board,
    pub(super) price: u32,
    /// The last are filled up with moves that go nowhere.
    fours: Vec<[Offset; FOUR]>,
}

/// What a move adds to the row, the column and the number of a cell.
#[derive(Clone, Copy, Default)]
struct Offset {
    rows: i64,
    cols: i64,
    cells: i64,
    /// All ones if the number on the cell multiplies it, and otherwise 0.
    if_jump: i64,
}

impl Offset {
    /// What multiplies it, from a cell whose number is `jump`.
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
        Moves { board, price, fours }
    }

    /// Adds to the queue the arrivals from `level` through `door`, and returns their places. With
    /// `ON_TO_GOAL`, those arrivals make their moves too, and so on until a goal has its turn.
    #[inline(always)]
    pub(super) fn make<const JUMPS: bool, const ON_TO_GOAL: bool>(
        &self,
        mut level: Level,
        door: Door,
        queue: &mut Queue,
    ) -> Level {
        let cells = &mut *queue.cells;
        let arrivals = &mut *queue.arrivals;
        let (first_four, others) = self.fours.split_first().expect("a price has moves");
        let mut new = queue.end..queue.end;
        while level.start < if ON_TO_GOAL { new.end } else { level.end } {
            let place = level.start;
            level.start += 1;
            let from = cell_of(arrivals[place]);
            if cells[from] & (GOAL | RIM) != 0 {
                if cells[from] & GOAL != 0 {
                    queue.goal.get_or_insert(place);
                    if ON_TO_GOAL {
                        break;
                    }
                }
                new.end += self.make_with_care(from, place, door, cells, &mut arrivals[new.end..]);
                continue;
            }
            let jump = if JUMPS { self.board.jumps.get(from).into() } else { 1 };
            let staying = arrival(from, place);
            new.end = make_four(first_four, jump, staying, door, cells, arrivals, new.end);
            for four in others {
                new.end = make_four(four, jump, staying, door, cells, arrivals, new.end);
            }
        }
        queue.end = new.end;
        new
    }

    /// Makes the moves from a cell on the rim, writes the arrivals to `room`, and returns how many.
    #[cold]
    #[inline(never)]
    fn make_with_care(
        &self,
        from: usize,
        place: usize,
        door: Door,
        cells: &mut [u8],
        room: &mut [Arrival],
    ) -> usize {
        let layer = self.board.layer;
        let jump = self.board.jumps.get(from).into();
        // Dividing 32 bits is quicker.
        let in_layer =
            if from < layer.cells() { from as u32 } else { from as u32 % layer.cells() as u32 };
        let row = i64::from(in_layer / layer.cols as u32);
        let col = i64::from(in_layer % layer.cols as u32);
        // As an unsigned number, a negative one is too large.
        let is_below = |number: i64, count: usize| (number as u64) < count as u64;
        let mut count = 0;
        for four in &self.fours {
            for offset in four {
                let times = offset.times(jump);
                let to = from as i64 + offset.cells * times;
                let is_on_board = is_below(row + offset.rows * times, layer.rows)
                    & is_below(col + offset.cols * times, layer.cols)
                    & is_below(to, cells.len());
                // The doors of the cell itself are shut.
                let to = if is_on_board { to as usize } else { from };
                room[count] = arrival(to, place);
                count += usize::from(door.pass(&mut cells[to]));
            }
        }
        count
    }
}

/// Writes the arrivals by `four` moves from `end` on, and returns where they end. `staying` is the
/// arrival by a move that goes nowhere.
#[inline(always)]
fn make_four(
    four: &[Offset; FOUR],
    jump: i64,
    staying: Arrival,
    door: Door,
    cells: &mut [u8],
    arrivals: &mut [Arrival],
    mut end: usize,
) -> usize {
    for offset in four {
        let moved = staying.wrapping_add((offset.cells * offset.times(jump)) as u64);
        arrivals[end] = moved;
        end += usize::from(door.pass(&mut cells[cell_of(moved)]));
    }
    end
}
