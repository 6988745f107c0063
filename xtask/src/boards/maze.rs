//! Mazes in whatever layout and symbols the options describe.

mod alphabet;
mod draw;
mod write;

use self::alphabet::Alphabet;
use super::assumptions::{PerFile, Route};
use super::{Assumptions, Board, Ends, Extent, Limits, Rules, Shape};
use crate::answers;
use anyhow::{anyhow, ensure, Result};
use fastrand::Rng;
use gridcore::grid::MAX_CELLS;
use gridcore::maze::dialect::{Field, Rule, Slot};
use gridcore::maze::{Board as Case, Solver, Wanted};
use gridcore::tools::cli;
use maze::tools::Options;
use maze::Maze;
use std::ops::RangeInclusive;

/// Without any options, the statement is maze's own manual.
const OWN_GUARANTEES: &str = "--max-side 1000 --per-file many --route maybe";

/// A maze's dialect with all that is assumed of its statement.
pub(super) struct MazeRules {
    maze: Maze,
    flags: Assumptions,
    limits: Limits,
    alphabet: Alphabet,
    route: Route,
    /// The values of the limit field, if one is read.
    cost_limits: Option<RangeInclusive<i64>>,
}

impl MazeRules {
    pub(super) fn new(options: &Options, maze: Maze, given: &Assumptions) -> Result<MazeRules> {
        let (dialect, none) = (&maze.dialect, Default::default());
        let plain = gridcore::tools::maze_options::MazeOptions::check(&none, &none)
            .is_ok_and(|plain| plain == *dialect);
        let known = options
            .preset
            .map_or(if plain { OWN_GUARANTEES } else { "" }, |preset| preset.guarantees);
        let known = cli::parse(&shlex::split(known).unwrap_or_default())
            .map_err(|reason| anyhow!(reason))?;
        let flags = given.clone().over(known);

        let reads = |slot| dialect.fields.contains(&Field::Read(slot));
        let least = usize::from(flags.min_side.unwrap_or(1)).max(if flags.border { 3 } else { 1 });
        let most = flags.max_side.map_or(least.max(10), usize::from);
        ensure!(least <= most, "--max-side must be at least {least}");
        let side = |slots: &[Slot], range| match slots
            .iter()
            .find_map(|&slot| Field::constant_of(&dialect.fields, slot))
        {
            Some(side) => side as usize..=side as usize,
            None => range,
        };
        let limits = Limits {
            sides: [
                side(&[Slot::Layers], 1..=if reads(Slot::Layers) { most } else { 1 }),
                side(&[Slot::Rows, Slot::Side], least..=most),
                side(&[Slot::Cols, Slot::Side], least..=most),
            ],
            square: flags.square || reads(Slot::Side),
            many_cases: flags.per_file.map_or(dialect.counted, |per_file| per_file != PerFile::One),
        };
        let largest: usize = limits.sides.iter().map(|side| side.end()).product();
        ensure!(largest <= MAX_CELLS, "--max-side {most} allows more than {MAX_CELLS} cells");
        let sized = dialect.fields.iter().any(|field| field.reads_size());
        ensure!(
            flags.per_file != Some(PerFile::ToZeros) || sized,
            "--per-file to-zeros needs a size in --layout"
        );

        let may_fail = options.given.not_found.is_some() || reads(Slot::Limit);
        Ok(MazeRules {
            alphabet: Alphabet::new(options, dialect, &flags)?,
            route: flags.route.unwrap_or(if may_fail { Route::Maybe } else { Route::Always }),
            cost_limits: reads(Slot::Limit).then(|| flags.limits.clone().unwrap_or(1..=100)),
            maze,
            flags,
            limits,
        })
    }

    /// The cell of the start (0) or the goal (1), unless symbols mark it or there is none.
    fn end_cell(&self, board: &Board, end: usize) -> Option<usize> {
        let (dialect, layer) = (&self.maze.dialect, board.layer());
        let first = end * (board.cells.len() - layer.cells());
        match [&dialect.start, &dialect.goal][end].rule {
            Rule::Coordinates => Some(first + layer.index(board.ends[end])),
            Rule::MarksOrCorner if self.alphabet.marks[end].is_empty() => {
                Some(end * (board.cells.len() - 1))
            }
            _ => None,
        }
    }

    /// What the constant fields make of the start's (0) or the goal's (1) row and column.
    fn fixed_end(&self, end: usize) -> [Option<usize>; 2] {
        let slots = [[Slot::StartRow, Slot::StartCol], [Slot::GoalRow, Slot::GoalCol]][end];
        slots.map(|slot| {
            Field::constant_of(&self.maze.dialect.fields, slot)
                .map(|value| value as usize - self.maze.dialect.base)
        })
    }

    fn has_legal_ends(&self, board: &Board) -> bool {
        let ends = [0, 1].map(|end| self.end_cell(board, end));
        let legal = |end: usize| {
            let (marks, [row, col]) = (&self.alphabet.marks[end], self.fixed_end(end));
            let marked = board.cells.iter().filter(|cell| marks.contains(cell)).count();
            let walled =
                ends[end].is_some_and(|cell| self.alphabet.walls.contains(&board.cells[cell]));
            (marks.is_empty()
                || marked == 1
                || (marked > 1 && end == 0 && self.flags.several_starts))
                && (!walled || (end == 1 && self.flags.walled_goal))
                && row.is_none_or(|row| row == board.ends[end].row)
                && col.is_none_or(|col| col == board.ends[end].col)
        };
        legal(0)
            && legal(1)
            && !(self.flags.distinct_ends && ends[0].is_some() && ends[0] == ends[1])
    }

    fn has_promised_route(&self, case: &Case) -> bool {
        let (dialect, mut solver) = (&self.maze.dialect, Solver::default());
        if self.route != Route::Unique {
            return self.route == Route::Maybe || solver.solve(dialect, case).cost.is_some();
        }
        // A board has one goal, so a second cheapest route would join this one from another cell.
        let solution = solver.solve_plainly(dialect, case, Wanted { route: true, distances: true });
        let mut ways_in = vec![0u8; case.floor.size().cells()];
        for from in 0..ways_in.len() {
            let Some(cost) = solution.cost_to(from) else { continue };
            for (to, price) in case.leaps(from, &dialect.moves) {
                let tight = solution.cost_to(to)
                    == Some(cost + u128::from(price) * u128::from(case.cost(to)));
                ways_in[to] = ways_in[to].saturating_add(tight.into());
            }
        }
        solution.cost.is_some() && solution.route().all(|cell| ways_in[cell] <= 1)
    }
}

fn is_on_border(board: &Board, cell: usize) -> bool {
    let layer = board.layer();
    layer.neighbours(layer.point(cell % layer.cells())).count() < 4
}

impl Rules for MazeRules {
    fn limits(&self) -> &Limits {
        &self.limits
    }

    fn assumed(&self) -> Vec<String> {
        let route = match self.route {
            Route::Always => "a route exists",
            Route::Maybe => "there may be no route",
            Route::Unique => "exactly one cheapest route",
        };
        let flags = [
            (self.flags.border, "walls all round"),
            (self.flags.distinct_ends, "start and goal differ"),
            (self.flags.several_starts, "several starts"),
            (self.flags.walled_goal, "the goal may be a wall"),
            (self.flags.per_file == Some(PerFile::ToZeros), "zeros end the file"),
            (self.flags.any_spacing, "any spacing is accepted"),
            (true, route),
        ];
        let limit = self
            .cost_limits
            .as_ref()
            .map(|range| format!("limits from {} to {}", range.start(), range.end()));
        let flags = flags.iter().filter(|flag| flag.0).map(|flag| flag.1.to_string());
        self.alphabet.describe(&self.maze.dialect).into_iter().chain(limit).chain(flags).collect()
    }

    fn draw(&self, rng: &mut Rng, extent: Extent, shape: Shape, ends: Ends) -> Option<Board> {
        let fallback = if self.route == Route::Unique { Shape::Perfect } else { Shape::Open };
        (0..24).find_map(|attempt| {
            let board = self.attempt(
                rng,
                extent,
                if attempt < 12 { shape } else { fallback },
                ends,
                attempt,
            )?;
            self.is_legal(&board).then_some(board)
        })
    }

    fn is_legal(&self, board: &Board) -> bool {
        let walled =
            |cell| !is_on_border(board, cell) || self.alphabet.walls.contains(&board.cells[cell]);
        let mut legal = self.has_legal_ends(board)
            && (!self.flags.border || (0..board.cells.len()).all(walled))
            && self.cost_limits.as_ref().is_none_or(|range| range.contains(&board.numbers[0]));
        if legal {
            // A drawn grid without a size cannot hold a blank row, for one.
            let (text, mut cases) = (self.write(std::slice::from_ref(board)), 0);
            let (status, ..) = cli::capture(&self.maze, text.as_bytes(), |case| {
                legal &= case.layer == board.layer() && self.has_promised_route(case);
                cases += 1;
            });
            legal &= status == 0 && cases == 1;
        }
        legal
    }

    fn write(&self, boards: &[Board]) -> String {
        self.write_file(boards)
    }

    fn accepts(&self, input: &str, expected: &str, actual: &str) -> bool {
        let same = |expected: &str, actual| answers::same(expected, actual, self.flags.any_spacing);
        let is_right = |text| {
            answers::with_routes_of(text, &self.maze, input.as_bytes())
                .is_some_and(|right| same(&right, text))
        };
        // Another reference may follow other rules, which our own routes say nothing about.
        same(expected, actual) || (is_right(actual) && is_right(expected))
    }

    fn plain_cell(&self) -> i64 {
        self.alphabet.plain()
    }

    fn is_value(&self, cell: i64) -> bool {
        self.alphabet.is_value(cell)
    }

    fn is_mark(&self, cell: i64) -> bool {
        self.alphabet.marks.iter().any(|marks| marks.contains(&cell))
    }
}
