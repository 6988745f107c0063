//! One fast search for any moves, layers, jumps, costs, prices and fire. It handles one level at a
//! time. A level is all the waiting cells that have the least cost.
//!
//! ```text
//!   queue   [ earlier levels | level | arrivals ]      The moves of a level arrive at new cells.
//!                                |        ^
//!                                '--------'
//! ```
//!
//! `cells` stores the board, `queue` stores the reached cells, `moves` makes the moves, and
//! `levels` chooses the next level.

mod cells;
mod levels;
mod moves;
mod queue;

use self::cells::MOST_PRICES;
use self::levels::Run;
use self::moves::{prices, Moves, WITHOUT_JUMPS, WITH_JUMPS};
use self::queue::{Arrival, CellQueue};
use super::tally::Tally;
use super::{Findings, Method};
use crate::grid::MAX_CELLS;
use crate::maze::dialect::{Dialect, MAX_COST};
use crate::maze::Board;
use crate::search::buckets::Buckets;

/// The search for a dialect whose steps all cost 1. A bundle of it needs no buckets.
#[derive(Default)]
pub struct EqualSteps {
    cells: Vec<u8>,
    arrivals: Vec<Arrival>,
    distances: Vec<u64>,
}

/// The search for any dialect for which [`General::suits`] is true.
#[derive(Default)]
pub struct General {
    memory: EqualSteps,
    waiting: Buckets<u64, Arrival>,
}

impl EqualSteps {
    fn begin<'a, 'b>(&'a mut self, dialect: &Dialect, board: &'b Board) -> Run<'a, 'b> {
        let by_price = prices(&board.moves).into_iter().map(|price| Moves::new(board, price));
        cells::lay_out(board, &mut self.cells);
        Run {
            board,
            wants_route: dialect.prints_route(),
            moves: by_price.collect(),
            queue: CellQueue::new(&mut self.cells, &mut self.arrivals),
            tally: Tally::new(dialect, board, &mut self.distances),
        }
    }
}

impl Method for EqualSteps {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let mut run = self.begin(dialect, board);
        match (run.tally.needs_levels() || !board.fires.is_empty(), dialect.jumps()) {
            (false, false) => run.straight_to_goal::<WITHOUT_JUMPS>(),
            (false, true) => run.straight_to_goal::<WITH_JUMPS>(),
            (true, false) => run.with_equal_steps::<WITHOUT_JUMPS>(),
            (true, true) => run.with_equal_steps::<WITH_JUMPS>(),
        }
        run.findings()
    }
}

impl General {
    /// Whether this search can solve every board of `dialect`: there are few different prices, and
    /// every cost fits in 64 bits.
    pub fn suits(dialect: &Dialect) -> bool {
        let prices = prices(&dialect.moves);
        let listed = dialect.costs.iter().map(|&(_, cost)| cost);
        let by_value = dialect.value_plus.map(|plus| MAX_COST + plus);
        let costliest_cell = listed.chain(by_value).fold(1, u32::max);
        let costliest_step = u64::from(costliest_cell) * u64::from(prices[prices.len() - 1]);
        prices.len() <= MOST_PRICES && costliest_step < u64::MAX / (MAX_CELLS as u64 + 2)
    }
}

impl Method for General {
    fn solve(&mut self, dialect: &Dialect, board: &Board) -> Findings<'_> {
        let General { memory, waiting } = self;
        if board.has_unit_costs() {
            return memory.solve(dialect, board);
        }
        let mut run = memory.begin(dialect, board);
        let mut outcome = Ok(());
        match (board.weighted, dialect.jumps()) {
            (false, false) => run.with_priced_moves::<WITHOUT_JUMPS>(),
            (false, true) => run.with_priced_moves::<WITH_JUMPS>(),
            (true, false) => outcome = run.with_costly_cells::<WITHOUT_JUMPS>(waiting),
            (true, true) => outcome = run.with_costly_cells::<WITH_JUMPS>(waiting),
        }
        Findings { gave_up: outcome.is_err(), ..run.findings() }
    }
}
