//! Parses `--layout`.

use crate::grid::MAX_CELLS;
use crate::input::quoted;
use crate::maze::dialect::{Field, Layout, Slot};
use crate::tools::words::suggestion;

const FIELDS: [(&str, Field); 16] = [
    ("R", Field::Read(Slot::Rows)),
    ("C", Field::Read(Slot::Cols)),
    ("L", Field::Read(Slot::Layers)),
    ("N", Field::Read(Slot::Side)),
    ("sr", Field::Read(Slot::StartRow)),
    ("sc", Field::Read(Slot::StartCol)),
    ("gr", Field::Read(Slot::GoalRow)),
    ("gc", Field::Read(Slot::GoalCol)),
    ("from", Field::Read(Slot::StartSquare)),
    ("to", Field::Read(Slot::GoalSquare)),
    ("limit", Field::Read(Slot::Limit)),
    ("_", Field::Read(Slot::Skipped)),
    ("chars", Field::Chars),
    ("ints", Field::Ints),
    ("lines", Field::Lines),
    ("json", Field::Json),
];

/// What each field means, for `--help` and for an error message.
pub const MEANINGS: &str = "\
Fields of --layout (a number may be a constant, as in R=5):
  T:                 first only: the number of cases
  R C L N            rows, columns, layers, the side of a square
  sr sc gr gc        the row and column of the start and of the goal
  from to            the start and the goal as chess squares, such as e2
  limit _            the highest cost that is allowed; a number to skip
  chars ints lines   the grid: characters, numbers, or a drawing where a space is floor
  json               the grid as an array of rows, such as [[0,1],[1,0]]";

pub(super) fn parse(text: &str, base: usize) -> Result<Layout, String> {
    let rest = text.trim_start().strip_prefix("T:");
    let fields =
        rest.unwrap_or(text).split_whitespace().map(parse_field).collect::<Result<_, _>>()?;
    let layout = Layout { counted: rest.is_some(), fields };
    layout.check_fields()?;
    layout.check_constants(base as i128)?;
    Ok(layout)
}

fn parse_field(word: &str) -> Result<Field, String> {
    let (name, constant) =
        word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
    match (FIELDS.iter().find(|field| field.0 == name), constant) {
        (Some(&(_, field)), None) => Ok(field),
        (Some((_, Field::Read(Slot::StartSquare | Slot::GoalSquare))), Some(_)) => {
            Err(format!("{name} cannot be a constant; use sr and sc, or gr and gc, instead"))
        }
        (Some(&(_, Field::Read(slot))), Some(value)) => match value.parse::<i64>() {
            Ok(value) => Ok(Field::Fixed(slot, value.into())),
            Err(_) => Err(format!("{name} must be a whole number, not {}", quoted(value))),
        },
        (Some(_), Some(_)) => Err(format!("{name} is a grid, and cannot be a constant")),
        (None, _) if name.starts_with('T') => {
            Err("the number of cases must be the first field, written as \"T:\"".into())
        }
        (None, _) => {
            // One letter is too short to be a typing mistake. It comes from a statement.
            let hint = match name.len() {
                1 => ". The fields have fixed names, whatever letters the statement uses: for N \
                      rows and M columns, or H rows and W columns, write R C"
                    .into(),
                _ => suggestion(name, &FIELDS.map(|field| field.0)),
            };
            Err(format!("unknown field {}{hint}\n{MEANINGS}", quoted(name)))
        }
    }
}

fn name(slot: Slot) -> &'static str {
    FIELDS.iter().find(|field| field.1 == Field::Read(slot)).map_or("", |field| field.0)
}

impl Layout {
    fn check_fields(&self) -> Result<(), String> {
        use Slot::*;
        for (index, &field) in self.fields.iter().enumerate() {
            let earlier = |wanted| self.fields[..index].iter().any(|&other| other.slot() == wanted);
            match (field, field.slot()) {
                (_, Some(Skipped)) => {}
                (_, None) if earlier(None) => return Err("there can be only one grid field".into()),
                (_, Some(slot)) if earlier(Some(slot)) => {
                    return Err(format!("{} appears twice", name(slot)))
                }
                (Field::Read(slot), _) if slot.is_size() && earlier(None) => {
                    return Err(format!("{} must come before the grid", name(slot)))
                }
                _ => {}
            }
        }
        let size = [Layers, Rows, Cols, Side].into_iter().find(|&size| self.has(size));
        if let (Some(Field::Json), Some(size)) = (self.grid(), size) {
            return Err(format!("json gives the size, so it cannot be used with {}", name(size)));
        }
        for (square, row) in [(StartSquare, StartRow), (GoalSquare, GoalRow)] {
            if self.has(square) && self.has(row) {
                return Err(format!(
                    "{} and {} give the same cell; use only one",
                    name(square),
                    name(row)
                ));
            }
        }
        if self.has(Side) && (self.has(Rows) || self.has(Cols)) {
            return Err("N gives both sizes, so it cannot be used with R or C".into());
        }
        for (a, b) in [(Rows, Cols), (StartRow, StartCol), (GoalRow, GoalCol)] {
            if self.has(a) != self.has(b) {
                return Err(format!("{} and {} must be used together", name(a), name(b)));
            }
        }
        if !self.is_sized() && (self.has(Layers) || self.grid().is_none()) {
            return Err("a layout with L, or without a grid field, needs R and C, or N".into());
        }
        if self.fields.iter().all(|field| matches!(field, Field::Fixed(..))) {
            return Err("every field is a constant, so a case would read nothing".into());
        }
        Ok(())
    }

    fn check_constants(&self, base: i128) -> Result<(), String> {
        let constant = |slot| self.constant(slot);
        let extent = |slot| constant(slot).or(constant(Slot::Side));
        let most = MAX_CELLS as i128;
        for &field in &self.fields {
            let Field::Fixed(slot, value) = field else { continue };
            let (first, count) = match slot {
                Slot::Limit | Slot::Skipped => continue,
                Slot::StartRow | Slot::GoalRow => (base, extent(Slot::Rows)),
                Slot::StartCol | Slot::GoalCol => (base, extent(Slot::Cols)),
                _ => (1, None),
            };
            let last = first + count.unwrap_or(most) - 1;
            if !(first..=last).contains(&value) {
                return Err(format!("{} must be from {first} to {last}, not {value}", name(slot)));
            }
        }
        let sizes = [constant(Slot::Layers), extent(Slot::Rows), extent(Slot::Cols)];
        if sizes.into_iter().flatten().product::<i128>() > most {
            return Err(format!("a board has at most {most} cells"));
        }
        Ok(())
    }
}
