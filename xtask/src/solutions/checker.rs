//! Whether an answer is right, and where it first goes wrong.

use crate::problems::boards::Leniency;
use crate::problems::maze::routes;
use crate::problems::{self, Problem};
use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};
use maze::Maze;

/// The characters of a line that a difference shows, and how many of them come before it.
const SHOWN: usize = 70;
const CONTEXT: usize = 20;

/// What a judge accepts. The default takes the same text alone.
#[derive(Default)]
pub struct Checker {
    maze: Option<Maze>,
    any_spacing: bool,
    any_route: bool,
}

impl Checker {
    /// That of `problem` with its `options`. A preset knows how lenient its judge is.
    pub fn new(problem: Problem, options: &[String], given: Leniency) -> Result<Checker> {
        let (maze, leniency) = match problem {
            Problem::Maze => {
                let (options, maze) = problems::check::<maze::tools::Options>(options)?;
                (Some(maze), given.over(Leniency::of(&options)?))
            }
            _ => (None, given),
        };
        Ok(Checker::of(maze, leniency))
    }

    pub(crate) fn of(maze: Option<Maze>, leniency: Leniency) -> Checker {
        Checker {
            maze,
            any_spacing: leniency.any_spacing == Some(true),
            any_route: leniency.any_route == Some(true),
        }
    }

    /// Whether a judge that expects `expected` for `input` takes `actual`.
    pub fn accepts(&self, input: &[u8], expected: &str, actual: &str) -> bool {
        let is_right =
            |text| self.with_routes_of(text, input).is_some_and(|right| self.same(&right, text));
        // Another reference may follow other rules, which our own routes say nothing about.
        self.same(expected, actual) || (is_right(actual) && is_right(expected))
    }

    /// Where `actual`, which is not accepted, first differs from `expected`.
    pub fn difference(&self, input: &[u8], expected: &str, actual: &str) -> String {
        // Another route is no difference, as far as it is right.
        let theirs = self.with_routes_of(expected, input).and(self.with_routes_of(actual, input));
        let tidy = |text| match self.any_spacing {
            true => lines(text).map(|line| line.split_whitespace().join(" ")).collect_vec(),
            false => lines(text).map(String::from).collect(),
        };
        first_difference(&tidy(theirs.as_deref().unwrap_or(expected)), &tidy(actual))
            .unwrap_or_default()
    }

    fn with_routes_of(&self, text: &str, input: &[u8]) -> Option<String> {
        routes::adopt(text, self.maze.as_ref()?, input, self.any_route)
    }

    fn same(&self, expected: &str, actual: &str) -> bool {
        match self.any_spacing {
            true => expected.split_whitespace().eq(actual.split_whitespace()),
            false => lines(expected).eq(lines(actual)),
        }
    }
}

/// The lines of `text` by any line ends, without trailing blanks or a final Ctrl-Z.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_end_matches(|last: char| last.is_whitespace() || last == '\x1a');
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim_end)
}

/// The first line that differs. A long one is shown from just before the difference.
pub(crate) fn first_difference(expected: &[String], actual: &[String]) -> Option<String> {
    let pairs = expected.iter().zip_longest(actual).map(EitherOrBoth::left_and_right);
    let (index, (expected, actual)) =
        pairs.enumerate().find(|(_, (expected, actual))| expected != actual)?;
    let same = expected
        .zip(actual)
        .map_or(0, |(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count());
    let skipped = if same < SHOWN - CONTEXT { 0 } else { same - CONTEXT };
    let show = |line: Option<&String>| {
        let Some(line) = line else { return "(the end of the output)".into() };
        let part: String = line.chars().skip(skipped).take(SHOWN).collect();
        let dots = |is_cut| if is_cut { "..." } else { "" };
        format!("{}{part:?}{}", dots(skipped > 0), dots(line.chars().count() > skipped + SHOWN))
    };
    let column = if skipped > 0 { format!(", column {}", same + 1) } else { String::new() };
    Some(format!(
        "line {}{column}\n  expected: {}\n  actual:   {}",
        index + 1,
        show(expected),
        show(actual)
    ))
}
