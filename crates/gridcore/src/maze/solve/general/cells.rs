//! The board, with one byte for each cell. This is also the visited set.
//!
//! ```text
//!   bit   7     6          5          4  3  2  1  0      There is one bit for each price.
//!         goal  near edge  unsettled  '- prices --'      The cheapest price has bit 0.
//! ```
//!
//! The cost of a step is the price of its move times the cost of the cell that it enters. Cells
//! make their moves cheapest first. So among the moves of one price, the first move into a cell is
//! the cheapest, and no later move with the same or a higher price can be cheaper. That first move
//! therefore clears the bits of its own price and of all higher prices. No table of costs is
//! needed. A wall has no price bit set.

use crate::maze::dialect::Move;
use crate::maze::Board;

pub(super) const GOAL: u8 = 0x80;
/// A move from this cell may leave the board, or its layer.
pub(super) const NEAR_EDGE: u8 = 0x40;
/// The least cost of this cell is not known yet.
const UNSETTLED: u8 = 0x20;

pub(super) const MOST_PRICES: usize = 5;
const PRICE_BITS: u8 = (1 << MOST_PRICES) - 1;

/// The bit that is set while moves of one price may still enter a cell.
#[derive(Clone, Copy)]
pub(super) struct PriceBit {
    bit: u8,
    /// The bits that such a move does not clear.
    kept: u8,
}

impl PriceBit {
    /// The cheapest price has rank 0.
    #[inline]
    pub(super) fn of_price(rank: usize) -> PriceBit {
        let bit = 1 << rank;
        PriceBit { bit, kept: !PRICE_BITS | (bit - 1) }
    }

    /// A board with fire has only one price, so the fire can use the next bit. The walker clears
    /// that bit too.
    pub(super) fn of_fire() -> PriceBit {
        PriceBit::of_price(1)
    }

    /// Clears this bit and the bits of higher prices. Returns whether this bit was set.
    #[inline(always)]
    pub(super) fn clear_in(self, cell: &mut u8) -> bool {
        let was_set = *cell & self.bit != 0;
        *cell &= self.kept;
        was_set
    }
}

/// Clears all price bits of a cell whose least cost is known. Returns whether it was unsettled.
#[inline(always)]
pub(super) fn settle(cell: &mut u8) -> bool {
    let was_unsettled = *cell & UNSETTLED != 0;
    *cell &= GOAL | NEAR_EDGE;
    was_unsettled
}

/// Replaces `cells` by the cells of `board`.
pub(super) fn lay_out(board: &Board, cells: &mut Vec<u8>) {
    let length = |way: &Move| if way.jump { board.jumps.bound() as isize } else { way.by.1 };
    let reach = board.moves.iter().map(length).fold(0, isize::max) as usize;
    let stairs = board.moves.iter().map(|way| way.by.0).fold(0, isize::max) as usize;
    let size = board.floor.size();
    let flag_if_near_edge = |at: usize, count: usize, reach: usize| {
        u8::from(at < reach || at + reach >= count) * NEAR_EDGE
    };
    let of_cols: Vec<_> =
        (0..size.cols).map(|col| flag_if_near_edge(col, size.cols, reach)).collect();
    cells.clear();
    for (row, in_layer) in (0..size.rows).zip((0..board.layer.rows).cycle()) {
        let of_row = flag_if_near_edge(in_layer, board.layer.rows, reach)
            | flag_if_near_edge(row, size.rows, stairs * board.layer.rows);
        let (band, bit) = board.floor.band(row);
        let cell = |(column, of_col): (&u8, &u8)| {
            let of_floor = if column & bit != 0 { UNSETTLED | PRICE_BITS } else { 0 };
            of_floor | of_row | of_col
        };
        cells.extend(band.iter().zip(&of_cols).map(cell));
    }
    board.goals.iter().for_each(|goal| cells[goal] |= GOAL);
    // On a board without fire, this bit may belong to a price.
    if !board.fires.is_empty() {
        board.fireproof.iter().for_each(|cell| cells[cell] &= !PriceBit::of_fire().bit);
    }
    // A start may stand on a wall.
    board.starts.iter().for_each(|start| cells[start] |= UNSETTLED);
}
