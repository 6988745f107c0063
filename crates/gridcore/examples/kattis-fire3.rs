//! Kattis Fire!: J must step off the board before the fire gets to him.
//!
//! One search from all the fires tells when each cell burns. In a second, whether J may take a
//! step depends on the time so far. Arriving sooner is never worse, so first found is still best.

use gridcore::cases;
use gridcore::grid::{Grid, Size};
use gridcore::search::Search;
use std::process::ExitCode;

fn main() -> ExitCode {
    let (mut fire, mut escape) = (Search::new(), Search::new());
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = &Grid::read_chars(input, size, "#.JF")?;
        let open = |at| size.neighbours(at).filter(move |&to| map[to] != '#');
        let burns = &fire.breadth_first(size, map.find('F'), |at, _| open(at), |_| false);

        let safe = |to, time| burns.cost_to(to).map_or(true, |burning| time < burning);
        let steps = |at, time| open(at).filter(move |&to| safe(to, time + 1));
        let on_edge = |at| size.neighbours(at).count() < 4;
        Ok(match escape.breadth_first(size, map.find('J'), steps, on_edge).cost() {
            Some(time) => (time + 1).to_string(),
            None => "IMPOSSIBLE".to_string(),
        })
    })
}
