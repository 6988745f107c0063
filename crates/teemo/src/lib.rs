//! Teemo walks to his largest neighbour, and plants a mushroom on each cell (SDUT 3526).
//!
//! There is nothing to search, because the rule decides each step. The trap is that Teemo compares
//! all his neighbours, also those that have a mushroom already.
//!
//! Most walks end after a few steps, so most of the time goes into reading the input. That is why
//! `Values` decodes a number only when the walk asks for it. `examples/sdut-3526.rs` is the same
//! walk on an ordinary grid.

#[doc(hidden)]
#[clippy::msrv = "1.89"]
pub mod tools;

use gridcore::cases::{Answered, Problem};
use gridcore::fast::values::{Value, Values};
use gridcore::grid::{Direction, Point, Size, MAX_CELLS};
use gridcore::input::{Input, Result};
use std::fmt::Write;
use std::iter::successors;

#[doc(hidden)]
pub struct Teemo {
    /// The order in which equally large neighbours are tried.
    pub ties: [Direction; 4],
}

#[doc(hidden)]
#[derive(Default)]
pub struct Garden {
    size: Size,
    mushrooms: u64,
    values: Values,
    start: Point,
}

#[doc(hidden)]
#[derive(Default)]
pub struct Buffers {
    planted: Vec<bool>,
    decoded: Vec<Value>,
}

impl Teemo {
    /// The cells that Teemo plants, in order, until he cannot take another step.
    fn walk<'a>(
        &self,
        garden: &'a Garden,
        buffers: &'a mut Buffers,
    ) -> impl Iterator<Item = Point> + 'a {
        let size = garden.size;
        let moves = self.ties.map(Direction::offset);
        let mut values = garden.values.decoder(&mut buffers.decoded);
        let planted = &mut buffers.planted;
        planted.clear();
        planted.resize(size.cells(), false);

        successors(Some(garden.start), move |&at| {
            planted[size.index(at)] = true;
            let largest = size.neighbours(at).map(|to| values.get(size.index(to))).max()?;
            size.leaps(at, &moves).find(|&to| {
                let cell = size.index(to);
                values.get(cell) == largest && !planted[cell]
            })
        })
    }
}

impl Problem for Teemo {
    const NAME: &'static str = "teemo";
    type Case = Garden;
    type Buffers = Buffers;

    fn read(&self, input: &mut Input, garden: &mut Garden) -> Result<()> {
        garden.size = Size::read(input, MAX_CELLS)?;
        garden.mushrooms = input.number("the number of mushrooms", 1..=u64::MAX)?;
        garden.values.read(input, garden.size.cells())?;
        garden.start = garden.size.read_point(input, "start", 1)?;
        Ok(())
    }

    fn answer(&self, garden: &Garden, buffers: &mut Buffers, out: &mut impl Write) -> Answered {
        let mut mushrooms = (1..).zip(self.walk(garden, buffers));
        match mushrooms.find(|&(number, _)| number == garden.mushrooms) {
            Some((_, at)) => write!(out, "Teemo: {} {}", at.row + 1, at.col + 1)?,
            None => out.write_str("BOOM")?,
        }
        Ok(())
    }
}
