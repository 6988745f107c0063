//! Runs compilers, and shortens their error messages.

use super::files;
use super::installing::Tool;
use super::process::{self, Ending, Launch, Resources};
use anyhow::{anyhow, bail, Context, Error, Result};
use gridcore::tools::words::cut_short;
use itertools::Itertools;
use serde_json::Value;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

/// How many lines of a compiler's message are shown, starting at its first error.
const MOST_LINES: usize = 15;
const MOST_COLUMNS: usize = 300;

// Windows sets the stack size at link time. On macOS, `setrlimit` can raise it only to 64 MiB.
/// The flag that gives a Rust program a large stack. On other systems it is a flag with no effect.
pub(crate) const RUST_STACK: &str = match () {
    _ if cfg!(target_env = "msvc") => "-Clink-arg=/STACK:268435456",
    _ if cfg!(windows) => "-Clink-arg=-Wl,--stack,268435456",
    _ if cfg!(target_os = "macos") => "-Clink-arg=-Wl,-stack_size,0x10000000",
    _ => "-Cdebuginfo=0",
};
/// The same for C and C++.
pub(crate) const C_STACK: Option<&str> = match () {
    _ if cfg!(windows) => Some("-Wl,--stack,268435456"),
    _ if cfg!(target_os = "macos") => Some("-Wl,-stack_size,0x10000000"),
    _ => None,
};

/// A compile error: the compiler ran and rejected the program. It contains the whole message.
#[derive(Debug)]
pub struct Refusal(pub String);

impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// Runs a compiler. A compile error is returned as a [`Refusal`] with the first few messages.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = output_of(command)?;
    if output.status.success() {
        return Ok(());
    }
    Err(refusal(&name, &String::from_utf8_lossy(&output.stderr)).into())
}

/// Like [`run`], with limits on time and memory. A user's source may keep a compiler busy forever.
pub(crate) fn run_limited(command: &Command) -> Result<()> {
    let limits = Resources { memory: 2 << 30, ..Resources::by_the_clock(Duration::from_secs(60)) };
    let name = command.get_program().to_string_lossy();
    let mut launch = Launch::of([command.get_program()].into_iter().chain(command.get_args()));
    launch.folder =
        Some(std::path::absolute(command.get_current_dir().unwrap_or(".".as_ref()))?.into());
    let run = process::run(&launch, b"", limits);
    let run = run.map_err(|cause| cannot_run(command, cause))?;
    match run.ending {
        Ending::Success => Ok(()),
        Ending::Failure(..) => Err(refusal(&name, &run.stderr).into()),
        _ => bail!("the compiler {name} needs more than a minute or 2 GiB for this source"),
    }
}

fn output_of(compiler: &mut Command) -> Result<Output> {
    compiler.output().map_err(|cause| cannot_run(compiler, cause.into()))
}

/// The error for a `compiler` that did not start. If it is missing, the error says what to install.
fn cannot_run(compiler: &Command, cause: Error) -> Error {
    let path = Path::new(compiler.get_program());
    let name = path.display();
    if files::is_a_program(path) {
        return cause.context(format!("cannot run the compiler {name}"));
    }
    let advice = match path.file_stem().and_then(|stem| stem.to_str()) {
        Some("rustc") => "Install Rust from https://rustup.rs".into(),
        Some("javac") => Tool::Java.advice(),
        _ => Tool::C.advice(),
    };
    anyhow!("cannot run the compiler {name}, because it is not installed. {advice}")
}

fn refusal(name: &str, said: &str) -> Refusal {
    let is_error = |line: &str| {
        line.starts_with("error") || line.contains(" error: ") && !line.starts_with("collect2")
    };
    let lines = said.lines().skip(said.lines().position(is_error).unwrap_or(0)).collect_vec();
    let mut shown =
        lines.iter().take(MOST_LINES).map(|line| cut_short(line, MOST_COLUMNS)).join("\n");
    if lines.len() > MOST_LINES {
        shown += &format!("\n... and {} more lines", lines.len() - MOST_LINES);
    }
    Refusal(format!("compile error from {name}:\n{}", shown.trim_end()))
}

/// A Rust source does not say which edition it uses, so these are tried in order.
pub(crate) const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];

fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// A command for the Cargo that started this program, or else for the user's usual Cargo.
pub(crate) fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn rustc_for(edition: &str, name: &str) -> Command {
    let mut rustc = rustc();
    rustc.args(["--edition", edition, "--crate-name", name]);
    rustc
}

/// Compiles one file with `rustc` and without Cargo, in the first edition that works.
pub fn rust(source: &Path, name: &str, flags: &[&str], output: &Path) -> Result<()> {
    let attempt =
        |edition| run(rustc_for(edition, name).args(flags).arg(source).arg("-o").arg(output));
    let [usual, others @ ..] = EDITIONS;
    attempt(usual).or_else(|error| match others.into_iter().any(|other| attempt(other).is_ok()) {
        true => Ok(()),
        false => Err(error),
    })
}

/// An error or a warning of `rustc`.
pub(crate) struct Diagnostic {
    pub(crate) is_error: bool,
    /// The name of a lint, or the number of an error. It may be empty.
    pub(crate) code: String,
    pub(crate) message: String,
    /// The byte offsets in the source that it points to.
    pub(crate) places: Vec<usize>,
}

pub(crate) fn has_errors(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.is_error)
}

/// The errors and warnings of `rustc` for the program `text`. No executable is built.
pub(crate) fn check_rust(text: &str, edition: &str, flags: &[String]) -> Result<Vec<Diagnostic>> {
    const FILE: &str = "checked.rs";
    let folder = tempfile::tempdir()?;
    let source = folder.path().join(FILE);
    std::fs::write(&source, text)?;
    let mut command = rustc_for(edition, "solution");
    command.args(["--emit=metadata", "--error-format=json", "--json=diagnostic-short"]).args(flags);
    command.arg(&source).arg("--out-dir").arg(folder.path());
    let said = output_of(&mut command)?.stderr;

    let is_place = |span: &&Value| {
        span["is_primary"] == true
            && span["file_name"].as_str().is_some_and(|file| file.ends_with(FILE))
    };
    let diagnostic = |message: Value| {
        let spans = message["spans"].as_array()?.iter().filter(is_place);
        Some(Diagnostic {
            is_error: message["level"] == "error",
            code: message["code"]["code"].as_str().unwrap_or_default().into(),
            message: message["message"].as_str().unwrap_or_default().into(),
            places: spans.filter_map(|span| Some(span["byte_start"].as_u64()? as usize)).collect(),
        })
    };
    // A wrapper such as rustup may print lines of its own among the compiler's.
    let lines = said.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| diagnostic(serde_json::from_slice(line).ok()?)).collect())
}

/// The version of `rustc`, such as `[1, 89]`.
pub(crate) fn rust_version() -> Result<[u32; 2]> {
    let said = output_of(rustc().arg("--version"))?.stdout;
    let said = String::from_utf8_lossy(&said);
    let version = said.lines().find_map(|line| parse_version(line.strip_prefix("rustc ")?));
    version.context("the compiler rustc does not print its version")
}

/// The first two numbers of a version such as `1.89.0`.
pub(crate) fn parse_version(text: &str) -> Option<[u32; 2]> {
    text.split('.').map_while(|number| number.parse().ok()).next_array()
}
