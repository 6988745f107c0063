//! Makes hundreds of C++ builds affordable. Most of a build goes into reading the standard headers,
//! so they are compiled only once for each set of flags.

use itertools::Itertools;
use std::process::Command;
use tempfile::TempDir;

/// All headers that our C++ templates use.
const HEADERS: &str =
    "algorithm cctype cstdio cstdlib functional iostream queue sstream string vector";

pub struct PrecompiledHeaders {
    /// The flags for a build that uses the headers.
    pub flags: Vec<String>,
    _folder: TempDir,
}

impl PrecompiledHeaders {
    /// Compiles the headers for builds with these `flags`.
    pub fn new(flags: &str) -> PrecompiledHeaders {
        let text = HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).join("");
        let folder = crate::folder_with(&[("all.h", &text)]);
        let header = folder.path().join("all.h");
        let mut flags = crate::words(flags);
        let mut compiler = Command::new("c++");
        compiler.args(&flags).args(["-x", "c++-header"]).arg(&header);
        assert!(compiler.status().unwrap().success());
        flags.extend(["-include".into(), header.display().to_string()]);
        PrecompiledHeaders { flags, _folder: folder }
    }
}
