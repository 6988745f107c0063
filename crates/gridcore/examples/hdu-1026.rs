//! HDU 1026: corner to corner past monsters, with a log of every second.
//!
//! A cell with a monster takes more time than an empty cell, so this needs Dijkstra's algorithm.

use gridcore::prelude::*;

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, ".X123456789")?;
        let fight = |at| u64::from(map[at].to_digit(10).unwrap_or(0));
        let starts = [(Point::default(), 0)];
        let is_goal = |at| at == size.last();
        let found = search.dijkstra(size, starts, is_goal, |at, next| {
            size.neighbours(at).for_each(|to| next.push_if(map[to] != 'X', to, 1 + fight(to)));
        });
        let route = match found.route() {
            Some(route) => route,
            None => return Ok("God please help our poor hero.\nFINISH".to_string()),
        };

        let name = |at: Point| format!("({},{})", at.row, at.col);
        let mut events = Vec::new();
        for step in route.windows(2) {
            events.push(format!("{}->{}", name(step[0]), name(step[1])));
            events.extend((0..fight(step[1])).map(|_| format!("FIGHT AT {}", name(step[1]))));
        }
        let log: String =
            (1..).zip(&events).map(|(second, event)| format!("{second}s:{event}\n")).collect();
        let total = events.len();
        Ok(format!("It takes {total} seconds to reach the target position, let me show you the way.\n{log}FINISH"))
    })
}
