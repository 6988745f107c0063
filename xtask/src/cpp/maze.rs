//! What goes into the blanks of `maze.cpp`.

mod answer;
mod symbols;

use self::symbols::Symbols;
use anyhow::{ensure, Result};
use gridcore::maze::dialect::{Dialect, End, Field, Move, Piece, Rule, Slot};
use itertools::Itertools;
use minijinja::{context, Value};

const MOVES_A_LINE: usize = 8;

pub(super) fn blanks(dialect: &Dialect) -> Result<Value> {
    ensure!(
        dialect.grid() != Some(Field::Json),
        "--layout json has no C++: no judge that needs C++ uses that layout"
    );
    let symbols = Symbols::new(dialect)?;
    let maze = Maze { dialect, symbols: &symbols };
    let (before, after) = maze.fields_round_the_grid();
    let first_size =
        dialect.fields.iter().find(|field| field.reads_size()).and_then(|field| field.slot());
    let (move_fields, moves) = maze.moves();
    let wide = symbols.are_wide;
    Ok(context! {
        headers => maze.headers(),
        move_fields,
        move_count => dialect.moves.len(),
        moves,
        declarations => maze.declarations(),
        functions => symbols.functions(maze.searches(), maze.seeks()),
        wide,

        counted => dialect.counted,
        before,
        zero_test => first_size.map(|slot| format!(" || {} == 0", variable(slot))).unwrap_or_default(),
        square => dialect.fields.contains(&Field::Read(Slot::Side)),
        sized => maze.is_sized(),
        layered => dialect.has(Slot::Layers),
        cell_count => if dialect.has(Slot::Layers) { "layers * rows * cols" } else { "rows * cols" },
        grid => match dialect.grid() {
            None => "",
            Some(Field::Ints) => "ints",
            Some(Field::Lines) => "lines",
            Some(_) => "chars",
        },
        after,
        ends => maze.statements_for_the_ends(),

        walls => symbols.has(&dialect.walls),
        jumps => dialect.jumps(),
        fire => symbols.has(&dialect.fires),
        fireproof => symbols.has(&dialect.fireproof),
        regions => dialect.prints_regions(),
        searches => maze.searches(),
        unit => dialect.has_unit_costs(),
        single_start => maze.has_single_start(),
        is_start => maze.is_start(),
        first_cost => maze.first_cost(),
        price => maze.price(),
        seeks => maze.seeks(),
        everywhere => dialect.goal.rule == Rule::Everywhere,
        goes_on => maze.goes_on(),
        at_goal => maze.at_goal(),
        outcome => match dialect.goal.rule {
            Rule::Unwanted => " from the starts",
            Rule::Everywhere => ". Returns the farthest cell, or NONE if some cannot be reached",
            _ => ". Returns the nearest goal, or NONE",
        },

        limited => dialect.has(Slot::Limit),
        numbered => dialect.prints(&Piece::CaseNumber),
        route => dialect.prints_route(),
        reached => dialect.prints(&Piece::Reached),
        found => answer::statements(&dialect.found, dialect.base),
        not_found => answer::statements(&dialect.not_found, dialect.base),
    })
}

fn variable(slot: Slot) -> &'static str {
    match slot {
        Slot::Layers => "layers",
        Slot::Rows | Slot::Side => "rows",
        Slot::Cols => "cols",
        Slot::StartRow => "startRow",
        Slot::StartCol => "startCol",
        Slot::GoalRow => "goalRow",
        Slot::GoalCol => "goalCol",
        Slot::Limit => "limit",
        Slot::Skipped => "skipped",
        Slot::StartSquare => "from",
        Slot::GoalSquare => "to",
    }
}

struct Maze<'a> {
    dialect: &'a Dialect,
    symbols: &'a Symbols<'a>,
}

impl Maze<'_> {
    fn is_sized(&self) -> bool {
        self.dialect.has(Slot::Rows) || self.dialect.has(Slot::Side)
    }

    fn searches(&self) -> bool {
        self.dialect.start.rule != Rule::Unwanted
    }

    fn seeks(&self) -> bool {
        self.dialect.goal.rule != Rule::Unwanted
    }

    /// Whether the search goes on past its first goal.
    fn goes_on(&self) -> bool {
        self.dialect.goal.rule == Rule::Everywhere || self.dialect.prints(&Piece::Distances)
    }

    /// Whether `end` is one cell that no symbol can mark.
    fn is_one_cell(&self, end: &End) -> bool {
        end.rule == Rule::Coordinates
            || (end.rule == Rule::MarksOrCorner && !self.symbols.has(&end.symbols))
    }

    fn has_single_start(&self) -> bool {
        self.is_one_cell(&self.dialect.start) && !self.may_lose_its_start()
    }

    fn may_lose_its_start(&self) -> bool {
        self.dialect.open_start && self.symbols.has(&self.dialect.walls)
    }

    /// Whether `end` has a variable for its cell: the one given, or the corner, or NONE.
    fn has_variable(end: &End) -> bool {
        matches!(end.rule, Rule::Coordinates | Rule::MarksOrCorner)
    }

    fn headers(&self) -> Vec<&'static str> {
        let dialect = self.dialect;
        let has_squares = dialect.has(Slot::StartSquare) || dialect.has(Slot::GoalSquare);
        let headers = [
            ("algorithm", true),
            ("cctype", has_squares),
            ("cstdlib", has_squares),
            ("functional", self.searches() && !dialect.has_unit_costs()),
            ("iostream", true),
            ("queue", self.searches()),
            ("sstream", dialect.grid() == Some(Field::Ints) && !self.is_sized()),
            ("string", has_squares || dialect.grid().is_some()),
            ("vector", true),
        ];
        headers.into_iter().filter_map(|(name, is_needed)| is_needed.then_some(name)).collect()
    }

    /// The variables to read before the grid and after it, with `>>` between them.
    fn fields_round_the_grid(&self) -> (String, String) {
        let read = |field: &Field| {
            if let Field::Read(slot) = *field {
                Some(variable(slot))
            } else {
                None
            }
        };
        let mut sides = self
            .dialect
            .fields
            .split(|field| field.slot().is_none())
            .map(|side| side.iter().filter_map(read).join(" >> "));
        (sides.next().unwrap_or_default(), sides.next().unwrap_or_default())
    }

    fn declarations(&self) -> Vec<String> {
        let dialect = self.dialect;
        let declare = |slot: Slot| {
            let side = Field::constant_of(&dialect.fields, Slot::Side)
                .filter(|_| matches!(slot, Slot::Rows | Slot::Cols));
            match Field::constant_of(&dialect.fields, slot).or(side) {
                Some(value) => format!("{} = {}", variable(slot), symbols::number(value)),
                None => variable(slot).into(),
            }
        };
        let present = |slots: &[Slot]| {
            let is_present =
                |&slot: &Slot| dialect.has(slot) || matches!(slot, Slot::Rows | Slot::Cols);
            slots.iter().copied().filter(is_present).map(declare).collect_vec()
        };
        let mut ints = present(&[Slot::Layers, Slot::Rows, Slot::Cols]);
        ints.push("cells".into());
        ints.extend(present(&[Slot::StartRow, Slot::StartCol, Slot::GoalRow, Slot::GoalCol]));
        ints.extend(Self::has_variable(&dialect.start).then(|| "start".into()));
        ints.extend(Self::has_variable(&dialect.goal).then(|| "goal".into()));
        let named = |names: &[(&str, bool)]| {
            names.iter().filter(|name| name.1).map(|name| name.0.to_string()).collect_vec()
        };
        let unit = dialect.has_unit_costs();
        let vectors = [
            ("dist", self.searches() && unit),
            ("parent", dialect.prints_route()),
            ("areas", dialect.prints_regions()),
        ];
        let by_type = [
            ("int", ints),
            ("long long", present(&[Slot::Limit, Slot::Skipped])),
            ("std::string", present(&[Slot::StartSquare, Slot::GoalSquare])),
            ("std::vector<int>", named(&vectors)),
            ("std::vector<long long>", named(&[("dist", self.searches() && !unit)])),
        ];
        let declared = by_type
            .into_iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(kind, names)| format!("{kind} {}", names.join(", ")));
        declared.chain(self.symbols.declarations(self.is_sized())).collect()
    }

    /// The fields of a `Move`, and the table.
    fn moves(&self) -> (String, String) {
        let dialect = self.dialect;
        type Column = (&'static str, bool, fn(&Move) -> isize);
        let columns: [Column; 5] = [
            ("layers", dialect.has(Slot::Layers), |leap| leap.by.0),
            ("rows", true, |leap| leap.by.1),
            ("cols", true, |leap| leap.by.2),
            ("jumps", dialect.jumps(), |leap| leap.jump.into()),
            ("times", self.has_priced_moves(), |leap| leap.price as isize),
        ];
        let columns = columns.into_iter().filter(|column| column.1).collect_vec();
        let row = |leap| format!("{{{}}}", columns.iter().map(|column| column.2(leap)).join(", "));
        // A long table gets longer lines, rather than many.
        let per_line = MOVES_A_LINE.max(dialect.moves.len().div_ceil(3));
        let table = dialect
            .moves
            .chunks(per_line)
            .map(|line| line.iter().map(row).join(", "))
            .join(",\n    ");
        (format!("int {};", columns.iter().map(|column| column.0).join(", ")), table)
    }

    fn has_priced_moves(&self) -> bool {
        self.dialect.moves.iter().any(|leap| leap.price != 1)
    }

    fn statements_for_the_ends(&self) -> Vec<String> {
        let dialect = self.dialect;
        let last_layer = if dialect.has(Slot::Layers) { "cells - rows * cols + " } else { "" };
        let ends = [
            (&dialect.start, "start", "Start", Slot::StartSquare, "", "0"),
            (&dialect.goal, "goal", "Goal", Slot::GoalSquare, last_layer, "cells - 1"),
        ];
        let statement = |(end, name, title, square, layer, corner): (
            &End,
            &str,
            &str,
            Slot,
            &str,
            &str,
        )| {
            let text = variable(square);
            let cell = match end.rule {
                Rule::Coordinates if dialect.has(square) => {
                    format!("{layer}(std::atoi({text}.c_str() + 1) - 1) * cols + std::tolower({text}[0]) - 'a'")
                }
                Rule::Coordinates if dialect.base == 0 => {
                    format!("{layer}{name}Row * cols + {name}Col")
                }
                Rule::Coordinates => format!("{layer}({name}Row - 1) * cols + {name}Col - 1"),
                Rule::MarksOrCorner if self.is_one_cell(end) => corner.into(),
                Rule::MarksOrCorner => {
                    format!("std::count_if(grid.begin(), grid.end(), is{title}) ? NONE : {corner}")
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
            Rule::Edge => "(cell < cols || cell >= cells - cols || cell % cols == 0 || cell % cols == cols - 1)".into(),
            Rule::MarksOnly => format!("is{title}(grid[cell])"),
            _ if self.is_one_cell(end) => format!("(cell == {name})"),
            _ => format!("(is{title}(grid[cell]) || cell == {name})"),
        }
    }

    fn is_start(&self) -> String {
        let test = self.test(&self.dialect.start, "start", "Start");
        if self.may_lose_its_start() {
            return format!("{test} || isWall(grid[cell])");
        }
        test
    }

    /// What the search does with each cell whose turn has come.
    fn at_goal(&self) -> String {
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

    fn first_cost(&self) -> String {
        match self.dialect.count_start {
            true if self.symbols.have_costs() => {
                format!("costOf(grid[{}])", if self.has_single_start() { "start" } else { "cell" })
            }
            counts => u8::from(counts).to_string(),
        }
    }

    fn price(&self) -> String {
        let factors = [
            (self.symbols.have_costs(), "costOf(grid[next])"),
            (self.has_priced_moves(), "MOVES[m].times"),
        ];
        factors
            .iter()
            .filter(|factor| factor.0)
            .map(|factor| factor.1)
            .pad_using(1, |_| "1")
            .join(" * ")
    }
}
