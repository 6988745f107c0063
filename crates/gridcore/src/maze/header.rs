//! The numbers of a case: its sizes, coordinates and limit.

use super::dialect::{Dialect, Field, Slot};
use crate::grid::{Point, Size, MAX_CELLS};
use crate::input::{Input, Place, Result};

const NAMES: [&str; 10] = [
    "the number of layers",
    "the number of rows",
    "the number of columns",
    "the side of the board",
    "the start row",
    "the start column",
    "the goal row",
    "the goal column",
    "the limit",
    "a number to skip",
];

pub(super) struct Header {
    /// Rows and columns are 0 until they are known.
    pub(super) size: Size,
    pub(super) layers: usize,
    pub(super) limit: Option<i128>,
    /// In the order of the slots, each with its place for a later message.
    coordinates: [Option<(i128, Place)>; 4],
    unread_sizes: usize,
    zero: Option<(Slot, Place)>,
    all_zero: bool,
}

impl Header {
    #[inline]
    pub(super) fn new(dialect: &Dialect) -> Header {
        let mut header = Header {
            size: Size::default(),
            layers: 1,
            limit: None,
            coordinates: [None; 4],
            unread_sizes: 0,
            zero: None,
            all_zero: true,
        };
        for field in &dialect.fields {
            match *field {
                Field::Fixed(slot, value) if slot.is_size() => {
                    header.set_size(slot, value as usize)
                }
                Field::Read(slot) if slot.is_size() => header.unread_sizes += 1,
                _ => {}
            }
        }
        header
    }

    fn set_size(&mut self, slot: Slot, value: usize) {
        match slot {
            Slot::Layers => self.layers = value,
            Slot::Rows => self.size.rows = value,
            Slot::Cols => self.size.cols = value,
            _ => self.size = Size { rows: value, cols: value },
        }
    }

    /// Reads a size. After the last one, all zeros end the input and any other zero is an error.
    #[inline]
    pub(super) fn read_size(&mut self, input: &mut Input, slot: Slot) -> Result<()> {
        let room = MAX_CELLS / (self.layers.max(1) * self.size.rows.max(1) * self.size.cols.max(1));
        let most = if slot == Slot::Side { (room as f64).sqrt() as usize } else { room };
        let place = (!matches!(input.skip_whitespace(), Some('1'..='9'))).then(|| input.place());
        let value = input.size(NAMES[slot as usize], 0..=most, MAX_CELLS)?;
        self.set_size(slot, value);
        self.zero = self.zero.or_else(|| Some((slot, place.filter(|_| value == 0)?)));
        self.all_zero &= value == 0;
        self.unread_sizes -= 1;
        match self.zero.filter(|_| self.unread_sizes == 0) {
            None => Ok(()),
            Some(_) if self.all_zero => Err(input.finish()),
            Some((slot, place)) => {
                let expected = format!("{} to be at least 1", NAMES[slot as usize]);
                Err(input.error_at(place, &expected, &"0"))
            }
        }
    }

    /// Takes a number that is no size, from the input unless it is `fixed`.
    pub(super) fn take(
        &mut self,
        input: &mut Input,
        slot: Slot,
        fixed: Option<i128>,
    ) -> Result<()> {
        if fixed.is_none() {
            input.skip_whitespace();
        }
        let place = input.place();
        let value = match fixed {
            Some(value) => value,
            None => input.number(NAMES[slot as usize], i128::MIN..=i128::MAX)?,
        };
        match slot {
            Slot::Limit => self.limit = Some(value),
            Slot::Skipped => {}
            _ => self.coordinates[slot as usize - Slot::StartRow as usize] = Some((value, place)),
        }
        Ok(())
    }

    /// Checks the coordinates so far, if the size is known. They may come before it.
    #[inline]
    pub(super) fn check(&self, input: &Input, base: usize) -> Result<()> {
        if self.unread_sizes > 0 || self.size.rows == 0 {
            return Ok(());
        }
        for (index, coordinate) in self.coordinates.iter().enumerate() {
            let last = [self.size.rows, self.size.cols][index % 2] + base - 1;
            if let Some((value, place)) =
                coordinate.filter(|c| c.0 < base as i128 || c.0 > last as i128)
            {
                let expected =
                    format!("{} from {base} to {last}", NAMES[Slot::StartRow as usize + index]);
                return Err(input.error_at(place, &expected, &format_args!("\"{value}\"")));
            }
        }
        Ok(())
    }

    /// The start (0) or the goal (1) within a layer, once the coordinates are checked.
    pub(super) fn point(&self, end: usize, base: usize) -> Option<Point> {
        let (row, col) = (self.coordinates[2 * end]?.0, self.coordinates[2 * end + 1]?.0);
        Some(Point { row: row as usize - base, col: col as usize - base })
    }
}
