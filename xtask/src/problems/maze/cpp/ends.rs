//! How the C++ knows a start and a goal.

use super::{variable, Maze};
use gridcore::maze::dialect::{End, Rule, Slot};

impl Maze<'_> {
    pub(super) fn statements_for_the_ends(&self) -> Vec<String> {
        let dialect = self.dialect;
        let last_layer =
            if dialect.layout.has(Slot::Layers) { "cells - rows * cols + " } else { "" };
        let ends = [
            (&dialect.start, "start", "Start", Slot::StartSquare, "", "0"),
            (&dialect.goal, "goal", "Goal", Slot::GoalSquare, last_layer, "cells - 1"),
        ];
        let statement =
            |(end, name, title, square, layer, corner): (&End, &str, &str, Slot, &str, &str)| {
                let text = variable(square);
                let cell = match end.rule {
                    Rule::Coordinates if dialect.layout.has(square) => {
                        let row = format!("std::atoi({text}.c_str() + 1) - 1");
                        format!("{layer}({row}) * cols + std::tolower({text}[0]) - 'a'")
                    }
                    Rule::Coordinates if dialect.base == 0 => {
                        format!("{layer}{name}Row * cols + {name}Col")
                    }
                    Rule::Coordinates => format!("{layer}({name}Row - 1) * cols + {name}Col - 1"),
                    Rule::MarksOrCorner if self.is_one_cell(end) => corner.into(),
                    Rule::MarksOrCorner => {
                        format!(
                            "std::count_if(grid.begin(), grid.end(), is{title}) ? NONE : {corner}"
                        )
                    }
                    _ => return None,
                };
                Some(format!("{name} = {cell}"))
            };
        ends.into_iter().filter_map(statement).collect()
    }

    /// Whether `cell` is one of `end`. It binds as tightly as a call does.
    fn test(&self, end: &End, name: &str, title: &str) -> String {
        match end.rule {
            Rule::Edge => "isOnEdge(cell)".into(),
            Rule::MarksOnly => format!("is{title}(grid[cell])"),
            _ if self.is_one_cell(end) => format!("(cell == {name})"),
            _ => format!("(is{title}(grid[cell]) || cell == {name})"),
        }
    }

    pub(super) fn is_start(&self) -> String {
        let test = self.test(&self.dialect.start, "start", "Start");
        if self.may_lose_its_start() {
            return format!("{test} || isWall(grid[cell])");
        }
        test
    }

    /// What the search does with each cell whose turn has come.
    pub(super) fn at_goal(&self) -> String {
        let test = self.test(&self.dialect.goal, "goal", "Goal");
        let walker = if self.symbols.has(&self.dialect.fires) { "!isFlame && " } else { "" };
        let bare = test
            .strip_prefix('(')
            .and_then(|test| test.strip_suffix(')'))
            .filter(|_| walker.is_empty());
        match self.dialect.goal.rule {
            Rule::Everywhere => "found = cell;".into(),
            _ if self.goes_on() => format!("if (found == NONE && {walker}{test}) found = cell;"),
            _ => format!("if ({walker}{}) return cell;", bare.unwrap_or(&test)),
        }
    }
}
