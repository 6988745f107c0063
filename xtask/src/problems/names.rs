//! The PROBLEM of a command line: the name of one of our programs, or a judge's name for a problem.

use super::{ProblemKind, Statement, PROBLEMS};
use anyhow::Result;
use itertools::{chain, Itertools};
use maze::tools::names::are_same;
use maze::tools::presets::{self, Preset};

/// The `--help` text of PROBLEM.
pub(crate) const HELP: &str =
    "A judge's name for a problem, such as hdu-1242; or teemo, maze or die";

/// The problems that are not presets of maze, each with the program that solves it.
const OWN_PROGRAMS: [(&str, &str); 2] = [("sdut-3526", "teemo"), ("zoj-3059", "die")];

/// A problem that the user has named.
#[derive(Clone, Copy)]
pub struct NamedProblem {
    /// The program that solves it.
    pub kind: ProblemKind,
    /// The user's name for it, as we write that name.
    pub name: &'static str,
    is_a_preset: bool,
}

impl NamedProblem {
    /// The problem that has this name, in any usual spelling.
    pub fn find(given: &str) -> Option<NamedProblem> {
        let programs = PROBLEMS.iter().map(|kind| (kind.name, kind.name));
        let own = chain(programs, OWN_PROGRAMS).find(|(name, _)| are_same(name, given));
        let (name, program) = own.or_else(|| Some((Preset::find(given)?.name, "maze")))?;
        Some(NamedProblem { kind: ProblemKind::named(program)?, name, is_a_preset: own.is_none() })
    }

    /// The parser for a command line. It suggests no similar name, because a name with another
    /// letter or digit is another problem.
    pub(crate) fn parse(given: &str) -> Result<NamedProblem, String> {
        NamedProblem::find(given).ok_or_else(|| {
            format!(
                "this problem is not known.\n\n{}\n\n\
                 For any other problem, stress and generate take --generator, a program of your \
                 own that prints inputs.",
                known_names()
            )
        })
    }

    /// The options of its program: the preset, and then the `given` options.
    pub fn options(self, given: &[String]) -> Vec<String> {
        let preset = self.is_a_preset.then(|| ["--preset".into(), self.name.into()]);
        chain(preset.into_iter().flatten(), given.iter().cloned()).collect()
    }

    /// The problem with the `given` options added.
    pub fn with_options(self, given: &[String]) -> Result<Box<dyn Statement>> {
        self.kind.with_options(&self.options(given))
    }
}

/// Two paragraphs on what a user may write as PROBLEM.
pub(crate) fn known_names() -> String {
    let names = chain(presets::names(), OWN_PROGRAMS.map(|(name, _)| name)).sorted().join(", ");
    format!(
        "The known problems are {}, and: {names}. `-- --list-presets` gives their titles.\n\n\
         For another maze, write `maze`, and describe the problem by options after `--`. \
         `-- --help` lists the options.",
        PROBLEMS.iter().map(|kind| kind.name).join(", ")
    )
}
