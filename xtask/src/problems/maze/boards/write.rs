//! Writes boards field by field, in the order of the dialect's layout.

use super::{is_on, MazeGenerator, PerFile};
use crate::problems::boards::TestBoard;
use gridcore::grid::Point;
use gridcore::maze::dialect::{Field, Slot};
use gridcore::maze::read::roles::number_in;
use itertools::Itertools;
use serde_json::json;

impl MazeGenerator {
    pub(super) fn write_file(&self, boards: &[TestBoard]) -> String {
        let dialect = &self.maze.dialect;
        let mut text =
            if dialect.layout.counted { format!("{}\n", boards.len()) } else { String::new() };
        for board in boards {
            self.write_case(board, &mut text);
        }
        if self.flags.per_file == Some(PerFile::ToZeros) {
            let last_size = dialect.layout.fields.iter().rposition(|field| field.reads_size());
            let header = dialect.layout.fields.iter().take(last_size.map_or(0, |last| last + 1));
            text += &header.filter(|field| matches!(field, Field::Read(_))).map(|_| "0").join(" ");
            text.push('\n');
        } else if !dialect.layout.is_sized() && text.ends_with("\n\n") {
            text.pop();
        }
        text
    }

    fn write_case(&self, board: &TestBoard, text: &mut String) {
        let layout = &self.maze.dialect.layout;
        let mut fields =
            layout.fields.iter().filter(|it| !matches!(it, Field::Fixed(..))).peekable();
        let mut numbers = 0;
        while let Some(&field) = fields.next() {
            match field {
                Field::Read(slot) => {
                    numbers += 1;
                    let shares_a_line = match (fields.peek(), &self.flags.per_line) {
                        (Some(Field::Read(_)), Some(counts)) => !ends_a_line(counts, numbers),
                        (Some(&&Field::Read(next)), None) => end_of(slot) == end_of(next),
                        _ => false,
                    };
                    *text += &self.word(board, slot);
                    text.push(if shares_a_line { ' ' } else { '\n' });
                }
                Field::Json => *text += &self.array(board),
                grid => {
                    let has_gap = is_on(self.flags.layer_gap) && grid != Field::Lines;
                    for layer in &board.lines(grid == Field::Ints).chunks(board.extent[1]) {
                        text.extend(layer);
                        text.extend((has_gap || !layout.is_sized()).then_some('\n'));
                    }
                }
            }
        }
    }

    /// A json grid, on one line.
    fn array(&self, board: &TestBoard) -> String {
        let cell = |&symbol: &i64| match number_in(symbol.into(), Some(Field::Json)) {
            Some(digit @ 0..=9) if is_on(self.flags.quoted) => format!("\"{digit}\""),
            Some(number) => number.to_string(),
            None => json!(char::from_u32(symbol as u32).unwrap_or_default()).to_string(),
        };
        let row = |row: &[i64]| format!("[{}]", row.iter().map(cell).join(","));
        let rows = board.cells.chunks(board.extent[2]).map(row).join(",");
        format!("{}[{rows}]\n", if is_on(self.flags.named) { "grid = " } else { "" })
    }

    fn word(&self, board: &TestBoard, slot: Slot) -> String {
        let [start, goal] = board.ends;
        let base = self.maze.dialect.base;
        let square =
            |at: Point| format!("{}{}", ('a'..='z').nth(at.col).unwrap_or('?'), at.row + 1);
        let number = match slot {
            Slot::Layers => board.extent[0],
            Slot::Rows | Slot::Side => board.extent[1],
            Slot::Cols => board.extent[2],
            Slot::StartRow => start.row + base,
            Slot::StartCol => start.col + base,
            Slot::GoalRow => goal.row + base,
            Slot::GoalCol => goal.col + base,
            Slot::Skipped => 1,
            Slot::Limit => return board.numbers[0].to_string(),
            Slot::StartSquare => return square(start),
            Slot::GoalSquare => return square(goal),
        };
        number.to_string()
    }
}

/// Whether a line ends after this many `numbers`, if `counts` gives the numbers on each line.
fn ends_a_line(counts: &[u8], numbers: usize) -> bool {
    let total = |lines| counts.iter().take(lines).map(|&count| usize::from(count)).sum::<usize>();
    (1..=counts.len()).any(|lines| total(lines) == numbers)
}

/// Whether `slot` is a coordinate of the start or of the goal.
fn end_of(slot: Slot) -> [bool; 2] {
    [matches!(slot, Slot::StartRow | Slot::StartCol), matches!(slot, Slot::GoalRow | Slot::GoalCol)]
}
