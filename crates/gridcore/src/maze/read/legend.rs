//! What a run has learnt of its symbols, none of which depends on a case.
//!
//! The usual symbols have a code of one byte, by which they are read in bulk. A visible ASCII
//! character or a digit is its own code, and the other numbers from -9 to 99 lie above those.

use super::roles::{number_in, Role, FLOOR, UNMARKED, WALL};
use crate::maze::dialect::{Field, Symbol};

/// The code of every symbol that has none of its own. It is never known.
pub(crate) const NO_CODE: u8 = 0;

// The flags of a code, a bit each.
pub(super) const UNKNOWN: u8 = 0x01;
pub(super) const MARKED: u8 = 0x02;
/// Its cost is not 1.
pub(super) const HAS_COST: u8 = 0x04;
/// It is open, and its cost is not 1.
pub(super) const WEIGHTED: u8 = 0x08;
/// Its jump is not 1.
pub(super) const HAS_JUMP: u8 = 0x10;
pub(super) const OPEN: u8 = 0x80;

pub(crate) struct Legend {
    /// By its code, the role of each symbol that has turned up.
    pub(super) known: [Option<Role>; 256],
    pub(super) flags: [u8; 256],
    /// The codes of plain floor and plain wall.
    pub(super) floor: Option<u8>,
    pub(super) wall: Option<u8>,
    /// The first symbol that has turned up without a role.
    pub(super) roleless: Option<Symbol>,
}

impl Default for Legend {
    fn default() -> Self {
        Legend {
            known: [None; 256],
            flags: [UNKNOWN; 256],
            floor: None,
            wall: None,
            roleless: None,
        }
    }
}

impl Legend {
    pub(super) fn remember(&mut self, code: u8, role: Role) {
        self.known[usize::from(code)] = Some(role);
        let bit_if = |holds: bool, bit: u8| u8::from(holds) * bit;
        self.flags[usize::from(code)] = bit_if(role.marks != UNMARKED, MARKED)
            | bit_if(role.cost != 1, HAS_COST)
            | bit_if(role.cost != 1 && role.open, WEIGHTED)
            | bit_if(role.jump != 1, HAS_JUMP)
            | bit_if(role.open, OPEN);
        self.floor = self.floor.or_else(|| (role == FLOOR).then_some(code));
        self.wall = self.wall.or_else(|| (role == WALL).then_some(code));
    }
}

/// By the first of a number's two characters, what its last digit is added to for its code. A
/// number of one digit begins with 0. Any other byte leads to the code of nothing.
pub(super) const LEADS: [u8; 256] = {
    let mut leads = [NO_CODE; 256];
    leads[b'0' as usize] = b'0';
    leads[b'-' as usize] = 0x80;
    let mut tens = 1;
    while tens < 10 {
        leads[(b'0' + tens) as usize] = 0x80 + 10 * tens;
        tens += 1;
    }
    leads
};

/// The code of `symbol` in a grid of the given kind.
#[inline]
pub(super) fn code_of(symbol: Symbol, grid: Option<Field>) -> u8 {
    let of_number = |lead: u8, units: u8| LEADS[usize::from(lead)] + units;
    // In other grids, a space lies between cells.
    let lowest = if matches!(grid, None | Some(Field::Lines)) { ' ' } else { '!' };
    match number_in(symbol, grid) {
        Some(number @ -9..=-1) => of_number(b'-', -number as u8),
        Some(number @ 0..=99) => of_number(b'0' + number as u8 / 10, number as u8 % 10),
        None if (lowest as Symbol..='~' as Symbol).contains(&symbol) => symbol as u8,
        _ => NO_CODE,
    }
}
