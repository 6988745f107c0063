//! The fields of a case beside its grid: sizes, coordinates, chess squares and the limit.

use crate::grid::{Point, Size, MAX_CELLS};
use crate::input::{quoted, Input, Place, Result};
use crate::maze::dialect::{Dialect, Field, Slot};

/// In the order of the slots.
const NAMES: [&str; 12] = [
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
    "the start square",
    "the goal square",
];

pub(super) struct Header {
    /// Rows and columns are 0 until they are known.
    pub(super) size: Size,
    pub(super) layers: usize,
    pub(super) limit: Option<i128>,
    base: i128,
    /// The row and column of the start, then of the goal, from 0. Each keeps its place, because it
    /// may come before the size that it is checked against.
    coordinates: [Option<(i128, Place)>; 4],
    unread_sizes: usize,
    first_zero: Option<(Slot, Place)>,
    all_zero: bool,
}

impl Header {
    #[inline]
    pub(super) fn new(dialect: &Dialect) -> Header {
        let mut header = Header {
            size: Size::default(),
            layers: 1,
            limit: None,
            base: dialect.base as i128,
            coordinates: [None; 4],
            unread_sizes: 0,
            first_zero: None,
            all_zero: true,
        };
        for field in &dialect.layout.fields {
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

    /// The extent of the layers one below the other, if the fields give it.
    pub(super) fn all_layers(&self) -> Option<Size> {
        (self.size.rows > 0).then_some(Size { rows: self.layers * self.size.rows, ..self.size })
    }

    /// Reads a field. A chess square is also kept as it was written, in `squares`.
    #[inline]
    pub(super) fn read(
        &mut self,
        input: &mut Input,
        slot: Slot,
        squares: &mut [String; 2],
    ) -> Result<()> {
        if slot.is_size() {
            return self.read_size(input, slot);
        }
        input.skip_whitespace();
        let place = input.place();
        let name = NAMES[slot as usize];
        if slot < Slot::StartSquare {
            self.keep(slot, input.number(name, i128::MIN..=i128::MAX)?, place);
            return Ok(());
        }
        let end = usize::from(slot == Slot::GoalSquare);
        let (row, col) = input.word(&format!("{name}, such as e2"), |word| {
            squares[end] = word.into();
            parse_square(word)
        })?;
        self.coordinates[2 * end] = Some((row, place));
        self.coordinates[2 * end + 1] = Some((col, place));
        Ok(())
    }

    /// Keeps a number that is no size.
    pub(super) fn keep(&mut self, slot: Slot, value: i128, place: Place) {
        match slot {
            Slot::Limit => self.limit = Some(value),
            Slot::Skipped => {}
            _ => {
                self.coordinates[slot as usize - Slot::StartRow as usize] =
                    Some((value - self.base, place))
            }
        }
    }

    fn set_size(&mut self, slot: Slot, value: usize) {
        match slot {
            Slot::Layers => self.layers = value,
            Slot::Rows => self.size.rows = value,
            Slot::Cols => self.size.cols = value,
            _ => self.size = Size { rows: value, cols: value },
        }
    }

    /// After the last size, all zeros end the input and any other zero is an error.
    #[inline]
    fn read_size(&mut self, input: &mut Input, slot: Slot) -> Result<()> {
        let room = MAX_CELLS / (self.layers.max(1) * self.size.rows.max(1) * self.size.cols.max(1));
        let most = if slot == Slot::Side { longest_side(room) } else { room };
        // Counting lines takes time, and only a zero will need its place.
        let may_be_zero = !matches!(input.skip_whitespace(), Some('1'..='9'));
        let place = if may_be_zero { input.place() } else { Place::START };
        let value = input.size(NAMES[slot as usize], 0..=most, MAX_CELLS)?;
        self.set_size(slot, value);
        if value == 0 {
            self.first_zero.get_or_insert((slot, place));
        }
        self.all_zero &= value == 0;
        self.unread_sizes -= 1;
        match self.first_zero.filter(|_| self.unread_sizes == 0) {
            None => Ok(()),
            Some(_) if self.all_zero => Err(input.finish()),
            Some((slot, place)) => {
                let expected = format!("{} to be at least 1", NAMES[slot as usize]);
                Err(input.error_at(place, &expected, &"0"))
            }
        }
    }

    /// Checks the coordinates so far, if the size is known.
    #[inline]
    pub(super) fn check(&self, input: &Input, squares: &[String; 2]) -> Result<()> {
        if self.unread_sizes > 0 || self.size.rows == 0 {
            return Ok(());
        }
        let Size { rows, cols } = self.size;
        for (index, coordinate) in self.coordinates.iter().enumerate() {
            let count = [rows, cols][index % 2] as i128;
            if let Some((value, place)) =
                coordinate.filter(|(value, _)| !(0..count).contains(value))
            {
                let base = self.base;
                let mut name = NAMES[Slot::StartRow as usize + index];
                let mut range = format!("{base} to {}", base + count - 1);
                let mut found = (base + value).to_string();
                if !squares[index / 2].is_empty() {
                    name = NAMES[Slot::StartSquare as usize + index / 2];
                    range = format!("a1 to {}{rows}", ('a'..='z').nth(cols - 1).unwrap_or('z'));
                    found.clone_from(&squares[index / 2]);
                }
                return Err(input.error_at(
                    place,
                    &format!("{name} from {range}"),
                    &quoted(&found),
                ));
            }
        }
        Ok(())
    }

    /// The start (0) or the goal (1) within a layer, once the coordinates are checked.
    pub(super) fn point(&self, end: usize) -> Option<Point> {
        let (row, _) = self.coordinates[2 * end]?;
        let (col, _) = self.coordinates[2 * end + 1]?;
        Some(Point { row: row as usize, col: col as usize })
    }
}

/// Inlined, the root would be taken for every size, needed or not.
#[inline(never)]
fn longest_side(cells: usize) -> usize {
    (cells as f64).sqrt() as usize
}

/// The row and the column of a square such as `e2`, from 0.
fn parse_square(word: &str) -> Option<(i128, i128)> {
    match word.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => {
            let rank: i128 = word[1..].parse().ok()?;
            Some((rank - 1, (letter.to_ascii_lowercase() - b'a').into()))
        }
        _ => None,
    }
}
