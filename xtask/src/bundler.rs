//! Makes a bundle: one Rust file for a judge, with the program first and then the library.
//!
//! ```text
//!   program --inline--> one text --link--------------------------------.
//!   library --unseen--> --isolate--> --prune--> --shorten--> --minify--> bundle
//! ```

mod compile_error;
mod crates;
mod inline;
mod isolate;
mod library;
mod link;
mod minify;
mod parts;
mod prune;
mod shorten;
mod source;
mod unseen;
mod variables;

use self::crates::Crates;
use self::source::Source;
use crate::problems::{names, NamedProblem, ProblemKind};
use crate::system::compile::{self, Refusal};
use crate::system::files;
use anyhow::{ensure, Context, Result};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use tempfile::TempDir;

/// The judges that accept Rust and have a known limit on source size, in bytes, smallest first.
pub const SOURCE_LIMITS: [(&str, usize); 6] = [
    ("Luogu", LUOGU_LIMIT),
    ("Codeforces", 64 << 10),
    ("DMOJ", DMOJ_LIMIT),
    ("CSES", 128_000),
    ("Kattis", 128 << 10),
    ("AtCoder", 512 << 10),
];
/// In a larger bundle, the library gets short names.
pub const LUOGU_LIMIT: usize = 50_000;
/// If a bundle of one of our programs is larger, it is made again without its fast paths.
pub const DMOJ_LIMIT: usize = 65_536;
/// Attributes that change no answer, least useful first. They save far less time than the fast
/// paths save, so a bundle that is too large loses them first.
pub const HINTS: [&str; 5] =
    ["#[track_caller]", "#[inline]", "#[cold]", "#[inline(never)]", "#[inline(always)]"];

/// A program as one source file.
pub struct Bundle {
    /// The problem's name, or the stem of the user's file.
    pub name: String,
    /// The source.
    pub text: String,
    /// The user's main file. `None` for one of our programs.
    program: Option<PathBuf>,
    /// Whether the fast paths were left out, to make the bundle small enough.
    pub lacks_fast_paths: bool,
    crates: Crates,
    folder: TempDir,
}

/// How much of the library goes into a bundle.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    /// Only the parts that the program can use. Finding them takes some seconds.
    Reachable,
    /// The whole library, for a bundle that only runs on this machine.
    Whole,
}

enum Author {
    User,
    Gridcore,
}

impl Bundle {
    /// Bundles a problem by its name, or a program by its path.
    pub fn new(target: &Path, options: &[String]) -> Result<Bundle> {
        if let Some(problem) = target.to_str().and_then(NamedProblem::find) {
            return Bundle::of_problem(problem.kind, &problem.options(options));
        }
        ensure!(
            target.is_file(),
            "{target:?} is neither a known problem nor a file.\n\n{}",
            names::known_names()
        );
        ensure!(options.is_empty(), "only a problem takes options after --, and a file does not");
        // Most programs need no other crate, and for them Cargo need not build anything.
        let alone = Bundle::beside(Crates::only_gridcore(target)?, target, Share::Reachable)?;
        if !crates::are_missing_from(&alone.text)? {
            return Ok(alone);
        }
        Bundle::beside(Crates::of(target)?, target, Share::Reachable)
    }

    /// Bundles a user's program that uses no crate except gridcore.
    pub fn of_file(path: &Path, share: Share) -> Result<Bundle> {
        Bundle::beside(Crates::default(), path, share)
    }

    fn beside(crates: Crates, path: &Path, share: Share) -> Result<Bundle> {
        let program = inline::program(path).map_err(|error| Refusal(format!("{error:#}")))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        let text = with_library(&program, Author::User, share, &crates)?;
        let folder = TempDir::new()?;
        Ok(Bundle {
            name,
            text,
            program: Some(path.into()),
            lacks_fast_paths: false,
            crates,
            folder,
        })
    }

    fn of_problem(problem: ProblemKind, options: &[String]) -> Result<Bundle> {
        let statement = problem.with_options(options)?;
        let [fast, plain] = [true, false].map(|fast_paths| statement.rust(fast_paths));
        let crates = Crates::default();
        let pack = |main| {
            let program = own_program(problem, options, main)?;
            with_library(&program, Author::Gridcore, Share::Reachable, &crates)
        };
        let mut text = pack(&fast)?;
        let mut lacks_fast_paths = false;
        if !fits_dmoj(&text) && plain != fast {
            // If the plain search does not fit either, the fast paths can as well stay.
            let plain = pack(&plain)?;
            lacks_fast_paths = fits_dmoj(&plain);
            if lacks_fast_paths {
                text = plain;
            }
        }
        let name = problem.name.into();
        Ok(Bundle { name, text, program: None, lacks_fast_paths, crates, folder: TempDir::new()? })
    }

    /// The other crates that the bundle uses, each with its version.
    pub fn other_crates(&self) -> Result<Vec<String>> {
        self.crates.used_by(&self.text)
    }

    /// The file that [`Bundle::compile`] gives to the compiler.
    pub(crate) fn compiled_from(&self) -> PathBuf {
        self.folder.path().join("bundle.rs")
    }

    /// Compiles the bundle with `rustc` and `flags`. Dropping the bundle deletes the executable.
    pub fn compile(&self, flags: &[&str]) -> Result<PathBuf> {
        let folder = self.folder.path();
        let source = self.compiled_from();
        std::fs::write(&source, &self.text)?;
        let executable = files::executable(folder, &self.name);
        let crates = self.crates.flags();
        let flags: Vec<_> =
            crates.iter().map(String::as_str).chain(flags.iter().copied()).collect();
        match (compile::rust(&source, "solution", &flags, &executable), &self.program) {
            (Ok(()), _) => Ok(executable),
            (Err(error), Some(program)) => {
                Err(compile_error::explain(program, &self.crates, folder, error)?)
            }
            (Err(error), None) => Err(error),
        }
    }
}

/// The `lib.rs` of one of our programs, with a `main` instead of its `tools` module.
fn own_program(problem: ProblemKind, options: &[String], main: &str) -> Result<String> {
    let text = library::source(&format!("{}/src/lib.rs", problem.name))
        .context("its source is missing")?;
    let text = Source::new(text).finish();
    let tools =
        syn::parse_file(&text)?.items.into_iter().find(|item| matches!(item, syn::Item::Mod(_)));
    let tools = tools.context("its module of tools is missing")?.span().byte_range();
    let note =
        if options.is_empty() { String::new() } else { format!("// Options: {options:?}\n") };
    Ok(format!(
        "{}{}\n{note}fn main() -> std::process::ExitCode {{\n    {}\n    gridcore::cases::submit(&problem)\n}}\n",
        &text[..tools.start],
        text[tools.end..].trim_start(),
        main.replace('\n', "\n    "),
    ))
}

/// `program`, followed by a `share` of the library if the program uses gridcore.
fn with_library(program: &str, author: Author, share: Share, crates: &Crates) -> Result<String> {
    let tokens = Source::new(program).tokens()?;
    let names: BTreeSet<_> = tokens.mentions().into_iter().collect();
    let has_its_own =
        tokens.places().any(|at| tokens.word(at) == "mod" && tokens.word(at + 1) == "gridcore");
    if has_its_own || is_bundle(program) || !names.contains("gridcore") {
        return Ok(program.into());
    }
    let mut wrapper = String::from("bundled");
    while names.contains(&wrapper) {
        wrapper.push('_');
    }
    let privacy = match author {
        Author::User => format!("(in crate::{wrapper})"),
        // No private method of the library has the same name as a method of our own programs.
        Author::Gridcore => String::new(),
    };
    let mut kept = unseen::names(&tokens);
    let mut whole = library::whole(crates.gridcore.as_deref())?;
    unseen::keep(&mut whole, &mut kept);
    let whole = isolate::isolate(whole.to_token_stream(), &syn::parse_str(&privacy)?);
    let whole = minify::text(whole, &["doc"]);

    // A module that the program imports must stay, even if it becomes empty.
    kept.extend(unseen::names_after(&tokens, "use"));
    let frame = link::frame(program, &wrapper)?;
    let reachable = match share {
        Share::Reachable => prune::prune(program, &wrapper, &whole, &kept, crates)?,
        Share::Whole => None,
    };
    Ok(match reachable {
        Some(reachable) => finish(&frame, &syn::parse_file(&reachable)?, &names),
        // Keep everything, so that a compile error is about the program, not about a removed part.
        None => frame.around(&whole),
    })
}

/// The bundle with the pruned `library`. The library is made smaller only if a judge needs that.
fn finish(frame: &link::Frame, library: &syn::File, program: &BTreeSet<String>) -> String {
    let readable = frame.around(&minify::text(library.to_token_stream(), &["allow"]));
    if size_at_a_judge(&readable) <= LUOGU_LIMIT {
        return readable;
    }
    let short = minify::text(shorten::shorten(library, program), &["allow"]);
    let mut shorter = short.clone();
    let mut hints = HINTS.into_iter();
    while !fits_dmoj(&frame.around(&shorter)) {
        match hints.next() {
            Some(hint) => shorter = shorter.replace(hint, ""),
            // The bundle is too large even without the hints, so it can as well keep them.
            None => return frame.around(&short),
        }
    }
    frame.around(&shorter)
}

fn fits_dmoj(text: &str) -> bool {
    size_at_a_judge(text) <= DMOJ_LIMIT
}

fn is_bundle(text: &str) -> bool {
    text.lines().any(|line| line == link::MARK)
}

/// The size of `text` with CRLF line ends, which is how a browser submits it.
pub fn size_at_a_judge(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

#[test]
fn all_of_the_library_compiles_with_short_names() {
    use gridcore::tools::words::cut_short;
    let whole =
        isolate::isolate(library::whole(None).unwrap().to_token_stream(), &Default::default());
    let whole = syn::parse_quote!(pub mod gridcore { #whole });
    let text = minify::text(shorten::shorten(&whole, &BTreeSet::new()), &["doc"]);
    let errors =
        compile::check_rust(&text, "2021", &["--crate-type=lib", "-Awarnings"].map(String::from))
            .unwrap();
    let places = errors.iter().flat_map(|error| &error.places);
    let places: Vec<_> = places.map(|&at| cut_short(&text[at..], 40)).collect();
    assert!(errors.is_empty(), "is a name missing from STANDARD? {places:#?}");
}
