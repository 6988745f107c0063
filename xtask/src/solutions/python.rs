//! Checks and runs a Python solution, with the first interpreter that works on this machine.

use super::project::{module_name, Scope};
use super::source::{captures, names_in, Source};
use super::{Project, Solution};
use crate::system::installing::Tool;
use crate::system::process::{Ending, Run};
use crate::system::{compile, files, text};
use anyhow::{bail, Context, Result};
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// Prints the path of the real interpreter (a launcher can be slow to start), and then the
/// installed modules. It writes bytes, because on Windows text would not be UTF-8.
const DESCRIBE: &str = "\
import sys
sys.path = [folder for folder in sys.path if folder]
import pkgutil
lines = [sys.executable] + list(sys.builtin_module_names) + [it[1] for it in pkgutil.iter_modules()]
getattr(sys.stdout, 'buffer', sys.stdout).write('\\n'.join(lines).encode('utf-8'))";
const CHECK_SYNTAX: &str = "\
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except SyntaxError as error:
    details = (error.lineno, type(error).__name__, error.msg, error.text or '')
    sys.exit('line %s: %s: %s\\n%s' % details)";
/// Python runs a module with this name at start-up. It adds the solution's folder to `sys.path`,
/// after Python's own folders.
const OWN_FOLDER_LAST: (&str, &str) =
    ("sitecustomize.py", "import os, sys\nsys.path.append(os.environ['GRIDCORE_FOLDER'])\n");

struct Interpreter {
    path: String,
    modules: HashSet<String>,
}

pub(super) fn uses(code: &str) -> Vec<String> {
    let imports = captures(r"(?m)(?:^|;)\s*(?:import|from)\s([^\n;]+)", code);
    imports.into_iter().flat_map(names_in).collect()
}

pub(super) fn prepare(source: &Source, project: &Project, solution: &mut Solution) -> Result<()> {
    let scratch = solution.folder().to_owned();
    let python = Interpreter::find(source)?;
    compile::run(Command::new(&python.path).args(["-c", CHECK_SYNTAX]).arg(&source.path))?;
    refuse_a_classmates_module(source, project, &python)?;

    let home = files::folder_of(&source.path);
    // With -B, Python writes no `__pycache__` folders.
    let mut words: Vec<OsString> = vec![python.path.clone().into(), "-B".into()];
    let mut search_path = Vec::new();
    if hides_an_installed_module(source, project, &python) {
        let copy = scratch.join("gridcore-solution.py");
        std::fs::copy(&source.path, &copy)?;
        std::fs::write(scratch.join(OWN_FOLDER_LAST.0), OWN_FOLDER_LAST.1)?;
        solution.launch.variables.push(("GRIDCORE_FOLDER".into(), home.into()));
        search_path.push(scratch);
        solution.files[0].reported_as = text::name(&copy);
        words.push(copy.into());
    } else if source.matches(r"(?m)^from\s+\.") {
        // A relative import works only in a module that is run by its name.
        let outside = home.ancestors().skip(1).find(|folder| !folder.join("__init__.py").is_file());
        let outside = outside.unwrap_or(home);
        let module = files::name_within(outside, &source.path.with_extension("")).replace('/', ".");
        search_path.push(outside.into());
        words.extend(["-m".into(), module.into()]);
    } else {
        // An IDE lets a program import from the top of its project, as in `from app import maze`.
        let above = home.ancestors().skip(1).filter(|folder| folder.starts_with(&project.root));
        search_path.extend(above.map(PathBuf::from));
        words.push(source.path.clone().into());
    }
    if !search_path.is_empty() {
        search_path.extend(std::env::var_os("PYTHONPATH").iter().flat_map(std::env::split_paths));
        solution.launch.variables.push(("PYTHONPATH".into(), std::env::join_paths(search_path)?));
    }
    solution.launch.words = words;
    Ok(())
}

/// The missing module, if that is why `run` crashed. The judge may have that module.
pub(super) fn missing_module(run: &Run) -> Option<&str> {
    let missing = run.stderr.lines().last()?.strip_prefix("ModuleNotFoundError: No module named ");
    missing.filter(|_| matches!(run.ending, Ending::Failure(..)))
}

/// Whether `import queue` would find a program called `queue.py`, and not Python's own module.
fn hides_an_installed_module(source: &Source, project: &Project, python: &Interpreter) -> bool {
    let same_name = project.sources_named(source, |name| python.modules.contains(name));
    same_name.into_iter().filter(|it| it.path.parent() == source.path.parent()).any(|other| {
        match project.scope {
            Scope::Class => true,
            Scope::Neighbours => other.is_whole,
            // A student's own module may replace Python's module on purpose.
            Scope::OwnFolder => other.path == source.path,
        }
    })
}

/// If a file in a class's folder imports another, we cannot know whether one student wrote both.
fn refuse_a_classmates_module(
    source: &Source,
    project: &Project,
    python: &Interpreter,
) -> Result<()> {
    let modules = captures(r"(?m)^\s*(?:import|from)\s+(\w+)", &source.code);
    let is_imported = |name: &str| modules.contains(&name) && !python.modules.contains(name);
    let imported = project.sources_named(source, is_imported).into_iter();
    if let Some(other) =
        imported.filter(|it| it.path != source.path).find(|it| project.is_a_classmates(it))
    {
        bail!(
            "it imports {}, which is judged as another student's solution. If the two files are \
             one program, put them into one folder",
            module_name(&other.path)
        );
    }
    Ok(())
}

impl Interpreter {
    fn find(source: &Source) -> Result<Interpreter> {
        // On Windows, `python3` may only print a link to the Microsoft Store and fail.
        let ask = |name| {
            let output = Command::new(name).args(["-c", DESCRIBE]).output();
            let said = text::spell(&output.ok().filter(|it| it.status.success())?.stdout);
            let mut lines = said.lines().map(String::from);
            Some(Interpreter { path: lines.next()?, modules: lines.collect() })
        };
        let first_line = source.text.lines().next().unwrap_or_default();
        let asks_for = |name| first_line.starts_with("#!") && first_line.contains(name);
        if asks_for("python2") || asks_for("pypy2") {
            let found = ["python2", "python2.7"].iter().find_map(ask);
            return found.context("its first line asks for Python 2, which is not installed");
        }
        let found = ["python3", "python", "py"].iter().find_map(ask);
        found.with_context(|| {
            let advice = Tool::Python.advice();
            format!("cannot run Python: none of python3, python and py works. {advice}")
        })
    }
}
