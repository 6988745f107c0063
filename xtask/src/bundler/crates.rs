//! The crates that a user's program depends on, according to its Cargo package.
//!
//! A bundle contains only gridcore, so the judge must have the other crates. To check the bundle
//! here, Cargo builds them as `cargo run` would, and `rustc` is told where they are.

use crate::system::compile::{self, EDITIONS};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Output;

/// The errors for an import, a path and an `extern crate` that name something unknown.
const UNKNOWN_NAME: [&str; 3] = ["E0432", "E0433", "E0463"];
const UNUSED_CRATE: &str = "unused_crate_dependencies";

#[derive(Default)]
pub(super) struct Crates {
    /// The folder of the gridcore that the user has tested the program with. It may be newer or
    /// older than the gridcore that is built into this program.
    pub(super) gridcore: Option<PathBuf>,
    dependencies: Vec<Dependency>,
    /// The folders that hold the dependencies of the dependencies.
    folders: Vec<PathBuf>,
}

struct Dependency {
    /// The name that the program uses.
    name: String,
    /// The package and its version, for the user to read.
    description: String,
    library: PathBuf,
}

/// Whether `bundle` names something that is neither in `std` nor in the bundle itself.
pub(super) fn are_missing_from(bundle: &str) -> Result<bool> {
    let diagnostics = compile::check_rust(bundle, EDITIONS[0], &[])?;
    Ok(diagnostics.iter().any(|diagnostic| UNKNOWN_NAME.contains(&&*diagnostic.code)))
}

impl Crates {
    /// Finds the gridcore that `program` depends on, and ignores its other dependencies.
    pub(super) fn only_gridcore(program: &Path) -> Result<Crates> {
        let program = dunce::canonicalize(program)?;
        let Some(manifest) = manifest_of(&program) else { return Ok(Crates::default()) };
        let metadata = cargo(&manifest, &["metadata", "--format-version=1", "--no-deps"])?;
        // A program need not belong to the package above it, so a broken package is no error here.
        let metadata = serde_json::from_slice(&metadata.stdout).unwrap_or_default();
        let gridcore =
            find_target(&metadata, &program).and_then(|(package, _)| gridcore_of(package));
        Ok(Crates { gridcore, ..Crates::default() })
    }

    /// Builds the dependencies of `program`. There are none unless it is a binary or an example of
    /// a Cargo package.
    pub(super) fn of(program: &Path) -> Result<Crates> {
        let program = dunce::canonicalize(program)?;
        let Some(manifest) = manifest_of(&program) else { return Ok(Crates::default()) };
        let metadata = cargo(&manifest, &["metadata", "--format-version=1"])?;
        ensure!(metadata.status.success(), failure(&manifest, &metadata));
        let metadata: Value = serde_json::from_slice(&metadata.stdout)?;
        let Some((package, target)) = find_target(&metadata, &program) else {
            return Ok(Crates::default());
        };

        // An error in the program itself is reported later, so here only its dependencies count.
        let target = format!("--{}={}", text(&target["kind"][0]), text(&target["name"]));
        let build = cargo(&manifest, &["build", "--message-format=json", "--keep-going", &target])?;
        let lines = build.stdout.split(|&byte| byte == b'\n');
        let messages = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect_vec();

        let node = with_id(&metadata["resolve"]["nodes"], &package["id"]);
        let mut dependencies = Vec::new();
        for edge in items(&node["deps"]) {
            let package = with_id(&metadata["packages"], &edge["pkg"]);
            let name = text(&edge["name"]).to_string();
            match library_of(package, &messages) {
                _ if package["name"] == "gridcore" => {}
                Some(library) => {
                    let description = describe(package, &name);
                    dependencies.push(Dependency { name, description, library });
                }
                None => ensure!(!is_always_needed(edge), failure(&manifest, &build)),
            }
        }
        let files = messages.iter().flat_map(|message| items(&message["filenames"]));
        let folders = files.filter_map(|file| Some(Path::new(text(file)).parent()?.to_owned()));
        let folders = folders.filter(|folder| folder.ends_with("deps")).unique().collect();
        Ok(Crates { gridcore: gridcore_of(package), dependencies, folders })
    }

    /// The flags with which `rustc` finds the crates.
    pub(super) fn flags(&self) -> Vec<String> {
        let import = |it: &Dependency| format!("--extern={}={}", it.name, it.library.display());
        let search = |folder: &PathBuf| format!("-Ldependency={}", folder.display());
        self.dependencies.iter().map(import).chain(self.folders.iter().map(search)).collect()
    }

    /// The packages that `bundle` really uses. The compiler says which packages it does not use.
    pub(super) fn used_by(&self, bundle: &str) -> Result<Vec<String>> {
        if self.dependencies.is_empty() {
            return Ok(Vec::new());
        }
        let flags = [self.flags(), vec![format!("--force-warn={UNUSED_CRATE}")]].concat();
        for edition in EDITIONS {
            let diagnostics = compile::check_rust(bundle, edition, &flags)?;
            if compile::has_errors(&diagnostics) {
                continue;
            }
            let unused = diagnostics.iter().filter(|diagnostic| diagnostic.code == UNUSED_CRATE);
            let unused = unused.filter_map(|it| it.message.split('`').nth(1)).collect_vec();
            let used = self.dependencies.iter().filter(|it| !unused.contains(&&*it.name));
            return Ok(used.map(|dependency| dependency.description.clone()).collect());
        }
        Ok(Vec::new())
    }
}

fn manifest_of(program: &Path) -> Option<PathBuf> {
    program.ancestors().map(|folder| folder.join("Cargo.toml")).find(|manifest| manifest.is_file())
}

fn gridcore_of(package: &Value) -> Option<PathBuf> {
    let gridcore = items(&package["dependencies"]).find(|it| it["name"] == "gridcore")?;
    gridcore["path"].as_str().map(PathBuf::from)
}

/// Cargo runs in the current folder, as `rustc` does. So rustup chooses the same Rust for both.
fn cargo(manifest: &Path, args: &[&str]) -> Result<Output> {
    let mut cargo = compile::cargo();
    cargo.args(args).arg("--quiet").arg("--manifest-path").arg(manifest);
    cargo.output().context("cannot run cargo")
}

fn failure(manifest: &Path, cargo: &Output) -> String {
    let said = String::from_utf8_lossy(&cargo.stderr);
    format!("Cargo cannot build the dependencies in {}:\n{}", manifest.display(), said.trim_end())
}

/// The package and the target whose main file is `program`.
fn find_target<'a>(metadata: &'a Value, program: &Path) -> Option<(&'a Value, &'a Value)> {
    let is_the_program = |target: &&Value| {
        matches!(text(&target["kind"][0]), "bin" | "example")
            && dunce::canonicalize(text(&target["src_path"])).is_ok_and(|path| path == program)
    };
    items(&metadata["packages"])
        .find_map(|package| Some((package, items(&package["targets"]).find(is_the_program)?)))
}

/// The file to which Cargo has compiled the library of `package`, according to its `messages`.
fn library_of(package: &Value, messages: &[Value]) -> Option<PathBuf> {
    let is_its_library = |message: &&Value| {
        message["reason"] == "compiler-artifact"
            && message["package_id"] == package["id"]
            && message["target"]["kind"][0] != "custom-build"
    };
    // If a macro uses the package too, Cargo may build a second copy, without debug information.
    let has_debug_information = |message: &&Value| message["profile"]["debuginfo"] != 0;
    let message = messages.iter().filter(is_its_library).max_by_key(has_debug_information)?;
    let files = items(&message["filenames"]).map(text);
    files.find_or_first(|file| file.ends_with(".rlib")).map(PathBuf::from)
}

/// Cargo does not build a dependency that is only for tests, or only for another system.
fn is_always_needed(edge: &Value) -> bool {
    items(&edge["dep_kinds"]).any(|kind| kind["kind"].is_null() && kind["target"].is_null())
}

/// For example "ac-library-rs 0.2.0 (as ac_library)". `name` is the name that the program uses.
fn describe(package: &Value, name: &str) -> String {
    let package_name = text(&package["name"]);
    let mut description = format!("{package_name} {}", text(&package["version"]));
    if package_name.replace('-', "_") != name {
        description += &format!(" (as {name})");
    }
    if package["source"].is_null() {
        description += " (from a folder on your computer)";
    }
    description
}

fn with_id<'a>(list: &'a Value, id: &Value) -> &'a Value {
    items(list).find(|item| item["id"] == *id).unwrap_or(&Value::Null)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}
