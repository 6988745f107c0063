//! Writes boards by walking the dialect's fields, as reading does.

use super::{is_on, MazeGenerator, PerFile};
use crate::problems::boards::TestBoard;
use gridcore::grid::Point;
use gridcore::maze::dialect::{Field, Slot};
use gridcore::maze::read::roles::number_in;
use itertools::Itertools;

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
        let end_line = |text: &mut String| {
            if text.ends_with(' ') {
                text.pop();
                text.push('\n');
            }
        };
        let breaks = self.flags.per_line.as_ref().map(|counts| {
            counts
                .iter()
                .scan(0, |total, &count| {
                    *total += usize::from(count);
                    Some(*total)
                })
                .collect_vec()
        });
        let mut written = 0;
        let mut line = 0;
        for &field in &self.maze.dialect.layout.fields {
            match field {
                Field::Fixed(..) => {}
                Field::Read(slot) => {
                    let group = match slot {
                        Slot::StartRow | Slot::StartCol => 1,
                        Slot::GoalRow | Slot::GoalCol => 2,
                        _ => 0,
                    };
                    if breaks.as_ref().map_or(group != line, |breaks| breaks.contains(&written)) {
                        end_line(text);
                    }
                    *text += &format!("{} ", self.word(board, slot));
                    written += 1;
                    line = group;
                }
                Field::Json => {
                    end_line(text);
                    *text += &self.array(board);
                }
                grid => {
                    end_line(text);
                    for (row, line) in board.lines(grid == Field::Ints).enumerate() {
                        *text += &line;
                        let gap = (is_on(self.flags.layer_gap) && grid != Field::Lines)
                            || !self.maze.dialect.layout.is_sized();
                        text.extend((gap && (row + 1) % board.extent[1] == 0).then_some('\n'));
                    }
                }
            }
        }
        end_line(text);
    }

    /// A json grid, on one line.
    fn array(&self, board: &TestBoard) -> String {
        let cell = |&symbol: &i64| match number_in(symbol.into(), Some(Field::Json)) {
            Some(number) if !is_on(self.flags.quoted) || !(0..10).contains(&number) => {
                number.to_string()
            }
            _ => serde_json::Value::from(
                char::from_u32(symbol as u32).unwrap_or_default().to_string(),
            )
            .to_string(),
        };
        let mut rows = board
            .cells
            .chunks(board.extent[2])
            .map(|row| format!("[{}]", row.iter().map(cell).join(",")));
        format!("{}[{}]\n", if is_on(self.flags.named) { "grid = " } else { "" }, rows.join(","))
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
