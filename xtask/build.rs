//! Embeds the sources of the judge path, so that bundling needs no checkout.

use std::path::Path;

fn main() -> std::io::Result<()> {
    let crates =
        Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../crates");
    let mut table = String::new();
    // A new problem is a new dependency.
    println!("cargo::rerun-if-changed=Cargo.toml");
    for entry in crates.read_dir()? {
        let sources = format!("{}/src", entry?.file_name().display());
        if crates.join(&sources).is_dir() {
            println!("cargo::rerun-if-changed=../crates/{sources}");
            list(&crates, &sources, &mut table)?;
        }
    }
    let output = Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()).join("sources.rs");
    std::fs::write(output, format!("&[\n{table}]"))
}

/// Adds `(path, text),` for each Rust file at `path` below `crates`.
fn list(crates: &Path, path: &str, table: &mut String) -> std::io::Result<()> {
    let place = crates.join(path);
    if place.file_stem().is_some_and(|stem| stem == "tools") {
        return Ok(());
    }
    if place.is_dir() {
        for entry in place.read_dir()? {
            list(crates, &format!("{path}/{}", entry?.file_name().to_string_lossy()), table)?;
        }
    } else if path.ends_with(".rs") {
        *table += &format!("({path:?}, {:?}),\n", std::fs::read_to_string(place)?);
    }
    Ok(())
}
