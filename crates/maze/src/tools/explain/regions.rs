//! Finds the regions one after another, with a plain flood fill.

use gridcore::maze::Board;
use gridcore::search::Search;
use gridcore::tools::scene::Scene;

/// A cell's level is the time at which it is filled. The time continues from region to region.
pub(super) fn add(board: &Board, scene: &mut Scene) {
    let mut search = Search::new();
    let mut clock = 0;
    for first in 0..board.cells() {
        scene.cells[first].start = false;
        if scene.cells[first].wall || scene.cells[first].region.is_some() {
            continue;
        }
        let found = search.bfs(
            board.cells(),
            [first],
            |_| false,
            |cell, next| {
                for to in board.neighbours(cell) {
                    next.push(to);
                }
            },
        );
        let began = clock;
        for cell in found.reached() {
            clock = began + u128::from(found.cost_to(cell).unwrap_or(0));
            scene.cells[cell].level = Some(clock);
            scene.cells[cell].region = Some(scene.areas.len());
        }
        scene.areas.push(found.reached().len());
        clock += 1;
    }
}
