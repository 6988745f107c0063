//! Generates mazes in the layout and with the symbols that the options describe.

mod alphabet;
mod draw;
mod each_move;
mod edge_cases;
mod legal;
mod quotas;
mod sketch;
mod traits;
mod write;

use self::alphabet::Alphabet;
use self::quotas::Count;
use crate::problems::assumptions::{is_on, PerFile, Route};
use crate::problems::boards::{
    legal_edge_cases, EdgeCase, Ends, Extent, Generator, Shape, Sizes, TestBoard,
};
use crate::problems::shapes::{cell_at, is_on_border, position};
use crate::problems::traits::{of_the_size, TraitTable};
use crate::problems::Assumptions;
use anyhow::{ensure, Result};
use fastrand::Rng;
use gridcore::grid::MAX_CELLS;
use gridcore::maze::dialect::{Dialect, Field, Roleless, Rule, Slot};
use gridcore::maze::read::roles::show;
use itertools::{chain, Itertools};
use maze::tools::Options;
use maze::Maze;
use std::ops::RangeInclusive;

/// The indices of the start and the goal, in every array of two ends.
const START: usize = 0;
const GOAL: usize = 1;

/// A maze's dialect, and all assumptions about its statement.
pub(crate) struct MazeGenerator {
    maze: Maze,
    flags: Assumptions,
    sizes: Sizes,
    alphabet: Alphabet,
    symbol_counts: Vec<Count>,
    route: Route,
    /// The values of the limit field, if one is read.
    cost_limits: Option<RangeInclusive<i64>>,
}

impl MazeGenerator {
    pub(crate) fn new(
        options: &Options,
        mut maze: Maze,
        mut flags: Assumptions,
    ) -> Result<MazeGenerator> {
        // We read each board back to check that it is legal, so the reader must accept any symbol.
        maze.dialect.roleless = Roleless::Any;
        let dialect = &maze.dialect;
        flags.walled_start = flags.walled_start.or(Some(dialect.open_start));

        let reads = |slot| dialect.layout.fields.contains(&Field::Read(slot));
        let (least, mut most) = flags.sides(if is_on(flags.border) { 3 } else { 1 })?.into_inner();
        if reads(Slot::StartSquare) || reads(Slot::GoalSquare) {
            most = most.min(('a'..='z').count());
            ensure!(least <= most, "with chess squares, --min-side must be at most {most}");
        }
        let side = |slots: &[Slot], range| {
            let constant = slots.iter().find_map(|&slot| dialect.layout.constant(slot));
            constant.map_or(range, |side| side as usize..=side as usize)
        };
        let sizes = Sizes {
            sides: [
                side(&[Slot::Layers], 1..=if reads(Slot::Layers) { most } else { 1 }),
                side(&[Slot::Rows, Slot::Side], least..=most),
                side(&[Slot::Cols, Slot::Side], least..=most),
            ],
            square: is_on(flags.square) || reads(Slot::Side),
            many_cases: flags
                .per_file
                .map_or(dialect.layout.counted, |per_file| per_file != PerFile::One),
        };
        let largest = sizes.largest().into_iter().fold(1, usize::saturating_mul);
        ensure!(largest <= MAX_CELLS, "--max-side {most} allows more than {MAX_CELLS} cells");
        let sized = dialect.layout.fields.iter().any(|field| field.reads_size());
        ensure!(
            flags.per_file != Some(PerFile::ToZeros) || sized,
            "--per-file to-zeros needs a size in --layout"
        );

        let may_fail = options.given.not_found.is_some()
            || reads(Slot::Limit)
            || dialect.open_start
            || !dialect.fires.is_empty();
        let grid = dialect.layout.grid();
        let counts = flags.count.as_ref().map(|list| quotas::parse_counts(list, grid));
        let symbol_counts = counts.transpose()?.unwrap_or_default();
        let alphabet = Alphabet::new(options, dialect, &flags)?;
        for Count { symbol, .. } in &symbol_counts {
            let name = show((*symbol).into(), grid);
            ensure!(
                *symbol != alphabet.plain,
                "--count: {name} is the main floor symbol, so it fills all remaining cells"
            );
        }
        Ok(MazeGenerator {
            alphabet,
            symbol_counts,
            route: flags.route.unwrap_or(if may_fail { Route::Maybe } else { Route::Always }),
            cost_limits: reads(Slot::Limit).then(|| flags.limits.clone().unwrap_or(1..=100)),
            maze,
            flags,
            sizes,
        })
    }

    /// Whether the answer counts cells or regions, so that no route matters.
    fn counts(&self) -> bool {
        self.maze.dialect.goal.rule == Rule::Unwanted
    }

    /// The cell of the start or the goal. `None` if a symbol marks it, or if there is no such end.
    fn end_cell(&self, board: &TestBoard, end: usize) -> Option<usize> {
        self.unmarked_end(end, board.extent, board.layer().index(board.ends[end]))
    }

    /// Like `end_cell`, for an end that should be at the cell `wanted`. The dialect may force the
    /// end into a corner, onto the first or last layer, or into a constant row or column.
    fn unmarked_end(&self, end: usize, extent: Extent, wanted: usize) -> Option<usize> {
        let Dialect { start, goal, layout, base, .. } = &self.maze.dialect;
        let slots = [[Slot::StartRow, Slot::StartCol], [Slot::GoalRow, Slot::GoalCol]][end];
        let constant = |axis: usize| Some(layout.constant(slots[axis])? as usize - base);
        let corner = extent.map(|side| end * (side - 1));
        let [_, row, col] = position(extent, wanted);
        let place = match [start, goal][end].rule {
            Rule::Coordinates => {
                [corner[0], constant(0).unwrap_or(row), constant(1).unwrap_or(col)]
            }
            Rule::MarksOrCorner if self.alphabet.marks[end].is_empty() => corner,
            _ => return None,
        };
        Some(cell_at(extent, place))
    }
}

impl Generator for MazeGenerator {
    fn sizes(&self) -> &Sizes {
        &self.sizes
    }

    fn assumed(&self) -> Vec<String> {
        let route = match self.route {
            Route::Always => "a route exists",
            Route::Maybe => "there may be no route",
            Route::Unique => "exactly one cheapest route",
        };
        let flags = &self.flags;
        let has_start_marks = !self.alphabet.marks[START].is_empty();
        let switches = [
            (is_on(flags.border), "walls on the border"),
            (is_on(flags.distinct_ends), "start and goal differ"),
            (is_on(flags.several_starts) && has_start_marks, "several starts"),
            (is_on(flags.startless), "there may be no start"),
            (is_on(flags.walled_start), "the start may be a wall"),
            (is_on(flags.walled_goal), "the goal may be a wall"),
            (flags.per_file == Some(PerFile::ToZeros), "zeros end the file"),
            (!self.counts(), route),
        ];
        let count = |Count { symbol, times }: &Count| {
            let name = show((*symbol).into(), self.maze.dialect.layout.grid());
            format!("{} of {name}", [times.start(), times.end()].iter().dedup().join(" to "))
        };
        let parts = chain!(
            self.alphabet.describe(&self.maze.dialect),
            self.symbol_counts.iter().map(count),
            flags.max_region.map(|most| format!("regions of up to {most} cells")),
            self.cost_limits.iter().map(|it| format!("limits from {} to {}", it.start(), it.end())),
            switches.into_iter().filter(|&(is_on, _)| is_on).map(|(_, text)| text.into()),
        );
        parts.collect()
    }

    fn shapes(&self) -> &'static [Shape] {
        if self.maze.dialect.prints_regions() {
            &Shape::OF_REGIONS
        } else {
            &Shape::OF_WALLS
        }
    }

    fn draw(&self, rng: &mut Rng, extent: Extent, shape: Shape, ends: Ends) -> Option<TestBoard> {
        (0..24).find_map(|attempt| {
            let mut board = self.attempt(rng, extent, shape, ends, attempt);
            self.meet_quotas(rng, &mut board);
            self.is_legal(&board).then_some(board)
        })
    }

    fn edge_cases(&self) -> Vec<EdgeCase> {
        legal_edge_cases(self, self.edge_case_candidates())
    }

    fn room(&self, side: usize) -> Option<TestBoard> {
        Some(self.finish(self.empty_room(side))).filter(|board| self.is_legal(board))
    }

    fn corridor(&self, side: usize) -> Option<TestBoard> {
        Some(self.finish(self.one_corridor(side))).filter(|board| self.is_legal(board))
    }

    fn traits(&self, board: &TestBoard, has_our_rules: bool) -> TraitTable {
        let Some(case) = self.read_back(board) else { return of_the_size(board.extent) };
        let of_the_drawing = self.traits_of_the_drawing(board, &case);
        let of_the_route = if has_our_rules { self.traits_of_the_route(case) } else { Vec::new() };
        [of_the_route, of_the_drawing, of_the_size(board.extent)].concat()
    }

    fn is_legal(&self, board: &TestBoard) -> bool {
        let is_allowed =
            |case| self.cells_to_wall_up(&case).is_empty() && self.has_promised_route(&case);
        self.keeps_its_guarantees(board)
            && self.keeps_its_counts(board)
            && self.read_back(board).is_some_and(is_allowed)
    }

    fn write(&self, boards: &[TestBoard]) -> String {
        self.write_file(boards)
    }

    fn plain_cell(&self) -> i64 {
        self.alphabet.plain
    }

    fn is_value(&self, cell: i64) -> bool {
        self.alphabet.is_value(cell)
    }

    fn is_mark(&self, cell: i64) -> bool {
        self.alphabet.marks.iter().chain([&self.alphabet.fires]).any(|marks| marks.contains(&cell))
            || self.count_of(cell).is_some_and(|count| *count.times.start() > 0)
    }
}
