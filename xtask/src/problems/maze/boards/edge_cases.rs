//! The boards on which maze solutions go wrong. Those that a statement rules out are dropped later.

use super::sketch::{Ground, Place, Sketch};
use super::{MazeGenerator, GOAL, START};
use crate::problems::boards::Board;
use gridcore::maze::dialect::Rule;
use gridcore::maze::solve::{plain::Plain, plain::Wanted};
use gridcore::tools::cli;
use itertools::Itertools;

impl MazeGenerator {
    pub(super) fn corner_candidates(&self) -> Vec<(&'static str, Board)> {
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

    fn small(&self, ground: Ground) -> Sketch {
        Sketch::room(self.inner([2, 5, 5]), ground)
    }

    fn full(&self, ground: Ground) -> Sketch {
        Sketch::room(self.inner([usize::MAX; 3]), ground)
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
        let has_fixed_goal = self.maze.dialect.goal.rule == Rule::MarksOrCorner
            && self.alphabet.marks[GOAL].is_empty();
        let winding = |ground| match Sketch::winding(full, ground) {
            sketch if has_fixed_goal => sketch.led_to_the_corner(ground),
            sketch => sketch,
        };
        let dear_row =
            Sketch::room(self.inner([1, 3, 9]), Cheapest).with(Dearest, |[_, row, _]| row == 0);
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
            sketches
                .push(("a detour round dear cells", dear_row.between([0; 3], [0, 0, usize::MAX])));
            sketches.push(("the dearest cells at full size", self.full(Dearest)));
        }
        if shows_routes {
            for ground in [Cheapest, Dearest] {
                sketches.push(("the longest route at full size", winding(ground)));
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
        let dots = |[_, row, col]: Place| row % 2 == 1 || col % 2 == 1;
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
        let rim = |[_, row, col]: Place| row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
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
        let corridor = |fires: &[Place]| {
            let open =
                |[_, row, col]: Place| (row == 1 && (1..8).contains(&col)) || (row, col) == (0, 3);
            let sketch =
                Sketch::room(self.inner([1, 5, 9]), Ground::Wall).with(Ground::Plain, open);
            sketch.with(Ground::Fire, |place| fires.contains(&place)).between([0, 1, 1], [0, 0, 3])
        };
        let full = self.full(Ground::Plain);
        let middle = full.middle();
        let ring = |[_, row, col]: Place| row.abs_diff(middle[1]).max(col.abs_diff(middle[2])) == 2;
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

    /// A small room whose limit is its cost, and one whose limit is just below.
    fn at_the_limit(&self) -> Vec<(&'static str, Board)> {
        let room = self.paint(&self.small(Ground::Plain));
        let mut cost = None;
        if self.cost_limits.is_some() && self.keeps_its_guarantees(&room) {
            cli::capture(
                &self.maze,
                self.write_file(std::slice::from_ref(&room)).as_bytes(),
                |case| {
                    let least =
                        Plain::default().search(&self.maze.dialect, case, Wanted::default()).cost;
                    cost = least.and_then(|cost| i64::try_from(cost).ok());
                },
            );
        }
        let with_limit = |limit| Board { numbers: vec![limit], ..room.clone() };
        let both = |cost| {
            [
                ("a cost equal to the limit", with_limit(cost)),
                ("a cost just above the limit", with_limit(cost - 1)),
            ]
        };
        cost.into_iter().flat_map(both).collect()
    }
}
