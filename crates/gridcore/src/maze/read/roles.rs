//! What each symbol of a grid means.

use crate::input::quoted;
use crate::maze::dialect::{Dialect, Field, Symbol, MAX_COST};
use std::convert::TryFrom;

/// A `json` grid mixes characters and numbers. The symbol of 0 to 9 is the digit's character. The
/// symbol of a larger number is the number plus this offset, so it differs from every character.
pub(super) const LONG_NUMBERS: Symbol = char::MAX as Symbol;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Role {
    pub(super) open: bool,
    /// Whether the cell is a start, a goal, a fire and fireproof, in that order.
    pub(super) marks: [bool; 4],
    pub(super) cost: u32,
    pub(super) jump: u32,
}

pub(super) const UNMARKED: [bool; 4] = [false; 4];
pub(super) const FLOOR: Role = Role { open: true, marks: UNMARKED, cost: 1, jump: 1 };
pub(super) const WALL: Role = Role { open: false, ..FLOOR };

/// The role that the options give to `symbol`, or `None` if they give it no role. The error says
/// what was expected instead of `symbol`.
pub(super) fn role_of(symbol: Symbol, dialect: &Dialect) -> Result<Option<Role>, String> {
    let number = number_in(symbol, dialect.layout.grid());
    let value = number.and_then(|n| u32::try_from(n).ok()).filter(|&n| n <= MAX_COST);
    let listed_cost = dialect.costs.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1);
    let lists = [&dialect.start.symbols, &dialect.goal.symbols, &dialect.fires, &dialect.fireproof];
    let role = Role {
        open: !dialect.walls.contains(&symbol),
        marks: lists.map(|list| list.contains(&symbol)),
        cost: listed_cost.or_else(|| Some(value? + dialect.value_plus?)).unwrap_or(1),
        jump: value.filter(|_| dialect.jumps()).unwrap_or(1),
    };

    // A start or a goal may be any number. If the number is out of range, the cell costs 1.
    let is_an_end =
        dialect.start.symbols.contains(&symbol) || dialect.goal.symbols.contains(&symbol);
    let costs_its_value = listed_cost.is_none() && dialect.value_plus.is_some();
    let value_matters = number.is_some() && (costs_its_value || dialect.jumps());
    if role.open && value_matters && value.is_none() && !is_an_end {
        return Err(format!("a cost or a jump length from 0 to {MAX_COST}"));
    }
    let is_named = !role.open
        || role.marks != UNMARKED
        || listed_cost.is_some()
        || dialect.floors.contains(&symbol);
    Ok((is_named || value_matters).then_some(role))
}

/// The value of `symbol` in this kind of grid, if the symbol is a number.
#[inline]
pub fn number_in(symbol: Symbol, grid: Option<Field>) -> Option<i128> {
    match u32::try_from(symbol).ok().and_then(char::from_u32) {
        _ if symbol < 0 || grid == Some(Field::Ints) => Some(symbol),
        Some(character) => character.to_digit(10).map(i128::from),
        None => Some(symbol - LONG_NUMBERS),
    }
}

/// The text that a message shows for `symbol` in this kind of grid.
pub fn show(symbol: Symbol, grid: Option<Field>) -> String {
    match number_in(symbol, grid) {
        Some(number) if matches!(grid, Some(Field::Ints | Field::Json)) => number.to_string(),
        _ => quoted(&char::from_u32(symbol as u32).unwrap_or_default().to_string()),
    }
}
