//! Writes the library's tokens without comments and needless blanks.

use super::source::Tokens;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at the first statement's end after so many characters.
const LINE: usize = 400;
/// Two marks that would be read as one, were nothing between them.
const PAIRS: &str = ":: -> => == != <= >= && || << >> .. += -= *= /= %= ^= &= |= <- // /* .=";

/// The module to which the library's inner workings must stay private, because the program round
/// it is a user's. That program may have macros of its own too.
pub(super) type Privacy<'a> = &'a str;

pub(super) struct Minifier<'a> {
    privacy: Option<Privacy<'a>>,
    pub(super) text: String,
    line_start: usize,
    /// Whether the last mark is the first half of an operator.
    is_joint: bool,
}

impl<'a> Minifier<'a> {
    pub(super) fn new(privacy: Option<Privacy<'a>>) -> Self {
        Minifier { privacy, text: String::new(), line_start: 0, is_joint: false }
    }

    pub(super) fn tokens(&mut self, stream: TokenStream) {
        let tokens = Tokens::from(stream);
        let is_dropped =
            |at| tokens.word(at) == "#" && tokens.group(at + 1).is_some_and(is_for_readers);
        for (at, token) in (0..).zip(&tokens.0) {
            let word = tokens.word(at);
            let is_macro = tokens.is_name(at)
                && word != "if"
                && word != "return"
                && tokens.word(at + 1) == "!"
                && tokens.group(at + 2).is_some();
            match (token, self.privacy) {
                _ if is_dropped(at) || is_dropped(at - 1) => {}
                (TokenTree::Group(group), None)
                    if tokens.word(at - 1) == "pub"
                        && matches!(&*group.stream().to_string(), "crate" | "super") => {}
                (TokenTree::Group(group), Some(wrapper))
                    if tokens.word(at - 1) == "pub" && group.stream().to_string() == "crate" =>
                {
                    self.push(&format!("(in crate::{wrapper})"));
                }
                (TokenTree::Group(group), _) => self.group(group, tokens.is_name(at - 1)),
                (TokenTree::Punct(mark), _) => {
                    self.push(&word);
                    self.is_joint = mark.spacing() == Spacing::Joint;
                }
                (_, Some(_)) if word == "crate" && tokens.colons(at + 1) => {
                    self.push("crate::gridcore")
                }
                (_, Some(_)) if is_macro => self.push(&format!("::std::{word}")),
                _ => self.push(&word),
            }
        }
    }

    fn group(&mut self, group: &proc_macro2::Group, follows_name: bool) {
        let (open, close) = match group.delimiter() {
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            _ => ("(", ")"),
        };
        self.push(open);
        self.tokens(group.stream());
        // Elsewhere a last comma may be what makes a tuple.
        if self.text.ends_with(',') && (open != "(" || follows_name) {
            self.text.pop();
        }
        self.push(close);
    }

    pub(super) fn push(&mut self, text: &str) {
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

/// Whether an attribute is a comment, or about a lint.
fn is_for_readers(attribute: &proc_macro2::Group) -> bool {
    matches!(&*Tokens::from(attribute.stream()).word(0), "doc" | "allow")
}
