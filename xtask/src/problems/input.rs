//! One input file for a solution, and where that file came from.

use super::boards::{show_extent, total_cells, Extent, Generator, TestBoard};
use std::rc::Rc;

/// An input file. A clone shares the data, so cloning is cheap.
#[derive(Clone)]
pub(crate) struct Input {
    pub(crate) bytes: Rc<[u8]>,
    pub(crate) origin: Origin,
}

#[derive(Clone)]
pub(crate) enum Origin {
    /// One of our generators drew these boards. Each board is one test case.
    Boards(Rc<[TestBoard]>),
    /// The user's generator printed the file. We do not know what the text means.
    Call(Call),
}

/// The arguments for one run of the user's generator.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub(crate) seed: u64,
    pub(crate) size: usize,
}

/// The size of an input, as a report names it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum InputSize {
    LargestBoard(Extent),
    /// The SIZE that the user's generator was asked for.
    Asked(usize),
}

impl Input {
    pub(crate) fn of_boards(generator: &dyn Generator, boards: &[TestBoard]) -> Input {
        let bytes = generator.write(boards).into_bytes().into();
        Input { bytes, origin: Origin::Boards(boards.into()) }
    }

    /// Empty for an input from the user's generator.
    pub(crate) fn boards(&self) -> &[TestBoard] {
        match &self.origin {
            Origin::Boards(boards) => boards,
            Origin::Call(_) => &[],
        }
    }

    /// An input from the user's generator counts as one test case.
    pub(crate) fn cases(&self) -> usize {
        self.boards().len().max(1)
    }

    /// How much data a solution must read. In an input from the user's generator, each byte counts
    /// as a cell.
    pub(crate) fn cells(&self) -> usize {
        match &self.origin {
            Origin::Boards(boards) => total_cells(boards),
            Origin::Call(_) => self.bytes.len(),
        }
    }

    pub(crate) fn size(&self) -> InputSize {
        match &self.origin {
            Origin::Boards(boards) => {
                let largest = boards.iter().max_by_key(|board| board.cells.len());
                InputSize::LargestBoard(largest.map_or([0; 3], |board| board.extent))
            }
            Origin::Call(call) => InputSize::Asked(call.size),
        }
    }
}

impl InputSize {
    /// A number for comparing two sizes of the same kind.
    pub(crate) fn amount(self) -> usize {
        match self {
            InputSize::LargestBoard(extent) => extent.iter().product(),
            InputSize::Asked(size) => size,
        }
    }
}

impl std::fmt::Display for InputSize {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            InputSize::LargestBoard(extent) => out.pad(&show_extent(extent)),
            InputSize::Asked(size) => out.pad(&format!("SIZE {size}")),
        }
    }
}
