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
    /// The cell of the last mushroom, or `None` if Teemo gets stuck. Calls `on_step` for each step.
    fn walk(
        &self,
        garden: &Garden,
        buffers: &mut Buffers,
        mut on_step: impl FnMut(Point),
    ) -> Option<Point> {
        let size = garden.size;
        let moves = self.ties.map(Direction::offset);
        let mut values = garden.values.decoder(&mut buffers.decoded);
        buffers.planted.clear();
        buffers.planted.resize(size.cells(), false);
        let planted = buffers.planted.as_mut_slice();

        let mut at = garden.start;
        // The start takes the first mushroom, so there is one step fewer.
        for _ in 1..garden.mushrooms {
            planted[size.index(at)] = true;
            let around = size.neighbours(at).map(|to| values.get(size.index(to)));
            let largest = around.fold(Value::default(), Value::max);
            let mut is_next = |cell| values.get(cell) == largest && !planted[cell];
            at = size.leaps(at, &moves).find(|&to| is_next(size.index(to)))?;
            on_step(at);
        }
        Some(at)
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
        match self.walk(garden, buffers, |_| ()) {
            Some(at) => write!(out, "Teemo: {} {}", at.row + 1, at.col + 1)?,
            None => out.write_str("BOOM")?,
        }
        Ok(())
    }
}
