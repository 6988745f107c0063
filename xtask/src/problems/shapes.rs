//! Patterns of walls, and places for a start and a goal among them.

use super::boards::{below, pick, Extent};
use fastrand::Rng;
use gridcore::grid::{Direction, Point, Size};
use itertools::Itertools;

/// What a board looks like.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Shape {
    /// A room with up to a tenth of wall
    Open,
    /// Three tenths of wall, at random
    Rubble,
    /// A room with a wall across the middle
    Split,
    /// A maze with one route between any two cells
    Perfect,
    /// One corridor that winds to and fro
    Serpentine,
    /// One corridor that winds inwards
    Spiral,
    /// A corridor with a dead end at every other cell
    Comb,
    /// For regions: more wall than floor, at random
    Islands,
    /// For regions: floor cells that touch only at their corners
    Chessboard,
    /// For regions: all wall
    Solid,
    /// teemo: any values
    Random,
    /// teemo: few different values
    Ties,
    /// teemo: values that rise along a winding path
    LongWalk,
    /// teemo: one value everywhere
    Plateau,
}

/// Where the start and the goal go.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    /// On any floor, now and then the same cell.
    Anywhere,
    /// Near opposite corners, outside small pockets.
    Far,
    /// On the first and the last floor, either way round.
    Outermost,
}

impl Shape {
    pub(super) const OF_WALLS: [Shape; 7] = [
        Self::Open,
        Self::Rubble,
        Self::Split,
        Self::Perfect,
        Self::Serpentine,
        Self::Spiral,
        Self::Comb,
    ];
    pub(super) const OF_REGIONS: [Shape; 10] = [
        Self::Islands,
        Self::Rubble,
        Self::Open,
        Self::Chessboard,
        Self::Solid,
        Self::Split,
        Self::Perfect,
        Self::Serpentine,
        Self::Spiral,
        Self::Comb,
    ];
    pub(super) const OF_VALUES: [Shape; 4] =
        [Self::Random, Self::Ties, Self::LongWalk, Self::Plateau];

    /// Whether each cell is floor.
    pub(super) fn floor(self, rng: &mut Rng, size: Size) -> Vec<bool> {
        let Size { rows, cols } = size;
        let each = |open: &mut dyn FnMut(usize, usize) -> bool| {
            (0..rows).cartesian_product(0..cols).map(|(r, c)| open(r, c)).collect()
        };
        let small = rows.max(cols) < 1000;
        match self {
            Shape::Perfect => perfect(rng, size),
            Shape::Serpentine => {
                let flip = below(rng, 2);
                let upright = small && rng.bool();
                let winding = |line: usize, along, length| {
                    line.is_multiple_of(2) || along == (line / 2 + flip) % 2 * (length - 1)
                };
                each(&mut |row, col| {
                    if upright {
                        winding(col, row, rows)
                    } else {
                        winding(row, col, cols)
                    }
                })
            }
            // Rings of floor and of wall, each cut just below its top-left corner to join the next.
            Shape::Spiral => each(&mut |row, col| {
                let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
                let cut =
                    row == ring + 1 && col == ring && rows > 2 * ring + 2 && cols > 2 * ring + 2;
                (ring % 2 == 0) != cut
            }),
            Shape::Comb => each(&mut |row, col| row == 0 || col % 2 == 0),
            Shape::Chessboard => each(&mut |row, col| (row + col) % 2 == 0),
            Shape::Solid => vec![false; size.cells()],
            _ => {
                // In 256 cells.
                let walls = match self {
                    Shape::Islands => 145,
                    Shape::Rubble => 77,
                    _ if small => rng.u8(..26),
                    _ => 13,
                };
                each(&mut |row, _| rng.u8(..) >= walls && (self != Shape::Split || row != rows / 2))
            }
        }
    }
}

/// The cells of one corridor that winds through every other row of every other layer, in order.
pub(super) fn winding_path([layers, rows, cols]: Extent) -> Vec<usize> {
    let mut in_a_layer = Vec::new();
    for row in 0..rows {
        let along =
            (0..cols).map(|col| row * cols + if row / 2 % 2 == 0 { col } else { cols - 1 - col });
        in_a_layer.extend(along.skip(if row % 2 == 0 { 0 } else { cols - 1 }));
    }
    let mut path = Vec::new();
    for layer in 0..layers {
        let skipped = if layer % 2 == 0 { 0 } else { in_a_layer.len() - 1 };
        path.extend(in_a_layer[skipped..].iter().map(|cell| layer * rows * cols + cell));
        if layer % 2 == 1 {
            in_a_layer.reverse();
        }
    }
    path
}

/// Rooms at even rows and columns, joined depth first.
fn perfect(rng: &mut Rng, size: Size) -> Vec<bool> {
    let mut open = vec![false; size.cells()];
    let mut trail = vec![Point::default()];
    open[0] = true;
    while let Some(&at) = trail.last() {
        let unvisited = |way: &Direction| {
            let door = size.leap(at, way.offset())?;
            size.leap(door, way.offset())
                .filter(|&room| !open[size.index(room)])
                .map(|room| (door, room))
        };
        let choices = Direction::ALL.iter().filter_map(unvisited).collect_vec();
        if choices.is_empty() {
            trail.pop();
            continue;
        }
        let (door, room) = pick(rng, &choices);
        open[size.index(door)] = true;
        open[size.index(room)] = true;
        trail.push(room);
    }
    open
}

impl Ends {
    /// A start and a goal on the floor, of which there must be some.
    pub(super) fn choose(self, rng: &mut Rng, size: Size, open: &[bool]) -> [usize; 2] {
        let next_floor =
            |from: usize| (from..open.len()).chain(0..from).find(|&cell| open[cell]).unwrap_or(0);
        let mut ends = match self {
            Ends::Anywhere => {
                let start = next_floor(below(rng, open.len()));
                [
                    start,
                    if below(rng, 12) == 0 { start } else { next_floor(below(rng, open.len())) },
                ]
            }
            Ends::Outermost => [next_floor(0), open.iter().rposition(|&open| open).unwrap_or(0)],
            Ends::Far => {
                let right = rng.bool();
                [(false, right), (true, !right)].map(|corner| {
                    near_corner(rng, size, open, corner)
                        .unwrap_or_else(|| next_floor(below(rng, open.len())))
                })
            }
        };
        ends.rotate_left(below(rng, 2));
        ends
    }
}

fn near_corner(
    rng: &mut Rng,
    size: Size,
    open: &[bool],
    (low, right): (bool, bool),
) -> Option<usize> {
    (0..2000).find_map(|attempt| {
        let mut place = |length: usize, far: bool| {
            let offset = below(rng, length.min(length / 10 + 1 + attempt / 20));
            if far {
                length - 1 - offset
            } else {
                offset
            }
        };
        let at = Point { row: place(size.rows, low), col: place(size.cols, right) };
        (open[size.index(at)] && is_roomy(size, open, at)).then(|| size.index(at))
    })
}

/// Whether a fair number of cells can be reached from `from`.
fn is_roomy(size: Size, open: &[bool], from: Point) -> bool {
    let mut found = vec![from];
    for next in 0..size.rows.min(size.cols).min(60) {
        let Some(&at) = found.get(next) else { return false };
        let new = size
            .neighbours(at)
            .filter(|to| open[size.index(*to)] && !found.contains(to))
            .collect_vec();
        found.extend(new);
    }
    true
}
