//! Breadth-first search for narrow boards, two steps at a time.
//!
//! Colour the board like a chessboard. Every step changes the colour. So two steps from a cell of
//! the goal's colour pass through a neighbour, and land on the goal's colour again. An entry of the
//! queue is called a walker.
//!
//! ```text
//!         o             W  a walker
//!       o + o           +  its four neighbours, each of which knows its exits
//!     o + W + o         o  where those exits lead: the walker's double steps
//!       o + o
//!         o
//! ```
//!
//! The first walker next to a neighbour clears that neighbour's exits. Walkers leave the queue
//! nearest first, so no later walker could find a shorter path through that neighbour. The cleared
//! exits are the only visited set.
//!
//! A walker that is alone in the queue may run along a straight corridor without using the queue.
//! No other walker can overtake it, and it stops before any junction.

use super::floor::Floor;
use super::queue::Queue;
use super::without_lowest;
use crate::grid::{Direction, Point};

// The exits of a cell have one bit for each direction, in the order of `Direction::ALL`.
const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
/// Replaces the exits of a cell on which a walker has stood.
const VISITED: u8 = 16;

/// A set of double steps has the bit `4 * first + second` for each double step. This set has the
/// double steps that do not go back. Its four groups are for a first step right, left, down and up.
const ONWARD: u32 = 0b1011_0111_1110_1101;
/// After this many equal double steps, a corridor is probably long.
const LONG_ENOUGH: u32 = 3;

/// What changes with each step of a walker: the orientation of a die, or nothing.
pub(crate) trait Pose: Copy + Default {
    /// Whether two routes to a cell can give different poses. If so, a cycle ends the search.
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

/// The board has a cycle, so a cell can be reached in more than one pose.
pub(crate) struct Loop;

/// The memory of the search.
#[derive(Default)]
pub(crate) struct Corridors<P> {
    /// The exits of each cell, with a row of wall above and below and a column of wall beside.
    exits: Vec<u8>,
    queue: Queue<Walker<P>>,
}

/// Whether this search is fast on the board: few of the tiles contain a 2 × 2 block of floor.
pub fn suit(floor: &Floor) -> bool {
    const ABOVE_THE_BOTTOM_ROW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let mut used = 0;
    let mut roomy = 0;
    for tile in floor.tiles() {
        let two_wide = tile & (tile >> 8);
        let blocks = two_wide & (two_wide >> 1) & ABOVE_THE_BOTTOM_ROW;
        used += usize::from(tile != 0);
        roomy += usize::from(blocks != 0);
    }
    roomy * 4 < used
}

impl<P: Pose> Corridors<P> {
    /// The fewest steps to `goal` in a pose that is `wanted`.
    #[inline(never)]
    pub(crate) fn walk(
        &mut self,
        floor: &Floor,
        start: Point,
        goal: Point,
        wanted: impl Fn(P) -> bool,
    ) -> Result<Option<usize>, Loop> {
        let stride = floor.size().cols + 1;
        let index = |at: Point| (at.row + 1) * stride + at.col;
        let exits = map_exits(&mut self.exits, floor, stride);
        let mut queue = self.queue.fresh();
        let walker = |at, steps, pose| Walker { at: index(at) as u32, steps, pose };
        if start.steps_to(goal) % 2 == 0 {
            queue.push(walker(start, 0, P::default()));
        } else {
            // One single step leads to the goal's colour.
            exits[index(start)] = 0;
            for (way, to) in floor.size().steps(start) {
                queue.push_if(floor.is_open(to), walker(to, 1, P::default().step(way)));
            }
        }

        // What a step adds to the index of a cell. For a step up or left, the sum wraps around.
        let single = [-(stride as i32), stride as i32, -1, 1].map(|step| step as u32);
        let double: [u32; 16] =
            std::array::from_fn(|way| single[way / 4].wrapping_add(single[way % 4]));
        let advance = |from: Walker<P>, way: usize| Walker {
            at: from.at.wrapping_add(double[way]),
            steps: from.steps + 2,
            pose: from.pose.step(Direction::ALL[way / 4]).step(Direction::ALL[way % 4]),
        };
        let first_of = |ways: u64| ways.trailing_zeros() as usize % 16;

        let goal = index(goal) as u32;
        let mut last_ways = 0;
        let mut repeats = 0;
        let answer = loop {
            let walker = match queue.pop_oldest() {
                Some(walker) => walker,
                None => break Ok(None),
            };
            let at = walker.at as usize;
            if walker.at == goal && wanted(walker.pose) {
                break Ok(Some(walker.steps as usize));
            }
            if P::DEPENDS_ON_ROUTE && std::mem::replace(&mut exits[at], VISITED) == VISITED {
                break Err(Loop);
            }
            let mut use_up = |cell: usize| u32::from(std::mem::take(&mut exits[cell]));
            let vertical = use_up(at - stride) | use_up(at + stride) << 4;
            let horizontal = use_up(at - 1) << 8 | use_up(at + 1) << 12;
            let ways = (vertical | horizontal) & ONWARD;
            repeats = if ways == last_ways { repeats + 1 } else { 0 };
            last_ways = ways;

            let first = first_of(ways.into());
            let mut ahead = advance(walker, first);
            let only_goes_straight = || ways == 1 << first && first / 4 == first % 4;
            if repeats >= LONG_ENOUGH && queue.is_empty() && only_goes_straight() {
                let step = single[first / 4];
                let through = if vertical & ways != 0 { UP | DOWN } else { LEFT | RIGHT };
                let is_plain = |cell: u32| exits[cell as usize] == through;
                while ahead.at != goal
                    && is_plain(ahead.at)
                    && is_plain(ahead.at.wrapping_add(step))
                {
                    ahead = advance(ahead, first);
                }
                // Close the corridor behind the walker.
                exits[ahead.at.wrapping_sub(step) as usize] = 0;
            }
            // Most walkers have only one way forward, so the first push needs no branch.
            queue.push_if(ways != 0, ahead);
            let mut further = without_lowest(ways.into());
            while further != 0 {
                queue.push(advance(walker, first_of(further)));
                further = without_lowest(further);
            }
        };
        self.queue = queue;
        answer
    }
}

/// Records for each open cell which neighbours are open. The compiler vectorises the inner loop.
#[inline(never)]
fn map_exits<'a>(exits: &'a mut Vec<u8>, floor: &Floor, stride: usize) -> &'a mut [u8] {
    let crate::grid::Size { rows, cols } = floor.size();
    if exits.len() < (rows + 2) * stride {
        *exits = vec![0; (rows + 2) * stride];
    }
    exits[..stride].fill(0);
    exits[(rows + 1) * stride..][..stride].fill(0);
    for row in 0..rows {
        let (here, bit) = floor.band(row);
        let (above, above_bit) = if row > 0 { floor.band(row - 1) } else { (here, 0) };
        let (below, below_bit) = if row + 1 < rows { floor.band(row + 1) } else { (here, 0) };
        // With known lengths, the loop needs no bounds checks.
        let here = &here[..=cols];
        let above = &above[..cols];
        let below = &below[..cols];
        let if_open = |byte: u8, bit: u8, exits: u8| if byte & bit != 0 { exits } else { 0 };
        let exits_of = |col: usize, left: u8| {
            let vertical =
                if_open(above[col], above_bit, UP) | if_open(below[col], below_bit, DOWN);
            let horizontal = if_open(left, bit, LEFT) | if_open(here[col + 1], bit, RIGHT);
            if_open(here[col], bit, vertical | horizontal)
        };
        let line = &mut exits[(row + 1) * stride..][..=cols];
        line[0] = exits_of(0, 0);
        line[cols] = 0;
        for col in 1..cols {
            line[col] = exits_of(col, here[col - 1]);
        }
    }
    exits
}
