//! Finds the role of each symbol of a grid, and stores the cell in the board.

use super::legend::{code_of, NO_CODE};
use super::roles::{role_of, show, Role, FLOOR, UNMARKED};
use crate::grid::Size;
use crate::maze::dialect::{Dialect, Field, Roleless, Symbol};
use crate::maze::Board;

/// Fills a board with the cells of one case.
pub struct Filler<'a> {
    pub(super) dialect: &'a Dialect,
    /// The dialect's kind of grid.
    pub(super) grid: Option<Field>,
    pub(super) board: &'a mut Board,
}

impl Filler<'_> {
    /// Returns the role and the code of `symbol`, or what was expected instead.
    #[inline]
    pub(super) fn role(&mut self, symbol: Symbol) -> Result<(Role, u8), String> {
        let code = code_of(symbol, self.grid);
        match self.board.legend.known[usize::from(code)] {
            Some(role) => Ok((role, code)),
            None => Ok((self.learn(symbol, code)?, code)),
        }
    }

    fn learn(&mut self, symbol: Symbol, code: u8) -> Result<Role, String> {
        let role = match role_of(symbol, self.dialect)? {
            Some(role) => role,
            None => self.take_for_floor(symbol)?,
        };
        if code != NO_CODE {
            self.board.legend.remember(code, role);
            self.board.costs.define(code, role.cost);
            self.board.jumps.define(code, role.jump);
        }
        Ok(role)
    }

    /// For a symbol that no option names: returns the floor role, or what was expected instead.
    fn take_for_floor(&mut self, symbol: Symbol) -> Result<Role, String> {
        let is = |character: char| self.grid != Some(Field::Ints) && symbol == character as Symbol;
        let is_dot_or_blank = is('.') || is(' ');
        let first = *self.board.legend.roleless.get_or_insert(symbol);
        match self.dialect.roleless {
            Roleless::DotsAndBlanks if !is_dot_or_blank => {
                Err("a symbol that is named in --wall, --floor, --start, --goal or --cost".into())
            }
            Roleless::FirstOnly if symbol != first => Err(format!(
                "{} or a symbol with a role (only one symbol without a role can be floor; name \
                 the walls in --wall, or all floor symbols in --floor)",
                show(first, self.grid)
            )),
            _ => Ok(FLOOR),
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, role: Role, code: u8) {
        let board = &mut *self.board;
        let cell = board.floor.filled();
        board.floor.push(role.open);
        board.weighted |= role.open & (role.cost != 1);
        board.costs.push(cell, code, role.cost);
        board.jumps.push(cell, code, role.jump);
        if role.marks != UNMARKED {
            self.mark(cell, role);
        }
    }

    #[inline]
    pub(super) fn mark(&mut self, cell: usize, role: Role) {
        let board = &mut *self.board;
        let sets = [&mut board.starts, &mut board.goals, &mut board.fires, &mut board.fireproof];
        for (set, _) in IntoIterator::into_iter(sets).zip(role.marks).filter(|pair| pair.1) {
            set.push(cell);
        }
    }

    /// Pushes `symbol`, or returns what was expected instead.
    #[inline]
    pub(super) fn push_symbol(&mut self, symbol: Symbol) -> Result<(), String> {
        self.role(symbol).map(|(role, code)| self.push(role, code))
    }

    /// Fills the rest of the row with spaces.
    pub(super) fn finish_row(&mut self, cols: usize) {
        for _ in self.board.floor.next().col..cols {
            // The reader of the drawing has checked that a space is allowed.
            self.push_symbol(' ' as Symbol).unwrap_or_default();
        }
        self.board.floor.end_row();
    }

    /// Fills the whole board with spaces. This is for a layout without a grid field.
    pub(super) fn fill(&mut self, size: Size) {
        if matches!(self.role(' ' as Symbol), Ok((FLOOR, _))) {
            self.board.floor.open_all(size);
        } else {
            (0..size.rows).for_each(|_| self.finish_row(size.cols));
        }
    }
}
