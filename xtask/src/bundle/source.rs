//! Rust source that is edited by the spans of its syntax, so that all else stays as it was written.

use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

pub(super) struct Source {
    text: String,
    edits: Vec<(Range<usize>, String)>,
}

impl Source {
    /// Drops what the compiler would: a byte-order mark, a shebang and the CR of each CRLF.
    pub(super) fn new(text: &str) -> Source {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        Source { text, edits: Vec::new() }
    }

    pub(super) fn syntax(&self) -> Result<syn::File> {
        syn::parse_str(&self.text).map_err(|error| {
            let at = error.span().start();
            anyhow!("line {}, column {}: {error}", at.line, at.column + 1)
        })
    }

    pub(super) fn tokens(&self) -> Result<TokenStream> {
        self.text.parse().map_err(|error| anyhow!("{error}"))
    }

    pub(super) fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.edits.push((range, text.into()));
    }

    /// Removes `range`, and its lines too if it is alone on them.
    pub(super) fn remove(&mut self, range: Range<usize>) {
        let before = self.text[..range.start].trim_end_matches(' ');
        let alone = (before.is_empty() || before.ends_with('\n'))
            && self.text[range.end..].starts_with('\n');
        let start = if alone { before.len() } else { range.start };
        let spaced = alone || self.text[range.end..].starts_with(' ');
        self.replace(start..range.end + usize::from(spaced), "");
    }

    /// The edited text. An edit inside another has no effect.
    pub(super) fn finish(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in &self.edits {
            if range.start >= done {
                text += &self.text[done..range.start];
                text += replacement;
                done = range.end;
            }
        }
        text + &self.text[done..]
    }
}

/// Every token that is not a bracket, in order, those inside macros too.
pub(super) fn leaves(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) => leaves(group.stream()),
        leaf => vec![leaf],
    };
    tokens.into_iter().flat_map(open).collect()
}

/// Indents by `indent` a level and closes the gaps that removed items left, outside literals.
pub(super) fn tidy(text: &str, indent: &str) -> Result<String> {
    let literals = leaves(Source::new(text).tokens()?)
        .into_iter()
        .filter(|t| matches!(t, TokenTree::Literal(_)));
    let literals: Vec<_> = literals.map(|literal| literal.span().byte_range()).collect();
    let (mut tidied, mut offset) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
        if literals.iter().any(|literal| literal.start < offset && offset < literal.end) {
            tidied += line;
        } else if line != "\n" || !(tidied.ends_with("\n\n") || tidied.ends_with("{\n")) {
            if line.trim() == "}" && tidied.ends_with("\n\n") {
                tidied.pop();
            }
            tidied += &(indent.repeat(levels) + &line[levels * 4..]);
        }
        offset += line.len();
    }
    Ok(tidied)
}
