//! `cargo xtask bundle`: one source file for a judge, spliced from the real sources.

mod literal;
mod paths;
mod prune;
mod source;
mod splice;

use self::splice::{Origin, Spliced};
use crate::problem::Problem;
use crate::workspace;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The smallest source limit among the judges that take Rust.
pub const SOURCE_LIMIT: usize = 65_536;

/// What to pack, and where to.
#[derive(clap::Args)]
pub struct Args {
    /// teemo, maze, die, or the path of a Rust program that uses gridcore
    pub target: PathBuf,
    /// Where to write it [default: under target/]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The program's own options, to bake in
    #[arg(last = true)]
    pub options: Vec<String>,
}

/// Writes the bundle, once it has compiled.
pub fn run(args: &Args) -> Result<()> {
    let bundle = Bundle::new(&args.target, &args.options)?;
    let output = bundle
        .destination(args, workspace::output_dir("bundle").join(format!("{}.rs", bundle.name)))?;
    bundle.compile(&[])?;
    workspace::install(&bundle.file(), &output)?;
    println!("{}: {} bytes", output.display(), bundle.text.len());
    if bundle.text.len() > SOURCE_LIMIT {
        eprintln!("xtask: warning: some judges take no more than {SOURCE_LIMIT} bytes");
    }
    Ok(())
}

/// A program and all that it needs of gridcore, in a folder of its own.
pub struct Bundle {
    /// The problem's name, or the stem of the user's file.
    pub name: String,
    /// The source.
    pub text: String,
    program: Spliced,
    folder: TempDir,
}

impl Bundle {
    /// Bundles a problem by its name, or a program by its path.
    pub fn new(target: &Path, options: &[String]) -> Result<Bundle> {
        let name = target.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let (program, baked) = match target.to_str().and_then(Problem::named) {
            Some(problem) => {
                let literal =
                    literal::from_debug(&format!("{:?}", problem.with_options(options)?))?;
                (problem_source(problem, options, &literal)?, Some(literal))
            }
            None => {
                ensure!(target.is_file(), "{target:?} is neither teemo, maze, die nor a file");
                ensure!(options.is_empty(), "only teemo, maze and die take options to bake in");
                (splice::file(target, Origin::User)?, None)
            }
        };
        let text = format!("{}\n{}", program.text.trim_end(), library(&program, baked.as_deref())?);
        let bundle = Bundle { name, text, program, folder: TempDir::new()? };
        std::fs::write(bundle.file(), &bundle.text)?;
        Ok(bundle)
    }

    /// Whether the program names gridcore at all.
    pub fn uses_library(&self) -> bool {
        self.program.uses_library
    }

    /// Where the source lies while this value lives.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("bundle.rs")
    }

    /// Compiles it with bare `rustc` and `flags`. The executable lasts while this value lives.
    pub fn compile(&self, flags: &[&str]) -> Result<PathBuf> {
        let executable = workspace::executable(self.folder.path(), "bundle");
        let Err(error) = workspace::compile_rust(&self.file(), flags, &executable) else {
            return Ok(executable);
        };
        match paths::foreign_crates(&self.program.text)?.iter().join(", ").as_str() {
            "" => Err(error),
            names => bail!("{} uses the crate {names}, but a judge has only std and a bundle adds only gridcore", self.name),
        }
    }

    /// The output file, unless it is one of the program's sources.
    pub(crate) fn destination(&self, args: &Args, default: PathBuf) -> Result<PathBuf> {
        let output = args.output.clone().unwrap_or(default);
        let is_source =
            output.canonicalize().is_ok_and(|output| self.program.files.contains(&output));
        ensure!(
            !is_source,
            "{} is a source of the program, and would be overwritten",
            output.display()
        );
        Ok(output)
    }
}

fn problem_source(problem: Problem, options: &[String], literal: &str) -> Result<Spliced> {
    let imports = match problem {
        Problem::Teemo => "    use gridcore::grid::Direction::*;\n",
        Problem::Maze => {
            "    #[allow(unused_imports)]\n    use gridcore::maze::dialect::{Field::*, Piece::*, Method::*, Rule::*, Slot::*, *};\n"
        }
        Problem::Die => "",
    };
    let source = workspace::root().join("crates").join(problem.name()).join("src/lib.rs");
    let mut program = splice::file(&source, Origin::Problem)?;
    let note =
        if options.is_empty() { String::new() } else { format!("// Options: {options:?}\n") };
    program.text = format!(
        "{}\n{note}fn main() -> std::process::ExitCode {{\n{imports}    gridcore::cases::submit(&{literal})\n}}\n",
        source::tidy(&program.text, "    ")?
    );
    Ok(program)
}

/// The modules of gridcore that `program` names, and those that they name in turn.
fn library(program: &Spliced, baked: Option<&str>) -> Result<String> {
    if !program.uses_library {
        return Ok(String::new());
    }
    let folder = workspace::root().join("crates/gridcore/src");
    let available = splice::judge_modules(&folder.join("lib.rs"))?;
    let (mut wanted, mut modules) = (Vec::from_iter(program.named.clone()), BTreeMap::new());
    while let Some(name) = wanted.pop() {
        if available.contains(&name) && !modules.contains_key(&name) {
            let module = splice::file(&folder.join(format!("{name}.rs")), Origin::Library)?;
            wanted.extend(module.named);
            modules.insert(name, module.text);
        }
    }
    let mut body =
        modules.iter().map(|(name, text)| format!("pub mod {name} {{\n{text}}}\n")).join("\n");
    if let Some(literal) = baked {
        body = prune::other_options(&body, literal)?;
    }
    let body = prune::unused(body, &program.text).context("cannot prune gridcore")?;
    Ok(format!(
        "\n// What the program needs of the gridcore library.\n\
         #[allow(unused)]\nmod gridcore {{\n{}}}\n",
        source::tidy(&body, "\t")?
    ))
}
