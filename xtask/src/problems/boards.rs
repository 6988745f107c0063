//! The generators that `generate`, `stress` and `bench` share. A generator makes boards, which
//! `stress` can shrink, and writes them as text only at the end.

pub use super::random::{below, pick};
pub(crate) use super::shapes::cell_at;
pub use super::shapes::{Ends, Extent, Shape};

use super::traits::TraitTable;
use fastrand::Rng;
use gridcore::grid::{Point, Size};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// One generated case of any problem.
#[derive(Clone, Debug, PartialEq)]
pub struct TestBoard {
    /// The size of the board.
    pub extent: Extent,
    /// Numbers, or the code points of symbols, in reading order.
    pub cells: Vec<i64>,
    /// The start and the goal, for problems that give them as coordinates.
    pub ends: [Point; 2],
    /// The other numbers of a case: mushrooms, labels or a limit.
    pub numbers: Vec<i64>,
}

impl TestBoard {
    /// The size of one layer.
    pub fn layer(&self) -> Size {
        Size { rows: self.extent[1], cols: self.extent[2] }
    }

    /// The largest of its numbers of layers, rows and columns.
    pub fn longest_side(&self) -> usize {
        longest_side(self.extent)
    }

    /// The rows of all layers as lines, of numbers or of characters.
    pub(crate) fn lines(&self, numbers: bool) -> impl Iterator<Item = String> + '_ {
        self.cells.chunks(self.extent[2]).map(move |row| match numbers {
            true => row.iter().join(" ") + "\n",
            false => {
                row.iter().filter_map(|&cell| char::from_u32(cell as u32)).chain(['\n']).collect()
            }
        })
    }
}

/// A board on which solutions often go wrong, and which is rare among random boards.
pub struct EdgeCase {
    /// What is special about the board.
    pub name: &'static str,
    /// A board that the statement allows.
    pub board: TestBoard,
}

impl EdgeCase {
    /// Whether the board is small enough for a person to check.
    pub fn is_small(&self) -> bool {
        self.board.cells.len() <= 200
    }
}

/// The name of the test that [`Generator::several_at_full_size`] makes.
pub(crate) const SEVERAL_AT_FULL_SIZE: &str = "several cases at full size";

/// The name of the edge cases that, together, need every move.
pub(super) const EACH_MOVE: &str = "a route that needs one particular move";

/// The legal boards among `candidates`, without duplicates. The small boards come first.
pub(super) fn legal_edge_cases(
    generator: &dyn Generator,
    candidates: Vec<(&'static str, TestBoard)>,
) -> Vec<EdgeCase> {
    let mut edge_cases: Vec<EdgeCase> = Vec::new();
    for (name, board) in candidates {
        let is_new = edge_cases.iter().all(|edge_case| edge_case.board != board);
        if is_new && generator.allows(&board) {
            edge_cases.push(EdgeCase { name, board });
        }
    }
    edge_cases.sort_by_key(|edge_case| !edge_case.is_small());
    edge_cases
}

/// The cells of all `boards` together.
pub fn total_cells(boards: &[TestBoard]) -> usize {
    boards.iter().map(|board| board.cells.len()).sum()
}

/// The sizes that a statement allows.
pub struct Sizes {
    /// The ranges of the layers, the rows and the columns.
    pub sides: [RangeInclusive<usize>; 3],
    /// Whether rows and columns are equal.
    pub square: bool,
    /// Whether a file may have several cases.
    pub many_cases: bool,
}

impl Sizes {
    /// The sizes of teemo and die.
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

    /// A random size. Each side is at most `slack` above its minimum.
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
        write!(f, "{boards} from {least} to {most}; {cases} per file")
    }
}

/// The largest of the numbers of layers, rows and columns.
pub fn longest_side([layers, rows, cols]: Extent) -> usize {
    layers.max(rows).max(cols)
}

/// Increasing sides, from the first to the last of the `range`. From one side to the next, the area
/// about doubles.
pub(crate) fn growing_sides(range: RangeInclusive<usize>) -> Vec<usize> {
    let (least, most) = range.into_inner();
    let smaller = |&side: &usize| (side > least).then(|| least.max(side * 5 / 7));
    std::iter::successors(Some(most), smaller).sorted().collect()
}

/// `RxC`, or `LxRxC` with several layers.
pub fn show_extent(extent: Extent) -> String {
    extent.iter().skip(usize::from(extent[0] == 1)).join("x")
}

/// Makes the boards that a statement allows, and writes them.
pub trait Generator {
    /// The sizes.
    fn sizes(&self) -> &Sizes;

    /// The assumptions other than the sizes, in a few words each.
    fn assumed(&self) -> Vec<String>;

    /// All assumptions, in one line.
    fn describe(&self) -> String {
        format!("{}; {}", self.sizes(), self.assumed().join("; "))
    }

    /// The shapes that suit the problem.
    fn shapes(&self) -> &'static [Shape] {
        &Shape::OF_WALLS
    }

    /// The shape on which a search visits the most cells.
    fn roomy_shape(&self) -> Shape {
        let is_roomy = |shape: &&Shape| matches!(shape, Shape::Open | Shape::Plateau);
        *self.shapes().iter().find(is_roomy).unwrap_or(&self.shapes()[0])
    }

    /// A random legal board, or `None` if no legal board of this size was found.
    fn draw(&self, rng: &mut Rng, extent: Extent, shape: Shape, ends: Ends) -> Option<TestBoard>;

    /// A random legal board. Each side is at most `slack` above its minimum.
    fn small_board(&self, rng: &mut Rng, slack: usize) -> Option<TestBoard> {
        // The first two shapes are the most irregular, so they find the most bugs.
        let shapes = if rng.bool() { &self.shapes()[..2] } else { self.shapes() };
        let extent = self.sizes().random(rng, slack);
        let shape = pick(rng, shapes);
        let ends = pick(rng, &[Ends::Anywhere, Ends::Anywhere, Ends::Far]);
        self.draw(rng, extent, shape, ends)
    }

    /// The edge cases that the statement allows. They are always the same.
    fn edge_cases(&self) -> Vec<EdgeCase>;

    /// Cases that overflow a queue or a pool if the solution never resets it. Empty if the
    /// statement allows only one case.
    fn several_at_full_size(&self, rng: &mut Rng) -> Vec<TestBoard> {
        let extent = self.sizes().largest();
        let count = (4_000_000 / extent.iter().product::<usize>()).clamp(2, 20);
        let count = if self.sizes().many_cases { count } else { 0 };
        (0..count).filter_map(|_| self.draw(rng, extent, self.roomy_shape(), Ends::Far)).collect()
    }

    /// So many cases that a solution is too slow if it clears its whole arrays for each case. Empty
    /// if the statement allows only one case.
    fn very_many_tiny(&self, rng: &mut Rng) -> Vec<TestBoard> {
        let largest: usize = self.sizes().largest().iter().product();
        // Small arrays take no time to clear, so more cases would only slow down right solutions.
        let count = if self.sizes().many_cases { largest.clamp(1000, 50_000) } else { 0 };
        let different = (0..count.min(200)).filter_map(|_| self.small_board(rng, 2)).collect_vec();
        different.into_iter().cycle().take(count).collect()
    }

    /// An empty room with a long route. Its sides are as near to `side` as the statement allows.
    fn room(&self, _side: usize) -> Option<TestBoard> {
        None
    }

    /// A board of the same size as [`Generator::room`], with one long corridor and no branches.
    fn corridor(&self, _side: usize) -> Option<TestBoard> {
        None
    }

    /// How many states a search may have for each cell.
    fn states_per_cell(&self) -> usize {
        1
    }

    /// What is special about `board`. Without `has_our_rules`, the table leaves out the traits that
    /// depend on our rules, such as whether there is a route.
    fn traits(&self, board: &TestBoard, has_our_rules: bool) -> TraitTable;

    /// Whether the statement allows `board`. The size is not checked.
    fn is_legal(&self, board: &TestBoard) -> bool;

    /// Whether the statement allows `board` and its size.
    fn allows(&self, board: &TestBoard) -> bool {
        self.sizes().allow(board.extent) && self.is_legal(board)
    }

    /// The text of the input file.
    fn write(&self, boards: &[TestBoard]) -> String;

    /// The simplest cell. Shrinking replaces other cells by it.
    fn plain_cell(&self) -> i64;

    /// Whether `cell` is a number that shrinking may make smaller.
    fn is_value(&self, _cell: i64) -> bool {
        false
    }

    /// Whether `cell` marks a start, a goal or a fire.
    fn is_mark(&self, _cell: i64) -> bool {
        false
    }

    /// Lowers the numbers of a `board` that was cut, if its size limits them.
    fn fit_the_numbers(&self, _board: &mut TestBoard) {}

    /// Simpler choices for a board's numbers.
    fn simpler_numbers(&self, numbers: &[i64]) -> Vec<Vec<i64>> {
        numbers.iter().flat_map(|&number| lower(number, 0)).map(|number| vec![number]).collect()
    }
}

/// A few numbers from `least` up to just below `number`.
pub fn lower(number: i64, least: i64) -> impl Iterator<Item = i64> {
    [least, least + 1, least + 2, least + (number - least) / 2, number - 1]
        .into_iter()
        .filter(move |&n| least <= n && n < number)
        .unique()
}
