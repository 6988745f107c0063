//! Fills a board with many cells at a time. Each loop does one thing, so that the compiler can use
//! vector instructions (SIMD) for it.
//!
//! ```text
//!   text    "1","0","0",      1 0 -1 0       100#      Every kind of grid is first converted to
//!   codes    1   0   0        1 0  ? 0       100#      one byte for each cell, and then to roles.
//! ```
//!
//! This module takes only symbols that have appeared before and are written in the usual way.
//! Everything else, including bad input, goes to the slow reader, which checks it.

use super::filler::Filler;
use super::legend::{code_of_number, HAS_COST, HAS_JUMP, MARKED, NO_CODE, OPEN, UNKNOWN, WEIGHTED};
use crate::fast::floor::bulk::Usual;
use std::convert::TryFrom;

/// The most cells that one call takes.
pub(super) const BATCH: usize = 256;

/// If more than 1 in `FEW` cells is not plain floor or wall, it is faster to look up every role.
const FEW: usize = 32;

/// The number of cells that were taken, and the number of bytes in their text.
pub(super) type Taken = (usize, usize);

impl Filler<'_> {
    /// The codes of plain floor and wall. `None` once the board must store costs or jump lengths.
    #[inline]
    pub(super) fn usual_codes(&self) -> Option<Usual> {
        let board = &*self.board;
        let floor = board.legend.floor.filter(|_| board.has_no_numbers())?;
        Some(Usual { floor, wall: board.legend.wall.unwrap_or(floor) })
    }

    /// Pushes the cells of `codes` until a code is unknown. Returns how many cells it pushed.
    #[inline]
    pub(super) fn take_codes(&mut self, codes: &[u8]) -> usize {
        let mut taken = 0;
        // The number of cells that were pushed one at a time.
        let mut unusual = 0;
        while let Some(&code) = codes.get(taken) {
            let role = match self.board.legend.known[usize::from(code)] {
                Some(role) => role,
                None => break,
            };
            match self.usual_codes().filter(|_| unusual <= 2 + taken / FEW) {
                Some(usual) => {
                    self.push(role, code);
                    unusual += 1;
                    taken += 1 + self.board.floor.push_run(&codes[taken + 1..], usual);
                }
                None => taken += self.take_batch(&codes[taken..]),
            }
        }
        taken
    }

    /// Like [`Filler::take_codes`], for one batch of cells with any roles.
    #[inline(never)]
    fn take_batch(&mut self, codes: &[u8]) -> usize {
        let board = &mut *self.board;
        let mut flags = [0; BATCH];
        let mut count = codes.len().min(BATCH);
        for (flags, &code) in flags.iter_mut().zip(codes) {
            *flags = board.legend.flags[usize::from(code)];
        }
        let of_all = |flags: &[u8]| flags.iter().fold(0, |all, one| all | one);
        let mut all = of_all(&flags[..count]);
        if all & UNKNOWN != 0 {
            count = flags.iter().take_while(|&&flags| flags != UNKNOWN).count();
            all = of_all(&flags[..count]);
        }

        let first = board.floor.filled();
        board.floor.push_all(&flags[..count], |flags| flags & OPEN != 0);
        board.weighted |= all & WEIGHTED != 0;
        for (numbers, differs) in [(&mut board.costs, HAS_COST), (&mut board.jumps, HAS_JUMP)] {
            if all & differs != 0 || !numbers.all_are_one() {
                numbers.push_codes(first, &codes[..count]);
            }
        }
        if all & MARKED != 0 {
            for at in (0..count).filter(|&at| flags[at] & MARKED != 0) {
                let role = self.board.legend.known[usize::from(codes[at])];
                self.mark(first + at, role.expect("a marked code is known"));
            }
        }
        count
    }

    /// Takes up to `most` cells of `WIDTH` bytes each. `character_in` returns whether a cell is
    /// written in the expected way, and the cell's character. The first unexpected cell stops it.
    #[inline(always)]
    pub(super) fn take_cells_of_width<const WIDTH: usize>(
        &mut self,
        text: &[u8],
        most: usize,
        character_in: impl Fn([u8; WIDTH]) -> (bool, u8),
    ) -> Taken {
        let code_in = |cell: &[u8]| match <[u8; WIDTH]>::try_from(cell).map(&character_in) {
            Ok((fits, character)) if fits & character.is_ascii() => character,
            _ => NO_CODE,
        };
        if text.get(..WIDTH).map_or(NO_CODE, code_in) == NO_CODE {
            return (0, 0);
        }
        let mut codes = [NO_CODE; BATCH];
        let codes = &mut codes[..BATCH.min(most)];
        for (code, cell) in codes.iter_mut().zip(text.chunks_exact(WIDTH)) {
            *code = code_in(cell);
        }
        let count = self.take_codes(codes);
        (count, count * WIDTH)
    }

    /// Takes up to `most` numbers of one or two characters. Each number must be followed by
    /// `separator`, and then perhaps by a space.
    #[inline(never)]
    pub(super) fn take_short_numbers(&mut self, text: &[u8], most: usize, separator: u8) -> Taken {
        let mut codes = [NO_CODE; BATCH];
        let mut ends = [0; BATCH];
        let mut rest = text;
        let mut count = 0;
        for (code, end) in codes.iter_mut().zip(&mut ends).take(most) {
            let bytes = match *rest {
                [a, b, c, d, ..] => [a, b, c, d],
                _ => break,
            };
            let is_short = bytes[1] == separator;
            let [first, last, after, next] = with_leading_zero_if(is_short, bytes);
            if !last.is_ascii_digit() || after != separator {
                break;
            }
            *code = code_of_number(first, last - b'0');
            rest = &rest[3 - usize::from(is_short) + usize::from(next == b' ')..];
            *end = (text.len() - rest.len()) as u16;
            count += 1;
        }
        let count = self.take_codes(&codes[..count]);
        (count, ends[..count].last().map_or(0, |&end| end.into()))
    }
}

/// Gives every number two characters. An `if` would be slow here, because the processor cannot
/// predict a number's length. So this shifts the bytes by `zeros`, which is 0 or 1.
///
/// ```text
///   bytes    4 2 , _     7 , _ 5      (_ is a space)
///   result   4 2 , _     0 7 , _
/// ```
#[inline(always)]
fn with_leading_zero_if(is_short: bool, bytes: [u8; 4]) -> [u8; 4] {
    let zeros = u32::from(is_short);
    (u32::from_le_bytes(bytes) << (8 * zeros) | (zeros * u32::from(b'0'))).to_le_bytes()
}
