//! Chooses a search for a board, and runs it.

use super::board::Board;
use super::dialect::{Dialect, Method, Piece, Rule};
use crate::corridors::Corridors;
use crate::search::{Cost, Found, Search};
use crate::tiles::Tiles;

/// The memory of the searches.
#[derive(Default)]
pub struct Solver {
    roomy: Tiles,
    narrow: Corridors<()>,
    /// Narrow sums are faster, and the longest route of the dearest cells outgrows 64 bits.
    small: Search<u32>,
    large: Search<u64>,
    huge: Search<u128>,
}

/// What the plain search is to find beside the cost.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// A cheapest route.
    pub route: bool,
    /// The costs of the cells beyond the goal too.
    pub distances: bool,
}

/// What is known of a board after a search.
pub struct Solution<'a> {
    /// The least cost, if there is a route within the limit.
    pub cost: Option<u128>,
    /// The nearest goal, or the farthest cell if all must be reached. The limit does not apply.
    pub goal: Option<usize>,
    /// Only the plain search leaves one.
    map: Option<Box<dyn Map + 'a>>,
    /// The price of the start, where the search has not counted it.
    offset: u128,
}

impl Solution<'_> {
    /// The least cost of `cell`, if the plain search got so far.
    pub fn cost_to(&self, cell: usize) -> Option<u128> {
        Some(self.map.as_ref()?.cost_to(cell)? + self.offset)
    }

    /// The route to the goal, which was wanted, with both ends. Empty if there is none.
    pub fn route(&self) -> impl Iterator<Item = usize> {
        let route = self.goal.and_then(|goal| self.map.as_ref()?.route_to(goal));
        route.unwrap_or_default().into_iter().map(|cell| cell as usize)
    }
}

/// A search's findings, whatever it summed costs in.
trait Map {
    fn cost_to(&self, cell: usize) -> Option<u128>;
    fn route_to(&self, cell: usize) -> Option<Vec<u32>>;
}

impl<C: Cost> Map for Found<'_, usize, C> {
    fn cost_to(&self, cell: usize) -> Option<u128> {
        Found::cost_to(self, cell).map(C::into)
    }

    fn route_to(&self, cell: usize) -> Option<Vec<u32>> {
        self.numbers_to(cell)
    }
}

impl Solver {
    /// Finds all that the dialect's answers need, by the fastest search that can.
    #[inline]
    pub fn solve(&mut self, dialect: &Dialect, board: &Board) -> Solution<'_> {
        match dialect.method {
            Method::Plain => {
                let wanted = Wanted {
                    route: dialect.prints_route(),
                    distances: dialect.prints(&Piece::Distances),
                };
                self.solve_plainly(dialect, board, wanted)
            }
            Method::Fast => {
                let steps = self.fewest_steps(dialect, board);
                let cost = steps.map(|steps| steps as u128 + u128::from(dialect.count_start));
                Solution { cost: within_limit(board, cost), goal: None, map: None, offset: 0 }
            }
        }
    }

    fn fewest_steps(&mut self, dialect: &Dialect, board: &Board) -> Option<usize> {
        let (floor, point) = (&board.floor, |cell| board.layer.point(cell));
        match board.starts.only().zip(board.goals.only()).map(|(s, g)| (point(s), point(g))) {
            Some(ends) if floor.is_narrow() => self.narrow.walk(floor, ends, |()| true).ok()?,
            Some(ends) => self.roomy.aimed(floor, ends, |_, _, _| ()),
            None => {
                let goals =
                    (dialect.goal.rule != Rule::Everywhere).then(|| board.goals.iter().map(point));
                self.roomy.wave(floor, board.starts.iter().map(point), goals)
            }
        }
    }

    /// Finds the cost, and whatever else is `wanted`.
    pub fn solve_plainly(
        &mut self,
        dialect: &Dialect,
        board: &Board,
        wanted: Wanted,
    ) -> Solution<'_> {
        let (cells, everywhere) =
            (board.floor.size().cells(), dialect.goal.rule == Rule::Everywhere);
        let (mut goal, mut entered) = (None, 0);
        // Cells come cheapest first, so the first goal is the nearest and the last cell the farthest.
        let mut is_last = |cell| {
            if everywhere {
                entered += usize::from(board.is_open(cell));
                goal = Some(cell);
            } else if board.goals.contains(cell) {
                goal = goal.or(Some(cell));
                return !wanted.distances;
            }
            false
        };
        (self.small.costs_only, self.large.costs_only, self.huge.costs_only) =
            (!wanted.route, !wanted.route, !wanted.route);
        let unit = !board.weighted && dialect.moves.iter().all(|leap| leap.price == 1);
        let dearest_move = dialect.moves.iter().fold(1, |most, leap| leap.price.max(most));
        let bound =
            u128::from(dearest_move) * u128::from(board.costs.bound()) * (cells as u128 + 2);
        let map: Box<dyn Map> = if unit {
            let steps = |cell, _| board.leaps(cell, &dialect.moves).map(|(to, _)| to);
            Box::new(self.small.breadth_first(cells, board.starts.iter(), steps, &mut is_last))
        } else if bound < u32::MAX.into() {
            cheapest(&mut self.small, dialect, board, &mut is_last)
        } else if bound < u64::MAX.into() {
            cheapest(&mut self.large, dialect, board, &mut is_last)
        } else {
            cheapest(&mut self.huge, dialect, board, &mut is_last)
        };
        if everywhere && entered < board.floor.tiles().map(|tile| tile.count_ones() as usize).sum()
        {
            goal = None;
        }
        // Where all floor costs 1, so do the starts, unless the only one stands on a wall.
        let start_price = board.starts.only().map_or(1, |cell| board.cost(cell).into());
        let offset = if unit && dialect.count_start { start_price } else { 0 };
        let cost = goal.and_then(|goal| Some(map.cost_to(goal)? + offset));
        Solution { cost: within_limit(board, cost), goal, map: Some(map), offset }
    }
}

fn cheapest<'a, C: Cost>(
    search: &'a mut Search<C>,
    dialect: &Dialect,
    board: &Board,
    is_last: impl FnMut(usize) -> bool,
) -> Box<dyn Map + 'a> {
    let cost = |cell, price| C::from(board.cost(cell)) * C::from(price);
    let starts = board.starts.iter().map(|cell| (cell, cost(cell, dialect.count_start.into())));
    let steps =
        |cell, _| board.leaps(cell, &dialect.moves).map(|(to, price)| (to, cost(to, price)));
    Box::new(search.cheapest_first(board.floor.size().cells(), starts, steps, is_last))
}

fn within_limit(board: &Board, cost: Option<u128>) -> Option<u128> {
    cost.filter(|&cost| board.limit.map_or(true, |limit| cost as i128 <= limit))
}
