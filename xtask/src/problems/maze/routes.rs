//! Walks the routes in someone's answers, since more than one may be right.

use gridcore::grid::{Direction, Point};
use gridcore::maze::dialect::{Dialect, Piece};
use gridcore::maze::solve::Solver;
use gridcore::maze::{Board, Fire};
use gridcore::tools::cli;
use itertools::Itertools;
use maze::Maze;

/// The right answers to `input`, with the routes that `actual` chose in place of ours.
///
/// `None` if the answers hold no route, or if walking one of those finds it illegal or, unless
/// `any_route` will do, too dear.
pub fn adopt(actual: &str, maze: &Maze, input: &[u8], any_route: bool) -> Option<String> {
    let dialect = Some(&maze.dialect).filter(|dialect| dialect.prints_route())?;
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let actual = squeeze(actual);
    let mut rest = Some(actual.as_str());
    let mut right = String::new();
    let mut solver = Solver::default();
    let mut search = Default::default();
    cli::capture(maze, input, |board| {
        let findings = solver.solve(dialect, maze.plan, board);
        let fire = Fire::spread(board, &mut search);
        let mut walk = Walk { dialect, board, fire, cost: findings.cost.filter(|_| !any_route) };
        for piece in findings.template(dialect) {
            rest = rest.and_then(|rest| {
                let mut text = String::new();
                match piece {
                    Piece::Cost => text = walk.claimed_cost(rest)?.to_string(),
                    Piece::Dirs => text = walk.dirs(rest)?,
                    Piece::Path => text = walk.path(rest)?,
                    _ => findings.write(piece, dialect.base, board, &mut text).ok()?,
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
    fire: Fire<'a>,
    /// What the route must cost, once that is settled.
    cost: Option<u128>,
}

impl Walk<'_> {
    /// If the cost is not settled yet, the number at the front of `text` settles it.
    fn claimed_cost(&mut self, text: &str) -> Option<u128> {
        self.cost = self
            .cost
            .or_else(|| text.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok());
        self.cost
    }

    /// The letters at the front of `text` that make a route from some start.
    fn dirs(&mut self, text: &str) -> Option<String> {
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

    /// The points at the front of `text` that make a route, as `{path}` writes them.
    fn path(&mut self, text: &str) -> Option<String> {
        let size = self.board.layer;
        let base = self.dialect.base;
        let points = text.split_inclusive(')').map_while(|point| {
            let (row, col) = point.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
            let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(base);
            Some(Point { row: place(row)?, col: place(col)? }).filter(|&at| size.contains(at))
        });
        let mut cells = points.clone().map(|point| size.index(point));
        let start = cells.next().filter(|&start| self.board.starts.contains(start))?;
        let route = points.take(self.steps(start, cells)? + 1);
        Some(route.map(|at| format!("({}, {})", at.row + base, at.col + base)).join("\n"))
    }

    /// After how many of `cells` the walk last stands on a goal at the right cost.
    fn steps(&mut self, mut at: usize, cells: impl Iterator<Item = usize>) -> Option<usize> {
        let board = self.board;
        let mut cost = u128::from(board.start_cost(at));
        let mut cells = cells.fuse();
        let mut arrival = None;
        for steps in 0.. {
            if board.goals.contains(at)
                && board.allows(cost)
                && self.cost.is_none_or(|right| right == cost)
            {
                arrival = Some((steps, cost));
            }
            let Some(to) = cells.next() else { break };
            let ways_there = board.steps::<u128>(at).filter(|&(end, _)| end == to);
            let Some((_, price)) = ways_there.min() else { break };
            cost += price;
            if self.fire.forbids(to, cost) {
                break;
            }
            at = to;
        }
        let (steps, cost) = arrival?;
        self.cost = Some(cost);
        Some(steps)
    }
}
