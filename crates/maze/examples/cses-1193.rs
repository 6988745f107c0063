//! CSES Labyrinth: a breadth-first search from `A` to `B`, and its route as letters.

use gridcore::cases;
use gridcore::grid::{Grid, Point, Size};
use gridcore::search::Search;
use std::process::ExitCode;

fn letter(from: Point, to: Point) -> char {
    match to {
        _ if to.row < from.row => 'U',
        _ if to.row > from.row => 'D',
        _ if to.col < from.col => 'L',
        _ => 'R',
    }
}

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, "#.AB")?;
        let is_goal = |at| map[at] == 'B';
        let found = search.bfs(size, map.find('A'), is_goal, |at, next| {
            for to in size.neighbours(at) {
                if map[to] != '#' {
                    next.push(to);
                }
            }
        });
        Ok(match found.route() {
            Some(route) => {
                let letters: String =
                    route.windows(2).map(|step| letter(step[0], step[1])).collect();
                format!("YES\n{}\n{letters}", letters.len())
            }
            None => "NO".to_string(),
        })
    })
}
