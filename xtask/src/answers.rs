//! Whether an answer is right, where more than one text is.

use gridcore::grid::{Direction, Point};
use gridcore::maze::dialect::{Dialect, Piece};
use gridcore::maze::{Board, Solver};
use gridcore::tools::cli;
use itertools::Itertools;
use maze::Maze;

/// Whether two outputs are the same but for trailing blanks, CRLF and, if allowed, all spacing.
pub fn same(expected: &str, actual: &str, any_spacing: bool) -> bool {
    if any_spacing {
        return expected.split_whitespace().eq(actual.split_whitespace());
    }
    expected.trim_end().lines().map(str::trim_end).eq(actual.trim_end().lines().map(str::trim_end))
}

/// The right answers to `input`, with the routes that `actual` chose in place of ours.
///
/// `None` if the answers hold no route, or if walking one of those finds it illegal or too dear.
pub fn with_routes_of(actual: &str, maze: &Maze, input: &[u8]) -> Option<String> {
    let dialect = Some(&maze.dialect).filter(|dialect| dialect.prints_route())?;
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let (actual, mut solver) = (squeeze(actual), Solver::default());
    let (mut rest, mut right) = (Some(actual.as_str()), String::new());
    cli::capture(maze, input, |board| {
        let solution = solver.solve(dialect, board);
        for piece in if solution.cost.is_some() { &dialect.found } else { &dialect.not_found } {
            rest = rest.and_then(|rest| {
                let mut text = String::new();
                match piece {
                    Piece::Dirs => {
                        text = Walk { dialect, board, least: solution.cost? }.dirs(rest)?
                    }
                    Piece::Path => {
                        text = Walk { dialect, board, least: solution.cost? }.path(rest)?
                    }
                    _ => solution
                        .write(std::slice::from_ref(piece), dialect, board, &mut text)
                        .ok()?,
                }
                right += &text;
                rest.strip_prefix(&squeeze(&text))
            });
        }
        right.push('\n');
    });
    rest.map(|_| right)
}

struct Walk<'a> {
    dialect: &'a Dialect,
    board: &'a Board,
    least: u128,
}

impl Walk<'_> {
    /// The letters at the front of `text` that make a cheapest route from some start.
    fn dirs(&self, text: &str) -> Option<String> {
        let size = self.board.layer;
        let length = self.board.starts.iter().find_map(|start| {
            let ways = text.chars().map_while(|letter| Some(Direction::ALL["UDLR".find(letter)?]));
            let cells = ways.scan(size.point(start), |at, way| {
                *at = size.leap(*at, way.offset())?;
                Some(size.index(*at))
            });
            self.steps(start, cells)
        })?;
        Some(text[..length].into())
    }

    /// The points at the front of `text` that make a cheapest route, as `{path}` writes them.
    fn path(&self, text: &str) -> Option<String> {
        let (size, base) = (self.board.layer, self.dialect.base);
        let points = text.split_inclusive(')').map_while(|point| {
            let (row, col) = point.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
            let place = |number: &str, count| {
                number.parse::<usize>().ok()?.checked_sub(base).filter(|&n| n < count)
            };
            Some(Point { row: place(row, size.rows)?, col: place(col, size.cols)? })
        });
        let mut cells = points.clone().map(|point| size.index(point));
        let start = cells.next().filter(|&start| self.board.starts.contains(start))?;
        let route = points.take(self.steps(start, cells)? + 1);
        Some(route.map(|at| format!("({}, {})", at.row + base, at.col + base)).join("\n"))
    }

    /// After how many of `cells` the walk last stands on a goal at the least cost.
    fn steps(&self, start: usize, cells: impl Iterator<Item = usize>) -> Option<usize> {
        let board = self.board;
        let first = (start, if self.dialect.count_start { board.cost(start).into() } else { 0 });
        let later = cells.scan(first, |(at, cost): &mut (usize, u128), to| {
            let prices = board
                .leaps(*at, &self.dialect.moves)
                .filter(|leap| leap.0 == to)
                .map(|leap| leap.1);
            (*at, *cost) = (to, *cost + u128::from(prices.min()?) * u128::from(board.cost(to)));
            (*cost <= self.least).then_some((to, *cost))
        });
        let arrived = |(at, cost)| cost == self.least && board.goals.contains(at);
        std::iter::once(first).chain(later).positions(arrived).last()
    }
}
