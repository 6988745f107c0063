//! The generators that `generate`, `stress` and `bench` share. They make boards, never bytes.

pub use super::assumptions::{Assumptions, Leniency};
pub use super::shapes::{Ends, Shape};

use crate::problems::{self, Problem};
use anyhow::{ensure, Result};
use fastrand::Rng;
use gridcore::grid::{Point, Size};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Layers, rows and columns.
pub type Extent = [usize; 3];

/// One case of any problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Its size.
    pub extent: Extent,
    /// Numbers, or the code points of symbols, in reading order.
    pub cells: Vec<i64>,
    /// The start and the goal, for problems that give them as coordinates.
    pub ends: [Point; 2],
    /// Whatever else a case holds: mushrooms, labels or a limit.
    pub numbers: Vec<i64>,
}

impl Board {
    /// The size of one layer.
    pub fn layer(&self) -> Size {
        Size { rows: self.extent[1], cols: self.extent[2] }
    }

    /// The rows of all layers as lines, of numbers or of characters.
    pub(super) fn lines(&self, numbers: bool) -> impl Iterator<Item = String> + '_ {
        self.cells.chunks(self.extent[2]).map(move |row| match numbers {
            true => row.iter().join(" ") + "\n",
            false => {
                row.iter().filter_map(|&cell| char::from_u32(cell as u32)).chain(['\n']).collect()
            }
        })
    }
}

/// A board on which solutions often go wrong, and which chance seldom draws.
pub struct EdgeCase {
    /// What is special about it.
    pub name: &'static str,
    /// It is legal.
    pub board: Board,
}

impl EdgeCase {
    /// Whether it can be read at a glance.
    pub fn is_small(&self) -> bool {
        self.board.cells.len() <= 200
    }
}

/// The legal ones among `candidates`, each once, the small ones first.
pub(super) fn legal_corners(
    rules: &dyn Generator,
    candidates: Vec<(&'static str, Board)>,
) -> Vec<EdgeCase> {
    let mut corners: Vec<EdgeCase> = Vec::new();
    for (name, board) in candidates {
        let is_new = corners.iter().all(|corner| corner.board != board);
        if is_new && rules.limits().allow(board.extent) && rules.is_legal(&board) {
            corners.push(EdgeCase { name, board });
        }
    }
    corners.sort_by_key(|corner| !corner.is_small());
    corners
}

/// The cells of all `boards` together.
pub fn total_cells(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.cells.len()).sum()
}

/// The sizes that a statement allows.
pub struct Sizes {
    /// For layers, rows and columns.
    pub sides: [RangeInclusive<usize>; 3],
    /// Whether rows and columns are equal.
    pub square: bool,
    /// Whether a file may hold several cases.
    pub many_cases: bool,
}

impl Sizes {
    /// The limits of teemo and die.
    pub(super) const CLASSIC: Sizes =
        Sizes { sides: [1..=1, 1..=100, 1..=100], square: false, many_cases: true };

    /// Whether a board may have this size.
    pub fn allow(&self, extent: Extent) -> bool {
        self.sides.iter().zip(extent).all(|(range, side)| range.contains(&side))
            && (!self.square || extent[1] == extent[2])
    }

    /// The allowed size that is nearest to `extent`.
    pub fn nearest(&self, extent: Extent) -> Extent {
        let extent = if self.square { [extent[0], extent[1], extent[1]] } else { extent };
        [0, 1, 2].map(|axis| extent[axis].clamp(*self.sides[axis].start(), *self.sides[axis].end()))
    }

    /// The largest size.
    pub fn largest(&self) -> Extent {
        self.nearest([usize::MAX; 3])
    }

    /// A size whose sides are at most `slack` above the least.
    pub fn random(&self, rng: &mut Rng, slack: usize) -> Extent {
        self.nearest([0, 1, 2].map(|axis| self.sides[axis].start() + below(rng, slack + 1)))
    }
}

impl std::fmt::Display for Sizes {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [least, most] =
            [[0; 3], [usize::MAX; 3]].map(|extent| show_extent(self.nearest(extent)));
        let boards = if self.square { "square boards" } else { "boards" };
        let cases = if self.many_cases { "several cases" } else { "one case" };
        write!(f, "{boards} from {least} to {most}; {cases} a file")
    }
}

/// `RxC`, or `LxRxC` with several layers.
pub fn show_extent(extent: Extent) -> String {
    extent.iter().skip(usize::from(extent[0] == 1)).join("x")
}

/// What a statement allows, and how it is written.
pub trait Generator {
    /// The sizes.
    fn limits(&self) -> &Sizes;

    /// What is assumed beside the sizes, in a few words each.
    fn assumed(&self) -> Vec<String>;

    /// The shapes that suit the problem.
    fn shapes(&self) -> &'static [Shape] {
        &Shape::OF_WALLS
    }

    /// A legal board, unless none of this size turns up.
    fn draw(&self, rng: &mut Rng, extent: Extent, shape: Shape, ends: Ends) -> Option<Board>;

    /// A legal board whose sides are at most `slack` above the least.
    fn small_board(&self, rng: &mut Rng, slack: usize) -> Option<Board> {
        // The first two shapes are the least regular, and so find the most.
        let shapes = if rng.bool() { &self.shapes()[..2] } else { self.shapes() };
        let extent = self.limits().random(rng, slack);
        let shape = pick(rng, shapes);
        let ends = pick(rng, &[Ends::Anywhere, Ends::Anywhere, Ends::Far]);
        self.draw(rng, extent, shape, ends)
    }

    /// The corner cases that the statement allows. They are always the same.
    fn corners(&self) -> Vec<EdgeCase>;

    /// Whether the statement allows `board`, its size aside.
    fn is_legal(&self, board: &Board) -> bool;

    /// The input file.
    fn write(&self, boards: &[Board]) -> String;

    /// The most ordinary cell.
    fn plain_cell(&self) -> i64;

    /// Whether `cell` is a value, so that a lower one is simpler.
    fn is_value(&self, _cell: i64) -> bool {
        false
    }

    /// Whether `cell` marks a start, a goal or a fire.
    fn is_mark(&self, _cell: i64) -> bool {
        false
    }

    /// Simpler choices for a board's numbers.
    fn simpler_numbers(&self, numbers: &[i64]) -> Vec<Vec<i64>> {
        numbers.iter().flat_map(|&number| lower(number, 0)).map(|number| vec![number]).collect()
    }
}

/// The rules of `problem` with these options.
pub fn rules(
    problem: Problem,
    options: &[String],
    assumptions: &Assumptions,
) -> Result<Box<dyn Generator>> {
    if problem == Problem::Maze {
        let (options, maze) = problems::check(options)?;
        return Ok(Box::new(super::maze::boards::MazeGenerator::new(&options, maze, assumptions)?));
    }
    problem.with_options(options)?;
    ensure!(
        *assumptions == Assumptions::default(),
        "{}'s statement is known, so it takes no flags that describe one",
        problem.name()
    );
    Ok(if problem == Problem::Die {
        Box::new(super::die::boards::DieGenerator)
    } else {
        Box::new(super::teemo::boards::TeemoGenerator)
    })
}

/// A few numbers from `least` up to just below `number`.
pub fn lower(number: i64, least: i64) -> impl Iterator<Item = i64> {
    [least, least + 1, least + 2, least + (number - least) / 2, number - 1]
        .into_iter()
        .filter(move |&n| least <= n && n < number)
        .unique()
}

/// A number below `count`. Unlike `Rng::usize`, it is the same on 32-bit machines.
pub fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

/// One of `items`, which is not empty.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[below(rng, items.len())]
}
