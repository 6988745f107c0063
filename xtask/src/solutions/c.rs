//! Builds C and C++ that was written for any judge's compiler, including C++98 and Visual C++.
//!
//! The source itself is never changed. Flags and the files in `c/` supply what is missing.

mod build;
mod headers;

pub(super) use self::headers::uses;

use self::build::Build;
use super::sanitizers::Recipe;
use super::{Project, Solution, Source};
use crate::system::process::Launch;
use crate::system::{compile, files};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// One way to compile a source.
#[derive(Clone, Copy, PartialEq)]
struct BuildMode {
    is_cpp: bool,
    /// `None` means the compiler's default.
    standard: Option<&'static str>,
    supplied: Supplied,
    /// Whether the source's `main` returns no value, so that our `main.c` must call it.
    wraps_main: bool,
}

/// Which standard headers `lenient.h` includes before the source.
#[derive(Clone, Copy, PartialEq)]
enum Supplied {
    Nothing,
    CLibrary,
    BothLibraries,
}

const fn in_cpp(standard: Option<&'static str>, supplied: Supplied) -> BuildMode {
    BuildMode { is_cpp: true, standard, supplied, wraps_main: false }
}

const fn in_c(standard: Option<&'static str>, supplied: Supplied) -> BuildMode {
    BuildMode { is_cpp: false, ..in_cpp(standard, supplied) }
}

/// The most likely mode comes first. A global variable named `next`, `end` or `move` needs C++98.
const CPP_MODES: [BuildMode; 9] = [
    in_cpp(None, Supplied::Nothing),
    in_cpp(Some("gnu++20"), Supplied::Nothing),
    in_cpp(Some("gnu++98"), Supplied::Nothing),
    in_cpp(Some("gnu++14"), Supplied::Nothing),
    in_cpp(None, Supplied::CLibrary),
    in_cpp(Some("gnu++98"), Supplied::CLibrary),
    in_cpp(None, Supplied::BothLibraries),
    in_cpp(Some("gnu++20"), Supplied::BothLibraries),
    in_cpp(Some("gnu++98"), Supplied::BothLibraries),
];
const C_MODES: [BuildMode; 3] = [
    in_c(None, Supplied::Nothing),
    in_c(Some("gnu11"), Supplied::CLibrary),
    // Before C99, a `main` without `return` ends with an undefined exit status.
    BuildMode { wraps_main: true, ..in_c(Some("gnu89"), Supplied::CLibrary) },
];

/// The C++ compiler from `CXX`, or the C compiler from `CC`. The variable may contain flags too.
pub(crate) fn compiler(is_cpp: bool) -> Result<Command> {
    let (variable, names) = match is_cpp {
        true => ("CXX", ["c++", "g++", "clang++"]),
        false => ("CC", ["cc", "gcc", "clang"]),
    };
    // Nobody may be told to install a compiler that is there under another name.
    let installed = names.into_iter().find(|name| files::is_a_program(name.as_ref()));
    let default = installed.unwrap_or(names[0]);
    let words = words_of(variable)?;
    let mut command = Command::new(words.first().map_or(default, String::as_str));
    command.args(words.iter().skip(1));
    Ok(command)
}

fn words_of(variable: &str) -> Result<Vec<String>> {
    let text = std::env::var(variable).unwrap_or_default();
    if Path::new(&text).is_file() {
        return Ok(vec![text]);
    }
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text };
    shlex::split(&text).with_context(|| format!("{variable} has a quote that is not closed"))
}

/// The command that compiles `sources`, as C++ or as C.
fn command(
    sources: &[OsString],
    is_cpp: bool,
    flags: &[OsString],
    output: &Path,
) -> Result<Command> {
    let mut command = compiler(is_cpp)?;
    command.args(flags).arg("-DONLINE_JUDGE").args(compile::C_STACK);
    command.args(["-x", if is_cpp { "c++" } else { "c" }]).args(sources).args(["-x", "none"]);
    // The user's flags come last, so that they override ours and libraries follow the source.
    command.args(words_of(if is_cpp { "CXXFLAGS" } else { "CFLAGS" })?);
    command.arg("-o").arg(output).arg("-lm");
    Ok(command)
}

/// Compiles standard C++.
pub(crate) fn build_cpp(source: &Path, flags: &[&str], output: &Path) -> Result<()> {
    let flags = flags.iter().map(OsString::from).collect_vec();
    compile::run(&mut command(&[source.into()], true, &flags, output)?)
}

pub(super) fn prepare(source: &Source, project: &Project, solution: &mut Solution) -> Result<()> {
    let is_named_cpp = source.language.name == "C++";
    // Some judges accept C++ in a `.c` file.
    let modes = if is_named_cpp { &CPP_MODES[..] } else { &[&C_MODES[..], &CPP_MODES].concat() };
    let folder = solution.folder().to_owned();
    let mut build = Build::new(source, project, &folder)?;
    let built = files::executable(&folder, "solution");
    let mode = build.in_first_of(modes, &built)?;
    solution.notes.extend(mode.describe(is_named_cpp));
    if let Some(header) = &build.windows_header {
        let note = format!("It includes the Windows header {header}, so our substitute is used.");
        solution.notes.push(note);
    }
    solution.uses_freopen = source.matches("freopen");
    solution.launch = Launch::of([built]);

    let executable = files::executable(&folder, "sanitized");
    solution.recipe =
        Some(Recipe { compiler: build.compiler(mode, true, &executable)?, executable });
    Ok(())
}

impl BuildMode {
    fn describe(self, is_named_cpp: bool) -> Option<String> {
        let ways = [
            (self.is_cpp && !is_named_cpp).then(|| "as C++".into()),
            self.standard.map(|standard| format!("with -std={standard}")),
            (self.supplied != Supplied::Nothing)
                .then(|| "with the usual headers and the Visual C++ extensions added".into()),
            self.wraps_main.then(|| "with a new main that calls its main and returns 0".into()),
        ];
        let ways: Vec<String> = ways.into_iter().flatten().collect();
        (!ways.is_empty()).then(|| {
            format!("It did not compile at first, so it is compiled {}.", ways.join(" and "))
        })
    }
}
