//! What goes into the blanks of `maze.cpp`.

mod answer;
mod ends;
mod symbols;
mod variables;

use self::symbols::Symbols;
use anyhow::{ensure, Result};
use gridcore::maze::dialect::{Dialect, End, Field, Move, Piece, Rule, Slot};
use itertools::Itertools;
use minijinja::{context, Value};

const MOVES_A_LINE: usize = 8;

pub(crate) fn blanks(dialect: &Dialect) -> Result<Value> {
    ensure!(
        dialect.layout.grid() != Some(Field::Json),
        "--layout json has no C++: no judge that needs C++ uses that layout"
    );
    let symbols = Symbols::new(dialect)?;
    let maze = Maze { dialect, symbols: &symbols };
    let (before, after) = maze.fields_round_the_grid();
    let first_size = dialect
        .layout
        .fields
        .iter()
        .find(|field| field.reads_size())
        .and_then(|field| field.slot());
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

        counted => dialect.layout.counted,
        before,
        zero_test => first_size.map(|slot| format!(" || {} == 0", variable(slot))).unwrap_or_default(),
        square => dialect.layout.fields.contains(&Field::Read(Slot::Side)),
        sized => dialect.layout.is_sized(),
        layered => dialect.layout.has(Slot::Layers),
        cell_count => if dialect.layout.has(Slot::Layers) { "layers * rows * cols" } else { "rows * cols" },
        grid => match dialect.layout.grid() {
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
        edge => dialect.goal.rule == Rule::Edge,
        everywhere => dialect.goal.rule == Rule::Everywhere,
        goes_on => maze.goes_on(),
        at_goal => maze.at_goal(),
        outcome => match dialect.goal.rule {
            Rule::Unwanted => " from the starts",
            Rule::Everywhere => ". Returns the farthest cell, or NONE if some cannot be reached",
            _ => ". Returns the nearest goal, or NONE",
        },

        limited => dialect.layout.has(Slot::Limit),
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

    /// The fields of a `Move`, and the table.
    fn moves(&self) -> (String, String) {
        let dialect = self.dialect;
        type Column = (&'static str, bool, fn(&Move) -> isize);
        let columns: [Column; 5] = [
            ("layers", dialect.layout.has(Slot::Layers), |leap| leap.by.0),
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
