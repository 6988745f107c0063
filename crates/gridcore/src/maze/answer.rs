//! Fills in an answer's template.

mod buffer;

use self::buffer::Buffer;
use super::board::Board;
use super::dialect::{Dialect, Piece};
use super::solve::Findings;
use crate::grid::Size;
use std::fmt::{self, Write};

impl Findings<'_> {
    /// The `--found` template if there is a cost, and otherwise the `--not-found` template.
    pub fn template<'a>(&self, dialect: &'a Dialect) -> &'a [Piece] {
        if self.cost.is_some() {
            &dialect.found
        } else {
            &dialect.not_found
        }
    }

    /// Writes one piece of the template.
    pub fn write(
        &self,
        piece: &Piece,
        base: usize,
        board: &Board,
        out: &mut impl Write,
    ) -> fmt::Result {
        match piece {
            Piece::Text(text) => out.write_str(text),
            Piece::Cost => match self.cost {
                // A `u64` is much faster to write than a `u128`.
                Some(cost) if cost <= u64::MAX.into() => write!(out, "{}", cost as u64),
                Some(cost) => write!(out, "{cost}"),
                None => out.write_str("-1"),
            },
            Piece::CaseNumber => write!(out, "{}", board.case),
            Piece::StartName => out.write_str(&board.squares.start),
            Piece::GoalName => out.write_str(&board.squares.goal),
            Piece::Dirs => self.write_dirs(board.layer, out),
            Piece::Path => self.write_path(board.layer, base, out),
            Piece::Distances => self.write_distances(board.layer, out),
            Piece::Regions => write!(out, "{}", self.areas.len()),
            Piece::Largest => write!(out, "{}", self.areas.iter().max().unwrap_or(&0)),
            Piece::Areas(between) => self.write_areas(between, out),
            Piece::Reached => write!(out, "{}", self.reached),
        }
    }

    fn write_dirs(&self, size: Size, out: &mut impl Write) -> fmt::Result {
        let letter = |(&from, &to): (&u32, &u32)| {
            let is_vertical = from.abs_diff(to) == size.cols as u32;
            let (back, forth) = if is_vertical { (b'U', b'D') } else { (b'L', b'R') };
            if from < to {
                forth
            } else {
                back
            }
        };
        let steps = self.route.iter().zip(self.route.get(1..).unwrap_or(&[]));
        Buffer(steps.map(letter).collect()).flush(out)
    }

    fn write_path(&self, size: Size, base: usize, out: &mut impl Write) -> fmt::Result {
        let mut buffer = Buffer::new();
        for (step, &cell) in self.route.iter().enumerate() {
            if step > 0 {
                buffer.push(b"\n");
            }
            buffer.push(b"(");
            buffer.push_number((cell / size.cols as u32 + base as u32).into());
            buffer.push(b", ");
            buffer.push_number((cell % size.cols as u32 + base as u32).into());
            buffer.push(b")");
            buffer.flush_if_full(out)?;
        }
        buffer.flush(out)
    }

    fn write_distances(&self, size: Size, out: &mut impl Write) -> fmt::Result {
        let mut buffer = Buffer::new();
        for row in 0..size.rows {
            for col in 0..size.cols {
                if col > 0 {
                    buffer.push(b" ");
                } else if row > 0 {
                    buffer.push(b"\n");
                }
                match self.cost_to(row * size.cols + col) {
                    Some(cost) => buffer.push_number(cost),
                    None => buffer.push(b"-1"),
                }
                buffer.flush_if_full(out)?;
            }
        }
        buffer.flush(out)
    }

    fn write_areas(&self, between: &str, out: &mut impl Write) -> fmt::Result {
        let mut buffer = Buffer::new();
        for (region, &area) in self.areas.iter().enumerate() {
            if region > 0 {
                buffer.push(between.as_bytes());
            }
            buffer.push_number(area.into());
            buffer.flush_if_full(out)?;
        }
        buffer.flush(out)
    }
}
