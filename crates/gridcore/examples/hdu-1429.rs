//! HDU 1429: from `@` to `^` in less than a limit, where door `A` needs key `a`, and so on to `J`.
//!
//! The state is a cell and the keys that you have, with one bit for each key.

use gridcore::prelude::*;

/// The keys that you have after you enter a cell, or `None` if you cannot enter it.
fn enter(symbol: char, keys: usize) -> Option<usize> {
    let key = || 1 << (symbol.to_ascii_lowercase() as u8 - b'a');
    match symbol {
        '*' => None,
        'A'..='J' => (keys & key() != 0).then_some(keys),
        'a'..='j' => Some(keys | key()),
        _ => Some(keys),
    }
}

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, 100 * 100)?;
        let limit = input.number("the time limit", 0..=u64::MAX)?;
        let map = Grid::read(input, size, ".*@^ABCDEFGHIJabcdefghij")?;
        let starts = map.find('@').into_iter().map(|at| (at, 0));
        let is_goal = |(at, _)| map[at] == '^';
        let cost = bfs((size, 1 << 10), starts, is_goal, |(at, keys), next| {
            size.neighbours(at).for_each(|to| {
                if let Some(keys) = enter(map[to], keys) {
                    next.push((to, keys));
                }
            });
        });
        Ok(answer_or(cost.filter(|&time| time < limit), -1))
    })
}
