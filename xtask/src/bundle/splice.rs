//! Puts a file's modules inline, and leaves out what a judge does not need.

use super::paths;
use super::source::Source;
use anyhow::{ensure, Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, Meta};

/// Whose code a file is, which decides what is left out of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    User,
    Problem,
    Library,
}

#[derive(Default)]
pub(super) struct Spliced {
    pub(super) text: String,
    /// The canonical paths that it came from.
    pub(super) files: Vec<PathBuf>,
    /// Every name that may be a module of gridcore that it needs.
    pub(super) named: BTreeSet<String>,
    pub(super) uses_library: bool,
}

/// The file at `path`: a crate's root, or a top module of gridcore.
pub(super) fn file(path: &Path, origin: Origin) -> Result<Spliced> {
    let children = match origin {
        Origin::Library => path.with_extension(""),
        _ => path.with_file_name(""),
    };
    let mut files = Vec::new();
    let mut source = Source::new(&inline(path, children, origin, &mut files)?);
    let uses = paths::redirect(&mut source, origin == Origin::Library)?;
    Ok(Spliced {
        text: source.finish(),
        files,
        uses_library: uses.is_some(),
        named: uses.unwrap_or_default(),
    })
}

/// The top modules of gridcore that are on the judge path.
pub(super) fn judge_modules(root: &Path) -> Result<Vec<String>> {
    let name = |item| match item {
        Item::Mod(module) if !is_left_out(&module.attrs, Origin::Library) => {
            Some(module.ident.to_string())
        }
        _ => None,
    };
    Ok(read(root)?.syntax()?.items.into_iter().filter_map(name).collect())
}

fn read(path: &Path) -> Result<Source> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Source::new(&text))
}

fn inline(
    path: &Path,
    children: PathBuf,
    origin: Origin,
    files: &mut Vec<PathBuf>,
) -> Result<String> {
    let source = read(path)?;
    let syntax = source.syntax().with_context(|| format!("cannot parse {}", path.display()))?;
    let canonical = path.canonicalize()?;
    ensure!(
        files.iter().filter(|file| **file == canonical).count() < 8,
        "{} includes itself",
        path.display()
    );
    files.push(canonical);
    let beside = path.with_file_name("");
    let mut splicer = Splicer { source, origin, beside, children, files, outcome: Ok(()) };
    splicer.visit_file(&syntax);
    splicer.outcome?;
    Ok(splicer.source.finish())
}

struct Splicer<'a> {
    source: Source,
    origin: Origin,
    /// What a `#[path]` here is relative to.
    beside: PathBuf,
    /// Where the files of the modules declared here lie.
    children: PathBuf,
    files: &'a mut Vec<PathBuf>,
    outcome: Result<()>,
}

impl Splicer<'_> {
    fn splice(&mut self, module: &ItemMod, name: &str, semicolon: &syn::Token![;]) -> Result<()> {
        let (flat, nested) =
            (self.children.join(format!("{name}.rs")), self.children.join(name).join("mod.rs"));
        let (path, children) = match module.attrs.iter().find(|attr| attr.path().is_ident("path")) {
            Some(attr) => {
                let value = &attr.meta.require_name_value()?.value;
                let text = value.span().source_text().unwrap_or_default();
                let path = self.beside.join(syn::parse_str::<syn::LitStr>(&text)?.value());
                self.source.remove(attr.span().byte_range());
                (path.clone(), path.with_file_name(""))
            }
            None => (if nested.exists() { nested } else { flat }, self.children.join(name)),
        };
        let body = inline(&path, children, self.origin, self.files)?;
        self.source.replace(semicolon.span.byte_range(), format!(" {{\n{}\n}}", body.trim()));
        Ok(())
    }
}

impl Visit<'_> for Splicer<'_> {
    fn visit_item(&mut self, item: &Item) {
        let attrs = match item {
            Item::Const(item) => &item.attrs[..],
            Item::Enum(item) => &item.attrs,
            Item::Fn(item) => &item.attrs,
            Item::Impl(item) => &item.attrs,
            Item::Mod(item) => &item.attrs,
            Item::Struct(item) => &item.attrs,
            Item::Use(item) => &item.attrs,
            _ => &[],
        };
        if is_left_out(attrs, self.origin) {
            self.source.remove(item.span().byte_range());
        } else {
            visit::visit_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let name = module.ident.to_string().trim_start_matches("r#").to_string();
        if let (Some(semicolon), Ok(())) = (&module.semi, &self.outcome) {
            self.outcome = self.splice(module, &name, semicolon);
        }
        let inner = self.children.join(name);
        let outer = (
            std::mem::replace(&mut self.beside, inner.clone()),
            std::mem::replace(&mut self.children, inner),
        );
        visit::visit_item_mod(self, module);
        (self.beside, self.children) = outer;
    }

    fn visit_attribute(&mut self, attr: &Attribute) {
        let (doc, comment) = (attr.path().is_ident("doc"), matches!(attr.meta, Meta::NameValue(_)));
        let dropped = match self.origin {
            Origin::User => false,
            Origin::Problem => doc && !comment,
            Origin::Library => doc || is(attr, "allow", "missing_docs"),
        };
        if dropped {
            self.source.remove(attr.span().byte_range());
        }
    }
}

fn is_left_out(attrs: &[Attribute], origin: Origin) -> bool {
    let tools = |attr| origin != Origin::User && is(attr, "cfg", "feature = \"tools\"");
    attrs.iter().any(|attr| is(attr, "cfg", "test") || attr.path().is_ident("test") || tools(attr))
}

/// Whether `attr` is `#[name(inside)]`.
fn is(attr: &Attribute, name: &str, inside: &str) -> bool {
    attr.path().is_ident(name)
        && attr.meta.require_list().is_ok_and(|list| list.tokens.to_string() == inside)
}
