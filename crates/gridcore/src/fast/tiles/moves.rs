//! Any short moves, made by all the cells of a tile at once.
//!
//! A move of fewer than eight cells lands in the same tile or in one of the eight tiles around it.
//! The move is a vertical shift and then a horizontal shift. Each shift splits a tile into at most
//! two parts:
//!
//! ```text
//!   +---+---+---+
//!   |   |   |   |      Two rows down and one column right, from the middle tile.
//!   +---+---+---+      Its cells land in four tiles, a to d.
//!   |   | aa|b  |
//!   +---+---+---+
//!   |   | cc|d  |
//!   +---+---+---+
//! ```

use super::{around, top_rows, TileCells, BOTTOM_ROW, TOP_ROW};
use crate::fast::floor::SIDE;

/// A set of moves that any cells of a tile can make together.
pub(super) trait Stencil: Copy {
    /// Where `cells` land within their tile.
    fn within(self, cells: u64) -> u64;

    /// Moves the cells of `part` into the other tiles, on a board that is `across` tiles wide.
    fn beyond(self, part: TileCells, across: usize, board: &mut impl Landing);
}

/// A board that receives the cells after a move. It is a trait and not a closure, because a method
/// can be forced inline.
pub(super) trait Landing {
    /// The tile may be off the board.
    fn land(&mut self, part: TileCells);

    /// Moves `part` to the previous and the next layer, which are `per_layer` tiles away.
    #[inline(always)]
    fn take_stairs(&mut self, part: TileCells, per_layer: usize) {
        self.land(TileCells { tile: part.tile.wrapping_sub(per_layer), ..part });
        self.land(TileCells { tile: part.tile + per_layer, ..part });
    }
}

/// Up, down, left and right.
#[derive(Clone, Copy)]
pub(super) struct Sides;

impl Stencil for Sides {
    #[inline(always)]
    fn within(self, cells: u64) -> u64 {
        around(cells)
    }

    #[inline(always)]
    fn beyond(self, part: TileCells, across: usize, board: &mut impl Landing) {
        let [up, down, left, right] = part.beyond(across);
        board.land(up);
        board.land(down);
        board.land(left);
        board.land(right);
    }
}

/// The cells of a tile and of the eight tiles around it, as `[row][column]`.
pub(super) type Neighbourhood = [[u64; 3]; 3];

/// Any function that says where the cells of a tile land.
impl<F: Fn(u64) -> Neighbourhood + Copy> Stencil for F {
    #[inline(always)]
    fn within(self, cells: u64) -> u64 {
        self(cells)[1][1]
    }

    #[inline(always)]
    fn beyond(self, part: TileCells, across: usize, board: &mut impl Landing) {
        let [above, level, below] = self(part.cells);
        for (tile, band) in [(part.tile.wrapping_sub(across), above), (part.tile + across, below)] {
            board.land(TileCells { tile: tile.wrapping_sub(1), cells: band[0] });
            board.land(TileCells { tile, cells: band[1] });
            board.land(TileCells { tile: tile.wrapping_add(1), cells: band[2] });
        }
        board.land(TileCells { tile: part.tile.wrapping_sub(1), cells: level[0] });
        board.land(TileCells { tile: part.tile + 1, cells: level[2] });
    }
}

/// A move's shorter and longer side. It stands for all its rotations and mirror images.
pub(super) type MoveShape = (usize, usize);

pub(super) const STEP: MoveShape = (0, 1);
pub(super) const DIAGONAL: MoveShape = (1, 1);
pub(super) const KNIGHT: MoveShape = (1, 2);

/// Where `cells` land by the moves of all `shapes`.
#[inline(always)]
pub(super) fn spread(cells: u64, shapes: &[MoveShape]) -> Neighbourhood {
    let mut block = Neighbourhood::default();
    for &(short, long) in shapes {
        add_moves(&mut block, cells, short, long);
        add_moves(&mut block, cells, long, short);
    }
    block
}

/// `cells`, and where they land by a king's moves: a step up or down, and then a step left or
/// right.
#[inline(always)]
pub(super) fn king(cells: u64) -> Neighbourhood {
    let sideways = |cells: u64| [cells << 56, cells | cells >> 8 | cells << 8, cells >> 56];
    let level = cells | (cells & !TOP_ROW) >> 1 | (cells & !BOTTOM_ROW) << 1;
    [sideways((cells & TOP_ROW) << 7), sideways(level), sideways((cells & BOTTOM_ROW) >> 7)]
}

/// Adds the four moves that go `rows` up or down, and `cols` left or right.
#[inline(always)]
fn add_moves(block: &mut Neighbourhood, cells: u64, rows: usize, cols: usize) {
    let top = top_rows(rows);
    let bottom = !top_rows(SIDE - rows);
    let above = (cells & top) << (SIDE - rows);
    let level = (cells & !top) >> rows | (cells & !bottom) << rows;
    let below = (cells & bottom) >> (SIDE - rows);
    let bits = cols * SIDE;
    for (band, cells) in block.iter_mut().zip([above, level, below]) {
        // In two parts, because a shift by all 64 bits is not allowed.
        band[0] |= cells << (63 - bits) << 1;
        band[1] |= cells >> bits | cells << bits;
        band[2] |= cells >> (63 - bits) >> 1;
    }
}

/// A table of moves that tiles can make.
pub(crate) struct TileMoves {
    /// In increasing order.
    pub(super) shapes: Vec<MoveShape>,
    /// Whether there are also moves straight up and down to the next layers.
    pub(super) stairs: bool,
}

impl TileMoves {
    /// The `moves` must be shorter than a tile, and must include all their rotations and mirror
    /// images.
    pub(crate) fn new(moves: impl IntoIterator<Item = (isize, isize)>, stairs: bool) -> TileMoves {
        let shapes = moves.into_iter().filter(|&(rows, cols)| 0 <= rows && rows <= cols);
        let mut shapes: Vec<_> =
            shapes.map(|(short, long)| (short as usize, long as usize)).collect();
        shapes.sort_unstable();
        TileMoves { shapes, stairs }
    }
}
