//! Follows the routes in a solution's answers, because more than one route may be right.

use super::read;
use gridcore::grid::{Direction, Point};
use gridcore::maze::dialect::{Dialect, Piece};
use gridcore::maze::solve::Solver;
use gridcore::maze::{Board, Fire};
use itertools::{iproduct, Itertools};
use maze::Maze;

/// Which legal routes a judge accepts.
#[derive(Clone, Copy, PartialEq)]
pub enum Routes {
    Cheapest,
    NoMoreStepsThanCells,
    Any,
}

/// See [`Statement::with_routes_of`](crate::problems::Statement::with_routes_of).
pub fn adopt(actual: &str, maze: &Maze, input: &[u8], allowed: Routes) -> Option<String> {
    if !maze.dialect.prints_route() {
        return None;
    }
    // It is not always clear where one case's route ends, so we try each way to read the answers.
    let mut partial = None;
    for (skips_lines, stops_early) in iproduct!([false, true], [false, true]) {
        let mut answers = Answers { rest: actual, skips_lines, stops_early };
        match answers.adopt(maze, input, allowed) {
            Some(right) if answers.rest.trim().is_empty() => return Some(right),
            right => partial = partial.or(right),
        }
    }
    partial
}

/// The part of a solution's answers that is not read yet. Spacing and letter case are ignored here,
/// because the comparison checks them later.
struct Answers<'a> {
    rest: &'a str,
    /// Whether a number or a route may begin on a later line than it should.
    skips_lines: bool,
    /// Whether a route ends at its first visit to a goal. Otherwise it ends at its last visit.
    stops_early: bool,
}

impl Answers<'_> {
    fn adopt(&mut self, maze: &Maze, input: &[u8], allowed: Routes) -> Option<String> {
        let dialect = &maze.dialect;
        let mut right = Some(String::new());
        let mut solver = Solver::default();
        let mut search = Default::default();
        read::each_board(maze, input, |board| {
            let findings = solver.solve(dialect, maze.plan, board);
            let fire = Fire::spread(board, &mut search);
            let cost = findings.cost.filter(|_| allowed == Routes::Cheapest);
            let mut walk =
                Walk { dialect, board, fire, cost, allowed, stops_early: self.stops_early };
            let line_end = Piece::Text("\n".into());
            for piece in findings.template(dialect).iter().chain([&line_end]) {
                right = right.take().and_then(|right| {
                    let mut text = String::new();
                    match piece {
                        Piece::Cost => text = walk.claimed_cost(self.ahead())?.to_string(),
                        Piece::Dirs => text = walk.dirs(self.ahead())?,
                        Piece::Path => text = walk.path(self.ahead())?,
                        _ => findings.write(piece, dialect.base, board, &mut text).ok()?,
                    }
                    self.pass(&text)?;
                    Some(right + &text)
                });
            }
        });
        right
    }

    /// The unread text, without the spaces at its start.
    fn ahead(&self) -> &str {
        self.rest.trim_start_matches(|next: char| {
            next.is_whitespace() && (self.skips_lines || next != '\n')
        })
    }

    /// Moves past `text`, if that comes next.
    fn pass(&mut self, text: &str) -> Option<()> {
        for wanted in text.chars() {
            if wanted == '\n' {
                let rest = self.rest.trim_start_matches([' ', '\t']);
                self.rest = rest.strip_prefix('\n').unwrap_or(rest);
            } else if !wanted.is_whitespace() {
                let is_wanted = |next: char| next.to_lowercase().eq(wanted.to_lowercase());
                self.rest = self.rest.trim_start().strip_prefix(is_wanted)?;
            }
        }
        Some(())
    }
}

struct Walk<'a> {
    dialect: &'a Dialect,
    board: &'a Board,
    fire: Fire<'a>,
    /// What the route must cost, once we know.
    cost: Option<u128>,
    allowed: Routes,
    stops_early: bool,
}

impl Walk<'_> {
    /// The cost of the route. If we do not know it yet, it is the number at the start of `text`.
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
            let ways = text.chars().map_while(|letter| {
                Some(Direction::ALL["UDLR".find(letter.to_ascii_uppercase())?])
            });
            let cells = ways.scan(size.point(start), |at, way| {
                *at = size.leap(*at, way.offset())?;
                Some(size.index(*at))
            });
            self.steps(start, cells)
        })?;
        Some(text[..length].to_uppercase())
    }

    /// The points at the front of `text` that make a route, as `{path}` writes them.
    fn path(&mut self, text: &str) -> Option<String> {
        let size = self.board.layer;
        let base = self.dialect.base;
        let points = text.split_inclusive(')').map_while(|point| {
            let (row, col) =
                point.trim_start().strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
            let place = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(base);
            Some(Point { row: place(row)?, col: place(col)? }).filter(|&at| size.contains(at))
        });
        let mut cells = points.clone().map(|point| size.index(point));
        let start = cells.next().filter(|&start| self.board.starts.contains(start))?;
        let route = points.take(self.steps(start, cells)? + 1);
        Some(route.map(|at| format!("({}, {})", at.row + base, at.col + base)).join("\n"))
    }

    /// The number of `cells` after which the route is on a goal, with the right cost.
    fn steps(&mut self, mut at: usize, cells: impl Iterator<Item = usize>) -> Option<usize> {
        let board = self.board;
        let mut cost = u128::from(board.start_cost(at));
        let is_limited = self.allowed == Routes::NoMoreStepsThanCells;
        let mut cells = cells.take(if is_limited { board.cells() } else { usize::MAX });
        let mut arrival = None;
        for steps in 0.. {
            if board.goals.contains(at)
                && board.allows(cost)
                && self.cost.is_none_or(|right| right == cost)
            {
                arrival = Some((steps, cost));
                if self.stops_early {
                    break;
                }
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
