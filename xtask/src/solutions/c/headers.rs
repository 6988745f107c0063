//! The headers that a source includes, and our substitutes for headers that the compiler lacks.

use crate::solutions::source::{captures, Source};
use crate::solutions::{languages, Project};
use crate::system::compile::Refusal;
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Each of these is used only if the compiler and the project have no header of that name.
const SUBSTITUTES: [(&str, &str); 6] = [
    ("bits/stdc++.h", include_str!("everything.h")),
    ("iostream.h", include_str!("streams.h")),
    ("iomanip.h", include_str!("streams.h")),
    ("fstream.h", include_str!("streams.h")),
    ("malloc.h", "#include <stdlib.h>\n"),
    ("memory.h", "#include <string.h>\n"),
];
/// Substitutes for the headers of Windows and Visual C++. The names are in lower case.
const WINDOWS_SUBSTITUTES: [(&str, &str); 6] = [
    ("windows.h", include_str!("windows.h")),
    ("conio.h", include_str!("conio.h")),
    ("stdafx.h", ""),
    ("pch.h", ""),
    ("tchar.h", ""),
    ("sdkddkver.h", ""),
];

const QUOTED_INCLUDE: &str = r#"#\s*include\s*"([^"\n]+)""#;
const ANY_INCLUDE: &str = r#"#\s*include\s*["<]([^">\n]+)"#;

// These patterns match a compiler's error message, which quotes the source line.
const MISSING_LIBRARY: &str =
    r"(?:No such file or directory|file not found)\n.*#\s*include\s*<([^>]+)>";
const UNKNOWN_NAME: &str =
    "(undeclared|not declared|undefined reference|unknown type|not name a type)";
const WINDOWS_FUNCTION: &str =
    r"[`'‘](_?(?:itoa|ltoa|strrev|stricmp|strlwr|strupr)|(?:str|f|s)\w+_s)['’]";

/// The included names without extension, so that `#include "add.h"` also finds `add.c`.
pub(in crate::solutions) fn uses(code: &str) -> Vec<String> {
    let stem = |header| file_name(header).rsplit_once('.').map(|(stem, _)| stem.into());
    captures(QUOTED_INCLUDE, code).into_iter().filter_map(stem).collect()
}

fn file_name(header: &str) -> &str {
    header.rsplit(['/', '\\']).next().unwrap_or(header)
}

/// The `parts` of `main` that must be passed to the compiler, because no file includes them.
pub(super) fn sources_to_link(main: &Source, parts: &[&Source]) -> Vec<PathBuf> {
    let all = [&main].into_iter().chain(parts);
    let included: Vec<_> =
        all.flat_map(|it| captures(QUOTED_INCLUDE, &it.code)).map(file_name).collect();
    let paths = parts.iter().filter(|part| !part.is_header()).map(|part| &part.path);
    paths.filter(|path| !included.iter().any(|name| path.ends_with(name))).cloned().collect()
}

/// Writes the substitutes to `folder`. Returns a Windows header that `sources` include, if any.
pub(super) fn supply(
    sources: &[&Source],
    project: &Project,
    folder: &Path,
) -> Result<Option<String>> {
    let write = |name: &str, text| {
        std::fs::create_dir_all(files::folder_of(&folder.join(name)))?;
        std::fs::write(folder.join(name), text)
    };
    for (name, text) in SUBSTITUTES.into_iter().chain(WINDOWS_SUBSTITUTES) {
        write(name, text)?;
    }
    let mut of_windows = Vec::new();
    for header in sources.iter().flat_map(|source| captures(ANY_INCLUDE, &source.code)) {
        // Windows ignores letter case in a file name, and reads a backslash as a slash.
        let is_meant = |name: &std::ffi::OsStr| name.eq_ignore_ascii_case(file_name(header));
        let own = project.paths().find(|path| path.file_name().is_some_and(is_meant));
        let substitute =
            WINDOWS_SUBSTITUTES.into_iter().find(|(name, _)| header.eq_ignore_ascii_case(name));
        match (own, substitute) {
            (Some(own), _) if languages::is_header(own) => add_alias(header, own, folder),
            (_, Some((_, text))) => {
                write(header, text)?;
                of_windows.push(header);
            }
            _ => {}
        }
    }
    let most_useful = of_windows.into_iter().rev().max_by_key(|header| is_incomplete(header));
    Ok(most_useful.filter(|_| !cfg!(windows)).map(String::from))
}

/// Adds a link in `folder` to the file at `path`, with the name that the `#include` uses.
#[cfg(unix)]
fn add_alias(header: &str, path: &Path, folder: &Path) {
    let name = header.strip_prefix("../").unwrap_or(header);
    // The link must be inside our temporary folder, which is the parent of `folder`.
    if !name.starts_with('/') && !name.contains("../") {
        let alias = folder.join(header);
        let made = std::fs::create_dir_all(files::folder_of(&alias));
        // It fails if an earlier source has asked for the same name.
        let _ = made.and_then(|()| std::os::unix::fs::symlink(std::path::absolute(path)?, alias));
    }
}

/// Windows already ignores letter case, and does not let an ordinary user make links.
#[cfg(not(unix))]
fn add_alias(_header: &str, _path: &Path, _folder: &Path) {}

/// Whether the real `header` declares many things that our substitute does not.
fn is_incomplete(header: &str) -> bool {
    ["windows.h", "conio.h"].iter().any(|name| header.eq_ignore_ascii_case(name))
}

/// Why the judge's or the author's compiler might accept a source that this compiler rejects.
pub(super) fn what_this_machine_lacks(
    Refusal(said): &Refusal,
    windows_header: Option<&str>,
) -> Option<String> {
    let lacks_a_name = !captures(UNKNOWN_NAME, said).is_empty();
    if let Some(header) = captures(MISSING_LIBRARY, said).first() {
        Some(format!("it includes <{header}>, which the compiler here does not have"))
    } else if let Some(header) = windows_header.filter(|it| lacks_a_name && is_incomplete(it)) {
        Some(format!("it may need a part of {header} that our substitute lacks; try it on Windows"))
    } else {
        let name = captures(WINDOWS_FUNCTION, said).into_iter().find(|_| lacks_a_name)?;
        Some(format!("it calls {name}, which only Windows has"))
    }
}

/// If the error is about a missing header, adds advice on how to name the header's folder.
pub(super) fn with_advice(Refusal(said): Refusal) -> Refusal {
    let advice = "If that header is in another folder, set CXXFLAGS=-IFOLDER (or CFLAGS for C).";
    match said.contains("No such file") || said.contains("file not found") {
        true => Refusal(format!("{said}\n{advice}")),
        false => Refusal(said),
    }
}
