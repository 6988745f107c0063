//! Removes the parts of the library that a program does not use. The compiler says which they are.
//!
//! ```text
//!   round 1   dead_code        remove the unused functions, types and constants
//!   round 2+  unresolved name  remove the imports and the impl blocks of removed items
//!             unused_imports   remove the imports that are now unused
//! ```
//!
//! The rounds end when the compiler reports nothing more to remove. A removed part is overwritten
//! with spaces, so that the byte positions of the other parts do not change.
//!
//! The compiler does not report every unused `impl` block. Such a block is removed on trial, and
//! comes back if the program does not compile without it.

use super::crates::Crates;
use super::link::{self, Frame};
use super::parts::{self, Kind, Part};
use super::source::{Source, Tokens};
use super::unseen;
use crate::system::compile::{self, Diagnostic, EDITIONS};
use anyhow::{ensure, Result};
use std::collections::BTreeSet;
use std::ops::Range;

/// Dead code is allowed in the program, so the compiler counts everything that it calls as used.
const FLAGS: [&str; 2] = ["--allow=dead_code", "--cap-lints=warn"];
/// `warnings` comes first, because the program may have `#![allow(warnings)]`.
const LINTS: &str = "#![warn(warnings, dead_code, unused_imports)]";
/// The errors for a method and for a constant whose trait no longer has it.
const NOT_IN_THE_TRAIT: [&str; 2] = ["E0407", "E0438"];
/// The traits whose `impl` blocks are removed on trial. `Display` counts as used whenever its type
/// is used. For Rust 1.89, the `type Hasher` in a `BuildHasher` counts as a use of the hasher.
const ON_TRIAL: [&str; 2] = ["Display", "BuildHasher"];

/// The parts of `library` that `program` uses, or `None` if the two do not compile together.
///
/// A module or an export whose name is in `kept` is not removed. The program may use `crates`.
pub(super) fn prune(
    program: &str,
    wrapper: &str,
    library: &str,
    kept: &BTreeSet<String>,
    crates: &Crates,
) -> Result<Option<String>> {
    check_the_compiler()?;
    let frame = link::frame(&allowing_dead_code(program)?, wrapper)?;
    let flags = crates.flags().into_iter().chain(FLAGS.map(String::from)).collect();
    let pruner =
        Pruner { frame: &frame, flags, text: library.into(), parts: parts::of(library)?, kept };
    for edition in EDITIONS {
        let Some(mut pruned) = pruner.clone().run(edition)? else { continue };
        // Code under a `#[cfg]` may need any block, and no trial here would show that.
        if unseen::names(&Source::new(program).tokens()?).is_empty() {
            for bytes in pruned.impls_on_trial() {
                let mut trial = pruned.clone();
                trial.remove(bytes);
                pruned = trial.run(edition)?.unwrap_or(pruned);
            }
        }
        return Ok(Some(pruned.text));
    }
    Ok(None)
}

/// An older compiler finds too little dead code, so its bundles are too large for the judges.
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

#[derive(Clone)]
struct Pruner<'a> {
    frame: &'a Frame,
    flags: Vec<String>,
    text: String,
    /// The parts that have not been removed.
    parts: Vec<Part>,
    kept: &'a BTreeSet<String>,
}

impl Pruner<'_> {
    /// Runs the rounds. Returns `None` if the program does not compile, before or after them.
    fn run(mut self, edition: &str) -> Result<Option<Self>> {
        let mut diagnostics = self.compile(edition)?;
        if compile::has_errors(&diagnostics) {
            return Ok(None);
        }
        while self.leave_out(&diagnostics) {
            diagnostics = self.compile(edition)?;
        }
        Ok((!compile::has_errors(&diagnostics)).then_some(self))
    }

    /// The bytes of each block, last first, because a later block may use an earlier block.
    fn impls_on_trial(&self) -> Vec<Range<usize>> {
        let is_on_trial = |part: &&Part| {
            part.kind == Kind::Impl
                && part.name.as_ref().is_some_and(|name| ON_TRIAL.contains(&&*name.0))
        };
        self.parts.iter().rev().filter(is_on_trial).map(|part| part.bytes.clone()).collect()
    }

    /// The byte positions in the result count from the start of the library.
    fn compile(&self, edition: &str) -> Result<Vec<Diagnostic>> {
        let source = self.frame.around(&format!("{LINTS}{}", self.text));
        let library_start = self.frame.before.len() + LINTS.len();
        let mut diagnostics = compile::check_rust(&source, edition, &self.flags)?;
        for Diagnostic { places, .. } in &mut diagnostics {
            *places = places.iter().filter_map(|place| place.checked_sub(library_start)).collect();
        }
        Ok(diagnostics)
    }

    /// Returns whether any part was removed.
    fn leave_out(&mut self, diagnostics: &[Diagnostic]) -> bool {
        let before = self.parts.len();
        for diagnostic in diagnostics {
            for &place in &diagnostic.places {
                let innermost = self.parts.iter().position(|part| part.bytes.contains(&place));
                if let Some(index) =
                    innermost.filter(|&index| self.must_go(index, diagnostic, place))
                {
                    self.remove(self.parts[index].bytes.clone());
                }
            }
        }
        while let Some(index) = (0..self.parts.len()).find(|&index| self.is_empty_container(index))
        {
            self.remove(self.parts[index].bytes.clone());
        }
        self.parts.len() < before
    }

    fn must_go(&self, index: usize, diagnostic: &Diagnostic, place: usize) -> bool {
        let part = &self.parts[index];
        match (part.kind, &*diagnostic.code) {
            // An unused field or variant must not remove the whole type that contains it.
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
        // A part comes directly after the last part inside it.
        let holds_a_part = index > 0 && part.bytes.contains(&self.parts[index - 1].bytes.start);
        part.is_container && !self.is_kept(part) && !holds_a_part
    }

    fn remove(&mut self, gone: Range<usize>) {
        self.text.replace_range(gone.clone(), &" ".repeat(gone.len()));
        self.parts.retain(|part| part.bytes.start < gone.start || gone.end <= part.bytes.start);
    }
}
