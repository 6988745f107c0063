//! The result of [`distances`](super::distances()).

use crate::grid::{Grid, Point};
use crate::search::picture;
use std::fmt::{self, Display};
use std::ops::{Deref, DerefMut};

/// The number of steps to each cell. It prints as a grid, with `-` in each cell that is not
/// reached.
///
/// It can be used like the `Grid<Option<u32>>` in which it stores the numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Distances(pub(super) Grid<Option<u32>>);

impl Distances {
    /// The number of steps to `at`, if `at` can be reached. It is a `u64`, like a search's cost.
    #[inline]
    #[track_caller]
    pub fn cost_to(&self, at: Point) -> Option<u64> {
        self.0[at].map(u64::from)
    }

    /// The grid in which the numbers are stored.
    pub fn into_grid(self) -> Grid<Option<u32>> {
        self.0
    }
}

impl Deref for Distances {
    type Target = Grid<Option<u32>>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Distances {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Display for Distances {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map(|&steps| picture::cell("", steps)).fmt(out)
    }
}
