//! `cargo xtask bundle`: one source file for a judge.

mod inline;
mod library;
mod link;
mod locals;
mod minify;
mod rust;
mod source;

use crate::commands::home;
use crate::problems::cpp;
use crate::problems::Problem;
use crate::system::compile;
use crate::system::files;
use crate::system::messages;
use anyhow::{bail, ensure, Result};
use gridcore::tools::words::printable;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The smallest source limit among the judges that take Rust.
pub const SOURCE_LIMIT: usize = 65_536;

/// What to pack, and where to.
#[derive(clap::Args)]
pub struct Packing {
    /// teemo, maze, die, or the path of a Rust program that uses gridcore
    pub target: PathBuf,
    /// Where to write it; - is standard output [default: under target/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The program's own options, to bake in
    #[arg(last = true)]
    pub options: Vec<String>,
}

/// The arguments of `bundle`.
#[derive(clap::Args)]
pub struct Args {
    /// rust, or c++ for a short plain solution [default: c++ if FILE ends in .cpp, else rust]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,
    #[command(flatten)]
    packing: Packing,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    Rust,
    #[value(name = "c++", alias = "cpp")]
    Cpp,
}

/// Writes the bundle. One in Rust has compiled by then.
pub fn run(Args { lang, packing }: &Args) -> Result<()> {
    let is_named_cpp = packing.output.as_deref().is_some_and(compile::is_cpp);
    let (bundle, extension) = if lang.map_or(is_named_cpp, |lang| lang == Language::Cpp) {
        (Bundle::in_cpp(&packing.target, &packing.options)?, "cpp")
    } else {
        let bundle = Bundle::new(&packing.target, &packing.options)?;
        bundle.compile(&[])?;
        (bundle, "rs")
    };
    let default = home::output_dir("bundle").join(format!("{}.{extension}", bundle.name));
    let size = bundle.size_at_a_judge();
    let summary = format!("{} bytes, or {size} with CRLF", bundle.text.len());
    bundle.deliver(&bundle.file(), packing.output.as_ref().unwrap_or(&default), &summary)?;
    if size > SOURCE_LIMIT {
        messages::warn(format_args!(
            "some judges take no more than {SOURCE_LIMIT} bytes, counted with CRLF"
        ));
    }
    Ok(())
}

/// A program as one source file, in a folder of its own.
pub struct Bundle {
    /// The problem's name, or the stem of the user's file.
    pub name: String,
    /// The source.
    pub text: String,
    /// The user's files that it came from, the main one first.
    sources: Vec<PathBuf>,
    folder: TempDir,
}

impl Bundle {
    /// Bundles a problem by its name, or a program by its path.
    pub fn new(target: &Path, options: &[String]) -> Result<Bundle> {
        if let Some(problem) = target.to_str().and_then(Problem::named) {
            return Bundle::of(target, rust::of_problem(problem, options)?, Vec::new());
        }
        ensure!(target.is_file(), "{target:?} is neither teemo, maze, die nor a file");
        ensure!(options.is_empty(), "only teemo, maze and die take options to bake in");
        let (text, sources) = rust::of_file(target)?;
        Bundle::of(target, text, sources)
    }

    fn in_cpp(target: &Path, options: &[String]) -> Result<Bundle> {
        let Some(problem) = target.to_str().and_then(Problem::named) else {
            bail!("only teemo, maze and die can be written in C++, not {target:?}");
        };
        Bundle::of(target, cpp::write(problem, options)?, Vec::new())
    }

    fn of(target: &Path, text: String, sources: Vec<PathBuf>) -> Result<Bundle> {
        let name = target.file_stem().unwrap_or_default().to_string_lossy().into();
        let bundle = Bundle { name, text, sources, folder: TempDir::new()? };
        std::fs::write(bundle.file(), &bundle.text)?;
        Ok(bundle)
    }

    /// A browser submits each line end as two characters, and some judges count both.
    pub fn size_at_a_judge(&self) -> usize {
        self.text.len() + self.text.matches('\n').count()
    }

    /// Where the source lies while this value lives.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("bundle.rs")
    }

    /// Compiles it with bare `rustc` and `flags`. The executable lasts while this value lives.
    pub fn compile(&self, flags: &[&str]) -> Result<PathBuf> {
        let executable = files::executable(self.folder.path(), "bundle");
        match (compile::rust(&self.file(), "solution", flags, &executable), self.sources.first()) {
            (Ok(()), _) => Ok(executable),
            (Err(error), Some(program)) => Err(rust::blame(program, self.folder.path(), error)?),
            (Err(error), None) => Err(error),
        }
    }

    /// Copies `made` to `output`, unless that is a source of the program or of gridcore.
    pub(crate) fn deliver(&self, made: &Path, output: &Path, summary: &str) -> Result<()> {
        if output == Path::new("-") {
            return files::print(std::fs::read(made)?);
        }
        let name = output.display();
        let old = output.is_file().then(|| std::fs::read_to_string(output).ok()).flatten();
        let is_ours = |old: String| {
            let is_bundle = old.lines().any(|line| line == link::MARK)
                || compile::is_cpp(output) && old.contains(cpp::MARK);
            library::SOURCES.iter().any(|file| file.1 == old)
                || (home::belongs_to_checkout(output) && !is_bundle)
        };
        let is_source = self.sources.iter().any(|source| files::are_same(source, output));
        ensure!(!is_source, "{name} is a source of the program, and would be overwritten");
        ensure!(
            !old.is_some_and(is_ours),
            "{name} is a source of gridcore, and would be overwritten"
        );
        files::install(made, output)?;
        println!("{}: {summary}", printable(&name.to_string()));
        Ok(())
    }
}
