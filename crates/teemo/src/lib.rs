//! Teemo walks to his largest neighbour, planting a mushroom on each cell (SDUT 3526).
//!
//! There is nothing to search: each step is forced. The trap is that the largest neighbour is
//! sought among all four, planted or not. Most walks end within a few steps, so the time goes into
//! reading, and the values are decoded only when the walk looks at them.
//! `examples/sdut-3526.rs` is the same walk without that.

#[doc(hidden)]
#[clippy::msrv = "1.89"]
pub mod tools;

use gridcore::cases::{Answered, Problem};
use gridcore::fast::values::{Value, Values};
use gridcore::grid::{Direction, Point, Size, MAX_CELLS};
use gridcore::input::{Input, Result};
use std::fmt::Write;

/// A walk that lasts longer than this pays for decoding the whole board at once.
const SHORT_WALK: u64 = 12;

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
    /// Where Teemo is after `steps`, unless he is stuck before. `value` looks a cell up by its
    /// number, and `stepped_to` hears of each step.
    #[inline(never)]
    fn walk(
        &self,
        garden: &Garden,
        steps: u64,
        value: impl Fn(usize) -> Value,
        planted: &mut Vec<bool>,
        mut stepped_to: impl FnMut(Point),
    ) -> Option<Point> {
        let size = garden.size;
        let offsets = self.ties.map(Direction::offset);
        planted.clear();
        planted.resize(size.cells(), false);
        let planted = planted.as_mut_slice();

        let mut at = garden.start;
        for _ in 0..steps {
            planted[size.index(at)] = true;
            let largest = size
                .neighbours(at)
                .map(|to| value(size.index(to)))
                .fold(Value::default(), Value::max);
            let is_next = |cell: usize| value(cell) == largest && !planted[cell];
            at = size.leaps(at, &offsets).find(|&to| is_next(size.index(to)))?;
            stepped_to(at);
        }
        Some(at)
    }

    /// Where the last mushroom is planted.
    fn solve(&self, garden: &Garden, buffers: &mut Buffers) -> Option<Point> {
        let Buffers { planted, decoded } = buffers;
        let steps = garden.mushrooms - 1;

        let decode_one = |cell| garden.values.get(cell);
        let at = self.walk(garden, steps.min(SHORT_WALK), decode_one, planted, |_| ())?;
        if steps <= SHORT_WALK {
            return Some(at);
        }
        let values = garden.values.all(decoded);
        self.walk(garden, steps, |cell| values[cell], planted, |_| ())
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
        match self.solve(garden, buffers) {
            Some(at) => write!(out, "Teemo: {} {}", at.row + 1, at.col + 1)?,
            None => out.write_str("BOOM")?,
        }
        Ok(())
    }
}
