//! `cargo xtask bundle`: one source file for a judge.

use super::home;
use crate::bundler::{self, Bundle, DMOJ_LIMIT, LUOGU_LIMIT, SOURCE_LIMITS};
use crate::problems::{self, cpp, ProblemKind};
use crate::solutions::languages;
use crate::system::{files, messages};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// What to pack, and where to.
#[derive(clap::Args)]
pub(super) struct Packing {
    #[arg(help = format!("{}, or the path of a Rust program that uses gridcore", problems::names()))]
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
    lang: Option<BundleLanguage>,
    #[command(flatten)]
    packing: Packing,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum BundleLanguage {
    Rust,
    #[value(name = "c++", alias = "cpp")]
    Cpp,
}

/// Writes the bundle. One in Rust has compiled by then.
pub fn run(Args { lang, packing }: &Args) -> Result<()> {
    let Packing { target, output, options } = packing;
    let problem = target.to_str().and_then(ProblemKind::named);
    let in_cpp = || {
        let names = problems::names();
        let refusal = || format!("only a problem ({names}) can be written in C++, not {target:?}");
        cpp::write(problem.with_context(refusal)?, options)
    };
    let is_named_cpp = output.as_deref().and_then(languages::of).is_some_and(|it| it.name == "C++");
    let (text, extension, sources) = if lang.map_or(is_named_cpp, |it| it == BundleLanguage::Cpp) {
        (in_cpp()?, "cpp", Vec::new())
    } else {
        let bundle = Bundle::new(target, options)?;
        bundle.compile(&[])?;
        if bundle.lacks_fast_paths {
            messages::say(format_args!(
                "to fit {DMOJ_LIMIT} bytes, this bundle has the plain search only"
            ));
        }
        (bundle.text, "rs", bundle.sources)
    };

    let folder = tempfile::tempdir()?;
    let name = target.file_stem().unwrap_or_default().display();
    let made = folder.path().join(format!("{name}.{extension}"));
    std::fs::write(&made, &text)?;
    let size = bundler::size_at_a_judge(&text);
    let summary = format!("{} bytes, or {size} with CRLF", text.len());
    packing.deliver(&made, "bundle", &sources, &summary)?;

    let refusing = SOURCE_LIMITS.iter().filter(|&&(_, limit)| size > limit);
    let judges =
        refusing.map(|(judge, limit)| format!("{judge} (up to {limit} bytes)")).join(" and ");
    if !judges.is_empty() {
        let cpp_fits = in_cpp().is_ok_and(|cpp| bundler::size_at_a_judge(&cpp) <= LUOGU_LIMIT);
        let advice = if cpp_fits { "; the C++ of --lang c++ fits" } else { "" };
        messages::warn(format_args!("{judges} will refuse this bundle{advice}"));
    }
    Ok(())
}

impl Packing {
    /// Copies `made` to the output, which by default is in the folder of the `command`. It refuses
    /// to replace one of the program's `sources`, or of gridcore's.
    pub(super) fn deliver(
        &self,
        made: &Path,
        command: &str,
        sources: &[PathBuf],
        summary: &str,
    ) -> Result<()> {
        let default = home::output_dir(command).join(made.file_name().unwrap_or_default());
        let output = self.output.as_ref().unwrap_or(&default);
        if output == Path::new("-") {
            return files::print(std::fs::read(made)?);
        }
        let name = output.display();
        let is_source = sources.iter().any(|source| files::are_same(source, output));
        ensure!(!is_source, "{name} is a source of the program, and would be overwritten");
        ensure!(!is_ours(output), "{name} is a source of gridcore, and would be overwritten");
        files::install(made, output)?;
        files::print_line(format_args!("{name}: {summary}"))
    }
}

/// Whether `path` holds a source of gridcore, in this checkout or in another.
fn is_ours(path: &Path) -> bool {
    let Some(Ok(text)) = path.is_file().then(|| std::fs::read_to_string(path)) else {
        return false;
    };
    let is_bundle = bundler::is_bundle(&text) || text.starts_with(cpp::MARK);
    bundler::is_library_source(&text) || (home::belongs_to_checkout(path) && !is_bundle)
}
