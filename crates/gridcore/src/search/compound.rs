//! States that are made of parts: arrays, pairs, triples and layers.

use super::states::{divide, States};
use crate::grid::{Point, Size};

impl<T: Copy + PartialEq, const N: usize> States for [T; N] {
    type State = T;

    #[inline]
    fn count(self) -> usize {
        N
    }

    #[inline]
    fn number(self, state: T) -> usize {
        self.number_if(true, state)
    }

    #[inline(always)]
    fn number_if(self, is_wanted: bool, state: T) -> usize {
        let position = self.iter().position(|&item| item == state);
        assert!(position.is_some() || !is_wanted, "the state is not in the array of states");
        position.unwrap_or(0)
    }

    #[inline]
    fn state(self, number: usize) -> T {
        self[number]
    }
}

/// A pair is numbered like a cell, with `A` as the row and `B` as the column.
impl<A: States, B: States> States for (A, B) {
    type State = (A::State, B::State);

    #[inline]
    fn count(self) -> usize {
        self.0.count().saturating_mul(self.1.count())
    }

    #[inline]
    fn number(self, state: Self::State) -> usize {
        self.number_if(true, state)
    }

    #[inline(always)]
    fn number_if(self, is_wanted: bool, (a, b): Self::State) -> usize {
        let row = self.0.number_if(is_wanted, a);
        let col = self.1.number_if(is_wanted, b);
        row.wrapping_mul(self.1.count()).wrapping_add(col)
    }

    #[inline]
    fn state(self, number: usize) -> Self::State {
        let (row, col) = divide(number, self.1.count());
        (self.0.state(row), self.1.state(col))
    }
}

impl<A: States, B: States, C: States> States for (A, B, C) {
    type State = (A::State, B::State, C::State);

    #[inline]
    fn count(self) -> usize {
        ((self.0, self.1), self.2).count()
    }

    #[inline]
    fn number(self, state: Self::State) -> usize {
        self.number_if(true, state)
    }

    #[inline(always)]
    fn number_if(self, is_wanted: bool, (a, b, c): Self::State) -> usize {
        ((self.0, self.1), self.2).number_if(is_wanted, ((a, b), c))
    }

    #[inline]
    fn state(self, number: usize) -> Self::State {
        let ((a, b), c) = ((self.0, self.1), self.2).state(number);
        (a, b, c)
    }
}

/// Boards of one size on top of each other. A state is the number of a layer, from 0, and a cell.
///
/// ```
/// use gridcore::grid::{Point, Size};
/// use gridcore::search::{Layers, Search};
///
/// let tower = Layers { count: 3, size: Size { rows: 2, cols: 2 } };
/// let start = (0, Point::default());
/// let mut search = Search::new();
/// let found = search.bfs(tower, [start], |_| false, |at, next| {
///     for to in tower.neighbours(at) {
///         next.push(to);
///     }
/// });
/// assert_eq!(found.cost_to((2, tower.size.last())), Some(4));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layers {
    /// The number of layers.
    pub count: usize,
    /// The size of each layer.
    pub size: Size,
}

impl Layers {
    /// The neighbours within the layer, then the same cell in the layers before and after.
    #[inline]
    pub fn neighbours(self, (layer, at): (usize, Point)) -> impl Iterator<Item = (usize, Point)> {
        let before = layer.checked_sub(1);
        let after = Some(layer + 1).filter(|&after| after < self.count);
        let stairs = before.into_iter().chain(after).map(move |to| (to, at));
        self.size.neighbours(at).map(move |to| (layer, to)).chain(stairs)
    }
}

impl States for Layers {
    type State = (usize, Point);

    #[inline]
    fn count(self) -> usize {
        (self.count, self.size).count()
    }

    #[inline]
    fn number(self, state: Self::State) -> usize {
        self.number_if(true, state)
    }

    #[inline(always)]
    fn number_if(self, is_wanted: bool, state: Self::State) -> usize {
        (self.count, self.size).number_if(is_wanted, state)
    }

    #[inline]
    fn state(self, number: usize) -> Self::State {
        (self.count, self.size).state(number)
    }
}
