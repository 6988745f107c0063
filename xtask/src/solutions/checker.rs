//! Decides whether an output is correct, and says why if it is not.

mod comparison;
mod difference;
mod encoding;
mod program;

pub(crate) use self::difference::first_difference;

use self::comparison::Comparison;
use self::program::{CheckerProgram, Protocol};
use super::python;
use super::verdict::{Ruling, Verdict};
use crate::problems::{is_on, Leniency, Statement, ROUTE};
use crate::system::process::Run;
use crate::system::text;
use anyhow::{ensure, Result};
use std::path::PathBuf;

/// A checker program makes the whole decision, so these flags would have no effect with it.
const FLAGS_OF_OUR_COMPARISON: [&str; 6] =
    ["tolerance", "any_case", "any_spacing", "any_blank_lines", "no_extra_blanks", "any_route"];

/// Whether something in `answers` looks like a route.
pub(crate) fn holds_a_route(answers: &str) -> bool {
    ROUTE.is_match(answers)
}

/// The flags for answers that are not unique.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "When more than one answer is right")]
pub struct Checking {
    /// Accept a number whose absolute or relative error is at most E
    #[arg(long, value_name = "E", value_parser = parse_tolerance)]
    tolerance: Option<f64>,
    /// Let this testlib checker decide; it is run as: PROGRAM input output answer
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = FLAGS_OF_OUR_COMPARISON)]
    checker: Option<PathBuf>,
    /// Let this Kattis validator decide; it is run as: PROGRAM input answer feedback_dir/
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = FLAGS_OF_OUR_COMPARISON)]
    #[arg(conflicts_with = "checker")]
    output_validator: Option<PathBuf>,
}

fn parse_tolerance(text: &str) -> Result<f64, String> {
    let tolerance = text.parse().ok().filter(|tolerance| (0.0..f64::INFINITY).contains(tolerance));
    tolerance.ok_or("write a number such as 1e-6".into())
}

/// Which outputs a judge accepts. The default accepts only the same text as the answer.
#[derive(Default)]
pub struct Checker<'a> {
    statement: Option<&'a dyn Statement>,
    comparison: Comparison,
    any_route: bool,
    no_extra_blanks: bool,
    program: Option<CheckerProgram>,
}

impl Ruling {
    /// Judges a `run` that should have printed `expected` for `input`.
    pub fn on(run: &Run, input: &[u8], expected: &[u8], checker: &Checker) -> Result<Ruling> {
        if let Some(module) = python::missing_module(run) {
            let reason = format!("it imports the module {module}, which is not installed");
            return Ok(Ruling::in_doubt(reason));
        }
        Ruling::on_ending(run).map_or_else(|| checker.rule(input, expected, &run.output), Ok)
    }
}

impl<'a> Checker<'a> {
    /// Compares like the judge of `statement`, if there is one. The `given` flags have priority.
    pub fn new(statement: Option<&'a dyn Statement>, given: Leniency) -> Self {
        let leniency = given.over(statement.map(|it| it.judging().leniency).unwrap_or_default());
        let comparison = Comparison {
            any_spacing: is_on(leniency.any_spacing),
            any_case: is_on(leniency.any_case),
            any_blank_lines: is_on(leniency.any_blank_lines),
            tolerance: None,
        };
        let ignores_blanks = comparison.any_spacing || comparison.any_blank_lines;
        Checker {
            statement,
            comparison,
            any_route: is_on(leniency.any_route),
            no_extra_blanks: is_on(leniency.no_extra_blanks) && !ignores_blanks,
            program: None,
        }
    }

    /// Like [`Checker::new`], with the other `flags` too. Builds the checker program that they
    /// name.
    pub fn with_flags(
        statement: Option<&'a dyn Statement>,
        given: Leniency,
        flags: &Checking,
    ) -> Result<Self> {
        ensure!(
            !is_on(given.any_route) || statement.is_some_and(Statement::has_routes),
            "--any-route checks each step of a route, so it needs the problem's name and options \
             that print a route, as in: judge maze ... --any-route -- --found '{{dirs}}'"
        );
        let mut checker = Checker::new(statement, given);
        checker.comparison.tolerance = flags.tolerance;
        checker.program = match (&flags.checker, &flags.output_validator) {
            (Some(path), _) => Some(CheckerProgram::new(path, Protocol::Testlib)?),
            (_, Some(path)) => Some(CheckerProgram::new(path, Protocol::Kattis)?),
            _ => None,
        };
        Ok(checker)
    }

    /// Whether the user's own checker program decides.
    pub(crate) fn is_external(&self) -> bool {
        self.program.is_some()
    }

    /// A short phrase for each way in which it differs from a plain comparison of lines.
    pub(crate) fn habits(&self) -> impl Iterator<Item = &'static str> + '_ {
        let habits = [
            (self.comparison.any_spacing, "any spacing is accepted"),
            (self.comparison.any_case, "any letter case is accepted"),
            (self.comparison.any_blank_lines, "blank lines are skipped"),
            (self.no_extra_blanks, "an extra blank is refused"),
            (self.any_route, "any legal route is accepted"),
        ];
        habits.into_iter().filter(|habit| habit.0 && !self.is_external()).map(|habit| habit.1)
    }

    /// Says why the checker program is not trusted, if it accepts an empty output for `answer`.
    pub(crate) fn fault_on(&self, input: &[u8], answer: &[u8]) -> Result<Option<&'static str>> {
        let Some(program) = self.program.as_ref().filter(|_| !answer.trim_ascii().is_empty())
        else {
            return Ok(None);
        };
        let accepts_nothing_printed =
            program.rule(input, answer, b"")?.verdict == Verdict::Accepted;
        Ok(accepts_nothing_printed.then(|| program.why_it_may_accept_anything()))
    }

    /// If the checker program rejects the `answer` itself, says why its WA is not trusted here.
    pub(crate) fn doubt_on(&self, input: &[u8], answer: &[u8]) -> Result<Option<String>> {
        let Some(program) = &self.program else { return Ok(None) };
        let Ruling { verdict, reason } = program.rule(input, answer, answer)?;
        let doubt = format!("the checker does not accept the expected answer itself ({reason})");
        Ok((!verdict.earns_points()).then_some(doubt))
    }

    /// Judges the `actual` output for `input`, where `expected` is the answer.
    pub fn rule(
        &self,
        input: &[u8],
        expected: impl AsRef<[u8]>,
        actual: impl AsRef<[u8]>,
    ) -> Result<Ruling> {
        let (expected, actual) = (expected.as_ref(), actual.as_ref());
        let ruling = match &self.program {
            Some(program) => program.rule(input, expected, actual)?,
            None => self.compare(input, expected, actual),
        };
        let doubt =
            (ruling.verdict == Verdict::WrongAnswer).then(|| encoding::doubt(expected, actual));
        Ok(doubt.flatten().map_or(ruling, Ruling::in_doubt))
    }

    fn compare(&self, input: &[u8], expected: &[u8], actual: &[u8]) -> Ruling {
        let [right, given] = [expected, actual].map(text::spell_lines);
        let is_utf8 = |text| std::str::from_utf8(text).is_ok();
        let mut reason = match self.difference(input, &right, &given) {
            Some(difference) => difference,
            // The byte 0xce and the four characters `\xce` look the same here, but are different.
            None if is_utf8(expected) != is_utf8(actual) => "a byte that is not UTF-8".into(),
            None if !self.no_extra_blanks => return Ruling::accepted(),
            None => match comparison::extra_blank(&right, &given) {
                Some(place) => format!("{place}. This judge calls that a Presentation Error."),
                None => return Ruling::accepted(),
            },
        };
        if let Some(remark) = encoding::remark(expected, actual) {
            // Remove the remark on one character, which would describe the `\` of an escaped byte.
            reason.truncate(reason.find("^ This is ").map_or(reason.len(), |mark| mark + 1));
            reason += &format!("\n  {remark}");
        }
        Ruling { verdict: Verdict::WrongAnswer, reason }
    }

    /// The first difference that the judge does not accept.
    fn difference(&self, input: &[u8], expected: &str, actual: &str) -> Option<String> {
        if self.comparison.same(expected, actual) {
            return None;
        }
        // A different route is accepted if it is correct. We can check that only if the expected
        // route follows our rules, because a user's reference may have other rules.
        let right_with_routes_of =
            |text| self.statement?.with_routes_of(text, input, self.any_route);
        let follows_our_rules = right_with_routes_of(expected)
            .is_some_and(|right| self.comparison.same(&right, expected));
        let adopted = follows_our_rules.then(|| right_with_routes_of(actual)).flatten();
        let expected = adopted.as_deref().unwrap_or(expected);
        if self.comparison.same(expected, actual) {
            return None;
        }
        let mut reason = self.comparison.difference(expected, actual);
        if let Some(flags) = self.comparison.flags_that_would_pass(expected, actual) {
            reason += &format!("\n  It would pass with {flags}.");
        } else if !follows_our_rules && self.differs_in_routes_only(expected, actual) {
            reason +=
                "\n  Only the route differs. If any route is allowed, this needs a --checker.";
        }
        Some(reason)
    }

    /// Whether the texts differ, but only in the parts that look like routes.
    pub(crate) fn differs_in_routes_only(&self, expected: &str, actual: &str) -> bool {
        let [right, given] =
            [expected, actual].map(|text| text.split_whitespace().collect::<String>());
        let [expected, actual] = [expected, actual].map(|text| ROUTE.replace_all(text, "ROUTE"));
        right != given && expected.contains("ROUTE") && self.comparison.same(&expected, &actual)
    }
}
