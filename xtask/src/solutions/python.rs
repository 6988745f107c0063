//! Python, by whichever of its names works here.

use super::{Solution, Source};
use crate::system::compile;
use anyhow::{Context, Result};
use std::process::Command;

/// Names the real interpreter, since a launcher may be slow to start. It writes bytes, because
/// Windows would write text in a code page of its own.
const WHERE: &str =
    "import sys; getattr(sys.stdout, 'buffer', sys.stdout).write(sys.executable.encode('utf-8'))";
const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn prepare(source: &Source, solution: &mut Solution) -> Result<()> {
    // On Windows, `python3` may be a stub that starts, points at the Store, and fails.
    let locate = |name| {
        let output = Command::new(name).args(["-c", WHERE]).output().ok()?;
        String::from_utf8(output.stdout)
            .ok()
            .filter(|path| output.status.success() && !path.is_empty())
    };
    let (names, missing): (&[_], _) = match source.holds(r"^#!.*\b(?:python|pypy)2") {
        true => {
            (&["python2", "python2.7"], "its first line asks for Python 2, which is not installed")
        }
        false => {
            (&["python3", "python", "py"], "cannot run the interpreter python3, nor python or py")
        }
    };
    let python = names.iter().find_map(locate).context(missing)?;
    compile::run(Command::new(&python).args(["-c", CHECK_SYNTAX]).arg(&source.path))?;
    // With -B, the modules that it imports leave no files behind.
    solution.launch.words = vec![python.into(), "-B".into(), source.path.clone().into()];
    Ok(())
}
