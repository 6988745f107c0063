//! Gives the local variables of the library's functions names of one letter.
//!
//! Nothing outside a function can see them. A variable keeps its name if that may mean something else
//! too: anything within a macro, or one of the module's own names.

use super::source::Tokens;
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit_mut::{self, VisitMut};
use syn::{Ident, ImplItem, Item};

pub(super) fn shorten(items: &mut [Item]) {
    let declared = items.iter().flat_map(|item| match item {
        Item::Fn(function) => vec![function.sig.ident.to_string()],
        Item::Use(import) => Tokens::from(import.to_token_stream()).names(),
        _ => Vec::new(),
    });
    let kept: BTreeSet<_> = declared.chain(["drop".into()]).collect();
    for item in items {
        match item {
            Item::Fn(function) => shorten_in(function, &kept, Locals::visit_item_fn_mut),
            Item::Impl(block) => {
                for member in &mut block.items {
                    shorten_in::<ImplItem>(member, &kept, Locals::visit_impl_item_mut);
                }
            }
            _ => {}
        }
    }
}

/// The first visit finds the variables, and the second renames them.
fn shorten_in<F: ToTokens>(
    function: &mut F,
    kept: &BTreeSet<String>,
    visit: fn(&mut Locals, &mut F),
) {
    let mut locals = Locals { bound: BTreeSet::new(), kept: kept.clone(), short: BTreeMap::new() };
    visit(&mut locals, function);
    let taken = Tokens::from(function.to_token_stream()).names();
    let letters = ('a'..='z').chain('A'..='Z').map(String::from);
    let free = letters.filter(|letter| !taken.contains(letter) && !locals.kept.contains(letter));
    locals.short = locals.bound.difference(&locals.kept).cloned().zip(free).collect();
    visit(&mut locals, function);
}

struct Locals {
    bound: BTreeSet<String>,
    kept: BTreeSet<String>,
    short: BTreeMap<String, String>,
}

impl Locals {
    fn rename(&self, name: &mut Ident) {
        if let Some(short) = self.short.get(&name.to_string()) {
            *name = Ident::new(short, name.span());
        }
    }
}

impl VisitMut for Locals {
    fn visit_pat_ident_mut(&mut self, pattern: &mut syn::PatIdent) {
        // `None` looks like a variable too.
        self.bound.extend(
            Some(pattern.ident.to_string()).filter(|name| name.starts_with(char::is_lowercase)),
        );
        self.rename(&mut pattern.ident);
        visit_mut::visit_pat_ident_mut(self, pattern);
    }

    fn visit_expr_path_mut(&mut self, expression: &mut syn::ExprPath) {
        if expression.path.get_ident().is_some() {
            self.rename(&mut expression.path.segments[0].ident);
        }
    }

    fn visit_field_value_mut(&mut self, field: &mut syn::FieldValue) {
        self.visit_expr_mut(&mut field.expr);
        field.colon_token = colon(&field.member, &field.expr);
    }

    fn visit_field_pat_mut(&mut self, field: &mut syn::FieldPat) {
        self.visit_pat_mut(&mut field.pat);
        field.colon_token = colon(&field.member, &field.pat);
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        let text = call.to_token_stream().to_string();
        self.kept.extend(
            text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').map(String::from),
        );
    }
}

/// `Point { row }` needs a colon once its variable is renamed.
fn colon(field: &syn::Member, value: &impl ToTokens) -> Option<syn::Token![:]> {
    (field.to_token_stream().to_string() != value.to_token_stream().to_string())
        .then(Default::default)
}
