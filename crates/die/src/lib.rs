//! The fewest rolls that bring a die to a cell with the right labels showing (ZOJ 3059).
//!
//! The cell alone is not enough as a state, because the die may need to visit a cell again in
//! another orientation. So the state is a cell and one of a cube's 24 orientations. The labels only
//! decide which orientations are goals. A mirror image has no such orientation, and a die with
//! repeated labels may have several.
//!
//! `examples/zoj-3059.rs` is a plain BFS over those states. `Roller` gives the same answers faster.

#[doc(hidden)]
#[clippy::msrv = "1.89"]
pub mod tools;

use gridcore::cases::{Answered, Problem};
use gridcore::cube::Orientation;
use gridcore::fast::floor::Floor;
use gridcore::fast::rolling::Roller;
use gridcore::fast::walls;
use gridcore::grid::{Point, Size};
use gridcore::input::{Input, Result};
use std::fmt::Write;

const MAX_CELLS: usize = 1 << 24;
const MAX_LABEL: u32 = 999_999_999;
const FACES: [&str; 6] = ["top", "bottom", "back", "front", "left", "right"];

#[doc(hidden)]
pub struct Die;

#[doc(hidden)]
#[derive(Default)]
pub struct Game {
    floor: Floor,
    start: Point,
    goal: Point,
    labels: [u32; 6],
    wanted: [u32; 6],
}

impl Game {
    fn shows_wanted(&self, orientation: Orientation) -> bool {
        orientation.show(self.labels) == self.wanted
    }
}

fn read_labels(input: &mut Input, die: &str) -> Result<[u32; 6]> {
    let mut labels = [0; 6];
    for (label, face) in labels.iter_mut().zip(FACES) {
        *label = input.number(format_args!("the {face} label at the {die}"), 0..=MAX_LABEL)?;
    }
    Ok(labels)
}

impl Problem for Die {
    const NAME: &'static str = "die";
    type Case = Game;
    type Buffers = Roller;

    fn read(&self, input: &mut Input, game: &mut Game) -> Result<()> {
        let size = Size::read(input, MAX_CELLS)?;
        walls::read(input, size, &mut game.floor)?;
        game.start = size.read_point(input, "start", 0)?;
        game.goal = size.read_point(input, "goal", 0)?;
        game.labels = read_labels(input, "start")?;
        game.wanted = read_labels(input, "goal")?;
        Ok(())
    }

    fn answer(&self, game: &Game, roller: &mut Roller, out: &mut impl Write) -> Answered {
        let arrived = |orientation| game.shows_wanted(orientation);
        match roller.fewest_rolls(&game.floor, game.start, game.goal, arrived) {
            Some(rolls) => write!(out, "{rolls}")?,
            None => out.write_str("-1")?,
        }
        Ok(())
    }
}
