//! Messages on standard error.

use gridcore::tools::words::printable;
use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

/// Writes a line that begins with this program's name.
pub(crate) fn say(message: impl Display) {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().display();
    tell(format_args!("{name}: {message}"));
}

/// Writes a line without the program's name. A failed write is ignored.
pub(crate) fn tell(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", printable(&line.to_string()));
}

pub(crate) fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}
