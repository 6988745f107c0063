//! Teemo walks to his largest neighbour, planting a mushroom on each cell (SDUT 3526).
//!
//! There is nothing to search: each step is forced. The trap is that the largest neighbour is
//! sought among all four, planted or not. Most walks end within a few steps, so the time goes into
//! reading, and the values are decoded only when the walk looks at them.

#[cfg(feature = "tools")]
#[doc(hidden)]
#[clippy::msrv = "1.88"]
pub mod tools;

use gridcore::cases::Problem;
use gridcore::grid::{Direction, Point, Size, MAX_CELLS};
use gridcore::input::{Input, Result};
use gridcore::values::Values;
use std::fmt::{self, Write};

/// A walk that lasts longer than this pays for decoding the whole board at once.
const SHORT_WALK: u64 = 48;

#[doc(hidden)]
#[derive(Debug)]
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
    values: Vec<u32>,
}

impl Teemo {
    /// The cells that Teemo plants, from the start until he is stuck.
    fn walk<'a>(
        &self,
        garden: &Garden,
        value: impl Fn(usize) -> u32 + 'a,
        planted: &'a mut Vec<bool>,
    ) -> impl Iterator<Item = Point> + 'a {
        let (size, offsets) = (garden.size, self.ties.map(Direction::offset));
        planted.clear();
        planted.resize(size.cells(), false);
        std::iter::successors(Some(garden.start), move |&at| {
            planted[size.index(at)] = true;
            let (mut largest, mut next) = (0, None);
            for to in offsets.iter().filter_map(|&offset| size.leap(at, offset)) {
                let (value, free) = (value(size.index(to)), !planted[size.index(to)]);
                if value > largest || (value == largest && next.is_none()) {
                    (largest, next) = (value, free.then_some(to));
                }
            }
            next
        })
    }

    /// Where the last mushroom is planted, unless he is stuck before.
    fn solve(&self, garden: &Garden, buffers: &mut Buffers) -> Option<Point> {
        let steps = (garden.mushrooms - 1).min(MAX_CELLS as u64);
        let lazily = self.walk(garden, |cell| garden.values.get(cell), &mut buffers.planted);
        let at = { lazily }.nth(steps.min(SHORT_WALK) as usize)?;
        if steps <= SHORT_WALK {
            return Some(at);
        }
        let values = garden.values.all(&mut buffers.values);
        self.walk(garden, |cell| values[cell], &mut buffers.planted).nth(steps as usize)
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

    fn answer(&self, garden: &Garden, buffers: &mut Buffers, out: &mut impl Write) -> fmt::Result {
        match self.solve(garden, buffers) {
            Some(at) => write!(out, "Teemo: {} {}", at.row + 1, at.col + 1),
            None => out.write_str("BOOM"),
        }
    }
}
