//! Rewrites the library so that it works the same as a module of another program.
//!
//! | In the crate | In a bundle | Without this change |
//! |---|---|---|
//! | `crate::grid` | `crate::gridcore::grid` | the path would lead into the program |
//! | `pub(crate)` | `pub(in crate::WRAPPER)` | a private method could hide one of the program's |
//! | `vec![]` | `::std::vec![]` | the program's macro of that name would be called |

use super::source::Tokens;
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;

/// Rewrites `library`, and replaces the `(crate)` of each `pub(crate)` with `privacy`. For our own
/// programs `privacy` is empty, because their names never conflict with the library's. To save
/// bytes, `pub(super)` then becomes `pub` too, and macros get no `::std::`.
pub(super) fn isolate(library: TokenStream, privacy: &TokenStream) -> TokenStream {
    let tokens = Tokens::from(library);
    let is_replaced = |group: &Group| match &*group.to_string() {
        "(crate)" => true,
        "(super)" => privacy.is_empty(),
        _ => false,
    };
    let rewrite = |(at, token): (isize, &TokenTree)| match token {
        TokenTree::Group(group) if tokens.word(at - 1) == "pub" && is_replaced(group) => {
            privacy.clone()
        }
        TokenTree::Group(group) => {
            TokenTree::from(Group::new(group.delimiter(), isolate(group.stream(), privacy))).into()
        }
        TokenTree::Ident(name) if name == "crate" => quote!(crate::gridcore),
        TokenTree::Ident(_) if !privacy.is_empty() && is_macro_call(&tokens, at) => {
            quote!(::std::#token)
        }
        _ => token.clone().into(),
    };
    (0..).zip(&tokens.0).map(rewrite).collect()
}

/// `if !(…)` looks like a macro call, so the name must not be a keyword.
fn is_macro_call(tokens: &Tokens, at: isize) -> bool {
    tokens.word(at + 1) == "!"
        && tokens.group(at + 2).is_some()
        && syn::parse_str::<syn::Ident>(&tokens.word(at)).is_ok()
}
