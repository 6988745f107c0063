//! Fills in an answer's template.

use super::board::Board;
use super::dialect::{Dialect, Piece};
use super::solve::Solution;
use std::fmt::{self, Write};

impl Solution<'_> {
    /// The template for this solution.
    pub fn template<'a>(&self, dialect: &'a Dialect) -> &'a [Piece] {
        if self.cost.is_some() {
            &dialect.found
        } else {
            &dialect.not_found
        }
    }

    /// Writes what `piece` stands for.
    pub fn write(
        &self,
        piece: &Piece,
        base: usize,
        board: &Board,
        out: &mut impl Write,
    ) -> fmt::Result {
        let size = board.layer;
        match piece {
            Piece::Text(text) => out.write_str(text),
            Piece::Cost => write_cost(self.cost, out),
            Piece::CaseNumber => write!(out, "{}", board.case),
            Piece::StartName => out.write_str(&board.squares[0]),
            Piece::GoalName => out.write_str(&board.squares[1]),
            Piece::Dirs => self.route.windows(2).try_for_each(|step| {
                let is_vertical = step[0].abs_diff(step[1]) as usize == size.cols;
                let letters = if is_vertical { ["U", "D"] } else { ["L", "R"] };
                out.write_str(letters[usize::from(step[0] < step[1])])
            }),
            Piece::Path => join(&self.route, "\n", out, |&cell, out| {
                let at = size.point(cell as usize);
                write!(out, "({}, {})", at.row + base, at.col + base)
            }),
            Piece::Distances => join(0..size.rows, "\n", out, |row, out| {
                let cells = row * size.cols..(row + 1) * size.cols;
                join(cells, " ", out, |cell, out| write_cost(self.cost_to(cell), out))
            }),
            Piece::Regions => write!(out, "{}", self.areas.len()),
            Piece::Largest => write!(out, "{}", self.areas.iter().max().unwrap_or(&0)),
            Piece::Areas(between) => {
                let mut areas = self.areas.to_vec();
                areas.sort_unstable();
                join(areas, between, out, |area, out| write!(out, "{area}"))
            }
            Piece::Reached => write!(out, "{}", self.reached),
        }
    }
}

fn join<T, W: Write>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    out: &mut W,
    write: impl Fn(T, &mut W) -> fmt::Result,
) -> fmt::Result {
    let mut before = "";
    for item in items {
        out.write_str(before)?;
        write(item, out)?;
        before = between;
    }
    Ok(())
}

fn write_cost(cost: Option<u128>, out: &mut impl Write) -> fmt::Result {
    match cost {
        Some(cost) => write!(out, "{cost}"),
        None => out.write_str("-1"),
    }
}
