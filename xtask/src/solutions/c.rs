//! C and C++ as people wrote them for some judge's compiler, from C++98 and Visual C++ on.

use super::Solution;
use crate::system::compile::{self, Refusal};
use crate::system::{files, process};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const SANITIZERS: [&str; 4] =
    ["-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// Headers of Visual C++, which stand in for nothing that a solution needs.
const STAND_INS: [&str; 5] = ["stdafx.h", "StdAfx.h", "pch.h", "tchar.h", "conio.h"];
/// What Visual C++ and old MinGW accept, and the standard way to write it.
const RESPELLINGS: [(&str, &str); 2] = [("%I64", "%ll"), ("void main", "int main")];

/// One way to read a source.
#[derive(Clone, Copy)]
struct Dialect {
    is_cpp: bool,
    standard: Option<&'static str>,
    /// How much of `lenient.h` is put before it: nothing, the C library, or that of C++ too.
    leniency: u8,
}

/// The likeliest first. A global named `next`, `end` or `move` needs C++98.
const CPP_DIALECTS: [(Option<&str>, u8); 9] = [
    (None, 0),
    (Some("gnu++20"), 0),
    (Some("gnu++98"), 0),
    (Some("gnu++14"), 0),
    (None, 1),
    (Some("gnu++98"), 1),
    (None, 2),
    (Some("gnu++20"), 2),
    (Some("gnu++98"), 2),
];
const C_DIALECTS: [(Option<&str>, u8); 3] = [(None, 0), (Some("gnu11"), 1), (Some("gnu89"), 1)];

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

/// Compiles `source`, as C++ or as C.
pub(crate) fn build(source: &Path, is_cpp: bool, flags: &[&str], output: &Path) -> Result<()> {
    let mut command = compiler(is_cpp)?;
    command.args(flags).arg("-DONLINE_JUDGE").args(compile::C_STACK);
    command.args(["-x", if is_cpp { "c++" } else { "c" }]).arg(source).args(["-x", "none"]);
    // The user's flags come after ours, so that they win, and after the source, for libraries.
    command.args(words_of(if is_cpp { "CXXFLAGS" } else { "CFLAGS" })?);
    compile::run(command.arg("-o").arg(output).arg("-lm"))
}

pub(super) fn prepare(original: &Path, sanitize: bool, solution: &mut Solution) -> Result<()> {
    let folder = solution.folder().to_owned();
    let source = respell(original, solution)?;
    std::fs::write(folder.join("lenient.h"), include_str!("c/lenient.h"))?;
    std::fs::write(folder.join("probe.c"), include_str!("c/probe.c"))?;
    for name in STAND_INS {
        std::fs::write(folder.join(name), "")?;
    }
    let attempt = |dialect: Dialect, flags: &[&str], output: &Path| {
        let mut more = vec!["-iquote".into(), files::folder_of(original).display().to_string()];
        more.extend(dialect.standard.map(|standard| format!("-std={standard}")));
        if dialect.leniency > 0 {
            let header = folder.join("lenient.h").display().to_string();
            more.extend([
                "-idirafter".into(),
                folder.display().to_string(),
                "-include".into(),
                header,
            ]);
            more.push(format!("-DLENIENCY={}", dialect.leniency));
        }
        let flags: Vec<_> = flags.iter().copied().chain(more.iter().map(String::as_str)).collect();
        build(&source, dialect.is_cpp, &flags, output)
    };

    let built = files::executable(&folder, "solution");
    let is_cpp = compile::is_cpp(original);
    let in_c = C_DIALECTS.iter().filter(|_| !is_cpp).map(|&(standard, leniency)| Dialect {
        is_cpp,
        standard,
        leniency,
    });
    let in_cpp = CPP_DIALECTS.iter().map(|&(standard, leniency)| Dialect {
        is_cpp: true,
        standard,
        leniency,
    });
    let dialect =
        first_that_builds(in_c.chain(in_cpp), |dialect| attempt(dialect, &["-O2"], &built))?;
    solution.notes.extend(dialect.describe(is_cpp));
    solution.words = vec![built.into()];

    if sanitize {
        let checked = files::executable(&folder, "sanitized");
        let probe = folder.join("probe.c").display().to_string();
        let builds =
            attempt(dialect, &[&SANITIZERS[..], &["-x", "c", &probe]].concat(), &checked).is_ok();
        solution.sanitized = Some(checked);
        if !builds || !starts_up(solution)? {
            let fault = if builds {
                "Its sanitized build cannot start here"
            } else {
                "It does not build with sanitizers"
            };
            solution.notes.push(format!("{fault}, so memory errors may go unnoticed."));
            solution.sanitized = None;
        }
    }
    Ok(())
}

/// If none does, the error is that of the first, unless that only misses a header of Visual C++.
fn first_that_builds(
    dialects: impl Iterator<Item = Dialect>,
    attempt: impl Fn(Dialect) -> Result<()>,
) -> Result<Dialect> {
    let mut refusals = Vec::new();
    for dialect in dialects {
        match attempt(dialect) {
            Ok(()) => return Ok(dialect),
            Err(error) => refusals.push(error.downcast::<Refusal>()?),
        }
    }
    let telling =
        refusals.iter().position(|refusal| !STAND_INS.iter().any(|name| refusal.0.contains(name)));
    Err(refusals.swap_remove(telling.unwrap_or(0)).into())
}

impl Dialect {
    fn describe(self, is_named_cpp: bool) -> Option<String> {
        let ways = [
            (self.is_cpp && !is_named_cpp).then(|| "as C++".into()),
            self.standard.map(|standard| format!("with -std={standard}")),
            (self.leniency > 0)
                .then(|| "with the usual headers and the extras of Visual C++ supplied".into()),
        ];
        let ways: Vec<String> = ways.into_iter().flatten().collect();
        (!ways.is_empty())
            .then(|| format!("It does not build as it is, but it does {}.", ways.join(" and ")))
    }
}

/// The file to compile: `original`, or a copy in standard spelling.
fn respell(original: &Path, solution: &mut Solution) -> Result<std::path::PathBuf> {
    // A character a byte keeps a source of any encoding whole.
    let mut text: String = std::fs::read(original)?.into_iter().map(char::from).collect();
    solution.uses_freopen = text
        .lines()
        .any(|line| line.split("//").next().is_some_and(|code| code.contains("freopen")));
    let mut is_changed = false;
    for (theirs, standard) in RESPELLINGS {
        if text.contains(theirs) {
            text = text.replace(theirs, standard);
            solution.notes.push(format!("Its {theirs} is read as {standard}."));
            is_changed = true;
        }
    }
    if !is_changed {
        return Ok(original.into());
    }
    let copy = solution.folder().join("respelt");
    std::fs::create_dir(&copy)?;
    let copy = copy.join(original.file_name().unwrap_or_default());
    std::fs::write(&copy, text.chars().map(|byte| byte as u8).collect::<Vec<_>>())?;
    Ok(copy)
}

/// Whether the sanitized build gets as far as the program's own code. See `probe.c`.
fn starts_up(solution: &Solution) -> Result<bool> {
    let Some(mut command) = solution.sanitized_command() else { return Ok(false) };
    command.env("GRIDCORE_PROBE", "1");
    let run =
        process::run(command, &solution.folder().join("probe.c"), Duration::from_secs(5), 100)?;
    Ok(run.stdout.trim() == "started")
}
