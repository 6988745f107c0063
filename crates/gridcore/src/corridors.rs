//! Breadth-first search for narrow boards, two steps at a time.
//!
//! Colour the board like a chessboard. Every step changes colour, so two steps from a cell of the
//! goal's colour pass through a neighbour and land on that colour again. Each cell knows its exits,
//! so the exits of a cell's four neighbours are all its double steps. A neighbour is used up by the
//! first walker beside it, who is also the nearest to the start: that is the whole visited set.

use crate::floor::Floor;
use crate::grid::{Direction, Point};
use crate::queue::Queue;

/// Double step `4 * first + second`, by the numbers of the directions. These do not turn back.
const ONWARD: u32 = 0b1011_0111_1110_1101;
/// Replaces the exits of a cell on which a walker has stood.
const TRODDEN: u8 = 16;

/// What a walker carries along and changes as it goes: a die's orientation, or nothing.
pub(crate) trait Pose: Copy + Default {
    /// Whether another route to a cell could change it, so that a loop ends the search.
    const DEPENDS_ON_ROUTE: bool;

    fn step(self, way: Direction) -> Self;
}

impl Pose for () {
    const DEPENDS_ON_ROUTE: bool = false;

    fn step(self, _: Direction) {}
}

#[derive(Clone, Copy, Default)]
struct Walker<P> {
    at: u32,
    steps: u32,
    pose: P,
}

/// The board has a loop, so a pose is not settled by its cell.
pub(crate) struct Loop;

/// The memory of the search.
#[derive(Default)]
pub(crate) struct Corridors<P> {
    /// For each cell a bit a direction, inside a frame of walls.
    exits: Vec<u8>,
    queue: Queue<Walker<P>>,
}

impl<P: Pose> Corridors<P> {
    /// The fewest steps to `goal` in a pose that is `wanted`.
    #[inline(never)]
    pub(crate) fn walk(
        &mut self,
        floor: &Floor,
        (start, goal): (Point, Point),
        wanted: impl Fn(P) -> bool,
    ) -> Result<Option<usize>, Loop> {
        let stride = floor.size().cols + 1;
        let index = |at: Point| (at.row + 1) * stride + at.col;
        let exits = map_exits(&mut self.exits, floor, stride);
        let mut queue = self.queue.fresh();
        let walker = |at, steps, pose| Walker { at: index(at) as u32, steps, pose };
        if (start.row + start.col + goal.row + goal.col) % 2 == 0 {
            queue.push_if(true, walker(start, 0, P::default()));
        } else {
            exits[index(start)] = 0;
            for (way, to) in floor.size().steps(start) {
                queue.push_if(floor.is_open(to), walker(to, 1, P::default().step(way)));
            }
        }

        let single = [(stride as u32).wrapping_neg(), stride as u32, u32::MAX, 1];
        let double: [u32; 16] =
            std::array::from_fn(|way| single[way / 4].wrapping_add(single[way % 4]));
        let advance = |from: Walker<P>, way: usize| Walker {
            at: from.at.wrapping_add(double[way]),
            steps: from.steps + 2,
            pose: from.pose.step(Direction::ALL[way / 4]).step(Direction::ALL[way % 4]),
        };
        let (goal, mut last_ways, mut repeats) = (index(goal) as u32, 0, 0u32);
        let answer = loop {
            let walker = match queue.pop_oldest() {
                Some(walker) => walker,
                None => break Ok(None),
            };
            let at = walker.at as usize;
            if walker.at == goal && wanted(walker.pose) {
                break Ok(Some(walker.steps as usize));
            }
            if P::DEPENDS_ON_ROUTE && std::mem::replace(&mut exits[at], TRODDEN) == TRODDEN {
                break Err(Loop);
            }
            let mut use_up = |cell: usize| u32::from(std::mem::take(&mut exits[cell]));
            let vertical = use_up(at - stride) | use_up(at + stride) << 4;
            let mut ways = (vertical | use_up(at - 1) << 8 | use_up(at + 1) << 12) & ONWARD;
            let first = ways.trailing_zeros() as usize % 16;
            let mut ahead = advance(walker, first);
            (repeats, last_ways) = (if ways == last_ways { repeats + 1 } else { 0 }, ways);
            // With no one to keep pace with, a walker that has gone straight for a while runs on.
            if repeats > 2 && queue.is_empty() && ways == 1 << first && first / 4 == first % 4 {
                let (step, through) = (single[first / 4], if first < 8 { 0b0011 } else { 0b1100 });
                let is_plain = |cell: u32| exits[cell as usize] == through;
                while ahead.at != goal
                    && is_plain(ahead.at)
                    && is_plain(ahead.at.wrapping_add(step))
                {
                    ahead = advance(ahead, first);
                }
                exits[ahead.at.wrapping_sub(step) as usize] = 0;
            }
            queue.push_if(ways != 0, ahead);
            ways &= ways.wrapping_sub(1);
            while ways != 0 {
                ahead = advance(walker, ways.trailing_zeros() as usize % 16);
                queue.push_if(true, ahead);
                ways &= ways - 1;
            }
        };
        self.queue = queue;
        answer
    }
}

#[inline(never)]
fn map_exits<'a>(exits: &'a mut Vec<u8>, floor: &Floor, stride: usize) -> &'a mut [u8] {
    let (rows, cols) = (floor.size().rows, floor.size().cols);
    if exits.len() < (rows + 2) * stride {
        *exits = vec![0; (rows + 2) * stride];
    }
    exits[..stride].fill(0);
    exits[(rows + 1) * stride..][..stride].fill(0);
    for row in 0..rows {
        let (here, bit) = floor.band(row);
        let (above, up) = if row > 0 { floor.band(row - 1) } else { (here, 0) };
        let (below, down) = if row + 1 < rows { floor.band(row + 1) } else { (here, 0) };
        let (here, above, below) = (&here[..=cols], &above[..cols], &below[..cols]);
        let flag = |byte: u8, bit: u8, flag: u8| if byte & bit != 0 { flag } else { 0 };
        let cell = |col: usize, left: u8| {
            let vertical = flag(above[col], up, 1) | flag(below[col], down, 2);
            flag(here[col], bit, vertical | flag(left, bit, 4) | flag(here[col + 1], bit, 8))
        };
        let line = &mut exits[(row + 1) * stride..][..=cols];
        (line[0], line[cols]) = (cell(0, 0), 0);
        for col in 1..cols {
            line[col] = cell(col, here[col - 1]);
        }
    }
    exits
}
