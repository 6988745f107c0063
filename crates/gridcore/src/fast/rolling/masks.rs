//! Bit-parallel breadth-first search: the orientations that reach a cell together move together.
//!
//! ```text
//!   waiting here     0100 0001 ...      a bit for each of the 24 orientations
//!   rolled right     0010 1000 ...      all at once, by a table for each of the three bytes
//!   unseen there   & 1110 0111 ...
//!   new there        0010 0000 ...
//! ```
//!
//! A cell is in the queue at most once for each level. On a chessboard its neighbours have the
//! other colour, so they belong to the previous and the next level. Therefore nothing is added to a
//! cell's set after its level has started.

use super::{bit, members, OrientationSet};
use crate::cube::Orientation;
use crate::fast::floor::Floor;
use crate::fast::queue::Queue;
use crate::grid::{Direction, Point};

/// The values of a byte.
const BYTE: usize = 256;

#[derive(Clone, Copy, Default)]
struct SetsOfCell {
    unseen: OrientationSet,
    waiting: OrientationSet,
}

#[derive(Default)]
pub(super) struct Masks {
    /// For each byte of a set and each value of that byte, the set after a roll in each direction.
    rolled: Vec<[OrientationSet; 4]>,
    /// The board inside a frame of walls. A wall has no unseen orientations.
    cells: Vec<SetsOfCell>,
    /// Cells, each with its number of rolls.
    queue: Queue<(u32, u32)>,
}

impl Masks {
    pub(super) fn search(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        wanted: OrientationSet,
    ) -> Option<usize> {
        if self.rolled.is_empty() {
            for byte in 0..3 {
                self.rolled
                    .extend((0..BYTE as OrientationSet).map(|value| roll_all(value << (8 * byte))));
            }
        }
        let stride = floor.size().cols + 1;
        self.lay_out(floor, stride);
        let cells = &mut self.cells[..];
        let index = |at: Point| (at.row + 1) * stride + at.col;
        let start = index(start);
        let goal = index(goal);
        cells[start].waiting = bit(Orientation::default());
        cells[start].unseen &= !cells[start].waiting;
        let mut queue = self.queue.fresh();
        queue.push((start as u32, 0));

        let mut answer = None;
        while let Some((at, rolls)) = queue.pop_oldest() {
            let at = at as usize;
            let set = std::mem::take(&mut cells[at].waiting);
            if at == goal && set & wanted != 0 {
                answer = Some(rolls as usize);
                break;
            }
            let bytes = set.to_le_bytes();
            let low = self.rolled[usize::from(bytes[0])];
            let middle = self.rolled[usize::from(bytes[1]) + BYTE];
            let high = self.rolled[usize::from(bytes[2]) + 2 * BYTE];
            for (way, &to) in [at - stride, at + stride, at - 1, at + 1].iter().enumerate() {
                let cell = &mut cells[to];
                let new = (low[way] | middle[way] | high[way]) & cell.unseen;
                queue.push_if((new != 0) & (cell.waiting == 0), (to as u32, rolls + 1));
                cell.waiting |= new;
                cell.unseen ^= new;
            }
        }
        self.queue = queue;
        answer
    }

    fn lay_out(&mut self, floor: &Floor, stride: usize) {
        let size = floor.size();
        self.cells.clear();
        self.cells.resize((size.rows + 2) * stride, SetsOfCell::default());
        for row in 0..size.rows {
            let (band, bit) = floor.band(row);
            let line = &mut self.cells[(row + 1) * stride..][..size.cols];
            for (cell, byte) in line.iter_mut().zip(band) {
                cell.unseen = if byte & bit != 0 { OrientationSet::MAX } else { 0 };
            }
        }
    }
}

fn roll_all(set: OrientationSet) -> [OrientationSet; 4] {
    Direction::ALL.map(|way| members(set).map(|orientation| bit(orientation.roll(way))).sum())
}
