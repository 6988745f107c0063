//! The role of each symbol that has appeared so far. Roles do not change from case to case.
//!
//! Each common symbol has a code of one byte, and the bulk reader looks up roles by that code.
//!
//! ```text
//!   symbol   ' ' to '~', with 0 to 9   -1 to -9       10 to 99       any other symbol
//!   code     its ASCII value           0x81 to 0x89   0x8a to 0xe3   NO_CODE
//! ```

use super::roles::{number_in, Role, FLOOR, UNMARKED, WALL};
use crate::maze::dialect::{Field, Symbol};

/// The code of all uncommon symbols. No role is ever stored for this code.
pub(crate) const NO_CODE: u8 = 0;

// The flags of a code, one bit each.
pub(super) const UNKNOWN: u8 = 0x01;
pub(super) const MARKED: u8 = 0x02;
/// The cell's cost is not 1.
pub(super) const HAS_COST: u8 = 0x04;
/// The cell is open, and its cost is not 1.
pub(super) const WEIGHTED: u8 = 0x08;
/// The cell's jump length is not 1.
pub(super) const HAS_JUMP: u8 = 0x10;
pub(super) const OPEN: u8 = 0x80;

pub(crate) struct Legend {
    /// The role of each symbol that has appeared, indexed by the symbol's code.
    pub(super) known: [Option<Role>; 256],
    pub(super) flags: [u8; 256],
    /// The codes of plain floor and plain wall.
    pub(super) floor: Option<u8>,
    pub(super) wall: Option<u8>,
    /// The first symbol without a role that has appeared.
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

/// The codes of the numbers with two characters start here.
const AFTER_ASCII: u8 = 0x80;

/// For the first character of a number: the code of that number if its last digit were 0.
const BASE_CODES: [u8; 256] = {
    let mut codes = [NO_CODE; 256];
    codes[b'0' as usize] = b'0';
    codes[b'-' as usize] = AFTER_ASCII;
    let mut tens = 1;
    while tens < 10 {
        codes[(b'0' + tens) as usize] = AFTER_ASCII + 10 * tens;
        tens += 1;
    }
    codes
};

/// The code of a number with two characters: `07` is `b'0' + 7`, `-7` is `0x80 + 7`, and `47` is
/// `0x80 + 40 + 7`. Other text, such as `x7`, gives a code from 0 to 9, which no symbol has.
#[inline(always)]
pub(super) fn code_of_number(first_character: u8, last_digit: u8) -> u8 {
    BASE_CODES[usize::from(first_character)] + last_digit
}

/// The code of `symbol` in a grid of the given kind.
#[inline]
pub(super) fn code_of(symbol: Symbol, grid: Option<Field>) -> u8 {
    // In the other kinds of grid, a space only separates cells.
    let lowest = if matches!(grid, None | Some(Field::Lines)) { ' ' } else { '!' };
    match number_in(symbol, grid) {
        Some(number @ -9..=-1) => code_of_number(b'-', -number as u8),
        Some(number @ 0..=99) => code_of_number(b'0' + number as u8 / 10, number as u8 % 10),
        None if (lowest as Symbol..='~' as Symbol).contains(&symbol) => symbol as u8,
        _ => NO_CODE,
    }
}
