//! CSES Labyrinth: a breadth-first search from `A` to `B`, and its route as letters.

use gridcore::prelude::*;

fn main() -> ExitCode {
    let mut search = Search::new();
    cases::run(|input| {
        let size = Size::read(input, 1000 * 1000)?;
        let map = Grid::read(input, size, "#.AB")?;
        let is_goal = |at| map[at] == 'B';
        let found = search.bfs(size, map.find('A'), is_goal, |at, next| {
            size.neighbours(at).for_each(|to| next.push_if(map[to] != '#', to));
        });
        Ok(match found.route() {
            Some(route) => format!("YES\n{}\n{}", route.len() - 1, letters(route)),
            None => "NO".to_string(),
        })
    })
}
