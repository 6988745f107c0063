//! Paths into gridcore, which is a crate in the sources and a module in a bundle.

use super::source::{leaves, Source};
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Points each path at the module. Returns the names that follow it, or `None` if it is not used.
///
/// It works on tokens: strings and comments are left alone, and macro calls are not.
pub(super) fn redirect(source: &mut Source, in_library: bool) -> Result<Option<BTreeSet<String>>> {
    let tokens = source.tokens()?;
    let mut walk = Walk { source, in_library, named: BTreeSet::new(), used: false, aliased: false };
    walk.visit(tokens.clone(), true, false);
    for item in walk.source.syntax()?.items {
        let (range, import) = match &item {
            syn::Item::ExternCrate(item) if item.ident == "gridcore" => (
                item.span().byte_range(),
                item.rename.as_ref().map(|(_, name)| format!("use gridcore as {name};")),
            ),
            syn::Item::Use(syn::ItemUse { tree: syn::UseTree::Name(name), .. })
                if name.ident == "gridcore" =>
            {
                (item.span().byte_range(), None)
            }
            _ => continue,
        };
        (walk.used, walk.aliased) = (true, walk.aliased || import.is_some());
        walk.source.replace(range, import.unwrap_or_default());
    }
    if walk.aliased {
        walk.named.extend(leaves(tokens).iter().map(ToString::to_string));
    }
    Ok(walk.used.then_some(walk.named))
}

/// The tokens between one pair of brackets. Looking past either end finds nothing.
struct Level(Vec<TokenTree>);

impl Level {
    fn get(&self, at: isize) -> Option<&TokenTree> {
        self.0.get(usize::try_from(at).ok()?)
    }

    fn word(&self, at: isize) -> String {
        self.get(at)
            .filter(|token| !matches!(token, TokenTree::Group(_)))
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    /// Whether `::` begins here.
    fn colons(&self, at: isize) -> bool {
        let joint =
            matches!(self.get(at), Some(TokenTree::Punct(p)) if p.spacing() == Spacing::Joint);
        joint && self.word(at) == ":" && self.word(at + 1) == ":"
    }
}

struct Walk<'a> {
    source: &'a mut Source,
    in_library: bool,
    named: BTreeSet<String>,
    used: bool,
    /// After a glob or a renaming, any word may name a module.
    aliased: bool,
}

impl Walk<'_> {
    /// `at_root` is whether the module `gridcore` is in scope; `continued`, whether these tokens
    /// are a list in braces that continues a path.
    fn visit(&mut self, tokens: TokenStream, at_root: bool, continued: bool) {
        let level = Level(tokens.into_iter().collect());
        for (at, token) in (0..).zip(&level.0) {
            match token {
                TokenTree::Group(group) => {
                    let braces = group.delimiter() == Delimiter::Brace;
                    let module = braces && level.word(at - 2) == "mod";
                    let elsewhere = module || level.word(at - 3) == "macro_rules";
                    self.visit(
                        group.stream(),
                        at_root && !elsewhere,
                        braces && level.colons(at - 2),
                    );
                }
                TokenTree::Ident(name)
                    if self.in_library && name == "crate" && level.colons(at + 1) =>
                {
                    self.source.replace(name.span().byte_range(), "crate::gridcore");
                    self.follow(level.get(at + 3));
                }
                TokenTree::Ident(name) if name == "gridcore" && !continued => {
                    self.mention(&level, at, at_root)
                }
                _ => {}
            }
        }
    }

    /// Handles the word `gridcore`, which may also be a variable, a field or a part of another path.
    fn mention(&mut self, level: &Level, at: isize, at_root: bool) {
        let first = if level.colons(at - 2) { at - 2 } else { at };
        let before = level.word(first - 1);
        let relative = first < at && ["crate", "self", "super"].contains(&&*before);
        let foreign = first < at && syn::parse_str::<syn::Ident>(&before).is_ok();
        if foreign || !(level.colons(at + 1) || before == "use") {
            return;
        }
        self.follow(level.get(at + 3).filter(|_| level.colons(at + 1)));
        if !relative && (first < at || !at_root) {
            let [from, to] = [first, at].map(|at| level.0[at as usize].span().byte_range());
            self.source.replace(from.start..to.end, "crate::gridcore");
        }
    }

    /// Notes what comes after `gridcore::`.
    fn follow(&mut self, next: Option<&TokenTree>) {
        self.used = true;
        let heads = match next {
            Some(TokenTree::Group(list)) => {
                let tokens: Vec<_> =
                    list.stream().into_iter().map(|token| token.to_string()).collect();
                tokens
                    .split(|token| token == ",")
                    .filter_map(|item| item.first().cloned())
                    .collect()
            }
            Some(token) => vec![token.to_string()],
            None => vec!["self".into()],
        };
        self.aliased |=
            heads.iter().any(|head| head == "self" || head == "*" || head.starts_with('{'));
        self.named.extend(heads);
    }
}

/// The first words of paths that `program` does not define: the crates that it seems to use.
pub(super) fn foreign_crates(program: &str) -> Result<BTreeSet<String>> {
    const KNOWN: &str =
        "std core alloc crate self super gridcore cases cube grid input search clippy rustfmt \
        bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
    let mut names = Names::default();
    names.visit_file(&Source::new(program).syntax()?);
    let foreign = |name: &String| {
        let known = names.local.contains(name) || KNOWN.split(' ').any(|known| known == name);
        !known && name.starts_with(char::is_lowercase)
    };
    Ok(names.roots.iter().filter(|name| foreign(name)).cloned().collect())
}

#[derive(Default)]
struct Names {
    roots: BTreeSet<String>,
    local: BTreeSet<String>,
}

impl Names {
    fn import(&mut self, tree: &syn::UseTree, parent: Option<&syn::Ident>) {
        let (first, bound) = match tree {
            syn::UseTree::Path(path) => {
                self.import(&path.tree, Some(&path.ident));
                (&path.ident, None)
            }
            syn::UseTree::Name(name) if name.ident == "self" => (&name.ident, parent),
            syn::UseTree::Name(name) => (&name.ident, parent.and(Some(&name.ident))),
            syn::UseTree::Rename(rename) => (&rename.ident, Some(&rename.rename)),
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.import(item, parent))
            }
            syn::UseTree::Glob(_) => return,
        };
        self.roots.extend(parent.is_none().then(|| first.to_string()));
        self.local.extend(bound.map(ToString::to_string));
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, None);
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.roots.insert(item.ident.to_string());
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.local.insert(module.ident.to_string());
        visit::visit_item_mod(self, module);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 && path.segments[0].arguments.is_none() {
            self.roots.insert(path.segments[0].ident.to_string());
        }
        visit::visit_path(self, path);
    }
}
