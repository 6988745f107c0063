//! The 24 orientations of a cube that rolls on a grid.

use crate::grid::Direction;
use crate::search::States;

/// A side of the cube. An array of labels is in this order, so `labels[Face::Top as usize]` works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Upwards.
    Top,
    /// On the board.
    Bottom,
    /// Towards row 0.
    Back,
    /// Away from row 0.
    Front,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

/// How a cube is turned from the way it began. The default is not turned at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation(pub(crate) u8);

/// All orientations, as the [`States`] of a search.
#[derive(Clone, Copy, Debug)]
pub struct Orientations;

impl Orientation {
    /// All 24.
    pub fn all() -> impl Iterator<Item = Orientation> {
        (0..24).map(Orientation)
    }

    /// The orientation after one roll.
    #[inline]
    pub fn roll(self, way: Direction) -> Orientation {
        Orientation(TABLES.rolled[usize::from(self.0)][way as usize])
    }

    /// The labels that a cube which began with `labels` now shows, both in the order of [`Face`].
    #[inline]
    pub fn show<T: Copy>(self, labels: [T; 6]) -> [T; 6] {
        TABLES.faces[usize::from(self.0)].map(|face| labels[face])
    }

    /// Whether it takes an odd number of rolls. No orientation can be reached both ways.
    pub fn is_odd(self) -> bool {
        TABLES.odd[usize::from(self.0)]
    }
}

impl States for Orientations {
    type State = Orientation;

    fn count(self) -> usize {
        24
    }

    fn number(self, state: Orientation) -> usize {
        state.0.into()
    }

    fn state(self, number: usize) -> Orientation {
        Orientation(number as u8)
    }
}

struct Tables {
    /// For each side, the side on which its label began.
    faces: [[usize; 6]; 24],
    rolled: [[u8; 4]; 24],
    odd: [bool; 24],
}

static TABLES: Tables = derive_tables();

/// The roll rule: the top goes to the side ahead, that to the bottom, and so on round.
const fn roll(mut faces: [usize; 6], way: usize) -> [usize; 6] {
    let (top, bottom) = (Face::Top as usize, Face::Bottom as usize);
    // The four upright sides are in the order of the directions that they look to.
    let (ahead, behind) = (Face::Back as usize + way, Face::Back as usize + (way ^ 1));
    let before = faces;
    faces[ahead] = before[top];
    faces[bottom] = before[ahead];
    faces[behind] = before[bottom];
    faces[top] = before[behind];
    faces
}

/// Rolls every known orientation every way until no new one appears, at compile time.
const fn derive_tables() -> Tables {
    let mut tables =
        Tables { faces: [[0, 1, 2, 3, 4, 5]; 24], rolled: [[0; 4]; 24], odd: [false; 24] };
    let (mut known, mut step) = (1, 0);
    while step < known * 4 {
        let (from, way) = (step / 4, step % 4);
        let faces = roll(tables.faces[from], way);
        // Two sides that touch settle the other four.
        let mut to = 0;
        while to < known && (tables.faces[to][0] != faces[0] || tables.faces[to][2] != faces[2]) {
            to += 1;
        }
        if to == known {
            tables.faces[to] = faces;
            tables.odd[to] = !tables.odd[from];
            known += 1;
        }
        tables.rolled[from][way] = to as u8;
        step += 1;
    }
    tables
}
