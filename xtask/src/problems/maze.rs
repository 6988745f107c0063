//! maze: shortest paths and regions, in any dialect.

mod boards;
mod cpp;
mod routes;

use self::boards::MazeGenerator;
use super::boards::Generator;
use super::{Assumptions, Checked, Leniency, Statement};
use anyhow::Result;
use gridcore::tools::cli;
use gridcore::tools::maze_options::MazeOptions;
use maze::tools::Options;

/// Without any options, the statement is maze's own manual.
const OWN_GUARANTEES: &str = "--max-side 1000 --per-file many --route maybe";

impl Statement for Checked<Options> {
    fn generator(&self, flags: &Assumptions) -> Result<Box<dyn Generator>> {
        let flags = flags.clone().over(guarantees(&self.options));
        Ok(Box::new(MazeGenerator::new(&self.options, self.problem.clone(), flags)?))
    }

    fn widenings(&self, flags: &Assumptions) -> Vec<(String, Assumptions)> {
        let side = if self.problem.dialect.layout.is_layered() { 100 } else { 1000 };
        let larger = format!("--max-side {side}");
        let wider = [&*larger, "--per-file many", "--route maybe", "--several-starts"];
        let is_unknown = known_flags(&self.options).is_none();
        let widened = |flag: &str| (flag.into(), flags.clone().over(parse(flag)));
        wider.into_iter().filter(|_| is_unknown).map(widened).collect()
    }

    fn cpp(&self) -> Result<String> {
        cpp::write(&self.problem.dialect)
    }

    fn leniency(&self) -> Leniency {
        guarantees(&self.options).leniency
    }

    fn with_routes_of(&self, answers: &str, input: &[u8], any_route: bool) -> Option<String> {
        routes::adopt(answers, &self.problem, input, any_route)
    }

    fn has_routes(&self) -> bool {
        self.problem.dialect.prints_route()
    }

    fn settles_ties(&self) -> bool {
        self.options.given.ties.is_some()
    }
}

/// What is known of the statement of a preset, or of the maze without options.
fn known_flags(options: &Options) -> Option<&'static str> {
    let none = MazeOptions::default();
    let is_our_own = || options.given.check(&none) == none.check(&none);
    options
        .preset
        .map(|preset| preset.guarantees)
        .or_else(|| is_our_own().then_some(OWN_GUARANTEES))
}

fn guarantees(options: &Options) -> Assumptions {
    parse(known_flags(options).unwrap_or_default())
}

fn parse(flags: &str) -> Assumptions {
    let words = shlex::split(flags).expect("our own quotes are closed");
    cli::parse(&words).expect("our own flags are well-formed")
}
