//! The cells in the order in which the search reaches them, each with its parent.

use super::cells::{self, GOAL};
use crate::maze::solve::tally::LevelCells;
use std::ops::Range;

/// An arrival in a cell, as one number. The lower half is the cell, so a move is one addition. The
/// upper half is the parent: the index in the queue of the cell that the move came from.
pub(super) type Arrival = u64;

/// A range of the queue.
pub(super) type Level = Range<usize>;

/// The parent of a start. It is beyond the end of any queue.
pub(super) const NO_PARENT: usize = u32::MAX as usize;

#[inline(always)]
pub(super) fn arrival(cell: usize, parent: usize) -> Arrival {
    (parent as u64) << 32 | cell as u64
}

#[inline(always)]
pub(super) fn cell_of(arrival: Arrival) -> usize {
    arrival as u32 as usize
}

impl LevelCells for &[Arrival] {
    fn count(&self) -> usize {
        self.len()
    }

    fn each_cell(&self, visit: impl FnMut(usize)) {
        self.iter().copied().map(cell_of).for_each(visit);
    }
}

pub(super) struct CellQueue<'a> {
    /// The board, which also records which cells were already in the queue.
    pub(super) cells: &'a mut [u8],
    pub(super) arrivals: &'a mut [Arrival],
    /// How many entries of `arrivals` are used.
    pub(super) end: usize,
    /// The index of the first goal that has left the queue.
    pub(super) goal: Option<usize>,
}

impl<'a> CellQueue<'a> {
    pub(super) fn new(cells: &'a mut [u8], arrivals: &'a mut Vec<Arrival>) -> Self {
        // Each cell is in the queue once, except that a start in the fire is there twice. One more
        // entry is for an arrival that is written but not kept.
        let room = cells.len() + 2;
        if arrivals.len() < room {
            // The operating system provides a page of zeros only when the page is used.
            *arrivals = vec![0; room];
        }
        CellQueue { cells, arrivals, end: 0, goal: None }
    }

    /// Makes a level of `starts`, which may be walls.
    pub(super) fn start(&mut self, starts: impl Iterator<Item = usize>) -> Level {
        let first = self.end;
        for start in starts {
            cells::settle(&mut self.cells[start]);
            self.arrivals[self.end] = arrival(start, NO_PARENT);
            self.end += 1;
        }
        first..self.end
    }

    /// Makes a level of `batch`.
    #[inline]
    pub(super) fn take_all(&mut self, batch: &[Arrival]) -> Level {
        let level = self.end..self.end + batch.len();
        self.arrivals[level.clone()].copy_from_slice(batch);
        self.end = level.end;
        level
    }

    /// Makes a level of `batch`, without the cells that a cheaper route has reached.
    #[inline(never)]
    pub(super) fn take_unsettled(&mut self, batch: &[Arrival]) -> Level {
        let mut level = self.end..self.end;
        for &arrival in batch {
            self.arrivals[level.end] = arrival;
            level.end += usize::from(cells::settle(&mut self.cells[cell_of(arrival)]));
        }
        self.end = level.end;
        level
    }

    /// Looks for the first goal in a level that has not made its moves yet.
    pub(super) fn look_for_goal(&mut self, level: Level) {
        let is_goal = |&arrival: &Arrival| self.cells[cell_of(arrival)] & GOAL != 0;
        let found = self.arrivals[level.clone()].iter().position(is_goal);
        self.goal = self.goal.or(found.map(|found| level.start + found));
    }

    /// The cells from the goal back to a start, if a goal was found.
    pub(super) fn way_back(&self) -> impl Iterator<Item = u32> + '_ {
        let mut place = self.goal.unwrap_or(NO_PARENT);
        std::iter::from_fn(move || {
            let arrival = *self.arrivals.get(place)?;
            place = (arrival >> 32) as usize;
            Some(cell_of(arrival) as u32)
        })
    }
}
