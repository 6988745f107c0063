//! Python, by whichever of its names works here.

use crate::system::compile;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// Names the real interpreter, since a launcher may be slow to start. It writes bytes, because
/// Windows would write text in a code page of its own.
const WHERE: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode('utf-8'))";
const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The command line that runs `source`, once its syntax is checked.
pub(super) fn words(source: &Path) -> Result<Vec<OsString>> {
    // On Windows, `python3` may be a stub that starts, points at the Store, and fails.
    let locate = |name| {
        let output = Command::new(name).args(["-c", WHERE]).output().ok()?;
        String::from_utf8(output.stdout)
            .ok()
            .filter(|path| output.status.success() && !path.is_empty())
    };
    let python = ["python3", "python", "py"].into_iter().find_map(locate);
    let python = python.context("cannot run the interpreter python3, nor python or py")?;
    compile::run(Command::new(&python).args(["-c", CHECK_SYNTAX]).arg(source))?;
    Ok(vec![python.into(), source.into()])
}
