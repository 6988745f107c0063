//! Leaves out of the library what the compiler proves that a program cannot reach.
//!
//! ```text
//!   round 1   dead_code        the functions, types and constants that nothing uses go
//!   round 2+  unresolved name  so do the imports and the impl blocks of what has gone
//!             unused_imports   and the imports that nothing needs any more
//! ```
//!
//! It ends when the compiler has nothing left to say. A part goes by being overwritten with blanks,
//! so that all others keep their places.

use super::link::{self, Frame};
use super::parts::{self, Kind, Part};
use super::source::{Source, Tokens};
use crate::system::compile::{self, Diagnostic, EDITIONS};
use anyhow::{ensure, Result};
use std::collections::BTreeSet;

/// The program's own code is all allowed to be dead. That makes the compiler keep what it uses.
const FLAGS: [&str; 2] = ["--allow=dead_code", "--cap-lints=warn"];
/// `warnings` comes first, in case the program allows them all.
const LINTS: &str = "#![warn(warnings, dead_code, unused_imports)]";
/// The errors for a method and for a constant whose trait no longer has it.
const NOT_IN_THE_TRAIT: [&str; 2] = ["E0407", "E0438"];

/// What is left of `library` beside `program`, or `None` if they do not compile.
///
/// No module or export that has one of the names in `kept` is left out.
pub(super) fn prune(
    program: &str,
    wrapper: &str,
    library: &str,
    kept: &BTreeSet<String>,
) -> Result<Option<String>> {
    check_the_compiler()?;
    let frame = link::frame(&allowing_dead_code(program)?, wrapper)?;
    let mut pruner = Pruner { frame, text: library.into(), parts: parts::of(library)?, kept };
    for edition in EDITIONS {
        let mut diagnostics = pruner.compile(edition)?;
        if diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            continue;
        }
        while pruner.leave_out(&diagnostics) {
            diagnostics = pruner.compile(edition)?;
        }
        let compiles = diagnostics.iter().all(|diagnostic| !diagnostic.is_error);
        return Ok(compiles.then_some(pruner.text));
    }
    Ok(None)
}

/// An older compiler takes much of the library for used, so its bundles are too large for judges.
fn check_the_compiler() -> Result<()> {
    const OLDEST: &str = env!("CARGO_PKG_RUST_VERSION");
    let [major, minor] = compile::rust_version()?;
    ensure!(
        Some([major, minor]) >= compile::parse_version(OLDEST),
        "making a bundle needs Rust {OLDEST} or later, but rustc is {major}.{minor}; \
         run `rustup update`"
    );
    Ok(())
}

/// A function that the program never calls must still compile, so it must not count as dead.
fn allowing_dead_code(program: &str) -> Result<String> {
    let mut source = Source::new(program);
    source.tokens()?.each_place(&mut |tokens, at| {
        let lints = tokens.group(at + 1).map(|list| Tokens::from(list.stream()).names());
        let is_about_dead_code = |lint: &String| lint == "dead_code" || lint == "unused";
        if matches!(&*tokens.word(at), "warn" | "deny" | "forbid")
            && lints.is_some_and(|lints| lints.iter().any(is_about_dead_code))
        {
            source.replace(tokens.bytes(at, at), "allow");
        }
    });
    Ok(source.finish())
}

struct Pruner<'a> {
    frame: Frame,
    text: String,
    /// Those that are still there.
    parts: Vec<Part>,
    kept: &'a BTreeSet<String>,
}

impl Pruner<'_> {
    /// The places in the diagnostics count from the start of the library.
    fn compile(&self, edition: &str) -> Result<Vec<Diagnostic>> {
        let source = self.frame.around(&format!("{LINTS}{}", self.text));
        let library_start = self.frame.before.len() + LINTS.len();
        let mut diagnostics = compile::check_rust(&source, edition, &FLAGS)?;
        for Diagnostic { places, .. } in &mut diagnostics {
            *places = places.iter().filter_map(|place| place.checked_sub(library_start)).collect();
        }
        Ok(diagnostics)
    }

    /// Returns whether any part went.
    fn leave_out(&mut self, diagnostics: &[Diagnostic]) -> bool {
        let before = self.parts.len();
        for diagnostic in diagnostics {
            for &place in &diagnostic.places {
                let innermost = self.parts.iter().position(|part| part.bytes.contains(&place));
                if let Some(index) =
                    innermost.filter(|&index| self.must_go(index, diagnostic, place))
                {
                    self.remove(index);
                }
            }
        }
        while let Some(index) = (0..self.parts.len()).find(|&index| self.is_empty_container(index))
        {
            self.remove(index);
        }
        self.parts.len() < before
    }

    fn must_go(&self, index: usize, diagnostic: &Diagnostic, place: usize) -> bool {
        let part = &self.parts[index];
        match (part.kind, &*diagnostic.code) {
            // A field or a variant that is dead stays, with the rest of its type.
            (Kind::Definition, "dead_code") => {
                part.name.as_ref().is_some_and(|name| name.1 == place)
            }
            (Kind::Definition, code) => NOT_IN_THE_TRAIT.contains(&code),
            (Kind::Import, "unused_imports") => !self.is_kept(part),
            (Kind::Import | Kind::Impl, _) => diagnostic.is_error,
        }
    }

    fn is_kept(&self, part: &Part) -> bool {
        part.name.as_ref().is_some_and(|name| self.kept.contains(&name.0))
    }

    fn is_empty_container(&self, index: usize) -> bool {
        let part = &self.parts[index];
        // A part comes just after the last of those inside it.
        let holds_a_part = index > 0 && part.bytes.contains(&self.parts[index - 1].bytes.start);
        part.is_container && !self.is_kept(part) && !holds_a_part
    }

    fn remove(&mut self, index: usize) {
        let gone = self.parts[index].bytes.clone();
        self.text.replace_range(gone.clone(), &" ".repeat(gone.len()));
        self.parts.retain(|part| part.bytes.start < gone.start || gone.end <= part.bytes.start);
    }
}
