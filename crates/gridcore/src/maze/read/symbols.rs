//! What each symbol of a grid means, and its way onto the board.

use crate::input::{quoted, Input};
use crate::maze::dialect::{Dialect, Field, Symbol, MAX_COST};
use crate::maze::Board;
use std::convert::TryFrom;

/// A `json` grid mixes characters and numbers. A number of one digit is that digit's character, and
/// a larger one has this added, which puts it beyond all characters.
pub(super) const LONG_NUMBERS: Symbol = char::MAX as Symbol;
/// How many symbols without a role a warning names.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Role {
    open: bool,
    /// Whether it is a start, a goal, a fire and fireproof.
    marks: [bool; 4],
    cost: u32,
    jump: u32,
}

const UNMARKED: [bool; 4] = [false; 4];
const FLOOR: Role = Role { open: true, marks: UNMARKED, cost: 1, jump: 1 };
const WALL: Role = Role { open: false, ..FLOOR };

/// Most roles have no mark, no jump and a small cost. Their digest is one byte: the cost, plus this
/// if the cell is open.
const OPEN: u8 = 0x80;
const NO_DIGEST: u8 = u8::MAX;

/// What a run has learnt of its symbols, none of which depends on a case.
pub(crate) struct Symbols {
    /// The roles of the symbols below 256 that have turned up.
    pub(super) known: [Option<Role>; 256],
    /// The same as digests, and room for those of a run of cells.
    digests: [u8; 256],
    run: Vec<u8>,
    /// The bytes that stand for plain floor and plain wall, which are read in bulk.
    pub(super) floor: Option<u8>,
    pub(super) wall: Option<u8>,
    /// The first few symbols that are floor for want of a role.
    roleless: Vec<Symbol>,
    warned: bool,
}

impl Default for Symbols {
    fn default() -> Self {
        Symbols {
            known: [None; 256],
            digests: [NO_DIGEST; 256],
            run: Vec::new(),
            floor: None,
            wall: None,
            roleless: Vec::new(),
            warned: false,
        }
    }
}

/// The number that `symbol` is in a grid of the given kind, if it is one.
pub fn number_in(symbol: Symbol, grid: Option<Field>) -> Option<i128> {
    match u32::try_from(symbol).ok().and_then(char::from_u32) {
        _ if symbol < 0 || grid == Some(Field::Ints) => Some(symbol),
        Some(character) => character.to_digit(10).map(i128::from),
        None => Some(symbol - LONG_NUMBERS),
    }
}

/// `symbol` of a grid of the given kind, as a message shows it.
pub fn show(symbol: Symbol, grid: Option<Field>) -> String {
    match number_in(symbol, grid) {
        Some(number) if matches!(grid, Some(Field::Ints | Field::Json)) => number.to_string(),
        _ => quoted(&char::from_u32(symbol as u32).unwrap_or_default().to_string()),
    }
}

/// Fills a board with the cells of one case.
pub struct Filler<'a> {
    pub(super) dialect: &'a Dialect,
    pub(super) board: &'a mut Board,
}

impl Filler<'_> {
    /// The role of `symbol`, or what was expected in its place.
    #[inline]
    pub(super) fn role(&mut self, symbol: Symbol) -> Result<Role, String> {
        match u8::try_from(symbol).ok().and_then(|byte| self.board.symbols.known[usize::from(byte)])
        {
            Some(role) => Ok(role),
            None => self.resolve(symbol),
        }
    }

    fn resolve(&mut self, symbol: Symbol) -> Result<Role, String> {
        let dialect = self.dialect;
        let ints = dialect.layout.grid() == Some(Field::Ints);
        let number = number_in(symbol, dialect.layout.grid());
        let usable = number.and_then(|n| u32::try_from(n).ok()).filter(|&n| n <= MAX_COST);
        let listed = dialect.costs.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1);
        let lists =
            [&dialect.start.symbols, &dialect.goal.symbols, &dialect.fires, &dialect.fireproof];
        let role = Role {
            open: !dialect.walls.contains(&symbol),
            marks: lists.map(|list| list.contains(&symbol)),
            cost: listed.or_else(|| Some(usable? + dialect.value_plus?)).unwrap_or(1),
            jump: usable.filter(|_| dialect.jumps()).unwrap_or(1),
        };

        let is_paid_for = dialect.count_start || !dialect.start.symbols.contains(&symbol);
        let costs_its_value = is_paid_for && listed.is_none() && dialect.value_plus.is_some();
        let value_matters = number.is_some() && (costs_its_value || dialect.jumps());
        if role.open && value_matters && usable.is_none() {
            return Err(format!("a cost or a jump from 0 to {MAX_COST}"));
        }

        let symbols = &mut self.board.symbols;
        let is = |character: char| !ints && symbol == character as Symbol;
        let is_named = !role.open || role.marks != UNMARKED || dialect.floors.contains(&symbol);
        if !(is_named || listed.is_some() || value_matters || is(' ')) {
            if dialect.strict && !is('.') {
                let usual = if ints { "a number" } else { "#, ., S, E or a symbol" };
                return Err(format!("{usual} with a role from --wall, --start, --goal or --cost"));
            }
            if symbols.roleless.len() < MOST_NAMED && !symbols.roleless.contains(&symbol) {
                symbols.roleless.push(symbol);
            }
        }
        if let Some(byte) = u8::try_from(symbol).ok().filter(|byte| ints || byte.is_ascii_graphic())
        {
            symbols.known[usize::from(byte)] = Some(role);
            if role.marks == UNMARKED && !dialect.jumps() && role.cost < (NO_DIGEST - OPEN).into() {
                symbols.digests[usize::from(byte)] = role.cost as u8 + u8::from(role.open) * OPEN;
            }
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
        board.weighted |= role.open & (role.cost != 1);
        board.costs.push(cell, role.cost);
        board.jumps.push(cell, role.jump);
        if role.marks != UNMARKED {
            let sets =
                [&mut board.starts, &mut board.goals, &mut board.fires, &mut board.fireproof];
            for (set, _) in IntoIterator::into_iter(sets).zip(role.marks).filter(|pair| pair.1) {
                set.push(cell);
            }
        }
    }

    /// Pushes `symbols` for as long as they have digests, and returns how many did. Each pass over the
    /// digests does one thing, so that the compiler vectorises it.
    #[inline]
    pub(super) fn push_digests(&mut self, symbols: impl Iterator<Item = u8>) -> usize {
        let board = &mut *self.board;
        let Symbols { digests, run, .. } = &mut board.symbols;
        run.clear();
        run.extend(
            symbols
                .map(|symbol| digests[usize::from(symbol)])
                .take_while(|&digest| digest != NO_DIGEST),
        );
        board.weighted |=
            run.iter().fold(false, |any, &digest| any | (digest >= OPEN) & (digest != OPEN + 1));
        board.costs.push_small(board.floor.filled(), run.iter().map(|digest| digest & !OPEN));
        board.floor.push_all(run, |&digest| digest >= OPEN);
        run.len()
    }

    /// Pushes `symbol`, or says what was expected in its place.
    #[inline]
    pub(super) fn push_symbol(&mut self, symbol: Symbol) -> Result<(), String> {
        self.role(symbol).map(|role| self.push(role))
    }

    /// Fills the row up with spaces.
    pub(super) fn finish_row(&mut self, cols: usize) {
        let role = self.role(' ' as Symbol).unwrap_or(FLOOR);
        for _ in self.board.floor.next().col..cols {
            self.push(role);
        }
        self.board.floor.end_row();
    }

    /// Warns, once a run, if a role seems to have been forgotten.
    pub(super) fn warn_of_roleless(&mut self, input: &mut Input) {
        let dialect = self.dialect;
        let symbols = &mut self.board.symbols;
        let is_suspect = match symbols.roleless[..] {
            [] => false,
            [only] => only == '#' as Symbol && dialect.layout.grid() != Some(Field::Ints),
            _ => true,
        };
        if is_suspect && !symbols.warned {
            symbols.warned = true;
            let names: Vec<_> = symbols
                .roleless
                .iter()
                .map(|&symbol| show(symbol, dialect.layout.grid()))
                .collect();
            input.warn(format_args!(
                "taking {} for floor; is a --wall, --start, --goal or --cost missing?",
                names.join(" and ")
            ));
        }
    }
}
