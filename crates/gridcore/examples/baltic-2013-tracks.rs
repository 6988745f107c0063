//! Baltic OI 2013, Tracks in the Snow: how many rabbits (`R`) and foxes (`F`) crossed the meadow?
//!
//! Each left its tracks on top of the earlier ones, and all came in at the top left. So a step costs
//! 1 where the letter changes and 0 where it does not, and the answer is the largest cost of a cell.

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
