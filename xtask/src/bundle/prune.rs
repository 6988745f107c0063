//! Drops what a program cannot reach of the modules that it needs.

use super::source::{leaves, Source};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// The enums whose values come from the options, and from nowhere else.
const OPTION_ENUMS: [&str; 3] = ["Field", "Method", "Piece"];

/// Empties the match arms for options that are not among those `baked` in.
pub(super) fn other_options(library: &str, baked: &str) -> Result<String> {
    let words = leaves(Source::new(baked).tokens()?).iter().map(ToString::to_string).collect();
    let mut arms = Arms { source: Source::new(library), words };
    arms.visit_file(&arms.source.syntax()?);
    Ok(arms.source.finish())
}

struct Arms {
    source: Source,
    words: Vec<String>,
}

impl Visit<'_> for Arms {
    fn visit_arm(&mut self, arm: &syn::Arm) {
        if let syn::Pat::Path(pattern) = &arm.pat {
            let names = pattern.path.segments.iter().map(|segment| segment.ident.to_string());
            if let Some((kind, variant)) = names.collect_tuple() {
                if OPTION_ENUMS.contains(&&*kind) && !self.words.contains(&variant) {
                    let comma = if arm.comma.is_some() { "" } else { "," };
                    self.source
                        .replace(arm.body.span().byte_range(), format!("unreachable!(){comma}"));
                }
            }
        }
        visit::visit_arm(self, arm);
    }
}

/// Going by name alone, this keeps more than is needed and never less.
pub(super) fn unused(mut library: String, program: &str) -> Result<String> {
    let wanted = mentions(Source::new(program).tokens()?);
    loop {
        let mut source = Source::new(&library);
        let (mentions, mut parts) = (mentions(source.tokens()?), Parts(Vec::new()));
        parts.visit_file(&source.syntax()?);
        for (key, parts) in parts.0.into_iter().into_group_map_by(|part| part.key.clone()) {
            let within = |at: &usize| parts.iter().any(|part| part.range.contains(at));
            let used = wanted.contains_key(&key)
                || mentions.get(&key).is_some_and(|at| !at.iter().all(within));
            if !used && parts.iter().any(|part| part.defines) {
                parts.into_iter().for_each(|part| source.remove(part.range));
            }
        }
        let pruned = source.finish();
        if pruned == library {
            return Ok(library);
        }
        library = pruned;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Item,
    Method,
    Field,
}

/// Where each name appears, under every kind of thing that it may mean there.
fn mentions(tokens: TokenStream) -> HashMap<(String, Kind), Vec<usize>> {
    let tokens = leaves(tokens);
    let words = tokens.iter().map(ToString::to_string).collect_vec();
    let word =
        |at: usize, offset| words.get(at.wrapping_add_signed(offset)).map_or("", String::as_str);
    let mention = |(at, token): (usize, &TokenTree)| {
        let dotted = word(at, -1) == "." && word(at, -2) != ".";
        let in_path = (word(at, -1), word(at, -2)) == (":", ":");
        let kinds = match () {
            _ if dotted => &[Kind::Method, Kind::Field][..],
            _ if in_path => &[Kind::Item, Kind::Method],
            _ if ["fn", "mod"].contains(&word(at, -1)) => &[],
            _ => &[Kind::Item, Kind::Field],
        };
        let start = token.span().byte_range().start;
        kinds.iter().map(move |&kind| ((token.to_string(), kind), start)).collect_vec()
    };
    tokens.iter().enumerate().flat_map(mention).into_group_map()
}

/// Text that is needed only if a name is.
struct Part {
    key: (String, Kind),
    range: Range<usize>,
    /// False for an `impl` or an import, whose name may be the standard library's.
    defines: bool,
}

struct Parts(Vec<Part>);

impl Parts {
    fn add(&mut self, name: &syn::Ident, kind: Kind, whole: &dyn Spanned, defines: bool) {
        self.0.push(Part {
            key: (name.to_string(), kind),
            range: whole.span().byte_range(),
            defines,
        });
    }
}

impl Visit<'_> for Parts {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) => visit::visit_item_mod(self, module),
            Item::Fn(function) => self.add(&function.sig.ident, Kind::Item, item, true),
            Item::Struct(structure) => {
                self.add(&structure.ident, Kind::Item, item, true);
                // A generic struct must go on using its parameters.
                if let (syn::Fields::Named(fields), true) =
                    (&structure.fields, structure.generics.params.is_empty())
                {
                    // A public field may show in the program's `Debug` output.
                    let private =
                        |field: &syn::Field| !matches!(field.vis, syn::Visibility::Public(_));
                    for pair in fields.named.pairs().filter(|pair| private(pair.value())) {
                        pair.value()
                            .ident
                            .iter()
                            .for_each(|name| self.add(name, Kind::Field, &pair, true));
                    }
                }
            }
            Item::Impl(block) => {
                if let syn::Type::Path(ty) = &*block.self_ty {
                    self.add(&ty.path.segments[0].ident, Kind::Item, item, false);
                }
                for member in block.items.iter().filter(|_| block.trait_.is_none()) {
                    if let syn::ImplItem::Fn(method) = member {
                        self.add(&method.sig.ident, Kind::Method, method, true);
                    }
                }
            }
            Item::Use(import) => {
                let mut tree = &import.tree;
                while let UseTree::Path(path) = tree {
                    tree = &path.tree;
                }
                let names = match tree {
                    UseTree::Group(group) if group.items.is_empty() => {
                        let key = (String::new(), Kind::Item); // Nothing mentions this name.
                        return self.0.push(Part {
                            key,
                            range: item.span().byte_range(),
                            defines: true,
                        });
                    }
                    UseTree::Group(group) => {
                        group.items.pairs().map(|pair| (*pair.value(), pair.span())).collect()
                    }
                    single => vec![(single, item.span())],
                };
                for (tree, span) in names {
                    if let UseTree::Name(name) = tree {
                        self.add(&name.ident, Kind::Item, &span, false);
                    }
                }
            }
            _ => {}
        }
    }
}
