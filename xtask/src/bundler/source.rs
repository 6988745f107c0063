//! Edits Rust source at the positions of its tokens, so that the rest stays as it was written.

use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;

pub(super) struct Source {
    text: String,
    edits: Vec<(Range<usize>, String)>,
}

impl Source {
    /// Removes what the compiler ignores: a byte-order mark, a `#!` line and the CR of each CRLF.
    pub(super) fn new(text: &str) -> Source {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.starts_with("#!") && !text[2..].trim_start().starts_with('[') {
            text.drain(..text.find('\n').unwrap_or(text.len()));
        }
        Source { text, edits: Vec::new() }
    }

    pub(super) fn tokens(&self) -> Result<Tokens> {
        self.text.parse::<TokenStream>().map(Tokens::from).map_err(|error| {
            let line = error.span().start().line;
            anyhow!("line {line}: a bracket, string or comment is not closed")
        })
    }

    /// Edits must come in the order of the text.
    pub(super) fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.edits.push((range, text.into()));
    }

    pub(super) fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    pub(super) fn finish(mut self) -> String {
        for (range, replacement) in self.edits.into_iter().rev() {
            self.text.replace_range(range, &replacement);
        }
        self.text
    }
}

/// The tokens between one pair of brackets. An index outside them is allowed, and finds nothing.
pub(super) struct Tokens(pub(super) Vec<TokenTree>);

impl From<TokenStream> for Tokens {
    fn from(stream: TokenStream) -> Tokens {
        Tokens(stream.into_iter().collect())
    }
}

impl Tokens {
    pub(super) fn places(&self) -> Range<isize> {
        0..self.0.len() as isize
    }

    pub(super) fn get(&self, at: isize) -> Option<&TokenTree> {
        self.0.get(usize::try_from(at).ok()?)
    }

    /// The text of a token. It is empty for brackets.
    pub(super) fn word(&self, at: isize) -> String {
        self.get(at)
            .filter(|_| self.group(at).is_none())
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    pub(super) fn group(&self, at: isize) -> Option<&Group> {
        match self.get(at)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    pub(super) fn is_name(&self, at: isize) -> bool {
        matches!(self.get(at), Some(TokenTree::Ident(_)))
    }

    /// Whether `::` begins here.
    pub(super) fn colons(&self, at: isize) -> bool {
        let is_joint = matches!(self.get(at), Some(TokenTree::Punct(mark)) if mark.spacing() == Spacing::Joint);
        is_joint && self.word(at) == ":" && self.word(at + 1) == ":"
    }

    /// Whether this is the body of `mod name`, or of `mod $name` in a macro.
    pub(super) fn is_module_body(&self, at: isize) -> bool {
        let keyword = if self.word(at - 2) == "$" { at - 3 } else { at - 2 };
        self.word(keyword) == "mod"
            && self.group(at).is_some_and(|body| body.delimiter() == Delimiter::Brace)
    }

    /// The byte range from the token at `first` to the token at `last`.
    pub(super) fn bytes(&self, first: isize, last: isize) -> Range<usize> {
        let [first, last] = [first, last].map(|at| self.0[at as usize].span().byte_range());
        first.start..last.end
    }

    /// Every name, including the names inside brackets.
    pub(super) fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.each_place(&mut |tokens, at| {
            names.extend(tokens.is_name(at).then(|| tokens.word(at).replace("r#", "")));
        });
        names
    }

    /// Every name, including the names in format strings.
    pub(super) fn mentions(&self) -> Vec<String> {
        [self.names(), self.names_in_text()].concat()
    }

    /// The possible names in format strings, such as `rows` and `width` in `{rows:>width$}`.
    pub(super) fn names_in_text(&self) -> Vec<String> {
        static CAPTURE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\{\s*(\w+)|(\w+)\$").unwrap());
        let mut names = Vec::new();
        self.each_place(&mut |tokens, at| {
            let Some(TokenTree::Literal(literal)) = tokens.get(at) else { return };
            let text = literal.to_string();
            names.extend(CAPTURE.captures_iter(&text).map(|name| name.extract::<1>().1[0].into()));
        });
        names
    }

    /// Whether the name at `at` has `::` before it or after it.
    pub(super) fn is_in_path(&self, at: isize) -> bool {
        self.colons(at - 2) || self.colons(at + 1)
    }

    /// Whether the name at `at` is a field or a method: it follows `.`, but not `..`.
    pub(super) fn is_member(&self, at: isize) -> bool {
        self.word(at - 1) == "." && self.word(at - 2) != "."
    }

    /// What is inside the brackets, if `#[…]` or `#![…]` begins here.
    pub(super) fn attribute(&self, at: isize) -> Option<Tokens> {
        let is_mark =
            |at, mark| matches!(self.get(at), Some(TokenTree::Punct(it)) if it.as_char() == mark);
        let brackets = self.group(at + 1 + isize::from(is_mark(at + 1, '!')));
        Some(brackets.filter(|_| is_mark(at, '#'))?.stream().into())
    }

    /// Visits every token, including the tokens inside brackets.
    pub(super) fn each_place(&self, visit: &mut impl FnMut(&Tokens, isize)) {
        for at in self.places() {
            match self.group(at) {
                Some(group) => Tokens::from(group.stream()).each_place(visit),
                None => visit(self, at),
            }
        }
    }
}
