//! Compares an output with an answer, as strictly as the judge does.

use super::difference::first_difference;
use itertools::{iproduct, Itertools};

/// Ignores line ends, trailing blanks and blank lines at the end. See also [`extra_blank`].
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Comparison {
    pub(super) any_spacing: bool,
    pub(super) any_case: bool,
    pub(super) any_blank_lines: bool,
    /// The largest absolute or relative error that is accepted.
    pub(super) tolerance: Option<f64>,
}

impl Comparison {
    pub(super) fn same(self, expected: &str, actual: &str) -> bool {
        if self.any_spacing {
            let [expected, actual] = [expected, actual].map(str::split_whitespace);
            return all_match(expected, actual, |a, b| self.same_word(a, b));
        }
        all_match(self.lines(expected), self.lines(actual), |a, b| self.same_line(a, b))
    }

    /// The lines of `text` that are compared, without trailing blanks.
    fn lines(self, text: &str) -> impl Iterator<Item = &str> {
        let lines = text.trim_end().lines().map(str::trim_end);
        lines.filter(move |line| !(self.any_blank_lines && line.is_empty()))
    }

    /// Describes the first difference.
    pub(super) fn difference(self, expected: &str, actual: &str) -> String {
        let tidy = |text| match self.any_spacing {
            true => self.lines(text).map(|line| line.split_whitespace().join(" ")).collect_vec(),
            false => self.lines(text).map(String::from).collect(),
        };
        first_difference(&tidy(expected), &tidy(actual), |a, b| self.same_line(a, b))
            .unwrap_or_default()
    }

    /// The smallest set of extra flags with which `actual` would be accepted.
    pub(super) fn flags_that_would_pass(self, expected: &str, actual: &str) -> Option<String> {
        // Suggest no tolerance for whole numbers: 2000001 instead of 2000000 is simply wrong.
        let has_fractions =
            [expected, actual].iter().any(|text| text.split_whitespace().any(is_fraction));
        let wider = [1e-9, 1e-6, 1e-4, 1e-2].map(Some).into_iter();
        let wider = wider.filter(|&tolerance| has_fractions && tolerance > self.tolerance);
        let tolerances = [self.tolerance].into_iter().chain(wider);
        let choices = iproduct!(tolerances, [self.any_spacing, true], [self.any_case, true]);
        let with =
            |(tolerance, any_spacing, any_case)| Self { tolerance, any_spacing, any_case, ..self };
        let looser = choices.map(with).find(|looser| looser.same(expected, actual))?;
        let tolerance = looser.tolerance.filter(|_| looser.tolerance != self.tolerance);
        let flags = [
            tolerance.map(|tolerance| format!("--tolerance {tolerance:e}")),
            (looser.any_spacing && !self.any_spacing).then(|| "--any-spacing".into()),
            (looser.any_case && !self.any_case).then(|| "--any-case".into()),
        ];
        Some(flags.into_iter().flatten().join(" "))
    }

    fn same_line(self, expected: &str, actual: &str) -> bool {
        expected == actual
            || all_match(expected.split(' '), actual.split(' '), |a, b| self.same_word(a, b))
    }

    fn same_word(self, expected: &str, actual: &str) -> bool {
        expected == actual
            || (self.any_case && expected.to_lowercase() == actual.to_lowercase())
            || self.tolerance.and_then(|most| is_within(expected, actual, most)) == Some(true)
    }
}

/// `None` unless both are numbers.
fn is_within(expected: &str, actual: &str, tolerance: f64) -> Option<bool> {
    let [right, given] = [number(expected)?, number(actual)?];
    let error = match (expected.parse::<i128>(), actual.parse::<i128>()) {
        // Two different large integers may round to the same `f64`.
        (Ok(right), Ok(given)) => right.abs_diff(given) as f64,
        // 0.4 - 0.3 is a little more than 0.1 in binary.
        _ => (right - given).abs() - f64::EPSILON * right.abs().max(1.0),
    };
    Some(error <= tolerance * right.abs().max(1.0))
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_fraction(word: &str) -> bool {
    number(word).is_some() && word.contains(['.', 'e', 'E'])
}

fn all_match<'a>(
    expected: impl Iterator<Item = &'a str>,
    actual: impl Iterator<Item = &'a str>,
    same: impl Fn(&str, &str) -> bool,
) -> bool {
    expected.zip_longest(actual).all(|pair| pair.both().is_some_and(|(a, b)| same(a, b)))
}

/// Finds a trailing blank, or a blank line at the end, that `actual` has and `expected` does not.
pub(super) fn extra_blank(expected: &str, actual: &str) -> Option<String> {
    let trailing = |line: &str| line.len() - line.trim_end().len();
    let mut right_lines = expected.lines();
    (1..).zip(actual.lines()).find_map(|(number, line)| match right_lines.next() {
        None => Some(format!("line {number}, which is an extra blank line")),
        Some(right) if trailing(line) > trailing(right) => {
            Some(format!("line {number}, which ends in an extra blank"))
        }
        Some(_) => None,
    })
}

#[cfg(test)]
mod tests {
    use super::Comparison;

    #[test]
    fn each_difference_needs_its_own_flag() {
        for (expected, actual, flags) in [
            ("0.3333333333", "0.33333333333333331", Some("--tolerance 1e-9")),
            ("x 2000000.0", "x 2000001", Some("--tolerance 1e-6")),
            ("0.30", "0.31", Some("--tolerance 1e-2")),
            ("YES\n0.5", "Yes 0.50", Some("--tolerance 1e-9 --any-spacing --any-case")),
            ("YES", "yes", Some("--any-case")),
            ("1 2", "1  2", Some("--any-spacing")),
            ("2000000", "2000001", None),
            ("1.0", "nan", None),
            ("1e308", "inf", None),
            ("1.0", "1.0 1.0", None),
        ] {
            let strict = Comparison::default();
            assert!(!strict.same(expected, actual));
            assert_eq!(
                strict.flags_that_would_pass(expected, actual).as_deref(),
                flags,
                "{actual}"
            );
        }
        let exact = Comparison { tolerance: Some(0.0), ..Comparison::default() };
        assert!(exact.same("1", "1.0") && !exact.same("9007199254740992", "9007199254740993"));
    }
}
