//! Gives short names to everything that the library defines.
//!
//! A name gets the same new name everywhere, so the meaning does not change. A name is kept if the
//! program, the standard library, a format string or `Debug` uses it too.

use super::parts;
use super::source::Tokens;
use super::variables;
use itertools::Itertools;
use proc_macro2::{Delimiter::Parenthesis, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};

/// The names that both gridcore and the standard library define. A test fails if one is missing.
const STANDARD: &str =
    "Err Hasher Index MAX Output Result Target all build_hasher bytes cell chars clear \
    contains count default deref deref_mut drain drop end expect fill find finish flush fmt from from_fn from_str \
    from_u32 get index index_mut is_empty iter join last map new next peek pop push read set skip \
    start sum take write write_str";

/// Most types have these methods from `PartialEq` and `PartialOrd`. If one of the library's methods
/// got such a name, a call could go to the wrong method.
const COMPARISONS: [&str; 6] = ["eq", "ne", "lt", "le", "gt", "ge"];

/// `library` with short names. The names in `program` are not changed, and not used as new names.
pub(super) fn shorten(library: &syn::File, program: &BTreeSet<String>) -> TokenStream {
    let library = &mut library.clone();
    variables::shorten(library);
    let mut names = Names { kept: program.clone(), ..Names::default() };
    names.kept.extend(STANDARD.split_whitespace().map(String::from));
    names.visit_file(library);

    let tokens = Tokens::from(library.to_token_stream());
    let uses = tokens.names().into_iter().counts();
    let is_free = |name: &String| {
        let is_taken =
            uses.contains_key(name) || program.contains(name) || COMPARISONS.contains(&&**name);
        !is_taken && syn::parse_str::<Ident>(name).is_ok()
    };
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs =
        letters().cartesian_product(letters()).map(|(first, second)| format!("{first}{second}"));
    let short = letters().map(String::from).chain(pairs).filter(is_free);
    let may_change = |name: &&String| name.len() > 1 && !names.kept.contains(*name);
    let long = names.items.union(&names.values).filter(may_change);
    let commonest_first = long.sorted_by_key(|&name| uses.get(name)).rev();
    names.rename(&tokens, &commonest_first.cloned().zip(short).collect())
}

#[derive(Default)]
struct Names {
    /// Modules, types, constants and functions.
    items: BTreeSet<String>,
    /// Fields and variables. In a path or a method call, the same name means something else.
    values: BTreeSet<String>,
    kept: BTreeSet<String>,
}

impl Names {
    fn rename(&self, tokens: &Tokens, short: &BTreeMap<String, String>) -> TokenStream {
        let is_defined_here = |at| {
            let is_call = tokens.group(at + 1).is_some_and(|it| it.delimiter() == Parenthesis);
            let is_method = is_call && tokens.is_member(at);
            self.items.contains(&tokens.word(at)) || !(tokens.is_in_path(at) || is_method)
        };
        let rename = |(at, token): (isize, &TokenTree)| match (token, short.get(&tokens.word(at))) {
            (TokenTree::Group(group), _) if tokens.attribute(at - 1).is_none() => {
                Group::new(group.delimiter(), self.rename(&group.stream().into(), short)).into()
            }
            (_, Some(short)) if is_defined_here(at) => Ident::new(short, token.span()).into(),
            _ => token.clone(),
        };
        (0..).zip(&tokens.0).map(rename).collect()
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Enum(syn::ItemEnum { attrs, .. })
        | syn::Item::Struct(syn::ItemStruct { attrs, .. }) = item
        {
            if attrs.iter().any(|attribute| names_in(attribute).contains(&"Debug".into())) {
                self.kept.extend(names_in(item));
            }
        }
        self.items.extend(parts::name_of(item).map(Ident::to_string));
        visit::visit_item(self, item);
    }

    fn visit_signature(&mut self, function: &syn::Signature) {
        self.items.insert(function.ident.to_string());
        visit::visit_signature(self, function);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.values.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.values.extend(variables::bound_by(pattern));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.kept.extend(variables::names_in_text(call));
    }
}

fn names_in(node: &impl ToTokens) -> Vec<String> {
    Tokens::from(node.to_token_stream()).names()
}
