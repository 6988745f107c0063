//! How a board and a dialect's moves lie on tiles.

use crate::fast::tiles::{moves::TileMoves, tiling::Tiling};
use crate::grid::Size;
use crate::maze::dialect::Dialect;
use crate::maze::Board;

/// For moves that are short, and no jumps. Tiny layers must not take a tile a cell, which would
/// break the limit on memory.
pub(crate) fn of(dialect: &Dialect, board: &Board) -> (Tiling, TileMoves) {
    let moves = dialect.moves.iter().map(|leap| leap.by);
    let stairs = moves.clone().any(|(layers, ..)| layers != 0);
    let (layer, leaps) = match board.layer {
        // Layers of one cell are the same as a column, with the stairs for steps.
        Size { rows: 1, cols: 1 } => {
            (board.floor.size(), TileMoves::new(stairs.then_some((0, 1)), false))
        }
        layer => {
            // A leap that is longer than the layer would only need padding.
            let longest = layer.rows.max(layer.cols) as isize - 1;
            let flat = moves.filter(|&(layers, _, cols)| layers == 0 && cols <= longest);
            (layer, TileMoves::new(flat.map(|(_, rows, cols)| (rows, cols)), stairs))
        }
    };
    (Tiling::new(&board.floor, layer, &leaps), leaps)
}
