//! What each symbol of a grid means, and its way onto the board.

use super::board::Board;
use super::dialect::{Dialect, Field, Symbol, MAX_COST};
use crate::floor::{Floor, Rows};
use crate::input::{quoted, Cells, Input};
use std::convert::TryFrom;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Role {
    open: bool,
    start: bool,
    goal: bool,
    cost: u32,
    jump: u32,
}

pub(super) const FLOOR: Role = Role { open: true, start: false, goal: false, cost: 1, jump: 1 };
const WALL: Role = Role { open: false, ..FLOOR };

/// What a run has learnt of its symbols, none of which depends on a case.
pub(super) struct Symbols {
    /// The roles of the symbols below 256 that have turned up.
    known: [Option<Role>; 256],
    /// The bytes that stand for plain floor and plain wall, which are read in bulk.
    floor: Option<u8>,
    wall: Option<u8>,
    /// The first few symbols that are floor for want of a role.
    roleless: Vec<Symbol>,
    warned: bool,
}

impl Default for Symbols {
    fn default() -> Self {
        Symbols { known: [None; 256], floor: None, wall: None, roleless: Vec::new(), warned: false }
    }
}

/// `symbol` of a grid of the given kind, as a message shows it.
pub fn show(symbol: Symbol, grid: Option<Field>) -> String {
    match char::from_u32(symbol as u32).filter(|_| grid != Some(Field::Ints)) {
        Some(symbol) => quoted(&symbol.to_string()),
        None => symbol.to_string(),
    }
}

/// Fills a board with the cells of one case.
pub(super) struct Filler<'a> {
    pub(super) dialect: &'a Dialect,
    pub(super) board: &'a mut Board,
}

impl Filler<'_> {
    /// The role of `symbol`, or what was expected in its place.
    #[inline]
    pub(super) fn role(&mut self, symbol: Symbol) -> Result<Role, String> {
        match usize::try_from(symbol).ok().and_then(|index| self.board.symbols.known.get(index)) {
            Some(&Some(role)) => Ok(role),
            _ => self.resolve(symbol),
        }
    }

    fn resolve(&mut self, symbol: Symbol) -> Result<Role, String> {
        let (dialect, symbols) = (self.dialect, &mut self.board.symbols);
        let ints = dialect.grid() == Some(Field::Ints);
        let number =
            if ints { Some(symbol) } else { Some(symbol - 48).filter(|n| (0..10).contains(n)) };
        let usable = number.and_then(|n| u32::try_from(n).ok()).filter(|&n| n <= MAX_COST);
        let listed = dialect.costs.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1);
        let role = Role {
            open: !dialect.walls.contains(&symbol),
            start: dialect.start.symbols.contains(&symbol),
            goal: dialect.goal.symbols.contains(&symbol),
            cost: listed.or_else(|| Some(usable? + dialect.value_plus?)).unwrap_or(1),
            jump: usable.filter(|_| dialect.jumps()).unwrap_or(1),
        };
        let paid = listed.is_none() && (!role.start || dialect.count_start);
        let by_value = dialect.jumps() || (paid && dialect.value_plus.is_some());
        if role.open && by_value && number.is_some() && usable.is_none() {
            return Err(format!("a cost or a jump from 0 to {MAX_COST}"));
        }
        let is = |wanted: char| !ints && symbol == wanted as Symbol;
        let marked = !role.open || role.start || role.goal || listed.is_some();
        if !(marked || (by_value && number.is_some()) || is(' ')) {
            if dialect.strict && !is('.') {
                let usual = if ints { "a number" } else { "#, ., S, E or a symbol" };
                return Err(format!("{usual} with a role from --wall, --start, --goal or --cost"));
            }
            if symbols.roleless.len() < 5 && !symbols.roleless.contains(&symbol) {
                symbols.roleless.push(symbol);
            }
        }
        if let Some(byte) = u8::try_from(symbol).ok().filter(|byte| ints || byte.is_ascii_graphic())
        {
            symbols.known[usize::from(byte)] = Some(role);
            symbols.floor = symbols.floor.or_else(|| (role == FLOOR).then_some(byte));
            symbols.wall = symbols.wall.or_else(|| (role == WALL).then_some(byte));
        }
        Ok(role)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, role: Role) {
        let board = &mut *self.board;
        let cell = board.floor.filled();
        board.floor.push(role.open);
        if role.start {
            board.starts.push(cell);
        }
        if role.goal {
            board.goals.push(cell);
        }
        board.weighted |= role.open & (role.cost != 1);
        board.costs.push(cell, role.cost);
        board.jumps.push(cell, role.jump);
    }

    /// Takes up to `most` numbers of one digit, each before a space, and returns how many.
    #[inline(never)]
    pub(super) fn take_digits(&mut self, text: &[u8], most: usize) -> usize {
        let mut taken = 0;
        for pair in text.chunks_exact(2).take(most) {
            match self.board.symbols.known[usize::from(pair[0].wrapping_sub(b'0'))] {
                Some(role) if pair[0].is_ascii_digit() && pair[1] == b' ' => self.push(role),
                _ => break,
            }
            taken += 1;
        }
        taken
    }

    /// Warns, once a run, if a role seems to have been forgotten.
    pub(super) fn warn_of_roleless(&mut self, input: &mut Input) {
        let (dialect, symbols) = (self.dialect, &mut self.board.symbols);
        let hash = || symbols.roleless == [35] && dialect.grid() != Some(Field::Ints);
        if !symbols.warned && (symbols.roleless.len() > 1 || hash()) {
            symbols.warned = true;
            let names: Vec<_> =
                symbols.roleless.iter().map(|&symbol| show(symbol, dialect.grid())).collect();
            input.warn(format_args!(
                "taking {} for floor; is a --wall, --start, --goal or --cost missing?",
                names.join(" and ")
            ));
        }
    }
}

impl Rows for Filler<'_> {
    #[inline]
    fn floor(&mut self) -> &mut Floor {
        &mut self.board.floor
    }

    #[inline]
    fn usual(&self) -> Option<(u8, u8)> {
        let Board { symbols, costs, jumps, .. } = &*self.board;
        let floor = symbols.floor.filter(|_| costs.are_ones() && jumps.are_ones())?;
        Some((floor, symbols.wall.unwrap_or(floor)))
    }
}

impl Cells for Filler<'_> {
    #[inline]
    fn take_run(&mut self, text: &[u8]) -> usize {
        let mut taken = 0;
        loop {
            match text.get(taken).and_then(|&byte| self.board.symbols.known[usize::from(byte)]) {
                Some(role) => self.push(role),
                None => return taken,
            }
            taken += 1;
            if let Some(usual) = self.usual() {
                taken += self.board.floor.push_run(&text[taken..], usual);
            }
        }
    }

    fn take(&mut self, symbol: char) -> Result<(), String> {
        self.role(symbol as Symbol).map(|role| self.push(role))
    }
}
