//! How states are numbered.

use crate::grid::{Point, Size};

/// A set of states numbered from 0, so that a search needs vectors and no hashing.
///
/// | These states | are |
/// |---|---|
/// | a [`Size`] | its [`Point`]s |
/// | a `usize` n | the numbers `0..n` |
/// | a short array, such as `[false, true]` or [`Direction::ALL`](crate::grid::Direction::ALL) | its items |
/// | [`Layers`](super::Layers) | a layer's number, with a point |
/// | [`Orientations`](crate::cube::Orientations) | those of a cube |
/// | a pair or a triple of any of these | all pairs or triples |
///
/// ```
/// use gridcore::grid::{Direction, Size};
/// use gridcore::search::States;
///
/// // A cell, the way that one faces, and whether one holds the key.
/// let states = (Size { rows: 2, cols: 3 }, Direction::ALL, [false, true]);
/// assert_eq!(states.count(), 6 * 4 * 2);
/// ```
pub trait States: Copy {
    /// One of the states.
    type State: Copy;

    /// How many there are.
    fn count(self) -> usize;

    /// The number of `state`, which is below [`States::count`].
    fn number(self, state: Self::State) -> usize;

    /// The inverse of [`States::number`].
    fn state(self, number: usize) -> Self::State;
}

/// The number of `state`. If it were too large, it might pass for that of another state.
#[inline]
pub(super) fn number_of<S: States>(states: S, state: S::State) -> usize {
    below(states.count(), states.number(state))
}

#[inline]
fn below(count: usize, number: usize) -> usize {
    // The braces make copies, so that the usual case keeps both in registers.
    assert!(number < count, "the state is out of range: {} is not below {}", { number }, { count });
    number
}

impl States for usize {
    type State = usize;

    #[inline]
    fn count(self) -> usize {
        self
    }

    #[inline]
    fn number(self, state: usize) -> usize {
        below(self, state)
    }

    #[inline]
    fn state(self, number: usize) -> usize {
        number
    }
}

impl States for Size {
    type State = Point;

    #[inline]
    fn count(self) -> usize {
        self.cells()
    }

    #[inline]
    fn number(self, state: Point) -> usize {
        self.index(state)
    }

    #[inline]
    fn state(self, number: usize) -> Point {
        self.point(number)
    }
}
