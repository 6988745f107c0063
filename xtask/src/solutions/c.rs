//! C and C++ as people wrote them for some judge's compiler, from C++98 and Visual C++ on.
//!
//! The source itself is never changed. What it lacks comes from flags, and from the files in `c/`.

use super::{Solution, Source};
use crate::system::compile::{self, Refusal};
use crate::system::files;
use crate::system::process::{self, Launch, Resources};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const SANITIZERS: [&str; 4] =
    ["-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// What a build may need beside the source. A header here is used only if the compiler has none of
/// that name.
const SUPPLIES: [(&str, &str); 15] = [
    ("gridcore-lenient.h", include_str!("c/lenient.h")),
    ("gridcore-formats.h", include_str!("c/formats.h")),
    ("gridcore-main.c", include_str!("c/main.c")),
    ("gridcore-probe.c", include_str!("c/probe.c")),
    ("bits/stdc++.h", include_str!("c/everything.h")),
    ("iostream.h", include_str!("c/streams.h")),
    ("iomanip.h", include_str!("c/streams.h")),
    ("fstream.h", include_str!("c/streams.h")),
    ("malloc.h", "#include <stdlib.h>\n"),
    ("memory.h", "#include <string.h>\n"),
    ("stdafx.h", ""),
    ("StdAfx.h", ""),
    ("pch.h", ""),
    ("tchar.h", ""),
    ("conio.h", ""),
];
/// What C89 allowed, and newer compilers refuse unless they are told.
const OLD_C: [&str; 6] = [
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];

/// One way to read a source.
#[derive(Clone, Copy)]
struct BuildMode {
    is_cpp: bool,
    /// `None` is the compiler's own.
    standard: Option<&'static str>,
    supplied: Supplied,
    /// Whether its `main` returns nothing, so that `main.c` must call it.
    wraps_main: bool,
}

/// How much of `lenient.h` is put before a source.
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

/// The likeliest first. A global named `next`, `end` or `move` needs C++98.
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
    // Before C99, a `main` that reaches its end returns anything at all.
    BuildMode { wraps_main: true, ..in_c(Some("gnu89"), Supplied::CLibrary) },
];

/// The C++ compiler, or the C compiler. Its variable may hold flags too.
pub(crate) fn compiler(is_cpp: bool) -> Result<Command> {
    let (variable, default) = if is_cpp { ("CXX", "c++") } else { ("CC", "cc") };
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
    // The user's flags come after ours, so that they win, and after the source, for libraries.
    command.args(words_of(if is_cpp { "CXXFLAGS" } else { "CFLAGS" })?);
    command.arg("-o").arg(output).arg("-lm");
    Ok(command)
}

/// Compiles standard C++.
pub(crate) fn build_cpp(source: &Path, flags: &[&str], output: &Path) -> Result<()> {
    let flags = flags.iter().map(OsString::from).collect_vec();
    compile::run(&mut command(&[source.into()], true, &flags, output)?)
}

/// Some judges take C++ in a file named as C.
pub(super) fn prepare_c(source: &Source, solution: &mut Solution) -> Result<()> {
    prepare(source, &[&C_MODES[..], &CPP_MODES].concat(), solution)
}

pub(super) fn prepare_cpp(source: &Source, solution: &mut Solution) -> Result<()> {
    prepare(source, &CPP_MODES, solution)
}

fn prepare(source: &Source, modes: &[BuildMode], solution: &mut Solution) -> Result<()> {
    let folder = solution.folder().to_owned();
    let build = Build::new(source, &folder)?;
    let built = files::executable(&folder, "solution");
    let mode = build.in_first_of(modes, &built)?;
    solution.notes.extend(mode.describe(modes[0].is_cpp));
    solution.uses_freopen = source.holds(r"(?m)^[^/\n]*freopen");
    solution.launch = Launch::of([built]);

    if solution.wants_sanitizers {
        let checked = files::executable(&folder, "sanitized");
        let builds = build.attempt(mode, true, &checked).is_ok();
        // No judge minds a leak.
        let variables = vec![("ASAN_OPTIONS".into(), "detect_leaks=0".into())];
        let launch = Launch { variables, ..Launch::of([checked]) };
        let mut warn =
            |fault| solution.notes.push(format!("{fault}, so memory errors may go unnoticed."));
        if !builds {
            warn("It does not build with sanitizers");
        } else if !starts_up(launch.clone())? {
            warn("Its sanitized build cannot start here");
        } else {
            solution.sanitized = Some(launch);
        }
    }
    Ok(())
}

/// What all tries at building one source have in common.
struct Build<'a> {
    source: &'a Source,
    /// The source as the compiler is told of it, and the further sources that it is linked with.
    path: PathBuf,
    helpers: Vec<OsString>,
    /// Where the compiler runs, unless it is where we do.
    from: Option<&'a Path>,
    supplies: &'a Path,
    may_have_void_main: bool,
}

impl<'a> Build<'a> {
    fn new(source: &'a Source, supplies: &'a Path) -> Result<Build<'a>> {
        std::fs::create_dir(supplies.join("bits"))?;
        for (name, text) in SUPPLIES {
            std::fs::write(supplies.join(name), text)?;
        }
        let name_of = |helper: &Source| helper.path.file_name().unwrap_or_default().to_owned();
        let mut helpers = source.helpers().iter().map(name_of).collect_vec();
        helpers.retain(|name| !source.text.contains(&format!("{}\"", name.display())));

        // MinGW cannot open a path that its code page lacks, but it can work in such a folder.
        let home = files::folder_of(&source.path);
        let from = (cfg!(windows) && !source.path.as_os_str().is_ascii()).then_some(home);
        let mut path = source.path.clone();
        if from.is_some() {
            path = supplies.join("solution.source");
            std::fs::copy(&source.path, &path)?;
        } else {
            helpers.iter_mut().for_each(|name| *name = home.join(&*name).into());
        }
        let may_have_void_main = source.holds(r"(?m)^[^/\n]*\bvoid\s+(?:_t)?main\s*\(");
        Ok(Build { source, path, helpers, from, supplies, may_have_void_main })
    }

    /// If it builds in none of the `modes`, the error is that of the first.
    fn in_first_of(&self, modes: &[BuildMode], output: &Path) -> Result<BuildMode> {
        let wrapped =
            |&mode| self.may_have_void_main.then_some(BuildMode { wraps_main: true, ..mode });
        // C takes a `void main`, which then ends with any status at all.
        let as_it_is =
            |&mode: &BuildMode| (mode.is_cpp || !self.may_have_void_main).then_some(mode);
        let mut refusals = Vec::new();
        for mode in modes.iter().flat_map(|mode| [as_it_is(mode), wrapped(mode)]).flatten() {
            match self.attempt(mode, false, output) {
                Ok(()) => return Ok(mode),
                Err(error) => refusals.push(error.downcast::<Refusal>()?),
            }
        }
        Err(refusals.swap_remove(usize::from(self.may_have_void_main && modes[0].is_cpp)).into())
    }

    fn attempt(&self, mode: BuildMode, sanitize: bool, output: &Path) -> Result<()> {
        let supplied = |name| OsString::from(self.supplies.join(format!("gridcore-{name}")));
        let mut flags: Vec<OsString> = vec!["-idirafter".into(), self.supplies.into()];
        let mut add = |applies: bool, more: &[&OsStr]| {
            flags.extend(more.iter().filter(|_| applies).map(OsString::from));
        };
        let standard = format!("-std={}", mode.standard.unwrap_or_default());
        let has_wide_formats = !cfg!(windows) && self.source.holds(r"%[-+0-9*]*I64");
        add(!sanitize, &["-O2".as_ref()]);
        add(sanitize, &SANITIZERS.map(OsStr::new));
        add(self.from.is_some(), &["-iquote", "."].map(OsStr::new));
        add(mode.standard.is_some(), &[standard.as_ref()]);
        add(!mode.is_cpp, &OLD_C.map(OsStr::new));
        add(mode.supplied == Supplied::BothLibraries, &["-DGRIDCORE_CPP_HEADERS".as_ref()]);
        add(mode.supplied != Supplied::Nothing, &["-include".as_ref(), &supplied("lenient.h")]);
        add(has_wide_formats, &["-include".as_ref(), &supplied("formats.h")]);
        add(sanitize, &["-x".as_ref(), "c".as_ref(), &supplied("probe.c")]);
        add(mode.wraps_main, &["-Dmain=gridcore_main".as_ref()]);
        add(!self.source.holds(r"main\s*\(\s*int"), &["-DGRIDCORE_NO_ARGUMENTS".as_ref()]);

        let mut sources = [&[self.path.clone().into()], &self.helpers[..]].concat();
        sources.extend(mode.wraps_main.then(|| supplied("main.c")));
        let mut command = command(&sources, mode.is_cpp, &flags, output)?;
        compile::run_limited(command.current_dir(self.from.unwrap_or(".".as_ref())))
    }
}

impl BuildMode {
    fn describe(self, is_named_cpp: bool) -> Option<String> {
        let ways = [
            (self.is_cpp && !is_named_cpp).then(|| "as C++".into()),
            self.standard.map(|standard| format!("with -std={standard}")),
            (self.supplied != Supplied::Nothing)
                .then(|| "with the usual headers and the extras of Visual C++ supplied".into()),
            self.wraps_main.then(|| "with a main that calls its own and returns 0".into()),
        ];
        let ways: Vec<String> = ways.into_iter().flatten().collect();
        (!ways.is_empty())
            .then(|| format!("It does not build as it is, but it does {}.", ways.join(" and ")))
    }
}

/// Whether the sanitized build gets as far as the program's own code. See `probe.c`.
fn starts_up(mut sanitized: Launch) -> Result<bool> {
    sanitized.variables.push(("GRIDCORE_PROBE".into(), "1".into()));
    let limits = Resources::by_the_clock(Duration::from_secs(5));
    let run = process::run(&sanitized, b"", limits)?;
    Ok(run.stdout.trim() == "started")
}
