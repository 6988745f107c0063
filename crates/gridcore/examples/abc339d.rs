//! AtCoder ABC339 D: two players always move the same way. How many moves until they meet?
//!
//! The state is the cells of both players. A player who is blocked does not move.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read_square(input, 60 * 60)?;
        let map = Grid::read(input, size, ".#P")?;
        let players = map.find('P');
        let go = |at, by| size.leap(at, by).filter(|&to| map[to] != '#').unwrap_or(at);
        let have_met = |(a, b)| a == b;
        let moves = bfs((size, size), [(players[0], players[1])], have_met, |(a, b), next| {
            for by in SIDES {
                next.push((go(a, by), go(b, by)));
            }
        });
        Ok(answer_or(moves, -1))
    })
}
