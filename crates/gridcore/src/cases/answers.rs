//! The usual forms of an answer.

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
