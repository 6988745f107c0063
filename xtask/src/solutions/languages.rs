//! The table of languages.

use super::{c, java, python, rust, Solution, Source};
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

/// A language whose sources can be given as they are.
pub(crate) struct Language {
    pub(crate) name: &'static str,
    /// In lower case.
    extensions: &'static [&'static str],
    /// A pattern that a whole program has, and a mere part of one has not.
    pub(super) beginning: &'static str,
    /// A pattern for how a source uses the file called `STEM`.
    pub(super) import: &'static str,
    /// Builds a source, and fills in how the solution is run.
    pub(super) prepare: fn(&Source, &mut Solution) -> Result<()>,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    beginning: r"main\s*\(",
    import: r#"include\s*"STEM\."#,
    prepare: c::prepare_c,
};

const LANGUAGES: [Language; 5] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        prepare: c::prepare_cpp,
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        beginning: r"fn\s+main\b",
        import: r"\bmod\s+STEM\s*;",
        prepare: rust::prepare,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        beginning: r"void\s+main\b",
        import: r"\bSTEM\b",
        prepare: java::prepare,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // Any file can be run, so one that reads its own input counts as whole.
        beginning: r"input\s*\(|stdin|open\s*\(|Solution\(\)",
        import: r"\b(?:import|from)\s+STEM\b",
        prepare: python::prepare,
    },
];

/// The language that the extension of `path` stands for.
pub(crate) fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}

/// The names of all, for a message.
pub(crate) fn names() -> String {
    LANGUAGES.iter().map(|language| language.name).join(", ")
}
