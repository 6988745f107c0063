//! ICPC World Finals 2015, Keyboarding: the fewest presses that type a text and then Enter (`*`).
//!
//! An arrow moves the cursor to the next different key, if there is such a key. The state is the
//! number of characters typed, and the cell of the cursor.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, 50 * 50)?;
        let keys = Grid::read(input, size, ..)?;
        let text: Vec<_> =
            input.word("the text", |word| Some(word.chars().chain(['*']).collect()))?;
        let jumps = Grid::from_fn(size, |at| {
            SIDES.map(|by| size.ray(at, by).find(|&to| keys[to] != keys[at]).unwrap_or(at))
        });
        let start = (0, Point::default());
        let is_done = |(typed, _)| typed == text.len();
        let presses = bfs((text.len() + 1, size), [start], is_done, |(typed, at), next| {
            next.push_if(keys[at] == text[typed], (typed + 1, at));
            for to in jumps[at] {
                next.push((typed, to));
            }
        });
        Ok(answer_or(presses, -1))
    })
}
