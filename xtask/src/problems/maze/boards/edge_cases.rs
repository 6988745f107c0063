//! The boards on which maze solutions go wrong. Those that a statement rules out are dropped later.

use super::sketch::{Ground, Position, Sketch};
use super::{MazeGenerator, GOAL, START};
use crate::problems::boards::{legal_edge_cases, EdgeCase, Extent, TestBoard};
use crate::problems::shapes::winding_path;
use fastrand::Rng;
use gridcore::maze::dialect::Rule;
use gridcore::maze::solve::plain::{Plain, Wanted};
use gridcore::tools::cli;
use itertools::Itertools;

impl MazeGenerator {
    pub(super) fn edge_case_candidates(&self) -> Vec<(&'static str, TestBoard)> {
        let dialect = &self.maze.dialect;
        let mut sketches = if self.counts() { self.for_counts() } else { Vec::new() };
        if dialect.start.rule != Rule::Unwanted {
            sketches.extend(self.for_routes());
        }
        if dialect.goal.rule == Rule::Edge {
            sketches.extend(self.for_exits());
        }
        if !self.alphabet.fires.is_empty() {
            sketches.extend(self.for_fire());
        }
        let mut boards =
            sketches.iter().map(|(name, sketch)| (*name, self.paint(sketch))).collect_vec();
        boards.extend(self.at_the_limit());
        boards
    }

    pub(super) fn legal_among(
        &self,
        mut candidates: Vec<(&'static str, TestBoard)>,
    ) -> Vec<EdgeCase> {
        let mut rng = Rng::with_seed(0);
        candidates.iter_mut().for_each(|(_, board)| self.mend(&mut rng, board));
        legal_edge_cases(self, candidates)
    }

    fn small(&self, ground: Ground) -> Sketch {
        Sketch::room(self.inner([2, 5, 5]), ground)
    }

    fn full(&self, ground: Ground) -> Sketch {
        Sketch::room(self.inner([usize::MAX; 3]), ground)
    }

    fn has_fixed_goal(&self) -> bool {
        self.maze.dialect.goal.rule == Rule::MarksOrCorner && self.alphabet.marks[GOAL].is_empty()
    }

    fn winding(&self, extent: Extent, ground: Ground) -> Sketch {
        match Sketch::winding(extent, ground) {
            sketch if self.has_fixed_goal() => sketch.led_to_the_corner(ground),
            sketch => sketch,
        }
    }

    /// See [`Generator::room`](crate::problems::boards::Generator::room).
    pub(super) fn empty_room(&self, side: usize) -> Sketch {
        let room = Sketch::room(self.inner([side; 3]), Ground::Plain);
        match self.maze.dialect.goal.rule {
            Rule::Edge => Sketch { starts: vec![room.cell(room.middle())], ..room },
            _ => room,
        }
    }

    /// See [`Generator::corridor`](crate::problems::boards::Generator::corridor).
    pub(super) fn one_corridor(&self, side: usize) -> Sketch {
        if self.alphabet.walls.is_empty() {
            return Sketch::room(self.inner([1, 1, side * side]), Ground::Plain);
        }
        let [layers, rows, cols] = self.inner([side; 3]);
        match self.maze.dialect.goal.rule {
            Rule::Edge if rows.min(cols) > 2 => {
                Sketch::winding([1, rows - 2, cols - 2], Ground::Plain).walled_in()
            }
            _ => self.winding([layers, rows, cols], Ground::Plain),
        }
    }

    fn for_routes(&self) -> Vec<(&'static str, Sketch)> {
        use Ground::*;
        let room = |extent| Sketch::room(self.inner(extent), Plain);
        let small = self.small(Plain);
        let middle = small.middle();
        let full = self.inner([usize::MAX; 3]);
        let has_walls = !self.alphabet.walls.is_empty();
        // The sketches of routes start in a corner, which is a way out already.
        let shows_routes = self.maze.dialect.goal.rule != Rule::Edge;
        let can_be_cut_off = has_walls && shows_routes;
        let has_fixed_goal = self.has_fixed_goal();
        let costly_row =
            Sketch::room(self.inner([1, 3, 9]), Cheapest).with(Costliest, |[_, row, _]| row == 0);
        let mut sketches =
            vec![("the smallest board", room([1; 3])), ("a single step", room([1, 1, 2]))];
        if can_be_cut_off {
            sketches.push(("no route", small.clone().split()));
        }
        sketches.extend([
            ("one row", room([1, 1, usize::MAX])),
            ("one column", room([1, usize::MAX, 1])),
            ("an empty room at full size", self.full(Plain)),
        ]);
        if can_be_cut_off {
            sketches.push(("no route at full size", self.full(Plain).split()));
        }
        let dialect = &self.maze.dialect;
        if dialect.start.rule == Rule::Coordinates && dialect.goal.rule == Rule::Coordinates {
            sketches.push(("a start that is the goal", small.clone().between(middle, middle)));
        }
        if has_walls && self.alphabet.marks[START].is_empty() {
            sketches.push(("a start on a wall", small.clone().with(Wall, |place| place == [0; 3])));
        }
        if has_walls && (dialect.goal.rule == Rule::Coordinates || has_fixed_goal) {
            sketches.push((
                "a goal on a wall",
                small.clone().with(Wall, |place| small.cell(place) == small.goal),
            ));
        }
        if !dialect.has_unit_costs() || dialect.jumps() {
            sketches.push(("the cheapest cells", self.small(Cheapest)));
            sketches.push((
                "a detour round costly cells",
                costly_row.between([0; 3], [0, 0, usize::MAX]),
            ));
            sketches.push(("the costliest cells at full size", self.full(Costliest)));
        }
        if shows_routes {
            for ground in [Cheapest, Costliest] {
                sketches.push(("the longest route at full size", self.winding(full, ground)));
            }
        }
        if !self.alphabet.marks[START].is_empty() {
            let everywhere =
                |sketch: Sketch| Sketch { starts: (0..sketch.cells.len()).collect(), ..sketch };
            sketches.push(("no start", Sketch { starts: Vec::new(), ..small.clone() }));
            sketches.push(("nothing to do but start", everywhere(small)));
            sketches.push(("nothing to do but start, at full size", everywhere(self.full(Plain))));
        }
        sketches
    }

    fn for_counts(&self) -> Vec<(&'static str, Sketch)> {
        let chessboard = |sketch: Sketch| {
            sketch.with(Ground::Wall, |place| place.iter().sum::<usize>() % 2 == 1)
        };
        let dots = |[_, row, col]: Position| row % 2 == 1 || col % 2 == 1;
        let full = self.full(Ground::Plain);
        vec![
            ("the smallest board", Sketch::room(self.inner([1; 3]), Ground::Plain)),
            ("no region", self.small(Ground::Wall)),
            ("cells that touch only at a corner", chessboard(self.small(Ground::Plain))),
            ("one row", chessboard(Sketch::room(self.inner([1, 1, usize::MAX]), Ground::Plain))),
            ("one column", chessboard(Sketch::room(self.inner([1, usize::MAX, 1]), Ground::Plain))),
            ("one region that fills the board at full size", full.clone()),
            ("one winding region at full size", Sketch::winding(full.extent, Ground::Plain)),
            ("cells that touch only at a corner, at full size", chessboard(full.clone())),
            ("lone cells at full size", full.with(Ground::Wall, dots)),
        ]
    }

    fn for_exits(&self) -> Vec<(&'static str, Sketch)> {
        let from_the_middle =
            |sketch: Sketch| sketch.clone().between(sketch.middle(), sketch.middle());
        let small = self.small(Ground::Plain);
        let [_, rows, cols] = small.extent;
        let rim =
            |[_, row, col]: Position| row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
        let full = self.full(Ground::Plain);
        let within = [1, full.extent[1].max(3) - 2, full.extent[2].max(3) - 2];
        let mut sketches = vec![
            ("no way out", from_the_middle(small.clone().with(Ground::Wall, rim))),
            ("the middle of an empty room at full size", from_the_middle(full)),
            (
                "the longest way out at full size",
                Sketch::winding(within, Ground::Plain).walled_in(),
            ),
        ];
        let sides = [[0, 0, cols / 2], [0, rows, cols / 2], [0, rows / 2, 0], [0, rows / 2, cols]];
        sketches
            .extend(sides.map(|side| ("a start on the edge", small.clone().between(side, side))));
        sketches
    }

    fn for_fire(&self) -> Vec<(&'static str, Sketch)> {
        // The walker goes along row 1 and up through column 3. The fire comes the other way.
        let corridor = |fires: &[Position]| {
            let open = |[_, row, col]: Position| {
                (row == 1 && (1..8).contains(&col)) || (row, col) == (0, 3)
            };
            let sketch =
                Sketch::room(self.inner([1, 5, 9]), Ground::Wall).with(Ground::Plain, open);
            sketch.with(Ground::Fire, |place| fires.contains(&place)).between([0, 1, 1], [0, 0, 3])
        };
        let full = self.full(Ground::Plain);
        let middle = full.middle();
        let ring =
            |[_, row, col]: Position| row.abs_diff(middle[1]).max(col.abs_diff(middle[2])) == 2;
        vec![
            ("no fire", corridor(&[])),
            ("fire that arrives in the same step", corridor(&[[0, 1, 5]])),
            ("fire that arrives one step late", corridor(&[[0, 1, 6]])),
            ("several fires", corridor(&[[0, 1, 7], [0, 3, 1], [0, 3, 3]])),
            (
                "several fires, of which the last read is the nearest",
                corridor(&[[0, 0, 0], [0, 1, 5]]),
            ),
            (
                "one fire at full size",
                full.clone()
                    .with(Ground::Fire, |place| place == [0, 0, 1])
                    .between(middle, [usize::MAX; 3]),
            ),
            (
                "fire all round at full size",
                full.with(Ground::Fire, |place| !ring(place) && place != middle)
                    .between(middle, [0; 3]),
            ),
        ]
    }

    /// The walker and the fire come from the two ends of the longest corridor, and meet at the only
    /// way out.
    pub(super) fn late_fires(&self) -> Vec<(&'static str, TestBoard)> {
        let [_, rows, cols] = self.inner([usize::MAX; 3]);
        if self.alphabet.fires.is_empty() || self.alphabet.walls.is_empty() || rows.min(cols) < 5 {
            return Vec::new();
        }
        let within = [1, rows - 2, cols - 2];
        let in_the_ring = |cell: usize| (cell / within[2] + 1) * cols + cell % within[2] + 1;
        let path = winding_path(within).into_iter().map(in_the_ring).collect_vec();
        let is_beside_the_ring = |&place: &usize| [1, cols - 2].contains(&(path[place] % cols));
        let Some(fork) = (1..(path.len() - 1) / 2).rfind(is_beside_the_ring) else {
            return Vec::new();
        };
        let goal = if path[fork] % cols == 1 { path[fork] - 1 } else { path[fork] + 1 };
        let with_delay = |delay: usize| {
            let mut sketch = Sketch::room(self.inner([1, rows, cols]), Ground::Wall);
            path.iter().chain([&goal]).for_each(|&cell| sketch.cells[cell] = Ground::Plain);
            sketch.cells[path[2 * fork + delay]] = Ground::Fire;
            self.paint(&Sketch { starts: vec![path[0]], goal, ..sketch })
        };
        vec![
            ("fire that arrives very late, in the same step", with_delay(0)),
            ("fire that arrives very late, one step too late", with_delay(1)),
        ]
    }

    /// A small room whose limit is its cost, and one whose limit is just below.
    fn at_the_limit(&self) -> Vec<(&'static str, TestBoard)> {
        let room = self.paint(&self.small(Ground::Plain));
        let mut cost = None;
        if self.cost_limits.is_some() && self.keeps_its_guarantees(&room) {
            let text = self.write_file(std::slice::from_ref(&room));
            cli::capture(&self.maze, text.as_bytes(), |case| {
                let least =
                    Plain::default().search(&self.maze.dialect, case, Wanted::default()).cost;
                cost = least.and_then(|cost| i64::try_from(cost).ok());
            });
        }
        let with_limit = |limit| TestBoard { numbers: vec![limit], ..room.clone() };
        let both = |cost| {
            [
                ("a cost equal to the limit", with_limit(cost)),
                ("a cost just above the limit", with_limit(cost - 1)),
            ]
        };
        cost.into_iter().flat_map(both).collect()
    }
}
