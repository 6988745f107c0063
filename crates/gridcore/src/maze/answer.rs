//! Fills in an answer's template.

use super::board::Board;
use super::dialect::{Dialect, Piece};
use super::solve::Solution;
use std::fmt::{self, Write};

impl Solution<'_> {
    /// Writes `template` with this solution in its placeholders.
    pub fn write(
        &self,
        template: &[Piece],
        dialect: &Dialect,
        board: &Board,
        out: &mut impl Write,
    ) -> fmt::Result {
        let (size, base) = (board.layer, dialect.base);
        template.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => out.write_str(text),
            Piece::Cost => write_cost(self.cost, out),
            Piece::CaseNumber => write!(out, "{}", board.case),
            Piece::Dirs => {
                let mut route = self.route();
                let mut from = route.next().unwrap_or(0);
                route.try_for_each(|to| {
                    let letters =
                        if from.abs_diff(to) == size.cols { ["U", "D"] } else { ["L", "R"] };
                    out.write_str(letters[usize::from(std::mem::replace(&mut from, to) < to)])
                })
            }
            Piece::Path => self.route().enumerate().try_for_each(|(index, cell)| {
                let (at, separator) = (size.point(cell), if index == 0 { "" } else { "\n" });
                write!(out, "{separator}({}, {})", at.row + base, at.col + base)
            }),
            Piece::Distances => (0..size.cells()).try_for_each(|cell| {
                if cell > 0 {
                    out.write_str(if cell % size.cols == 0 { "\n" } else { " " })?;
                }
                write_cost(self.cost_to(cell), out)
            }),
        })
    }
}

fn write_cost(cost: Option<u128>, out: &mut impl Write) -> fmt::Result {
    match cost {
        Some(cost) => write!(out, "{cost}"),
        None => out.write_str("-1"),
    }
}
