//! SDUT 3526: Teemo steps to his largest neighbour until his mushrooms run out.

use gridcore::prelude::*;

fn main() -> ExitCode {
    cases::run(|input| {
        let size = Size::read(input, MAX_CELLS)?;
        let mushrooms = input.number("the number of mushrooms", 1..=u64::MAX)?;
        let values = Grid::read_numbers(input, size, 0..=999_999_999)?;
        let mut at = size.read_point(input, "start", 1)?;

        let mut planted = Grid::filled(size, false);
        // The start takes the first mushroom, so there is one step fewer.
        for _ in 1..mushrooms {
            planted[at] = true;
            // Compare all neighbours, also those that are planted.
            let largest = size.neighbours(at).map(|to| values[to]).max();
            match size.neighbours(at).find(|&to| Some(values[to]) == largest && !planted[to]) {
                Some(next) => at = next,
                None => return Ok("BOOM".to_string()),
            }
        }
        Ok(format!("Teemo: {} {}", at.row + 1, at.col + 1))
    })
}
