//! Reads mazes without solving them.

use gridcore::cases::{Answered, Problem};
use gridcore::input::{Input, Result};
use gridcore::maze::Board;
use gridcore::tools::cli;
use maze::Maze;
use std::cell::RefCell;
use std::fmt::Write;

/// Calls `visit` with each board of `input`. Returns false if it stopped at bad input.
pub(super) fn each_board(maze: &Maze, input: &[u8], mut visit: impl FnMut(&mut Board)) -> bool {
    cli::capture(&Reader(maze), input, |board| visit(&mut board.borrow_mut())).0 == 0
}

/// The board of `input`. `None` if the input is bad, or does not contain exactly one case.
pub(super) fn one_board(maze: &Maze, input: &str) -> Option<Board> {
    let mut boards = Vec::new();
    let is_good = each_board(maze, input.as_bytes(), |board| boards.push(std::mem::take(board)));
    boards.pop().filter(|_| is_good && boards.is_empty())
}

struct Reader<'a>(&'a Maze);

impl Problem for Reader<'_> {
    const NAME: &'static str = Maze::NAME;
    type Case = RefCell<Board>;
    type Buffers = ();

    fn keeps_blanks(&self) -> bool {
        self.0.keeps_blanks()
    }

    fn read(&self, input: &mut Input, board: &mut Self::Case) -> Result<()> {
        self.0.read(input, board.get_mut())
    }

    fn answer(&self, _: &Self::Case, _: &mut (), _: &mut impl Write) -> Answered {
        Ok(())
    }
}
