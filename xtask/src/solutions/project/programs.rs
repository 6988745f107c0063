//! Decides which files of a project are programs, and which are helper files or unit tests.
//!
//! This is a guess from the text of the sources. So any other file that could be a program is kept
//! as a fallback, which is tried if the likely programs do not pass.

use super::{Project, Scope};
use crate::solutions::source::Source;
use crate::solutions::{languages, locate};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The files of a project that can be run.
#[derive(Default)]
pub(crate) struct Programs {
    pub(crate) likely: Vec<PathBuf>,
    pub(crate) fallback: Vec<PathBuf>,
}

/// A source that is not a header, with the parts that it uses.
struct Candidate<'a> {
    path: &'a Path,
    source: &'a Source,
    parts: Vec<&'a Source>,
}

impl Candidate<'_> {
    fn uses(&self, other: &Candidate) -> bool {
        self.parts.iter().any(|part| part.path == other.source.path)
    }

    /// In a language without `main`, the input may be read by one of the program's parts.
    fn is_program(&self) -> bool {
        let reads_by_a_part = self.parts.iter().any(|part| part.is_whole);
        self.source.is_whole || (self.source.language.needs_no_main && reads_by_a_part)
    }

    /// If two sources use each other, `self` is the part only if `other` alone is a whole program.
    fn is_part_of(&self, other: &Candidate) -> bool {
        other.uses(self) && (!self.uses(other) || (other.source.is_whole && !self.source.is_whole))
    }
}

impl Project {
    /// The files that can be run.
    pub(crate) fn programs(&self) -> Programs {
        let mut programs = Programs::default();
        let mut candidates = Vec::new();
        for file in self.files.iter().filter(|file| languages::of(&file.path).is_some()) {
            match file.source() {
                Some(source) => {
                    let parts = self.parts_of(source);
                    candidates.push(Candidate { path: &file.path, source, parts });
                }
                // The build will report why the file cannot be read.
                None if file.path.is_file() => programs.likely.push(file.path.clone()),
                None => {}
            }
        }
        let has_a_source = !candidates.is_empty() || !programs.likely.is_empty();
        if self.scope == Scope::Class {
            let is_a_part = |it: &&Candidate| candidates.iter().any(|user| it.is_part_of(user));
            let entries = candidates.iter().filter(|it| !is_a_part(it));
            programs.likely.extend(entries.map(|it| it.path.into()));
        } else {
            self.choose_among(&candidates, &mut programs);
        }
        // Next to a student's sources, an executable is only a build result or a build script.
        if self.scope == Scope::Class || !has_a_source {
            let others = self.paths().filter(|path| languages::of(path).is_none());
            let executables = others.filter(|path| locate::is_executable(path));
            programs.likely.extend(executables.map(PathBuf::from));
        }
        programs
    }

    /// How many of its files look like whole programs.
    pub(crate) fn whole_programs(&self) -> usize {
        self.files.iter().filter_map(|file| file.source()).filter(|it| it.is_whole).count()
    }

    fn choose_among(&self, candidates: &[Candidate], programs: &mut Programs) {
        let (tests, others): (Vec<_>, Vec<_>) =
            candidates.iter().partition(|it| self.is_test(it.source));
        let has_a_program = others.iter().any(|it| it.is_program());
        let main_code = if has_a_program { others } else { [others, tests].concat() };
        let is_on_top = |it: &Candidate| {
            let mut users = main_code.iter().filter(|user| user.is_program() || !it.is_program());
            !users.any(|user| it.is_part_of(user))
        };
        let on_top = main_code.iter().filter(|it| is_on_top(it)).collect_vec();
        // If there is no whole program, compile the file anyway, so that the compiler says why.
        let has_a_program = on_top.iter().any(|it| it.is_program());
        for candidate in candidates {
            let is_top = on_top.iter().any(|it| it.path == candidate.path);
            let may_run =
                candidate.source.language.needs_no_main && !candidate.source.code.trim().is_empty();
            if is_top && (candidate.is_program() || !has_a_program) {
                programs.likely.push(candidate.path.into());
            } else if candidate.is_program() || (is_top && may_run) {
                programs.fallback.push(candidate.path.into());
            }
        }
    }
}
