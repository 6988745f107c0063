//! Writes a short, plain C++ solution for a problem with its options.
//!
//! The C++ is in each problem's folder, as a Jinja template. A line that begins with `//%` is a
//! Jinja statement, such as an `if`. `${…}` is replaced by a value. `//#` begins a comment that is
//! left out of the result.

use super::ProblemKind;
use anyhow::Result;
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, Value};

/// The solution of `problem` with its `options`.
pub fn write(problem: ProblemKind, options: &[String]) -> Result<String> {
    let body = problem.with_options(options)?.cpp()?;
    let is_plain = |word: &str| {
        word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-,=".contains(symbol))
    };
    let words = options.iter().map(|word| {
        if is_plain(word) {
            format!(" {word}")
        } else {
            format!(" {}", string(word))
        }
    });
    Ok(format!("// Written by gridcore for {}{}\n{body}", problem.name, words.collect::<String>()))
}

pub(super) fn fill(template: &str, blanks: Value) -> Result<String> {
    let mut syntax = SyntaxConfig::builder();
    syntax.line_statement_prefix("//%").line_comment_prefix("//#");
    syntax.variable_delimiters("${", "}").keep_trailing_newline(true);
    let mut environment = Environment::new();
    environment.set_syntax(syntax.build()?);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    Ok(environment.render_str(template, blanks)?)
}

/// `text` as a string literal that any compiler reads as the same bytes.
pub(super) fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            b'\n' => literal += "\\n",
            b'"' | b'\\' => literal.extend(['\\', byte.into()]),
            // Two question marks may begin a trigraph.
            b'?' if literal.ends_with('?') => literal += "\\?",
            b' '..=b'~' => literal.push(byte.into()),
            _ => literal += &format!("\\{byte:03o}"),
        }
    }
    literal + "\""
}
