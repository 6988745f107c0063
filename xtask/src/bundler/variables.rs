//! Gives one-letter names to the variables of each function. Every function can use the same
//! letters. A variable is renamed even if a field or the program has the same name.

use super::source::Tokens;
use itertools::Itertools;
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};
use syn::visit_mut::{self, VisitMut};

pub(super) fn shorten(library: &mut syn::File) {
    let mut names = Names::default();
    names.visit_file(library);
    Functions { callable: names.functions }.visit_file_mut(library);
}

/// The variable that `pattern` binds. The pattern `None` looks like a variable, but binds nothing.
pub(super) fn bound_by(pattern: &syn::PatIdent) -> Option<String> {
    Some(pattern.ident.to_string()).filter(|name| name.starts_with(char::is_lowercase))
}

/// The names in the format strings of `call`. A variable with such a name cannot be renamed.
pub(super) fn names_in_text(call: &syn::Macro) -> Vec<String> {
    Tokens::from(call.tokens.clone()).names_in_text()
}

#[derive(Default)]
struct Names {
    functions: BTreeSet<String>,
    variables: BTreeSet<String>,
    in_text: BTreeSet<String>,
}

impl Visit<'_> for Names {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.functions.insert(function.sig.ident.to_string());
        visit::visit_item_fn(self, function);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.extend(bound_by(pattern));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.in_text.extend(names_in_text(call));
    }
}

struct Functions {
    /// A variable with the name of one of these functions is not renamed, or calls would be too.
    callable: BTreeSet<String>,
}

impl Functions {
    fn shorten(&self, signature: &mut syn::Signature, body: &mut syn::Block) {
        let mut names = Names::default();
        names.visit_signature(signature);
        names.visit_block(body);
        let uses = Tokens::from(quote::quote!(#signature #body)).names().into_iter().counts();
        let may_change = |name: &&String| {
            name.len() > 1 && !self.callable.contains(*name) && !names.in_text.contains(*name)
        };
        let long = names.variables.iter().filter(may_change);
        let commonest_first = long.sorted_by_key(|&name| uses[name]).rev().cloned();
        let letters = ('a'..='z').map(String::from).filter(|letter| !uses.contains_key(letter));
        let mut renamer = Renamer(commonest_first.zip(letters).collect());
        renamer.visit_signature_mut(signature);
        renamer.visit_block_mut(body);
    }
}

impl VisitMut for Functions {
    fn visit_item_fn_mut(&mut self, function: &mut syn::ItemFn) {
        self.shorten(&mut function.sig, &mut function.block);
    }

    fn visit_impl_item_fn_mut(&mut self, method: &mut syn::ImplItemFn) {
        self.shorten(&mut method.sig, &mut method.block);
    }
}

/// The new name of each variable of one function.
struct Renamer(BTreeMap<String, String>);

impl Renamer {
    fn rename(&self, name: &mut Ident) {
        if let Some(short) = self.0.get(&name.to_string()) {
            *name = Ident::new(short, name.span());
        }
    }

    /// `Point { row }` must become `Point { row: a }`.
    fn spell_out(&self, field: &syn::Member, colon: &mut Option<syn::Token![:]>) {
        if self.0.contains_key(&field.to_token_stream().to_string()) {
            colon.get_or_insert_default();
        }
    }

    /// A macro's arguments are only tokens. A name in a path or after a dot is not a variable.
    fn rename_tokens(&self, stream: TokenStream) -> TokenStream {
        let tokens = Tokens::from(stream);
        let rename = |(at, token): (isize, &TokenTree)| match token.clone() {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), self.rename_tokens(group.stream())).into()
            }
            TokenTree::Ident(mut name) if !tokens.is_member(at) && !tokens.is_in_path(at) => {
                self.rename(&mut name);
                name.into()
            }
            other => other,
        };
        (0..).zip(&tokens.0).map(rename).collect()
    }
}

impl VisitMut for Renamer {
    fn visit_pat_ident_mut(&mut self, pattern: &mut syn::PatIdent) {
        self.rename(&mut pattern.ident);
        visit_mut::visit_pat_ident_mut(self, pattern);
    }

    fn visit_expr_path_mut(&mut self, expression: &mut syn::ExprPath) {
        if expression.path.get_ident().is_some() {
            self.rename(&mut expression.path.segments[0].ident);
        }
    }

    fn visit_field_pat_mut(&mut self, field: &mut syn::FieldPat) {
        self.spell_out(&field.member, &mut field.colon_token);
        visit_mut::visit_field_pat_mut(self, field);
    }

    fn visit_field_value_mut(&mut self, field: &mut syn::FieldValue) {
        self.spell_out(&field.member, &mut field.colon_token);
        visit_mut::visit_field_value_mut(self, field);
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        call.tokens = self.rename_tokens(call.tokens.clone());
    }
}
