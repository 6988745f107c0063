//! Writes tokens without comments, and with as few spaces as possible.

use super::source::Tokens;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// When a line is longer than this, it ends at the next `;`. A line end costs two bytes at a judge.
const LINE: usize = 2000;
/// Pairs of punctuation marks that become one token if there is no space between them.
const PAIRS: &str = ":: -> => == != <= >= && || << >> .. += -= *= /= %= ^= &= |= <- // /* .=";

/// The text of `stream`, without the attributes that are named in `left_out`.
pub(super) fn text(stream: TokenStream, left_out: &[&str]) -> String {
    let mut minifier = Minifier { left_out, text: String::new(), line_start: 0, is_joint: false };
    minifier.tokens(stream);
    minifier.text
}

struct Minifier<'a> {
    left_out: &'a [&'a str],
    text: String,
    line_start: usize,
    /// Whether the last mark is the first half of an operator.
    is_joint: bool,
}

impl Minifier<'_> {
    fn tokens(&mut self, stream: TokenStream) {
        let tokens = Tokens::from(stream);
        let left_out = self.left_out;
        let is_left_out =
            |at| tokens.attribute(at).is_some_and(|inside| left_out.contains(&&*inside.word(0)));
        for (at, token) in (0..).zip(&tokens.0) {
            match token {
                _ if is_left_out(at) || is_left_out(at - 1) => {}
                TokenTree::Group(group) => self.group(group, tokens.is_name(at - 1)),
                TokenTree::Punct(mark) => {
                    self.push(&mark.to_string());
                    self.is_joint = mark.spacing() == Spacing::Joint;
                }
                word => self.push(&word.to_string()),
            }
        }
    }

    fn group(&mut self, group: &Group, follows_name: bool) {
        let (open, close) = match group.delimiter() {
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            _ => ("(", ")"),
        };
        self.push(open);
        self.tokens(group.stream());
        // Keep the last comma of a tuple: `(a,)` is not the same as `(a)`.
        if self.text.ends_with(',') && (open != "(" || follows_name) {
            self.text.pop();
        }
        self.push(close);
    }

    fn push(&mut self, text: &str) {
        let last = self.text.chars().next_back().unwrap_or(' ');
        let next = text.chars().next().unwrap_or(' ');
        let is_wordlike = |symbol: char| symbol.is_alphanumeric() || "_\"'#".contains(symbol);
        let would_merge = (is_wordlike(last) && is_wordlike(next))
            || PAIRS.split(' ').any(|pair| pair.chars().eq([last, next]));
        if would_merge && !self.is_joint {
            self.text.push(' ');
        }
        self.text += text;
        self.is_joint = false;
        if text == ";" && self.text.len() - self.line_start > LINE {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }
}
