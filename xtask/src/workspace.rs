//! The checkout, and the tools that build it.

use anyhow::{ensure, Context, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The top folder of the checkout.
pub fn root() -> PathBuf {
    // Cargo's word at run time stays right when a checkout is moved with its build.
    let here = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let here =
        here.filter(|dir| dir.ends_with("xtask")).unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    here.parent().expect("xtask lies in the workspace").into()
}

/// A folder for what a command writes.
pub fn output_dir(name: &str) -> PathBuf {
    root().join("target").join(name)
}

/// The Cargo that runs us, at the top of the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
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

/// Runs a compiler, and fails with what it said.
pub fn compile(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run the compiler {name}"))?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "compile error from {name}:\n{}", said.trim_end());
    Ok(())
}

/// Compiles one file with bare `rustc`, in whichever of today's editions it is written.
pub fn compile_rust(source: &Path, flags: &[&str], output: &Path) -> Result<()> {
    let attempt = |edition| {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition", edition, "--crate-name", "solution"]).args(flags);
        compile(rustc.arg(source).arg("-o").arg(output))
    };
    attempt("2021").or_else(|error| attempt("2024").or(Err(error)))
}

/// Copies `from` to `to` in one step, so that a failure leaves an existing file as it was.
pub fn install(from: &Path, to: &Path) -> Result<()> {
    let attempt = || -> Result<()> {
        // Renaming over a device or a link would replace it rather than write to it.
        let to = to.canonicalize().unwrap_or(to.into());
        ensure!(!to.exists() || to.is_file(), "it is not a regular file");
        let folder = to.parent().filter(|dir| *dir != Path::new("")).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let draft = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
        std::fs::copy(from, &draft)?;
        Ok(draft.persist(&to)?)
    };
    attempt().with_context(|| format!("cannot write {}", to.display()))
}

/// An executable's path in `folder`.
pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// The folder of the freshly built programs and examples.
pub struct Programs(PathBuf);

impl Programs {
    const VARIABLE: &'static str = "GRIDCORE_PROGRAMS";

    /// Builds them. Cargo does not do that for the tests of another package.
    pub fn build() -> Result<Programs> {
        let built = build(&["--bins", "--examples"])?;
        let folder =
            built.get("maze").and_then(|path| path.parent()).context("cargo built no maze")?;
        Ok(Programs(folder.into()))
    }

    /// Those that `cargo xtask test` handed over or, under plain `cargo test`, new ones.
    pub fn for_tests() -> &'static Programs {
        static PROGRAMS: std::sync::LazyLock<Programs> = std::sync::LazyLock::new(|| {
            let handed = std::env::var_os(Programs::VARIABLE).map(|folder| Programs(folder.into()));
            handed.unwrap_or_else(|| Programs::build().expect("the programs build"))
        });
        &PROGRAMS
    }

    pub(crate) fn hand_to(&self, tests: &mut Command) {
        tests.env(Self::VARIABLE, &self.0);
    }

    /// The executable of a program, or of `examples/NAME`.
    pub fn path(&self, name: &str) -> PathBuf {
        executable(&self.0, name)
    }
}
