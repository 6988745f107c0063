//! The 24 orientations of a cube that rolls on a grid.

use crate::grid::Direction;
use crate::search::States;

/// Any of the six faces may be on top, and then any of four faces may be in front.
const COUNT: usize = 6 * 4;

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

/// How a cube is rotated, compared with its start. The default is no rotation.
///
/// ```
/// use gridcore::cube::{Face, Orientation};
/// use gridcore::grid::Direction;
///
/// let labels = [1, 6, 5, 2, 4, 3];
/// let rolled = Orientation::default().roll(Direction::Right);
/// assert_eq!(rolled.show(labels)[Face::Right as usize], labels[Face::Top as usize]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation(pub(crate) u8);

/// All orientations, as the [`States`] of a search.
#[derive(Clone, Copy, Debug)]
pub struct Orientations;

impl Orientation {
    /// All 24 orientations.
    pub fn all() -> impl Iterator<Item = Orientation> {
        (0..COUNT as u8).map(Orientation)
    }

    /// The orientation after one roll.
    #[inline]
    pub fn roll(self, way: Direction) -> Orientation {
        Orientation(TABLES.rolled[usize::from(self.0)][way as usize])
    }

    /// The labels that the cube shows now, if it started with `labels`. Both arrays are in the
    /// order of [`Face`].
    #[inline]
    pub fn show<T: Copy>(self, labels: [T; 6]) -> [T; 6] {
        TABLES.faces[usize::from(self.0)].map(|face| labels[face])
    }

    /// The label that the cube shows on one `face`, if it started with `labels`.
    #[inline]
    pub fn face<T: Copy>(self, labels: [T; 6], face: Face) -> T {
        labels[TABLES.faces[usize::from(self.0)][face as usize]]
    }

    /// The orientation that shows `top` and `front`, for a cube that started with `labels`.
    ///
    /// The result is `None` if the two labels are not on neighbouring faces. If labels repeat and
    /// several orientations fit, the result is the first of them in [`Orientation::all`].
    ///
    /// ```
    /// use gridcore::prelude::*;
    ///
    /// let labels = [1, 6, 5, 2, 4, 3];
    /// let orientation = Orientation::with_top_and_front(labels, 6, 5).unwrap();
    /// assert_eq!(orientation.face(labels, Face::Right), 3);
    /// assert_eq!(Orientation::with_top_and_front(labels, 6, 1), None);
    /// ```
    pub fn with_top_and_front<T>(labels: [T; 6], top: T, front: T) -> Option<Orientation>
    where
        T: Copy + PartialEq,
    {
        let fits = |orientation: &Orientation| {
            orientation.face(labels, Face::Top) == top
                && orientation.face(labels, Face::Front) == front
        };
        Orientation::all().find(fits)
    }

    /// Whether this orientation needs an odd number of rolls. No orientation can be reached by both
    /// an odd and an even number of rolls.
    pub fn is_odd(self) -> bool {
        TABLES.odd[usize::from(self.0)]
    }
}

impl States for Orientations {
    type State = Orientation;

    fn count(self) -> usize {
        COUNT
    }

    fn number(self, state: Orientation) -> usize {
        state.0.into()
    }

    fn number_if(self, _: bool, state: Orientation) -> usize {
        self.number(state)
    }

    fn state(self, number: usize) -> Orientation {
        Orientation(number as u8)
    }
}

/// For each side of the cube, the side on which its label started.
type Faces = [usize; 6];

/// The facts about each orientation, indexed by its number.
struct Tables {
    faces: [Faces; COUNT],
    /// The orientation after a roll in each direction.
    rolled: [[u8; 4]; COUNT],
    odd: [bool; COUNT],
}

static TABLES: Tables = derive_tables();

/// The roll rule: the top face goes to the side ahead, the face ahead goes to the bottom, and so
/// on.
const fn roll(before: Faces, way: Direction) -> Faces {
    let (ahead, behind) = match way {
        Direction::Up => (Face::Back, Face::Front),
        Direction::Down => (Face::Front, Face::Back),
        Direction::Left => (Face::Left, Face::Right),
        Direction::Right => (Face::Right, Face::Left),
    };
    let mut after = before;
    after[ahead as usize] = before[Face::Top as usize];
    after[Face::Bottom as usize] = before[ahead as usize];
    after[behind as usize] = before[Face::Bottom as usize];
    after[Face::Top as usize] = before[behind as usize];
    after
}

/// Two neighbouring faces decide where the other four faces are.
const fn are_same(a: Faces, b: Faces) -> bool {
    let top = Face::Top as usize;
    let back = Face::Back as usize;
    a[top] == b[top] && a[back] == b[back]
}

/// A BFS at compile time: it rolls each known orientation in each direction, and lists each new
/// orientation. It uses `while`, because a `const fn` cannot use `for`.
const fn derive_tables() -> Tables {
    let unturned = [0, 1, 2, 3, 4, 5];
    let mut tables =
        Tables { faces: [unturned; COUNT], rolled: [[0; 4]; COUNT], odd: [false; COUNT] };
    let mut known = 1;
    let mut from = 0;
    while from < known {
        let mut way = 0;
        while way < 4 {
            let faces = roll(tables.faces[from], Direction::ALL[way]);
            let mut to = 0;
            while to < known && !are_same(tables.faces[to], faces) {
                to += 1;
            }
            if to == known {
                tables.faces[to] = faces;
                tables.odd[to] = !tables.odd[from];
                known += 1;
            }
            tables.rolled[from][way] = to as u8;
            way += 1;
        }
        from += 1;
    }
    tables
}
