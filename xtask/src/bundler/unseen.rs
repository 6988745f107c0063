//! Keeps the parts of the library that code under a `#[cfg]` might need.
//!
//! The compiler does not see code whose `cfg` is off here, but the `cfg` may be on at the judge.
//! Such code can use only the library's public names, so every public item that it names is kept.

use super::source::Tokens;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::parse::{ParseStream, Parser};
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Ident, ImplItem, Item, TraitItem, Visibility};

/// The names that the unseen code of `program` might use. It may use an alias or a macro, so the
/// names in all imports and macros count too.
pub(super) fn names(program: &Tokens) -> BTreeSet<String> {
    let mut unseen = BTreeSet::new();
    program.each_place(&mut |tokens, at| {
        let is_cfg = |name: &String| name.starts_with("cfg");
        let has_cfg = tokens.attribute(at).is_some_and(|inside| inside.names().iter().any(is_cfg));
        if has_cfg && tokens.word(at) == "#" || tokens.word(at) == "cfg_select" {
            unseen.extend(names_in_statement(tokens, at));
        }
    });
    if !unseen.is_empty() {
        unseen.extend(names_after(program, "use"));
        unseen.extend(names_after(program, "macro_rules"));
    }
    unseen
}

/// The names in all the statements of `program` that begin with `keyword`.
pub(super) fn names_after(program: &Tokens, keyword: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    program.each_place(&mut |tokens, at| {
        if tokens.word(at) == keyword {
            names.extend(names_in_statement(tokens, at));
        }
    });
    names
}

fn names_in_statement(tokens: &Tokens, start: isize) -> Vec<String> {
    let rest = tokens.0[start as usize..].iter().cloned().collect();
    Tokens::from(first_statement(rest)).mentions()
}

/// The statement or item at the start of `tokens`. If they start with anything else, such as a
/// field, a `match` arm or an inner attribute, all of them are returned.
fn first_statement(tokens: TokenStream) -> TokenStream {
    let parser = |input: ParseStream| {
        let statement: syn::Stmt = input.parse()?;
        input.parse::<TokenStream>()?;
        Ok(statement.to_token_stream())
    };
    parser.parse2(tokens.clone()).unwrap_or(tokens)
}

/// Puts `#[allow(dead_code)]` on the public items with these `names`, so the compiler counts all
/// that they call as used. If a trait has a method in `names`, the trait is added to `names`,
/// because a method call needs the trait but does not name it.
pub(super) fn keep(library: &mut syn::File, names: &mut BTreeSet<String>) {
    Keeper(names).visit_file_mut(library);
}

struct Keeper<'a>(&'a mut BTreeSet<String>);

impl Keeper<'_> {
    fn keep(&self, visibility: &Visibility, name: &Ident, attributes: &mut Vec<Attribute>) {
        if matches!(visibility, Visibility::Public(_)) && self.0.contains(&name.to_string()) {
            attributes.push(syn::parse_quote!(#[allow(dead_code)]));
        }
    }
}

impl VisitMut for Keeper<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        if let Item::Trait(syn::ItemTrait { ident, items, .. }) = item {
            let is_named = |member: &TraitItem| match member {
                TraitItem::Fn(function) => self.0.contains(&function.sig.ident.to_string()),
                _ => false,
            };
            if items.iter().any(is_named) {
                self.0.insert(ident.to_string());
            }
        }
        match item {
            Item::Const(syn::ItemConst { vis, ident, attrs, .. })
            | Item::Enum(syn::ItemEnum { vis, ident, attrs, .. })
            | Item::Fn(syn::ItemFn { vis, sig: syn::Signature { ident, .. }, attrs, .. })
            | Item::Static(syn::ItemStatic { vis, ident, attrs, .. })
            | Item::Struct(syn::ItemStruct { vis, ident, attrs, .. })
            | Item::Trait(syn::ItemTrait { vis, ident, attrs, .. })
            | Item::Type(syn::ItemType { vis, ident, attrs, .. }) => self.keep(vis, ident, attrs),
            // A common name such as `new` must not keep hidden modules that only our programs use.
            Item::Mod(module)
                if is_hidden(&module.attrs) && !self.0.contains(&module.ident.to_string()) => {}
            _ => visit_mut::visit_item_mut(self, item),
        }
    }

    fn visit_impl_item_mut(&mut self, member: &mut ImplItem) {
        match member {
            ImplItem::Const(constant) => {
                self.keep(&constant.vis, &constant.ident, &mut constant.attrs)
            }
            ImplItem::Fn(function) => {
                self.keep(&function.vis, &function.sig.ident, &mut function.attrs)
            }
            _ => {}
        }
    }
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|attribute| Tokens::from(attribute.to_token_stream()).names() == ["doc", "hidden"])
}
