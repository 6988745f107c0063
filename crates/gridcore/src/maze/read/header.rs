//! The fields of a case other than its grid: sizes, coordinates, chess squares and the limit.

use crate::grid::{longest_side, Point, Size, MAX_CELLS};
use crate::input::{quoted, Input, Place, Result};
use crate::maze::board::Squares;
use crate::maze::dialect::{Dialect, Field, Slot};

/// What a message calls the field.
fn name(slot: Slot) -> &'static str {
    match slot {
        Slot::Layers => "the number of layers",
        Slot::Rows => "the number of rows",
        Slot::Cols => "the number of columns",
        Slot::Side => "the side of the board",
        Slot::StartRow => "the start row",
        Slot::StartCol => "the start column",
        Slot::GoalRow => "the goal row",
        Slot::GoalCol => "the goal column",
        Slot::Limit => "the limit",
        Slot::Skipped => "a number to skip",
        Slot::StartSquare => "the start square, such as e2",
        Slot::GoalSquare => "the goal square, such as e2",
    }
}

/// The coordinates of the start or the goal, counted from 0. The size may come later in the input,
/// so each coordinate keeps its place for a later error message.
#[derive(Default)]
pub(super) struct Coordinates {
    row: Option<(i128, Place)>,
    col: Option<(i128, Place)>,
}

impl Coordinates {
    /// The point within a layer. Call this only after the coordinates are checked.
    pub(super) fn point(&self) -> Option<Point> {
        Some(Point { row: self.row?.0 as usize, col: self.col?.0 as usize })
    }
}

pub(super) struct Header {
    /// Rows and columns are 0 until they are known.
    pub(super) size: Size,
    pub(super) layers: usize,
    pub(super) limit: Option<i128>,
    base: i128,
    pub(super) start: Coordinates,
    pub(super) goal: Coordinates,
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
            start: Coordinates::default(),
            goal: Coordinates::default(),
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

    /// The size of all layers, placed one below the other, if the fields give the size.
    pub(super) fn all_layers(&self) -> Option<Size> {
        (self.size.rows > 0).then_some(Size { rows: self.layers * self.size.rows, ..self.size })
    }

    /// Reads a field. A chess square is also kept as it was written, in `squares`.
    #[inline]
    pub(super) fn read(
        &mut self,
        input: &mut Input,
        slot: Slot,
        squares: &mut Squares,
    ) -> Result<()> {
        if slot.is_size() {
            return self.read_size(input, slot);
        }
        input.skip_whitespace();
        let place = input.place();
        let (end, square) = match slot {
            Slot::StartSquare => (&mut self.start, &mut squares.start),
            Slot::GoalSquare => (&mut self.goal, &mut squares.goal),
            _ => {
                self.keep(slot, input.number(name(slot), i128::MIN..=i128::MAX)?, place);
                return Ok(());
            }
        };
        let (row, col) = input.word(name(slot), |word| {
            word.clone_into(square);
            parse_square(word)
        })?;
        *end = Coordinates { row: Some((row, place)), col: Some((col, place)) };
        Ok(())
    }

    /// Stores a number that is not a size.
    pub(super) fn keep(&mut self, slot: Slot, value: i128, place: Place) {
        let coordinate = Some((value - self.base, place));
        match slot {
            Slot::Limit => self.limit = Some(value),
            Slot::StartRow => self.start.row = coordinate,
            Slot::StartCol => self.start.col = coordinate,
            Slot::GoalRow => self.goal.row = coordinate,
            Slot::GoalCol => self.goal.col = coordinate,
            _ => {}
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

    /// If all sizes are zero, the input ends. If only some are zero, that is bad input.
    #[inline]
    fn read_size(&mut self, input: &mut Input, slot: Slot) -> Result<()> {
        let room = MAX_CELLS / (self.layers.max(1) * self.size.rows.max(1) * self.size.cols.max(1));
        let most = if slot == Slot::Side { longest_side(room) } else { room };
        // Counting lines takes time, and the place is needed only if the size is zero.
        let may_be_zero = !matches!(input.skip_whitespace(), Some('1'..='9'));
        let place = if may_be_zero { input.place() } else { Place::START };
        let value = input.size(name(slot), 0..=most, MAX_CELLS)?;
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
                let expected = format!("{} to be at least 1", name(slot));
                Err(input.error_at(place, &expected, &"0"))
            }
        }
    }

    /// Checks the coordinates so far, if the size is known.
    #[inline]
    pub(super) fn check(&self, input: &Input, squares: &Squares) -> Result<()> {
        if self.unread_sizes > 0 || self.size.rows == 0 {
            return Ok(());
        }
        self.check_end(input, "start", &self.start, &squares.start)?;
        self.check_end(input, "goal", &self.goal, &squares.goal)
    }

    /// `square` is the text of the chess square, or is empty if `end` was given as numbers.
    #[inline(always)]
    fn check_end(&self, input: &Input, end: &str, given: &Coordinates, square: &str) -> Result<()> {
        let is_off = |coordinate: &Option<(i128, Place)>, count: usize| {
            coordinate.filter(|(value, _)| !(0..count as i128).contains(value))
        };
        let (axis, count, (value, place)) =
            match (is_off(&given.row, self.size.rows), is_off(&given.col, self.size.cols)) {
                (Some(row), _) => ("row", self.size.rows, row),
                (_, Some(col)) => ("column", self.size.cols, col),
                _ => return Ok(()),
            };
        let Header { size: Size { rows, cols }, base, .. } = *self;
        let (expected, found) = if square.is_empty() {
            let last = base + count as i128 - 1;
            (format!("the {end} {axis} from {base} to {last}"), (base + value).to_string())
        } else {
            let last_letter = ('a'..='z').nth(cols - 1).unwrap_or('z');
            (format!("the {end} square from a1 to {last_letter}{rows}"), square.into())
        };
        Err(input.error_at(place, &expected, &quoted(&found)))
    }
}

/// The row and the column of a square such as `e2`, counted from 0.
fn parse_square(word: &str) -> Option<(i128, i128)> {
    match word.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => {
            let row: i128 = word[1..].parse().ok()?;
            Some((row - 1, (letter.to_ascii_lowercase() - b'a').into()))
        }
        _ => None,
    }
}
