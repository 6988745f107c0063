//! USACO Corn Maze: from `@` to `=`, where entering a letter throws one to its twin at once.
//!
//! The state is only a cell. A portal changes where a step ends, not what it costs.

use gridcore::cases;
use gridcore::grid::{Grid, Size};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = &Grid::read(input, size, ..)?;
        let portals: Vec<_> = size.points().filter(|&at| map[at].is_ascii_uppercase()).collect();
        let twin = |of| portals.iter().copied().find(|&at| at != of && map[at] == map[of]);
        let land = |to| match map[to] {
            '#' => None,
            'A'..='Z' => twin(to).or(Some(to)),
            _ => Some(to),
        };
        let steps = |at, _| size.neighbours(at).filter_map(land);
        let mut search = Search::new();
        let found = search.breadth_first(size, map.find('@'), steps, |at| map[at] == '=');
        Ok([found.cost().map_or(-1, |steps| steps as i64)])
    })
}
