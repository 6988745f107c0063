//! Turns the `Debug` output of checked options into a Rust expression.

use super::source::Source;
use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// `Debug` has already escaped the strings. What it lacks is a conversion after each list and string.
pub(super) fn from_debug(debug: &str) -> Result<String> {
    let mut source = Source::new(debug);
    convert(source.tokens()?, 0, &mut source);
    Ok(source.finish())
}

fn convert(tokens: TokenStream, depth: usize, source: &mut Source) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let span = token.span().byte_range();
        let is_field =
            matches!(tokens.get(at + 1), Some(TokenTree::Punct(p)) if p.as_char() == ':');
        match token {
            TokenTree::Group(group) => {
                convert(group.stream(), depth + 1, source);
                if group.delimiter() == Delimiter::Bracket {
                    source.replace(span.end..span.end, ".into()");
                }
            }
            TokenTree::Literal(text) if text.to_string().starts_with('"') => {
                source.replace(span.end..span.end, ".into()");
            }
            // The options themselves get a line each.
            TokenTree::Ident(_) if is_field && depth == 2 => {
                source.replace(span.start - 1..span.start, "\n        ")
            }
            _ => {}
        }
    }
}
