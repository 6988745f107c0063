//! Two searches that need only a grid: its regions (connected components), and the distances from
//! some cells.
//!
//! Their time is proportional to the number of cells. [`regions`] and [`distances()`] handle 64
//! cells at once if the moves are short and symmetric, like [`SIDES`](crate::grid::SIDES),
//! [`KING`](crate::grid::KING) and [`KNIGHT`](crate::grid::KNIGHT).

mod distances;

pub use self::distances::Distances;

use super::bfs;
use crate::fast::floor::{Floor, SIDE};
use crate::fast::tiles::{flood::Flood, moves::TileMoves, tiling::Tiling, wave::Wave};
use crate::fast::union_find::UnionFind;
use crate::grid::{Grid, Point, Size};

/// The regions of a grid, numbered from 0 in the reading order of their first cells.
#[derive(Clone, Debug)]
pub struct Regions {
    numbers: Grid<Option<u32>>,
    sizes: Vec<usize>,
}

impl Regions {
    /// The number of regions.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of cells in each region.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The number of the region that contains `at`, or `None` if `at` is a wall.
    #[track_caller]
    pub fn of(&self, at: Point) -> Option<usize> {
        self.numbers[at].map(|number| number as usize)
    }

    /// Numbers and counts the regions. The cells of one region have the same label, below `bound`.
    fn from_labels(labels: &Grid<Option<u32>>, bound: usize) -> Regions {
        let mut number_of_label = vec![None; bound];
        let mut sizes = Vec::new();
        let numbers = labels.map(|&label| {
            let number = *number_of_label[label? as usize].get_or_insert_with(|| {
                sizes.push(0);
                sizes.len() as u32 - 1
            });
            sizes[number as usize] += 1;
            Some(number)
        });
        Regions { numbers, sizes }
    }
}

/// The connected components of the floor cells. A move connects two cells in both directions.
///
/// ```
/// use gridcore::grid::{Grid, KING, SIDES};
/// use gridcore::search::flood;
///
/// let map: Grid<char> = "WW.\n..W".parse().unwrap();
/// assert_eq!(flood::regions(&map, &SIDES, |&cell| cell == 'W').sizes(), [2, 1]);
/// assert_eq!(flood::regions(&map, &KING, |&cell| cell == 'W').sizes(), [3]);
/// ```
pub fn regions<T>(
    grid: &Grid<T>,
    moves: &[(isize, isize)],
    is_floor: impl Fn(&T) -> bool,
) -> Regions {
    let (floor, tiling, moves) = match on_tiles(grid, moves, &is_floor) {
        Some(tiles) => tiles,
        None => {
            let is_open = |at| is_floor(&grid[at]);
            return join(grid.size(), moves, is_open, |from, to| is_open(from) && is_open(to));
        }
    };
    let mut labels = Grid::filled(grid.size(), None);
    let mut count = 0;
    Flood::default().regions(&floor, tiling, &moves, |region, part| {
        tiling.each_point(part, |at| labels[at] = Some(region as u32));
        count = region + 1;
    });
    Regions::from_labels(&labels, count)
}

/// Regions by your own rule: a move connects two cells, in both directions, if `joins(from, to)` is
/// true. There are no walls, so every cell is in a region.
///
/// ```
/// use gridcore::grid::{Grid, SIDES};
/// use gridcore::search::flood;
///
/// let colours: Grid<char> = "RRG\nBGG".parse().unwrap();
/// assert_eq!(flood::regions_by(&colours, &SIDES, |from, to| from == to).sizes(), [2, 3, 1]);
/// ```
pub fn regions_by<T>(
    grid: &Grid<T>,
    moves: &[(isize, isize)],
    joins: impl Fn(&T, &T) -> bool,
) -> Regions {
    regions_by_points(grid.size(), moves, |from, to| joins(&grid[from], &grid[to]))
}

/// Like [`regions_by`], but the rule gets the two points and not their values. So the rule can use
/// the direction of the move, or look at several grids.
///
/// ```
/// use gridcore::grid::{Size, SIDES};
/// use gridcore::search::flood;
///
/// // A fence runs between columns 0 and 1.
/// let field = Size { rows: 2, cols: 3 };
/// let parts = flood::regions_by_points(field, &SIDES, |from, to| from.col + to.col != 1);
/// assert_eq!(parts.sizes(), [2, 4]);
/// ```
pub fn regions_by_points(
    size: Size,
    moves: &[(isize, isize)],
    joins: impl Fn(Point, Point) -> bool,
) -> Regions {
    join(size, moves, |_| true, joins)
}

/// The fewest `moves` from the nearest of `starts` to each cell. A move may enter only floor cells.
///
/// A start is not entered, so it may be a wall.
///
/// ```
/// use gridcore::grid::{Grid, SIDES};
/// use gridcore::search::flood;
///
/// let map: Grid<char> = "S#E\n...".parse().unwrap();
/// let steps = flood::distances(&map, &SIDES, map.find('S'), |&cell| cell != '#');
/// assert_eq!(steps.cost_to(map.find('E')[0]), Some(4));
/// assert_eq!(steps.to_string(), " 0  -  4\n 1  2  3");
/// ```
///
/// # Panics
/// If a start is off the board.
#[track_caller]
pub fn distances<T>(
    grid: &Grid<T>,
    moves: &[(isize, isize)],
    starts: impl IntoIterator<Item = Point>,
    is_floor: impl Fn(&T) -> bool,
) -> Distances {
    let size = grid.size();
    let mut distances = Grid::filled(size, None);
    let (floor, tiling, moves) = match on_tiles(grid, moves, &is_floor) {
        Some(tiles) => tiles,
        None => {
            let no_goal = |_| false;
            bfs(size, starts, no_goal, |at, next| {
                distances[at] = Some(next.cost() as u32);
                size.leaps(at, moves).for_each(|to| next.push_if(is_floor(&grid[to]), to));
            });
            return Distances(distances);
        }
    };
    let mut wave = Wave::default();
    let mut front = Vec::new();
    wave.reset(&floor, tiling);
    // In a closure, the panic for a start off the board would not name the caller's line.
    let mut cells = Vec::new();
    for start in starts {
        cells.push(size.index(start));
    }
    wave.start(cells.into_iter(), &mut front);
    let mut steps = 0;
    while !front.is_empty() {
        for &part in &front {
            tiling.each_point(part, |at| distances[at] = Some(steps));
        }
        wave.advance(&moves, &[], &mut front);
        steps += 1;
    }
    Distances(distances)
}

/// The grid as tiles of 64 cells, if tiles support these moves.
fn on_tiles<T>(
    grid: &Grid<T>,
    moves: &[(isize, isize)],
    is_floor: impl Fn(&T) -> bool,
) -> Option<(Floor, Tiling, TileMoves)> {
    let size = grid.size();
    let suits = |&(rows, cols): &(isize, isize)| {
        rows.unsigned_abs() < SIDE
            && moves.contains(&(cols, rows))
            && moves.contains(&(-rows, cols))
    };
    if size.cells() == 0 || !moves.iter().all(suits) {
        return None;
    }
    let moves = TileMoves::new(moves.iter().copied(), false);
    let mut floor = Floor::default();
    for row in grid.values().chunks(size.cols) {
        floor.push_all(row, &is_floor);
        floor.end_row();
    }
    let tiling = Tiling::new(&floor, size, &moves);
    Some((floor, tiling, moves))
}

fn join(
    size: Size,
    moves: &[(isize, isize)],
    is_floor: impl Fn(Point) -> bool,
    joins: impl Fn(Point, Point) -> bool,
) -> Regions {
    let mut sets = UnionFind::new(size.cells());
    for from in size.points() {
        for to in size.leaps(from, moves).filter(|&to| joins(from, to)) {
            sets.join(size.index(from), size.index(to));
        }
    }
    let labels = Grid::from_fn(size, |at| is_floor(at).then(|| sets.root(size.index(at)) as u32));
    Regions::from_labels(&labels, size.cells())
}
