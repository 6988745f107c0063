//! A program and the modules of gridcore that it needs, as one Rust file.

use super::library::{self, SOURCES};
use super::source::Source;
use super::{inline, link};
use crate::problems::Problem;
use crate::system::compile;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;

/// One of our programs, with its `options` baked in.
pub(super) fn of_problem(problem: Problem, options: &[String]) -> Result<String> {
    let text = library::source(&format!("{}/src/lib.rs", problem.name()))
        .context("its source is missing")?;
    let text = Source::new(text).finish();
    let tools =
        syn::parse_file(&text)?.items.into_iter().find(|item| matches!(item, syn::Item::Mod(_)));
    let tools = tools.context("its module of tools is missing")?.span().byte_range();
    let note =
        if options.is_empty() { String::new() } else { format!("// Options: {options:?}\n") };
    let program = format!(
        "{}{}\n{note}fn main() -> std::process::ExitCode {{\n    {}\n    gridcore::cases::submit(&problem)\n}}\n",
        &text[..tools.start],
        text[tools.end..].trim_start(),
        problem.source(options)?.replace('\n', "\n    "),
    );
    let library = library::for_program(&Source::new(&program).tokens()?, None)?;
    // Our own names cannot clash with the library's, so the crate itself can stand in for it.
    let imports = "extern crate self as gridcore;\nuse crate::bundled::*;";
    Ok(format!(
        "{program}\n{}\n{imports}\n#[allow(warnings)]\nmod bundled {{\n{library}\n}}\n",
        link::MARK
    ))
}

/// A user's program, and the files that it came from.
pub(super) fn of_file(path: &Path) -> Result<(String, Vec<PathBuf>)> {
    let (program, files) =
        inline::program(path).map_err(|error| compile::Refusal(format!("{error:#}")))?;
    let tokens = Source::new(&program).tokens()?;
    let names = tokens.names();
    let has_its_own =
        tokens.places().any(|at| tokens.word(at) == "mod" && tokens.word(at + 1) == "gridcore");
    if has_its_own
        || program.lines().any(|line| line == link::MARK)
        || !names.contains(&"gridcore".into())
    {
        return Ok((program, files));
    }
    let mut wrapper = String::from("bundled");
    while names.contains(&wrapper) {
        wrapper.push('_');
    }
    let library = library::for_program(&tokens, Some(&wrapper))?;
    Ok((link::join(&program, &wrapper, &library)?, files))
}

/// Why the bundle of the program at `path` does not compile. If the program itself does not, the
/// compiler's words about it name the files and lines that its author knows.
pub(super) fn blame(
    path: &Path,
    folder: &Path,
    about_the_bundle: anyhow::Error,
) -> Result<anyhow::Error> {
    for (name, text) in SOURCES.iter().chain(&[("gridcore/README.md", "")]) {
        std::fs::create_dir_all(folder.join(name).with_file_name(""))?;
        std::fs::write(folder.join(name), text)?;
    }
    let library = folder.join("libgridcore.rmeta");
    compile::rust(
        &folder.join("gridcore/src/lib.rs"),
        "gridcore",
        &["--crate-type=lib", "--emit=metadata"],
        &library,
    )?;
    let flags = ["--emit=metadata", &format!("--extern=gridcore={}", library.display())];
    let Err(error) = compile::rust(path, "solution", &flags, &folder.join("solution.rmeta")) else {
        return Ok(about_the_bundle
            .context(format!("{} compiles, but its bundle does not", path.display())));
    };
    let said = error.to_string();
    let missing = ["unlinked crate `", "undeclared crate or module `", "find crate for `"];
    Ok(match missing.iter().find_map(|words| said.split_once(words)?.1.split_once('`')) {
        Some((name, _)) => compile::Refusal(format!(
            "{said}\n{} uses the crate {name}, but a judge has only std and a bundle adds only gridcore",
            path.display()
        )).into(),
        None => error,
    })
}
