//! Baltic OI 2013, Tracks in the Snow: how many rabbits (`R`) and foxes (`F`) crossed the meadow?
//!
//! Every animal entered at the top left, and its tracks cover the earlier tracks. So a step costs 1
//! if the letter changes, and 0 otherwise. The answer is the largest cost of a cell.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run_once(|input| {
        let size = Size::read(input, 4000 * 4000)?;
        let map = Grid::read(input, size, "RF.")?;
        let starts = [(Point::default(), 1)];
        let no_goal = |_| false;
        let mut animals = 0;
        dijkstra(size, starts, no_goal, |at, next| {
            // The search visits the cheapest cells first, so the last cost is the largest.
            animals = next.cost();
            size.neighbours(at).for_each(|to| {
                next.push_if(map[to] != '.', to, u8::from(map[to] != map[at]));
            });
        });
        Ok([animals])
    })
}
