//! Builds the checkout, for the two commands that need it.

use super::home::checkout;
use crate::problems::PROBLEMS;
use crate::system::compile;
use crate::system::files::executable;
use anyhow::{ensure, Context, Result};
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// A command for the Cargo that started this program, in the top folder of the checkout.
pub fn cargo() -> Command {
    let mut cargo = compile::cargo();
    cargo.current_dir(checkout());
    cargo
}

/// Runs `cargo build` with `args`, and returns the path of each executable by its name.
pub fn build(args: &[&str]) -> Result<HashMap<String, PathBuf>> {
    let mut command = cargo();
    command.args(["build", "--message-format=json-render-diagnostics"]).args(args);
    let output = command.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the build failed");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let executable = |message: serde_json::Value| {
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    Ok(messages.flatten().filter_map(executable).collect())
}

/// The folder of the freshly built programs and examples.
pub struct Programs(PathBuf);

impl Programs {
    const VARIABLE: &'static str = "GRIDCORE_PROGRAMS";

    /// Builds the programs, unless the parent process has built them already. A second build could
    /// replace a program that a test is running, and macOS would then kill that program.
    pub fn get() -> Result<Programs> {
        if let Some(folder) = std::env::var_os(Self::VARIABLE) {
            return Ok(Programs(folder.into()));
        }
        // Without `--workspace`, Cargo would build the shared crates again with fewer features.
        let mut selection = vec!["--workspace", "--examples"];
        selection.extend(PROBLEMS.iter().flat_map(|problem| ["--bin", problem.name]));
        let built = build(&selection)?;
        let folder =
            built.get("maze").and_then(|path| path.parent()).context("cargo built no maze")?;
        Ok(Programs(folder.into()))
    }

    /// The programs, built once for all tests. Cargo does not build the programs of other packages
    /// for a test.
    pub fn for_tests() -> &'static Programs {
        static PROGRAMS: LazyLock<Programs> =
            LazyLock::new(|| Programs::get().expect("the programs build"));
        &PROGRAMS
    }

    /// The environment variable that tells a child process where the programs are.
    pub fn handover(&self) -> [(&str, &PathBuf); 1] {
        [(Self::VARIABLE, &self.0)]
    }

    /// The executable of a program, or of `examples/NAME`.
    pub fn path(&self, name: &str) -> PathBuf {
        executable(&self.0, name)
    }
}
