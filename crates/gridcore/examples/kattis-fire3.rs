//! Kattis Fire!: J must step off the board before the fire gets to him.
//!
//! The distances from all the fires tell when each cell burns. Then whether J may take a step
//! depends on the time so far. Arriving sooner is never worse, so first found is still best.

use gridcore::cases;
use gridcore::grid::{Grid, Size, SIDES};
use gridcore::search::{flood, Search};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = &Grid::read(input, size, "#.JF")?;
        let burns = &flood::distances(map, &SIDES, map.find('F'), |&cell| cell != '#');

        let is_safe =
            |to, time| map[to] != '#' && burns[to].map_or(true, |fire| time < fire.into());
        let steps = |at, time: u64| size.neighbours(at).filter(move |&to| is_safe(to, time + 1));
        let found = search.breadth_first(size, map.find('J'), steps, |at| size.is_on_rim(at));
        Ok(found.cost().map_or("IMPOSSIBLE".into(), |time| (time + 1).to_string()))
    })
}
