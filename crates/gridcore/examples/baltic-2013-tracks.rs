//! Baltic OI 2013, Tracks in the Snow: how many rabbits (`R`) and foxes (`F`) crossed the meadow?
//!
//! Every animal entered at the top left, and its tracks cover the earlier tracks. So a step costs 1
//! if the letter changes, and 0 otherwise. The answer is the largest cost of a cell.

use gridcore::cases;
use gridcore::grid::{Grid, Point, Size};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let size = Size::read(input, 4000 * 4000)?;
        let map = Grid::read(input, size, "RF.")?;
        let starts = [(Point::default(), 1)];
        let no_goal = |_| false;
        let mut search = Search::new();
        let found = search.dijkstra(size, starts, no_goal, |at, next| {
            for to in size.neighbours(at) {
                next.push_if(map[to] != '.', to, u64::from(map[to] != map[at]));
            }
        });
        let costliest = found.reached().next_back();
        Ok(costliest.and_then(|at| found.cost_to(at)))
    })
}
