//! Breadth-first search that takes one level and one tile at a time: Lee's wave algorithm.
//!
//! ```text
//!   2 1 2 3 | 4 .      The front is all the cells that are n moves from the nearest start.
//!   1 S 1 # | . .      The next front is the cells that are one move from the front,
//!   2 1 2 3 | 4 .      without the walls and the cells that are already reached.
//! ```
//!
//! A front has exactly the cells of one level of the plain search, so both searches give the same
//! distances. The cells that arrive in a tile from all sides are collected, and then move together.

use super::moves::{king, spread, Landing, Sides, Stencil, TileMoves, DIAGONAL, KNIGHT, STEP};
use super::tiling::Tiling;
use super::TileCells;
use crate::fast::floor::Floor;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The floor that is not yet reached.
    open: u64,
    /// The cells of the next front, so far.
    arriving: u64,
}

/// A board on which waves spread. Several fronts may share it, and the first front to arrive gets a
/// cell.
#[derive(Default)]
pub(crate) struct Wave {
    tiling: Tiling,
    tiles: Vec<Tile>,
    /// Room for the number of every tile, and one more.
    touched: Vec<u32>,
}

/// The next front, while it forms.
struct Arrivals<'a> {
    tiles: &'a mut [Tile],
    /// The cells that this front may not enter, one word for each tile. The slice may be empty.
    barred: &'a [u64],
    /// The first `count` of these are the tiles in which some cells are arriving.
    touched: &'a mut [u32],
    count: usize,
}

impl Landing for Arrivals<'_> {
    #[inline(always)]
    fn land(&mut self, part: TileCells) {
        if let Some(tile) = self.tiles.get_mut(part.tile) {
            let new = part.cells & tile.open & !self.barred.get(part.tile).unwrap_or(&0);
            // The tile is always written, but only counted if it is new. This avoids a branch that
            // the processor cannot predict.
            self.touched[self.count] = part.tile as u32;
            self.count += usize::from((new != 0) & (tile.arriving == 0));
            tile.arriving |= new;
            tile.open ^= new;
        }
    }
}

impl Arrivals<'_> {
    /// Makes the arriving cells the front.
    #[inline(always)]
    fn gather(self, front: &mut Vec<TileCells>) {
        let tiles = self.tiles;
        let take =
            |tile: usize| TileCells { tile, cells: std::mem::take(&mut tiles[tile].arriving) };
        front.clear();
        front.extend(self.touched[..self.count].iter().map(|&tile| tile as usize).map(take));
    }
}

impl Wave {
    /// Makes all of `floor` unreached.
    pub(crate) fn reset(&mut self, floor: &Floor, tiling: Tiling) {
        self.tiling = tiling;
        self.tiles.clear();
        self.tiles.resize(tiling.tile_count(), Tile::default());
        self.touched.resize(tiling.tile_count() + 1, 0);
        tiling.lay_out(floor, |part| self.tiles[part.tile].open = part.cells);
    }

    /// Replaces `front` by the cells of these numbers, which may be walls.
    pub(crate) fn start(&mut self, cells: impl Iterator<Item = usize>, front: &mut Vec<TileCells>) {
        let tiling = self.tiling;
        let mut arrivals = self.arrivals(&[]);
        for part in cells.map(|cell| tiling.locate(cell)) {
            arrivals.tiles[part.tile].open |= part.cells;
            arrivals.land(part);
        }
        arrivals.gather(front);
    }

    #[inline(always)]
    fn arrivals<'a>(&'a mut self, barred: &'a [u64]) -> Arrivals<'a> {
        Arrivals { tiles: &mut self.tiles, barred, touched: &mut self.touched, count: 0 }
    }

    /// Replaces `front` by the next front, which does not enter the cells of `barred`. `barred` may
    /// be empty.
    pub(crate) fn advance(
        &mut self,
        moves: &TileMoves,
        barred: &[u64],
        front: &mut Vec<TileCells>,
    ) {
        // The compiler makes faster code for moves that it knows at compile time.
        match moves.shapes[..] {
            [STEP] if barred.is_empty() => self.advance_by(Sides, moves.stairs, &[], front),
            [STEP] => self.advance_by(Sides, moves.stairs, barred, front),
            [STEP, DIAGONAL] if barred.is_empty() => {
                self.advance_by(king, moves.stairs, &[], front)
            }
            [KNIGHT] if barred.is_empty() => {
                self.advance_by(|from| spread(from, &[KNIGHT]), moves.stairs, &[], front)
            }
            _ => self.advance_by(|from| spread(from, &moves.shapes), moves.stairs, barred, front),
        }
    }

    #[inline(always)]
    fn advance_by(
        &mut self,
        moves: impl Stencil,
        stairs: bool,
        barred: &[u64],
        front: &mut Vec<TileCells>,
    ) {
        let Tiling { across, per_layer, .. } = self.tiling;
        let mut arrivals = self.arrivals(barred);
        for &part in front.iter() {
            arrivals.land(TileCells { cells: moves.within(part.cells), ..part });
            moves.beyond(part, across, &mut arrivals);
            if stairs {
                arrivals.take_stairs(part, per_layer);
            }
        }
        arrivals.gather(front);
    }
}
