//! Joins a user's program, its modules and its included files into one text.
//!
//! A missing file is not an error here: a `cfg` may turn it off, and only the compiler knows that.

use super::source::{Source, Tokens};
use anyhow::{bail, ensure, Context, Result};
use proc_macro2::Literal;
use std::path::Path;

/// These macros print to standard error, so their output may be different in a bundle.
const FOR_STANDARD_ERROR: [&str; 8] =
    ["eprint", "eprintln", "dbg", "panic", "assert", "assert_eq", "todo", "unreachable"];
const DEEPEST_NESTING: usize = 32;

/// The program at `path` as one text.
pub(super) fn program(path: &Path) -> Result<String> {
    file(path, &path.with_file_name(""), 0)
}

/// `children` is the folder of the modules that the file declares.
fn file(path: &Path, children: &Path, depth: usize) -> Result<String> {
    let name = path.display();
    ensure!(depth < DEEPEST_NESTING, "{name} includes itself");
    let source =
        Source::new(&std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?);
    let tokens = source.tokens().with_context(|| name.to_string())?;
    let mut inliner = Inliner { path, source, depth };
    inliner
        .walk(&tokens, Scope { beside: &path.with_file_name(""), children, is_message: false })?;
    Ok(inliner.source.finish())
}

struct Inliner<'a> {
    path: &'a Path,
    source: Source,
    depth: usize,
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    /// The folder that a `#[path]` is relative to.
    beside: &'a Path,
    children: &'a Path,
    /// Whether this is within a macro that writes to standard error.
    is_message: bool,
}

impl Inliner<'_> {
    fn walk(&mut self, tokens: &Tokens, scope: Scope) -> Result<()> {
        for at in tokens.places() {
            let line = tokens.0[at as usize].span().start().line;
            let path = self.path;
            let place = || format!("{}: line {line}", path.display());
            if tokens.word(at) == "mod" && tokens.is_name(at + 1) {
                self.module(tokens, at, scope).with_context(place)?;
            } else if let Some(group) = tokens.group(at).filter(|_| tokens.word(at - 2) != "mod") {
                let is_message = tokens.word(at - 1) == "!"
                    && FOR_STANDARD_ERROR.contains(&&*tokens.word(at - 2));
                let scope = Scope { is_message: is_message || scope.is_message, ..scope };
                self.walk(&group.stream().into(), scope)?;
            } else {
                self.name(tokens, at, scope).with_context(place)?;
            }
        }
        Ok(())
    }

    /// Handles `mod name;` and `mod name { … }`.
    fn module(&mut self, tokens: &Tokens, at: isize, scope: Scope) -> Result<()> {
        let mut given = None;
        for attribute in attributes_before(tokens, at) {
            let names = attribute.names();
            match names.first().map(String::as_str) {
                Some("cfg") if names[1..] == ["test"] => return Ok(()),
                Some("cfg_attr") if names.contains(&"path".into()) => {
                    bail!("a module whose path depends on a cfg cannot be bundled")
                }
                Some("path") => {
                    let path: syn::LitStr = syn::parse_str(&attribute.word(2))?;
                    given = Some(scope.beside.join(path.value()));
                }
                _ => {}
            }
        }
        let folder = scope.children.join(tokens.word(at + 1).trim_start_matches("r#"));
        if let Some(body) = tokens.group(at + 2) {
            let folder = &given.unwrap_or(folder);
            return self
                .walk(&body.stream().into(), Scope { beside: folder, children: folder, ..scope });
        }
        let (path, children) = match given {
            Some(path) => (path.clone(), path.with_file_name("")),
            None if folder.join("mod.rs").is_file() => (folder.join("mod.rs"), folder),
            None => (folder.with_extension("rs"), folder),
        };
        if tokens.word(at + 2) == ";" && path.is_file() {
            let body = file(&path, &children, self.depth + 1)?;
            self.source.replace(tokens.bytes(at + 2, at + 2), format!(" {{\n{}\n}}", body.trim()));
        }
        Ok(())
    }

    /// Handles macros such as `include!` and `line!`, whose result depends on where the source is.
    fn name(&mut self, tokens: &Tokens, at: isize, scope: Scope) -> Result<()> {
        let name = tokens.word(at);
        let is_call = tokens.word(at + 1) == "!" && tokens.group(at + 2).is_some();
        let is_renamed = tokens.word(at + 1) == "as" && tokens.colons(at - 2);
        let has_moved = self.depth > 0 || self.source.is_edited();
        match &*name {
            "include" | "include_str" | "include_bytes"
                if is_renamed || tokens.word(at - 2) == "macro_rules" =>
            {
                bail!("{name}! is renamed or redefined, so the included file cannot be found")
            }
            "include" | "include_str" | "include_bytes" if is_call => self.include(tokens, at),
            "env" if is_call => {
                bail!("env! reads an environment variable, which the judge does not have")
            }
            _ if scope.is_message => Ok(()),
            "line" if is_call && has_moved => {
                bail!("line! would give a different number in a bundle")
            }
            "file" | "column" | "module_path" if is_call => {
                bail!("{name}! would give a different value in a bundle")
            }
            "type_name" if tokens.colons(at + 1) => {
                bail!("type_name would give a different name in a bundle")
            }
            _ => Ok(()),
        }
    }

    fn include(&mut self, tokens: &Tokens, at: isize) -> Result<()> {
        let name = tokens.word(at);
        let argument =
            tokens.group(at + 2).map(|group| group.stream().to_string()).unwrap_or_default();
        let Ok(argument) = syn::parse_str::<syn::LitStr>(argument.trim_end_matches([',', ' ']))
        else {
            bail!("in a bundle, the path of {name}! must be a string literal");
        };
        let path = self.path.with_file_name("").join(argument.value());
        let Ok(bytes) = std::fs::read(&path) else { return Ok(()) };
        let mut first = at;
        while tokens.colons(first - 2) {
            first -= if matches!(&*tokens.word(first - 3), "std" | "core") { 3 } else { 2 };
        }
        let mut last = at + 2;
        let text = match &*name {
            "include_bytes" => Literal::byte_string(&bytes).to_string(),
            "include_str" => {
                format!("{:?}", String::from_utf8(bytes).context("the file is not UTF-8")?)
            }
            _ => match file(&path, &path.with_file_name(""), self.depth + 1)? {
                expression if syn::parse_str::<syn::Expr>(&expression).is_ok() => {
                    format!("({expression}\n)")
                }
                items => {
                    last += isize::from(tokens.word(last + 1) == ";");
                    items + "\n"
                }
            },
        };
        self.source.replace(tokens.bytes(first, last), text);
        Ok(())
    }
}

/// The contents of each `#[…]` before the item whose keyword is at `at`.
fn attributes_before(tokens: &Tokens, mut at: isize) -> Vec<Tokens> {
    at -= (1..=2).find(|back| tokens.word(at - back) == "pub").unwrap_or(0);
    let mut attributes = Vec::new();
    while let Some(inside) = tokens.group(at - 1).filter(|_| tokens.word(at - 2) == "#") {
        attributes.push(inside.stream().into());
        at -= 2;
    }
    attributes
}
