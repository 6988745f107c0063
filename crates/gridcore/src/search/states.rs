//! How states are numbered.

use crate::grid::{Point, Size};

/// A set of states that are numbered from 0, so that a search can use vectors and no hash table.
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
/// // A cell, the direction that you face, and whether you hold the key.
/// let states = (Size { rows: 2, cols: 3 }, Direction::ALL, [false, true]);
/// assert_eq!(states.count(), 6 * 4 * 2);
/// ```
pub trait States: Copy {
    /// One of the states.
    type State: Copy;

    /// The number of states.
    fn count(self) -> usize;

    /// The number of `state`, which is below [`States::count`].
    #[track_caller]
    fn number(self, state: Self::State) -> usize;

    /// The inverse of [`States::number`].
    fn state(self, number: usize) -> Self::State;

    /// The number of `state` if it `is_wanted`. An unwanted state may be out of range, and may get
    /// any number. Our own sets of states do this without a branch on `is_wanted`, which is faster.
    #[doc(hidden)]
    #[inline(always)]
    #[track_caller]
    fn number_if(self, is_wanted: bool, state: Self::State) -> usize {
        if is_wanted {
            number_of(self, state)
        } else {
            0
        }
    }
}

/// The number of `state`. It is checked, because a number that is too large could be mistaken for
/// the number of another state.
#[inline(always)]
#[track_caller]
pub(super) fn number_of<S: States>(states: S, state: S::State) -> usize {
    states.count().number(states.number(state))
}

/// `number / divisor` and `number % divisor`.
///
/// A search divides the number of every state by the same few divisors. So the compiler computes
/// `inverse` only once, and each state needs only a multiplication, which is much faster.
#[inline(always)]
pub(super) fn divide(number: usize, divisor: usize) -> (usize, usize) {
    if number > u32::MAX as usize {
        return (number / divisor, number % divisor);
    }
    // `inverse` is a little less than 2^64 / divisor. So the product is a little less than
    // (number + 1) / divisor, but for a number of 32 bits it is not less than number / divisor.
    let inverse = u64::MAX / divisor.max(1) as u64;
    let quotient = ((u128::from(inverse) * u128::from(number as u64 + 1)) >> 64) as u32;
    // As `u32`s, the results need no check when they are divided again.
    let remainder = (number - quotient as usize * divisor) as u32;
    (quotient as usize, remainder as usize)
}

#[cold]
#[inline(never)]
#[track_caller]
fn refuse(number: usize, count: usize) -> ! {
    panic!("the state is out of range: {} is not below {}", number, count)
}

impl States for usize {
    type State = usize;

    #[inline]
    fn count(self) -> usize {
        self
    }

    #[inline]
    fn number(self, state: usize) -> usize {
        self.number_if(true, state)
    }

    #[inline(always)]
    fn number_if(self, is_wanted: bool, state: usize) -> usize {
        if (state >= self) & is_wanted {
            refuse(state, self);
        }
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

    #[inline(always)]
    fn number_if(self, is_wanted: bool, state: Point) -> usize {
        // The state is nearly always on the board, so the processor predicts this branch well.
        if self.contains(state) || is_wanted {
            self.index(state)
        } else {
            0
        }
    }

    #[inline]
    fn state(self, number: usize) -> Point {
        let (row, col) = divide(number, self.cols);
        Point { row, col }
    }
}
