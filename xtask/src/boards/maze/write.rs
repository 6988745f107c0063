//! Writes boards by walking the dialect's fields, as reading does.

use super::{MazeRules, PerFile};
use crate::boards::Board;
use gridcore::maze::dialect::{Field, Slot};
use itertools::Itertools;

impl MazeRules {
    pub(super) fn write_file(&self, boards: &[Board]) -> String {
        let dialect = &self.maze.dialect;
        let mut text = if dialect.counted { format!("{}\n", boards.len()) } else { String::new() };
        for board in boards {
            self.write_case(board, &mut text);
        }
        if self.flags.per_file == Some(PerFile::ToZeros) {
            let last_size = dialect.fields.iter().rposition(|field| field.reads_size());
            let header = dialect.fields.iter().take(last_size.map_or(0, |last| last + 1));
            text += &header.filter(|field| matches!(field, Field::Read(_))).map(|_| "0").join(" ");
            text.push('\n');
        } else if !self.is_sized() && text.ends_with("\n\n") {
            text.pop();
        }
        text
    }

    fn is_sized(&self) -> bool {
        self.maze.dialect.fields.iter().filter_map(|field| field.slot()).any(Slot::is_size)
    }

    fn write_case(&self, board: &Board, text: &mut String) {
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
        let (mut written, mut line) = (0, 0);
        for &field in &self.maze.dialect.fields {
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
                    *text += &format!("{} ", self.number(board, slot));
                    (written, line) = (written + 1, group);
                }
                grid => {
                    end_line(text);
                    for (row, line) in board.lines(grid == Field::Ints).enumerate() {
                        *text += &line;
                        let gap =
                            (self.flags.layer_gap && grid != Field::Lines) || !self.is_sized();
                        text.extend((gap && (row + 1) % board.extent[1] == 0).then_some('\n'));
                    }
                }
            }
        }
        end_line(text);
    }

    fn number(&self, board: &Board, slot: Slot) -> i64 {
        let ([start, goal], base) = (board.ends, self.maze.dialect.base);
        (match slot {
            Slot::Layers => board.extent[0],
            Slot::Rows | Slot::Side => board.extent[1],
            Slot::Cols => board.extent[2],
            Slot::StartRow => start.row + base,
            Slot::StartCol => start.col + base,
            Slot::GoalRow => goal.row + base,
            Slot::GoalCol => goal.col + base,
            Slot::Limit => return board.numbers[0],
            Slot::Skipped => 1,
        }) as i64
    }
}
