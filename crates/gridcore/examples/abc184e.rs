//! AtCoder ABC184 E: from `S` to `G`, where a step also leads from a letter to any equal letter.
//!
//! The first visit to a letter pushes all its cells. Later visits could not improve on that, so the
//! list is emptied. Otherwise the search would take quadratic time.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, MAX_CELLS)?;
        let map = Grid::read(input, size, ..)?;
        let mut portals: Vec<_> = ('a'..='z').map(|letter| map.find(letter)).collect();
        let is_goal = |at| map[at] == 'G';
        let time = bfs(size, map.find('S'), is_goal, |at, next| {
            size.neighbours(at).for_each(|to| next.push_if(map[to] != '#', to));
            if map[at].is_ascii_lowercase() {
                portals[map[at] as usize - 'a' as usize].drain(..).for_each(|to| next.push(to));
            }
        });
        Ok(answer_or(time, -1))
    })
}
