//! `cargo xtask bundle`: one source file for a judge.

use super::home;
use crate::bundler::{self, Bundle, DMOJ_LIMIT, LUOGU_LIMIT, SOURCE_LIMITS};
use crate::problems::{self, cpp, names, NamedProblem};
use crate::solutions::languages;
use crate::system::files::{self, OutputFile};
use crate::system::messages;
use anyhow::{Context, Error, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The arguments that `bundle` and `dist` share.
#[derive(clap::Args)]
pub(super) struct Packing {
    #[arg(help = format!("{}; or the path of a Rust program that uses gridcore", names::HELP))]
    pub target: PathBuf,
    /// The file to write, or - for standard output [default: a file under target/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The problem's options, which `-- --help` lists. They become part of the file, since a judge
    /// passes no options
    #[arg(last = true)]
    pub options: Vec<String>,
}

/// The arguments of `bundle`.
#[derive(clap::Args)]
pub struct Args {
    /// rust, or c++ for a short and simple solution [default: c++ if FILE ends in .cpp, else rust]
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

/// Writes the bundle. A Rust bundle is compiled first, to check it.
pub fn run(Args { lang, packing }: &Args) -> Result<()> {
    let Packing { target, output, options } = packing;
    let problem = packing.problem();
    let in_cpp = || {
        let problem = problem.with_context(|| {
            let known = names::known_names();
            format!("only a known problem can be written in C++, not {target:?}.\n\n{known}")
        })?;
        cpp::write(problem.kind, &problem.options(options))
    };
    let is_named_cpp = output.as_deref().and_then(languages::of).is_some_and(|it| it.name == "C++");
    let is_cpp = lang.map_or(is_named_cpp, |it| it == BundleLanguage::Cpp);
    let file = packing.claim("bundle", if is_cpp { ".cpp" } else { ".rs" })?;
    let text = if is_cpp {
        in_cpp()?
    } else {
        let bundle = Bundle::new(target, options)?;
        bundle.compile(&[])?;
        if bundle.lacks_fast_paths {
            messages::say(format_args!(
                "to fit in {DMOJ_LIMIT} bytes, this bundle has the plain search only, and is slower"
            ));
        }
        let crates = bundle.other_crates()?.join(", ");
        if !crates.is_empty() {
            messages::say(format_args!("the judge must have these crates: {crates}"));
        }
        bundle.text
    };
    let size = bundler::size_at_a_judge(&text);
    deliver(file.as_ref(), text.as_bytes(), &format!("{} bytes, or {size} with CRLF", text.len()))?;

    if let Some(problem) = problem.filter(|it| !is_cpp && problems::refuses_rust(it.name)) {
        let name = problem.name;
        messages::warn(format_args!("the judge of {name} does not take this Rust; add --lang c++"));
    }
    let refusing = SOURCE_LIMITS.iter().filter(|&&(_, limit)| size > limit);
    let judges =
        refusing.map(|(judge, limit)| format!("{judge} (up to {limit} bytes)")).join(" and ");
    if !judges.is_empty() {
        let cpp_fits = in_cpp().is_ok_and(|cpp| bundler::size_at_a_judge(&cpp) <= LUOGU_LIMIT);
        let advice = if cpp_fits { "; the C++ from --lang c++ is small enough" } else { "" };
        messages::warn(format_args!("{judges} will refuse this bundle{advice}"));
    }
    Ok(())
}

impl Packing {
    fn problem(&self) -> Option<NamedProblem> {
        NamedProblem::find(self.target.to_str()?)
    }

    /// The file that `command` will write, or `None` for standard output. By default the file is
    /// named after the target, with this `ending`.
    pub(super) fn claim(&self, command: &'static str, ending: &str) -> Result<Option<OutputFile>> {
        let stem = self.target.file_stem().unwrap_or_default();
        let name = self.problem().map_or(stem, |problem| problem.name.as_ref()).display();
        let default = home::output_dir(command).join(format!("{name}{ending}"));
        let output = self.output.as_ref().unwrap_or(&default);
        (output != Path::new("-")).then(|| files::claim(command, output)).transpose()
    }
}

/// Writes `bytes` to `file` and prints the `summary`. Without a file, it prints the bytes.
pub(super) fn deliver(file: Option<&OutputFile>, bytes: &[u8], summary: &str) -> Result<()> {
    let Some(file) = file else { return files::print(bytes) };
    file.write(bytes).map_err(Error::msg)?;
    files::print_line(format_args!("{}: {summary}", file.path().display()))
}
