//! Whether an answer is right, and if not, why.

mod comparison;
mod difference;
mod program;

pub(crate) use self::difference::first_difference;

use self::comparison::Comparison;
use self::program::{CheckerProgram, Protocol};
use super::verdict::{Ruling, Verdict};
use crate::problems::{Leniency, Statement, ROUTE};
use anyhow::Result;
use std::path::PathBuf;

/// Whether something in `answers` looks like a route.
pub(crate) fn holds_a_route(answers: &str) -> bool {
    ROUTE.is_match(answers)
}

/// The flags for answers that are not unique.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "When more than one answer is right")]
pub struct Checking {
    /// Numbers may differ by E, absolutely or relatively
    #[arg(long, value_name = "E", value_parser = parse_tolerance)]
    tolerance: Option<f64>,
    /// Capital and small letters are the same
    #[arg(long)]
    any_case: bool,
    /// Ask this program, as testlib's checkers are asked: input output answer
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["tolerance", "any_case"])]
    checker: Option<PathBuf>,
    /// Ask this program, as Kattis's validators are asked: input answer feedback_dir/
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["tolerance", "any_case", "checker"])]
    output_validator: Option<PathBuf>,
}

fn parse_tolerance(text: &str) -> Result<f64, String> {
    let tolerance = text.parse().ok().filter(|tolerance| (0.0..f64::INFINITY).contains(tolerance));
    tolerance.ok_or("write a number such as 1e-6".into())
}

/// What a judge accepts. The default takes the same text alone.
#[derive(Default)]
pub struct Checker<'a> {
    statement: Option<&'a dyn Statement>,
    comparison: Comparison,
    any_route: bool,
    program: Option<CheckerProgram>,
}

impl<'a> Checker<'a> {
    /// That of a `statement`, if one is known. What is `given` overrules it.
    pub fn new(statement: Option<&'a dyn Statement>, given: Leniency) -> Self {
        let leniency = given.over(statement.map(Statement::leniency).unwrap_or_default());
        let any_spacing = leniency.any_spacing == Some(true);
        Checker {
            statement,
            comparison: Comparison { any_spacing, ..Comparison::default() },
            any_route: leniency.any_route == Some(true),
            program: None,
        }
    }

    /// The same with the user's `flags`. It builds the program that they name.
    pub fn with(mut self, flags: &Checking) -> Result<Self> {
        self.comparison.tolerance = flags.tolerance;
        self.comparison.any_case = flags.any_case;
        self.program = match (&flags.checker, &flags.output_validator) {
            (Some(path), _) => Some(CheckerProgram::new(path, Protocol::Testlib)?),
            (_, Some(path)) => Some(CheckerProgram::new(path, Protocol::Kattis)?),
            _ => None,
        };
        Ok(self)
    }

    /// Whether a program of the user's decides.
    pub(crate) fn is_external(&self) -> bool {
        self.program.is_some()
    }

    /// On `actual`, where a judge expects `expected` for `input`.
    pub fn rule(&self, input: &[u8], expected: &str, actual: &str) -> Result<Ruling> {
        if let Some(program) = &self.program {
            return program.rule(input, expected, actual);
        }
        if self.comparison.same(expected, actual) {
            return Ok(Ruling::accepted());
        }
        // Another route is no difference, as far as it is right. But another reference may follow
        // other rules, which our own routes say nothing about.
        let right_with_routes_of =
            |text| self.statement?.with_routes_of(text, input, self.any_route);
        let follows_our_rules = right_with_routes_of(expected)
            .is_some_and(|right| self.comparison.same(&right, expected));
        let adopted = follows_our_rules.then(|| right_with_routes_of(actual)).flatten();
        let expected = adopted.as_deref().unwrap_or(expected);
        if self.comparison.same(expected, actual) {
            return Ok(Ruling::accepted());
        }
        let mut reason = self.comparison.difference(expected, actual);
        if let Some(flags) = self.comparison.flags_that_would_pass(expected, actual) {
            reason += &format!("\n  It would pass with {flags}.");
        } else if !follows_our_rules && self.differs_in_routes_only(expected, actual) {
            reason += "\n  Only the route differs. If any route is right, this needs a --checker.";
        }
        Ok(Ruling { verdict: Verdict::WrongAnswer, reason })
    }

    /// Whether the two are the same once all that looks like a route is taken for the same.
    pub(crate) fn differs_in_routes_only(&self, expected: &str, actual: &str) -> bool {
        let [right, given] =
            [expected, actual].map(|text| text.split_whitespace().collect::<String>());
        let [expected, actual] = [expected, actual].map(|text| ROUTE.replace_all(text, "ROUTE"));
        right != given && expected.contains("ROUTE") && self.comparison.same(&expected, &actual)
    }
}
