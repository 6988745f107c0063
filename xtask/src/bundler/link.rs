//! Makes the program use a module `gridcore` instead of the crate gridcore.
//!
//! That module is inside a wrapper module, and each of the program's modules gets `use wrapper::*`.
//! The program's own names have priority over such an import, as they do over a crate's name.

use super::source::{Source, Tokens};
use anyhow::Result;
use itertools::Itertools;

/// The comment between the program and the library.
pub(super) const MARK: &str =
    "// The modules of the gridcore library that the program needs, without comments and layout.";

/// A bundle without the library.
pub(super) struct Frame {
    /// The program, and the first lines of the library's module.
    pub(super) before: String,
}

impl Frame {
    /// The whole bundle.
    pub(super) fn around(&self, library: &str) -> String {
        format!("{}{library}\n}}}}\n", self.before)
    }
}

/// `program`, followed by a place for the library inside a module called `wrapper`.
pub(super) fn frame(program: &str, wrapper: &str) -> Result<Frame> {
    let source = Source::new(program);
    let tokens = source.tokens()?;
    let is_renamed = |&at: &isize| {
        (at..at + 4).map(|at| tokens.word(at)).eq(["extern", "crate", "gridcore", "as"])
    };
    let aliases = tokens.places().filter(is_renamed).map(|at| tokens.word(at + 4)).collect();
    let import = format!("#[allow(unused_imports)] use crate::{wrapper}::*;");
    let mut linker = Linker { source, wrapper, import: &import, aliases, lints: Vec::new() };
    linker.walk(&tokens, false);
    let Linker { source, aliases, lints, .. } = linker;
    let aliases =
        aliases.iter().map(|alias| format!("pub use self::gridcore as {alias};\n")).join("");
    let before = format!(
        "{}\n\n{MARK}\n{import}\n#[allow(warnings, {})]\nmod {wrapper} {{\n{aliases}pub mod gridcore {{\n",
        source.finish().trim_end(),
        lints.join(", "),
    );
    Ok(Frame { before })
}

struct Linker<'a> {
    source: Source,
    wrapper: &'a str,
    import: &'a str,
    /// The names that `extern crate gridcore as …` gives to the library.
    aliases: Vec<String>,
    /// The lints that the program turns on with `#![…]`. They must be turned off for the library.
    lints: Vec<String>,
}

impl Linker<'_> {
    fn walk(&mut self, tokens: &Tokens, in_inner_attribute: bool) {
        for at in tokens.places() {
            let word = tokens.word(at);
            if let Some(group) = tokens.group(at) {
                let opens_attribute = tokens.word(at - 2) == "#" && tokens.word(at - 1) == "!";
                self.walk(&group.stream().into(), in_inner_attribute || opens_attribute);
                if tokens.is_module_body(at) {
                    let end = group.span_close().byte_range().start;
                    self.source.replace(end..end, self.import);
                }
            } else if in_inner_attribute && matches!(&*word, "warn" | "deny" | "forbid") {
                self.note_lints(tokens, at);
            } else if word == "gridcore" && tokens.word(at - 2) == "extern" {
                let is_public = (3..=4).any(|back| tokens.word(at - back) == "pub");
                // An attribute is not allowed between `pub` and `use`.
                let attribute = if is_public { "" } else { "#[allow(unused_imports)] " };
                let import = format!("{attribute}use crate::{}::gridcore", self.wrapper);
                self.source.replace(tokens.bytes(at - 2, at), import);
            } else if (word == "gridcore" || self.aliases.contains(&word))
                && opens_absolute_path(tokens, at)
            {
                self.source
                    .replace(tokens.bytes(at - 2, at), format!(" crate::{}::{word}", self.wrapper));
            }
        }
    }

    fn note_lints(&mut self, tokens: &Tokens, at: isize) {
        let list = tokens.group(at + 1).map(|list| list.stream().to_string()).unwrap_or_default();
        let is_lint =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let lints = list.split(',').map(str::trim).filter(is_lint);
        // The library has no unsafe code, so that lint can stay as it is.
        let lints = lints.filter(|&name| name != "unsafe_code").collect_vec();
        if tokens.word(at) == "forbid" && !lints.is_empty() {
            // `allow` can turn off a `deny` for the library, but not a `forbid`.
            self.source.replace(tokens.bytes(at, at), "deny");
        }
        self.lints.extend(lints.into_iter().map(String::from));
    }
}

/// Whether the name at `at` follows a leading `::`, as in `::gridcore::grid`.
fn opens_absolute_path(tokens: &Tokens, at: isize) -> bool {
    let before = tokens.word(at - 3);
    let continues = matches!(&*before, "crate" | "self" | "super" | "Self")
        || syn::parse_str::<syn::Ident>(&before).is_ok();
    tokens.colons(at - 2) && !continues
}
