//! Someone's solution, built as a judge would build it.

use crate::bundle::Bundle;
use crate::workspace::{self, compile};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const SANITIZERS: [&str; 4] =
    ["-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/// Checks the syntax, and names the real interpreter, since a launcher may be slow to start.
const PYTHON_PROBE: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub struct Solution {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// A second build of C or C++, where the compiler has sanitizers.
    sanitized: Option<PathBuf>,
    folder: TempDir,
}

impl Solution {
    /// Builds a `.cpp`, `.c`, `.rs` or `.py` file. Any other file is taken for an executable.
    pub fn new(path: &Path, sanitize: bool) -> Result<Solution> {
        let source =
            path.canonicalize().with_context(|| format!("cannot find {}", path.display()))?;
        ensure!(source.is_file(), "{} is not a file", path.display());
        let folder = TempDir::new()?;
        let built = workspace::executable(folder.path(), "solution");
        let (mut words, mut sanitized) = (vec![built.clone().into()], None);
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("c" | "cpp" | "cc" | "cxx") => {
                build_c(&source, &["-O2"], &built)?;
                let checked = workspace::executable(folder.path(), "sanitized");
                sanitized = (sanitize && build_c(&source, &SANITIZERS, &checked).is_ok())
                    .then_some(checked);
                if sanitize && sanitized.is_none() {
                    eprintln!("The compiler has no sanitizers, so memory errors may go unnoticed.");
                }
            }
            Some("rs") => build_rust(&source, &built)?,
            Some("py") => words = vec![python(&source)?, source.into()],
            _ => words = vec![source.into()],
        }
        Ok(Solution { words, sanitized, folder })
    }

    /// Runs it in a scratch folder.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(self.folder.path()).env("RUST_BACKTRACE", "0");
        command
    }

    pub fn sanitized_command(&self) -> Option<Command> {
        let mut command = Command::new(self.sanitized.as_ref()?);
        // No judge minds a leak.
        command.current_dir(self.folder.path()).env("ASAN_OPTIONS", "detect_leaks=0");
        Some(command)
    }
}

/// The C++ compiler, or the C compiler.
pub fn c_compiler(plus_plus: bool) -> Command {
    let (variable, default) = if plus_plus { ("CXX", "c++") } else { ("CC", "cc") };
    Command::new(std::env::var_os(variable).unwrap_or(default.into()))
}

pub fn build_c(source: &Path, flags: &[&str], output: &Path) -> Result<()> {
    let mut compiler = c_compiler(source.extension().is_some_and(|extension| extension != "c"));
    compile(compiler.args(flags).arg("-DONLINE_JUDGE").arg(source).arg("-o").arg(output).arg("-lm"))
}

fn build_rust(source: &Path, output: &Path) -> Result<()> {
    match Bundle::new(source, &[]).ok().filter(Bundle::uses_library) {
        Some(bundle) => workspace::install(&bundle.compile(&["-O"])?, output),
        None => workspace::compile_rust(source, &["-O"], output),
    }
}

fn python(source: &Path) -> Result<OsString> {
    let probe = |name| Command::new(name).args(["-c", PYTHON_PROBE]).arg(source).output();
    let output = probe("python3")
        .or_else(|_| probe("python"))
        .context("cannot run the interpreter python3")?;
    ensure!(
        output.status.success(),
        "compile error from python3:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().into())
}
