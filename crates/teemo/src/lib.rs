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
use gridcore::values::{Lookup, Stride, Value, Values};
use std::fmt::{self, Write};

/// A walk that lasts longer than this pays for decoding the whole board at once.
const SHORT_WALK: u64 = 12;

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
    values: Vec<Value>,
}

impl Teemo {
    /// Where Teemo is after `steps`, unless he is stuck before.
    #[inline(never)]
    fn walk(
        &self,
        garden: &Garden,
        values: &(impl Lookup + ?Sized),
        steps: u64,
        planted: &mut Vec<bool>,
        mut step_to: impl FnMut(usize),
    ) -> Option<Point> {
        let size = garden.size;
        let (mut cell, mut col) = (size.index(garden.start), garden.start.col);
        let strides = self.ties.map(|way| Stride::new(size, way));
        planted.clear();
        planted.resize(size.cells(), false);
        let planted = &mut planted[..];
        for _ in 0..steps {
            planted[cell] = true;
            let around = values.around(size, cell, col);
            let largest = around[0].max(around[1]).max(around[2].max(around[3]));
            let ways = strides.iter().filter(|stride| around[stride.way as usize] == largest);
            (cell, col) =
                ways.filter_map(|stride| stride.from(cell, col)).find(|next| !planted[next.0])?;
            step_to(cell);
        }
        Some(size.point(cell))
    }

    /// Where the last mushroom is planted.
    fn solve(&self, garden: &Garden, buffers: &mut Buffers) -> Option<Point> {
        let (steps, Buffers { planted, values }) = (garden.mushrooms - 1, buffers);
        let at = self.walk(garden, &garden.values, steps.min(SHORT_WALK), planted, |_| ())?;
        if steps <= SHORT_WALK {
            return Some(at);
        }
        self.walk(garden, garden.values.all(values), steps, planted, |_| ())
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
