//! The methods for short moves that all cost 1. They handle one tile of cells at a time.

use super::general::EqualSteps;
use super::tally::{self, LevelCells, Tally};
use super::{Findings, Method};
use crate::fast::tiles::{flood::Flood, moves::TileMoves, tiling::Tiling, wave::Wave, TileCells};
use crate::grid::Size;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

/// The fewest steps, found one level at a time. This method finds no route.
///
/// The fire and the walker spread on one board, and the fire moves first. Whoever arrives first
/// gets a cell. So the fire never enters a cell that the walker has reached. That changes no
/// answer, because from such a cell the walker stays ahead of the fire.
#[derive(Default)]
pub struct Levels {
    wave: Wave,
    walker: Vec<TileCells>,
    fire: Vec<TileCells>,
    // Sets of cells, with one word for each tile.
    goals: Vec<u64>,
    fireproof: Vec<u64>,
    distances: Vec<u32>,
}

impl Method for Levels {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let Levels { wave, walker, fire, goals, fireproof, distances } = self;
        let (tiling, moves) = tiles_of(board);
        tiling.scatter(board.goals.iter(), goals);
        tiling.scatter(board.fireproof.iter(), fireproof);
        wave.reset(&board.floor, tiling);
        wave.start(board.fires.iter(), fire);
        wave.start(board.starts.iter(), walker);

        let mut tally = Tally::new(dialect, board, distances);
        let has_goal =
            |part: &TileCells| goals.get(part.tile).map_or(false, |goals| goals & part.cells != 0);
        let mut cost = tally::first_cost(board);
        while !walker.is_empty() && tally.add_level(Front { tiling, parts: walker }, cost) {
            if walker.iter().any(has_goal) && !tally.add_goal(cost) {
                break;
            }
            if !fire.is_empty() {
                wave.advance(&moves, fireproof, fire);
            }
            wave.advance(&moves, &[], walker);
            cost += 1;
        }
        tally.findings()
    }
}

/// A level of the wave.
struct Front<'a> {
    tiling: Tiling,
    parts: &'a [TileCells],
}

impl LevelCells for Front<'_> {
    fn count(&self) -> usize {
        self.parts.iter().map(|part| part.cells.count_ones() as usize).sum()
    }

    fn each_cell(&self, mut visit: impl FnMut(usize)) {
        for &part in self.parts {
            self.tiling.each_point(part, |at| visit(at.row * self.tiling.layer.cols + at.col));
        }
    }
}

/// The fewest steps on a board of layers.
#[derive(Default)]
pub struct Layers {
    tiled: Levels,
    tiny: EqualSteps,
}

impl Method for Layers {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        // A layer needs at least one tile. Many tiny layers would break the limit on memory.
        if tiles_of(board).0.tile_count() > board.cells() / 4 {
            self.tiny.solve(dialect, board)
        } else {
            self.tiled.solve(dialect, board)
        }
    }
}

/// The areas of the regions.
#[derive(Default)]
pub struct Areas {
    flood: Flood,
    areas: Vec<u32>,
}

impl Method for Areas {
    fn solve(&mut self, _: &Dialect, board: &Board) -> Findings<'_> {
        let Areas { flood, areas } = self;
        let (tiling, moves) = tiles_of(board);
        areas.clear();
        flood.regions(&board.floor, tiling, &moves, |region, part| {
            if region == areas.len() {
                areas.push(0);
            }
            areas[region] += part.cells.count_ones();
        });
        Findings { areas, ..Findings::default() }
    }
}

/// The tiles and the tile moves of a board. Tiny layers must not use a tile for each cell, which
/// would break the limit on memory.
fn tiles_of(board: &Board) -> (Tiling, TileMoves) {
    let offsets = board.moves.iter().map(|way| way.by);
    let stairs = offsets.clone().any(|(layers, ..)| layers != 0);
    let (layer, moves) = match board.layer {
        // Layers of one cell are the same as one column, where a step goes to the next layer.
        Size { rows: 1, cols: 1 } => {
            (board.floor.size(), TileMoves::new(stairs.then_some((0, 1)), false))
        }
        layer => {
            // A move that is longer than the layer would only need padding.
            let longest = layer.rows.max(layer.cols) as isize - 1;
            let flat = offsets.filter(|&(layers, _, cols)| layers == 0 && cols <= longest);
            (layer, TileMoves::new(flat.map(|(_, rows, cols)| (rows, cols)), stairs))
        }
    };
    (Tiling::new(&board.floor, layer, &moves), moves)
}
