//! Who is judged: the entries of a class's folder, each with the solutions that it holds.

mod canvas;

use super::test_files::MOST_NAMED;
use crate::solutions::{languages, Programs, Project};
use crate::system::{files, messages, text};
use anyhow::{Context, Result};
use gridcore::tools::words::some_of;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
const OTHER_LANGUAGES: [&str; 10] =
    ["cs", "go", "hs", "js", "kt", "pas", "php", "rb", "scala", "ts"];

/// What one student handed in: a file, a folder, or some files of a Canvas export.
pub(super) struct Entry {
    /// Within the folder that was given.
    pub(super) name: String,
    pub(super) programs: Programs,
    /// What its programs may use. A solution that the user has named has the files round it.
    pub(super) project: Option<Rc<Project>>,
    /// All its files.
    files: Vec<PathBuf>,
    /// Where its files are copies, the originals.
    originals: Option<canvas::Copies>,
}

/// The entries of each folder that is `given`, and one for each solution that is. Our own
/// `sheets` may lie in such a folder, and are no student's.
pub(super) fn entries(given: &[PathBuf], sheets: &[&Path]) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in given.iter().flat_map(|path| expand(path)) {
        if let Some(entry) = one_project(&path) {
            entries.push(entry);
        } else if path.is_dir() {
            entries.extend(entries_of_a_class(&path, sheets)?);
        } else {
            entries.push(Entry::of_file(text::name(&path), path, true, None));
        }
    }
    let without_solution = entries.iter().filter(|entry| entry.programs.likely.is_empty());
    let others =
        without_solution.flat_map(|entry| entry.files.iter().map(|file| entry.name_of(file)));
    let others = others.collect_vec();
    if !others.is_empty() {
        messages::warn(format_args!(
            "not taken for solutions: {}. Give a command line for another language.",
            some_of(others, MOST_NAMED)
        ));
    }
    Ok(entries)
}

/// On Windows the shell leaves a pattern such as `sol\*.exe` to the program.
fn expand(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let matches = pattern.and_then(|pattern| glob::glob(pattern).ok()).into_iter().flatten();
    let matches = files::in_natural_order(matches.flatten());
    if matches.is_empty() {
        vec![path.into()]
    } else {
        matches
    }
}

/// No student is called `src`, so a folder whose programs all lie there is no class.
fn one_project(folder: &Path) -> Option<Entry> {
    let sources = folder.join("src");
    let entry = sources.is_dir().then(|| Entry::of_folder(text::name(folder), folder))?;
    entry.programs.likely.iter().all(|program| program.starts_with(&sources)).then_some(entry)
}

fn entries_of_a_class(folder: &Path, sheets: &[&Path]) -> Result<Vec<Entry>> {
    folder.read_dir().with_context(|| format!("cannot read {}", text::name(folder)))?;
    let sheets = sheets.iter().filter_map(|path| path.canonicalize().ok()).collect_vec();
    let is_sheet = |path: &PathBuf| path.canonicalize().is_ok_and(|path| sheets.contains(&path));
    let paths = files::directly_in(folder).filter(|path| !is_sheet(path));
    let (students, paths) = canvas::students(files::in_natural_order(paths));
    let mut entries = students.into_iter().map(Entry::of_canvas).collect_vec();

    let loose_files = paths.iter().filter(|path| !path.is_dir()).cloned().collect();
    let class = Rc::new(Project::of_class(folder, loose_files));
    let programs = class.programs().likely;
    for path in paths {
        let name = files::name_within(folder, &path);
        entries.push(if path.is_dir() {
            Entry::of_folder(name, &path)
        } else {
            let is_program = programs.contains(&path);
            Entry::of_file(name, path, is_program, Some(class.clone()))
        });
    }
    Ok(entries)
}

impl Entry {
    fn of_folder(name: String, folder: &Path) -> Entry {
        let project = Project::of_folder(folder);
        let files = project.paths().map(PathBuf::from).collect();
        let programs = project.programs();
        Entry { name, programs, project: Some(project.into()), files, originals: None }
    }

    fn of_canvas(student: canvas::Student) -> Entry {
        match student.copy() {
            Ok(copies) => {
                let entry = Entry::of_folder(student.name, copies.folder());
                Entry { originals: Some(copies), ..entry }
            }
            // One file that cannot be read must not stop the whole class.
            Err(error) => {
                messages::warn(format_args!("{error:#}"));
                Entry::of_file(student.name.clone(), student.first_upload().into(), false, None)
            }
        }
    }

    fn of_file(
        name: String,
        path: PathBuf,
        is_program: bool,
        project: Option<Rc<Project>>,
    ) -> Entry {
        let likely = Vec::from_iter(is_program.then(|| path.clone()));
        let programs = Programs { likely, fallback: Vec::new() };
        Entry { name, programs, project, files: vec![path], originals: None }
    }

    /// Whether the user has named it as a solution, and not as one of a class.
    pub(super) fn is_named(&self) -> bool {
        self.project.is_none()
    }

    /// One of its files, by the path that the user knows.
    pub(super) fn name_of(&self, file: &Path) -> String {
        let original = self.originals.as_ref().and_then(|copies| copies.original_of(file));
        text::name(original.unwrap_or(file))
    }

    /// One of its files that tells of a program which we cannot start.
    pub(super) fn file_of_another_program(&self) -> Option<String> {
        let names_an_entry_point = |file: &Path| file.ends_with("pyproject.toml");
        let mut files = self.files.iter();
        let file = files
            .find(|it| languages::has_extension(it, &OTHER_LANGUAGES) || names_an_entry_point(it));
        file.filter(|_| self.files.len() > 1).map(|file| self.name_of(file))
    }

    /// Why nothing ran, if it holds no solution.
    pub(super) fn what_is_missing(&self) -> Option<String> {
        let name = |file: &PathBuf| text::name(file.file_name().unwrap_or_default().as_ref());
        Some(match self.files.iter().find(|file| languages::has_extension(file, &ARCHIVES)) {
            _ if !self.programs.likely.is_empty() => return None,
            _ if self.files.is_empty() => "empty".into(),
            Some(archive) => {
                format!("only a zip or other archive, to unpack first: {}", name(archive))
            }
            None => format!(
                "no source of a whole program ({}), only {}",
                languages::names(),
                some_of(self.files.iter().map(name), 3)
            ),
        })
    }
}
