//! Says why a bundle does not compile.

use super::crates::Crates;
use super::library::SOURCES;
use crate::system::compile;
use anyhow::Result;
use std::path::Path;

/// Explains why the bundle of the program at `path` does not compile. If the program itself does
/// not compile, returns that error instead, because it names the user's own files and lines.
pub(super) fn explain(
    path: &Path,
    crates: &Crates,
    folder: &Path,
    about_the_bundle: anyhow::Error,
) -> Result<anyhow::Error> {
    for (name, text) in SOURCES.iter().chain(&[("gridcore/README.md", "")]) {
        std::fs::create_dir_all(folder.join(name).with_file_name(""))?;
        std::fs::write(folder.join(name), text)?;
    }
    let library = folder.join("libgridcore.rmeta");
    let root = crates.gridcore.clone().unwrap_or(folder.join("gridcore")).join("src/lib.rs");
    compile::rust(&root, "gridcore", &["--crate-type=lib", "--emit=metadata"], &library)?;
    let gridcore = format!("--extern=gridcore={}", library.display());
    let others = crates.flags();
    let flags: Vec<_> =
        others.iter().map(String::as_str).chain(["--emit=metadata", &gridcore]).collect();
    let Err(error) = compile::rust(path, "solution", &flags, &folder.join("solution.rmeta")) else {
        return Ok(about_the_bundle
            .context(format!("{} compiles, but its bundle does not", path.display())));
    };
    let said = error.to_string();
    let missing = ["unlinked crate `", "undeclared crate or module `", "find crate for `"];
    Ok(match missing.iter().find_map(|words| said.split_once(words)?.1.split_once('`')) {
        Some((name, _)) => compile::Refusal(format!(
            "{said}\n{} uses the crate {name}, but a bundle can use only std, gridcore and the \
             dependencies of the program's own Cargo package",
            path.display()
        ))
        .into(),
        None => error,
    })
}
