//! Finds the students in a class's folder, and the solutions of each student.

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

/// What one student submitted: a file, a folder, or some files of a Canvas export.
pub(super) struct Entry {
    /// The path inside the class's folder.
    pub(super) name: String,
    pub(super) programs: Programs,
    /// The files that its programs may use. `None` for a solution that the user named directly.
    pub(super) project: Option<Rc<Project>>,
    files: Vec<PathBuf>,
    /// For a Canvas export, `files` are copies. This maps them to the originals.
    originals: Option<canvas::Copies>,
}

/// One entry for each solution that is `given`, and all entries of each folder that is `given`.
/// `sheets` are the CSV files that we write. They are skipped if they are in such a folder.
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
            "these files are not run as solutions: {}. For another language, give a command line.",
            some_of(others, MOST_NAMED)
        ));
    }
    Ok(entries)
}

/// On Windows, the shell does not expand a pattern such as `sol\*.exe`, so we do.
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

/// If all programs of a folder are in its `src`, the folder is one project and not a class.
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

    /// Whether the user named it directly, and not as part of a class's folder.
    pub(super) fn is_named(&self) -> bool {
        self.project.is_none()
    }

    /// The path that the user knows for `file`, which may be our copy.
    pub(super) fn name_of(&self, file: &Path) -> String {
        let original = self.originals.as_ref().and_then(|copies| copies.original_of(file));
        text::name(original.unwrap_or(file))
    }

    /// A file that suggests that the real program is one that we cannot run, such as `main.js`.
    pub(super) fn file_of_another_program(&self) -> Option<String> {
        let names_an_entry_point = |file: &Path| file.ends_with("pyproject.toml");
        let mut files = self.files.iter();
        let file = files
            .find(|it| languages::has_extension(it, &OTHER_LANGUAGES) || names_an_entry_point(it));
        file.filter(|_| self.files.len() > 1).map(|file| self.name_of(file))
    }

    /// Why nothing was run, if the entry contains no solution.
    pub(super) fn what_is_missing(&self) -> Option<String> {
        let name = |file: &PathBuf| text::name(file.file_name().unwrap_or_default().as_ref());
        Some(match self.files.iter().find(|file| languages::has_extension(file, &ARCHIVES)) {
            _ if !self.programs.likely.is_empty() => return None,
            _ if self.files.is_empty() => "empty".into(),
            Some(archive) => format!("unpack the zip or other archive first: {}", name(archive)),
            None => format!(
                "no source file with a whole program ({}); found only {}",
                languages::names(),
                some_of(self.files.iter().map(name), 3)
            ),
        })
    }
}
