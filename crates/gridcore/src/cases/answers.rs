//! The usual forms of an answer.

use crate::grid::Point;
use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt::{Display, Write};

/// The text of `answer`, or of `otherwise` if there is none.
///
/// ```
/// use gridcore::cases::answer_or;
///
/// assert_eq!(answer_or(Some(7_u64), -1), "7");
/// assert_eq!(answer_or(None::<u64>, "IMPOSSIBLE"), "IMPOSSIBLE");
/// ```
pub fn answer_or(answer: Option<impl Display>, otherwise: impl Display) -> String {
    answer.map_or_else(|| otherwise.to_string(), |answer| answer.to_string())
}

/// The `items` on one line, with a space between them.
///
/// ```
/// assert_eq!(gridcore::cases::spaced([3, 10, -1]), "3 10 -1");
/// ```
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut line = String::new();
    for item in items {
        let _ = write!(line, "{item} ");
    }
    line.pop();
    line
}

/// The steps between the cells of `route`, as the letters `U`, `D`, `L` and `R`. A slide over
/// several cells is one letter.
///
/// ```
/// use gridcore::prelude::*;
///
/// let route = [(0, 0), (1, 0), (1, 3), (0, 3)].map(|(row, col)| Point { row, col });
/// assert_eq!(letters(route), "DRU");
/// ```
///
/// # Panics
/// If a step stays in its cell, or changes both the row and the column.
#[track_caller]
pub fn letters(route: impl IntoIterator<Item = Point>) -> String {
    let route: Vec<_> = route.into_iter().collect();
    let mut letters = String::new();
    for (from, to) in route.iter().zip(route.iter().skip(1)) {
        letters.push(match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Less, Equal) => 'U',
            (Greater, Equal) => 'D',
            (Equal, Less) => 'L',
            (Equal, Greater) => 'R',
            _ => panic!("the step from {:?} to {:?} is not up, down, left or right", from, to),
        });
    }
    letters
}
