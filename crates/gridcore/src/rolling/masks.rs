//! Breadth-first search in which all the orientations that reach a cell together move together.
//!
//! A set of orientations is a mask of 24 bits, and tables roll a whole mask at once. A cell waits
//! in the queue once a level. Its neighbours have the other colour, and so belong to the levels
//! before and after, which means that nothing joins a mask once its level has begun.

use super::bit;
use crate::cube::Orientation;
use crate::floor::Floor;
use crate::grid::{Direction, Point};
use crate::queue::Queue;

#[derive(Clone, Copy, Default)]
struct Cell {
    unseen: u32,
    waiting: u32,
}

#[derive(Default)]
pub(super) struct Masks {
    /// For each byte of a mask and each value of it, the mask after a roll each way.
    rolled: Vec<[u32; 4]>,
    /// The board inside a frame of walls, on which nothing is unseen.
    cells: Vec<Cell>,
    /// Cells, each with its level.
    queue: Queue<(u32, u32)>,
}

impl Masks {
    pub(super) fn search(
        &mut self,
        floor: &Floor,
        (start, goal): (Point, Point),
        wanted: u32,
    ) -> Option<usize> {
        if self.rolled.is_empty() {
            self.rolled
                .extend((0..3 * 256).map(|entry| roll_all((entry % 256) << (entry / 256 * 8))));
        }
        let (size, cells, rolled) = (floor.size(), &mut self.cells, &self.rolled);
        let stride = size.cols + 1;
        let index = |at: Point| (at.row + 1) * stride + at.col;
        cells.clear();
        cells.resize((size.rows + 2) * stride, Cell::default());
        for row in 0..size.rows {
            let (band, bit) = floor.band(row);
            for (cell, byte) in cells[(row + 1) * stride..][..size.cols].iter_mut().zip(band) {
                cell.unseen = if byte & bit != 0 { !0 } else { 0 };
            }
        }
        let (start, goal, mut queue) = (index(start), index(goal), self.queue.fresh());
        cells[start].waiting = bit(Orientation::default());
        cells[start].unseen &= !cells[start].waiting;
        queue.push_if(true, (start as u32, 0));

        let mut answer = None;
        while let Some((at, rolls)) = queue.pop_oldest() {
            let at = at as usize;
            let mask = std::mem::take(&mut cells[at].waiting);
            if at == goal && mask & wanted != 0 {
                answer = Some(rolls as usize);
                break;
            }
            let [low, middle, high] =
                [0, 1, 2].map(|i| rolled[i * 256 + (mask >> (i * 8) & 255) as usize]);
            for (way, &to) in [at - stride, at + stride, at - 1, at + 1].iter().enumerate() {
                let cell = &mut cells[to];
                let news = (low[way] | middle[way] | high[way]) & cell.unseen;
                queue.push_if((news != 0) & (cell.waiting == 0), (to as u32, rolls + 1));
                cell.waiting |= news;
                cell.unseen ^= news;
            }
        }
        self.queue = queue;
        answer
    }
}

fn roll_all(mask: u32) -> [u32; 4] {
    let members = || Orientation::all().filter(|&turn| mask & bit(turn) != 0);
    Direction::ALL.map(|way| members().map(|turn| bit(turn.roll(way))).sum())
}
