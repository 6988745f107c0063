//! Baekjoon 2146: the fewest sea cells that join two islands.
//!
//! Each island is a region. The distances from an island show how near the next island is.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read_square(input, 100 * 100)?;
        let map = Grid::read_numbers(input, size, 0..=1)?;
        let islands = flood::regions(&map, &SIDES, |&cell| cell == 1);
        let land = map.find(1);
        let bridge_from = |island| {
            let (own, others): (Vec<_>, Vec<_>) =
                land.iter().partition(|&&at| islands.of(at) == Some(island));
            let steps = flood::distances(&map, &SIDES, own, |_| true);
            // The last step ends on land, so it is not part of the bridge.
            others.into_iter().filter_map(|at| Some(steps.cost_to(at)? - 1)).min()
        };
        let shortest = (0..islands.count()).filter_map(bridge_from).min();
        shortest.ok_or_else(|| input.error("at least two islands", islands.count()))
    })
}
