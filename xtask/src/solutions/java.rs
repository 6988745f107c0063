//! Java, whatever its file is called.

use super::{Solution, Source};
use crate::system::compile;
use crate::system::process::STACK;
use anyhow::{Context, Result};
use std::process::Command;
use std::time::Instant;

/// What the virtual machine takes for itself and for garbage, as judges usually allow.
const OVERHEAD: u64 = 128 << 20;
const IDLE: &str = "class GridcoreIdle { public static void main(String[] args) {} }";

pub(super) fn prepare(source: &Source, solution: &mut Solution) -> Result<()> {
    let folder = solution.folder().to_owned();
    std::fs::write(folder.join("GridcoreIdle.java"), IDLE)?;
    // A copy has the name that its class asks for, and no comment in some other encoding.
    let copy = |(number, source): (usize, &Source)| -> Result<String> {
        let file = match Outline::of(&source.text).public_class {
            Some(class) => format!("{class}.java"),
            None if number == 0 => "Main.java".into(),
            None => format!("Helper-{number}.java"),
        };
        std::fs::write(folder.join(&file), &source.text)?;
        Ok(file)
    };
    let compile = |helpers: &[Source]| {
        let files = [source].into_iter().chain(helpers).enumerate().map(copy);
        let mut javac = Command::new("javac");
        javac.args(["-encoding", "UTF-8", "-d", ".", "GridcoreIdle.java"]).current_dir(&folder);
        compile::run_limited(javac.args(files.collect::<Result<Vec<_>>>()?))
    };
    compile(&[]).or_else(|error| match &source.helpers()[..] {
        [] => Err(error),
        helpers => compile(helpers),
    })?;
    let outline = Outline::of(&source.text);

    // A small nursery keeps garbage from counting as memory in use.
    let flags = [
        &format!("-Xss{STACK}"),
        "-XX:+UseSerialGC",
        "-Xmn32m",
        "-DONLINE_JUDGE=true",
        "-Dfile.encoding=UTF-8",
    ];
    let began = Instant::now();
    let idle = Command::new("java")
        .args(flags)
        .args(["-cp", ".", "GridcoreIdle"])
        .current_dir(&folder)
        .output();
    idle.context("cannot run java")?;
    // It starts on several threads, and loads more for a program that does anything.
    solution.start_up = 4 * began.elapsed();
    solution.overhead = OVERHEAD;

    let class = outline
        .package
        .into_iter()
        .chain([outline.main_class.unwrap_or("Main")])
        .collect::<Vec<_>>()
        .join(".");
    solution.launch.words = ["java"].iter().chain(&flags).chain(&["-cp"]).map(Into::into).collect();
    solution.launch.words.extend([folder.into(), class.into()]);
    Ok(())
}

/// What the compiler and the launcher must be told of a source.
#[derive(Debug, Default, PartialEq)]
struct Outline<'a> {
    package: Option<&'a str>,
    /// The file must bear its name.
    public_class: Option<&'a str>,
    main_class: Option<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(source: &'a str) -> Self {
        let mut outline = Outline::default();
        let mut depth = 0;
        let mut is_public = false;
        let mut class = None;
        for pair in words(source).windows(2) {
            match (depth, pair[0], pair[1]) {
                (_, "{", _) => depth += 1,
                (_, "}", _) => depth -= 1,
                (0, "package", name) => outline.package = Some(name),
                (0, "public", _) => is_public = true,
                (0, "class" | "interface" | "enum" | "record", name) => {
                    class = Some(name);
                    outline.public_class = outline.public_class.or(class.filter(|_| is_public));
                }
                (1, "void", "main")
                    if outline.main_class.is_none() || class == outline.public_class =>
                {
                    outline.main_class = class;
                }
                _ => {}
            }
        }
        outline
    }
}

/// The names and marks of a source, without its comments and literals.
fn words(mut source: &str) -> Vec<&str> {
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || "_$.".contains(symbol);
    let mut words = Vec::new();
    while let Some(first) = source.chars().next() {
        let brackets = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = brackets.into_iter().find(|(open, _)| source.starts_with(open))
        {
            source = &source[open.len()..];
            while !source.is_empty() && !source.starts_with(close) {
                let is_escape = open == close && source.starts_with('\\');
                source = &source
                    [source.chars().take(1 + usize::from(is_escape)).map(char::len_utf8).sum()..];
            }
            source = source.get(close.len()..).unwrap_or("");
            continue;
        }
        let length =
            source.find(|symbol| !is_in_name(symbol)).unwrap_or(source.len()).max(first.len_utf8());
        words.extend((!first.is_whitespace()).then_some(&source[..length]));
        source = &source[length..];
    }
    words
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn the_outline_sees_through_comments_and_literals() {
        let source = r#"package hdu.p1242; // public class Wrong {
            class Cell { char open = '{'; String text = "\" public class Worse {"; }
            /* class Main */ public final class Rescue { static class Inner {} public static void main(String[] a) {} }"#;
        let expected = Outline {
            package: Some("hdu.p1242"),
            public_class: Some("Rescue"),
            main_class: Some("Rescue"),
        };
        assert_eq!(Outline::of(source), expected);
    }
}
