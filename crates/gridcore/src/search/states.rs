//! How states are numbered.

use crate::grid::{Point, Size};

/// A set of states numbered from 0, so that a search needs vectors and no hashing.
///
/// | These states | are |
/// |---|---|
/// | a [`Size`] | its [`Point`]s |
/// | a `usize` n | the numbers `0..n` |
/// | [`Orientations`](crate::cube::Orientations) | those of a cube |
/// | a pair of any of these, or of pairs | all pairs |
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

impl States for usize {
    type State = usize;

    #[inline]
    fn count(self) -> usize {
        self
    }

    #[inline]
    fn number(self, state: usize) -> usize {
        assert!(state < self, "the state is out of range");
        state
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

impl<A: States, B: States> States for (A, B) {
    type State = (A::State, B::State);

    fn count(self) -> usize {
        self.0.count().saturating_mul(self.1.count())
    }

    fn number(self, (a, b): Self::State) -> usize {
        self.0.number(a) * self.1.count() + self.1.number(b)
    }

    fn state(self, number: usize) -> Self::State {
        (self.0.state(number / self.1.count()), self.1.state(number % self.1.count()))
    }
}
