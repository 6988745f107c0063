//! The files that a solution may be built from. They never include another student's files.

mod programs;

pub(crate) use self::programs::Programs;

use super::languages;
use super::source::Source;
use crate::system::files;
use itertools::Itertools;
use std::cell::OnceCell;
use std::iter::once_with;
use std::path::{Path, PathBuf};

/// Folders that an editor or a build tool fills with sources of its own.
const TOOLS_FOLDERS: [&str; 4] = ["CMakeFiles", "site-packages", "node_modules", "nbproject"];
/// A folder that contains one of these is a Python environment or Cargo's `target`.
const MARKS_OF_TOOLS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
/// Where a directly named source usually has its headers. Polygon keeps `testlib.h` in `files`.
const HEADER_FOLDERS: [&str; 2] = ["include", "files"];

const TEST_FOLDERS: [&str; 2] = ["test", "tests"];
const TEST_FRAMEWORKS: &str =
    r"\b(?:import|from)\s+(?:unittest|pytest|org\.junit)|\bdef test_|<(?:gtest|catch2)/|doctest\.h";

/// Some files, and the rule for which of them a program may use.
pub(crate) struct Project {
    pub(super) scope: Scope,
    /// The folder that contains all the files.
    pub(super) root: PathBuf,
    files: Vec<File>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// All the files belong to one student.
    OwnFolder,
    /// The files are directly in a class's folder. Each program belongs to a different student.
    Class,
    /// The files are near a source that the user named, and may be unrelated to it.
    Neighbours,
}

struct File {
    path: PathBuf,
    /// The file is read only when needed, because a folder may contain thousands of files.
    source: OnceCell<Option<Source>>,
}

impl File {
    fn source(&self) -> Option<&Source> {
        self.source.get_or_init(|| Source::read(&self.path).ok().flatten()).as_ref()
    }

    fn is_of_the_family_of(&self, other: &Source) -> bool {
        languages::of_part(&self.path).is_some_and(|it| it.family == other.language.family)
    }
}

/// The name that other sources use to import or include the file at `path`.
pub(super) fn module_name(path: &Path) -> String {
    let is_named_by_its_folder = path.ends_with("__init__.py") || path.ends_with("mod.rs");
    let name =
        if is_named_by_its_folder { files::folder_of(path).file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into()
}

/// How many leading components two paths have in common.
pub(super) fn common_depth(first: &Path, second: &Path) -> usize {
    first.components().zip(second.components()).take_while(|(a, b)| a == b).count()
}

impl Project {
    /// All files in one student's `folder` and its subfolders, except those of editors and tools.
    pub(crate) fn of_folder(folder: &Path) -> Project {
        let files = files::all_within_except(folder, is_a_tools_folder);
        Project::new(Scope::OwnFolder, folder, files)
    }

    /// The `files` that are directly in a class's `folder`.
    pub(crate) fn of_class(folder: &Path, files: Vec<PathBuf>) -> Project {
        Project::new(Scope::Class, folder, files)
    }

    /// The files next to the source at `path`, and those in the usual folders for its parts.
    pub(super) fn around(path: &Path) -> Project {
        let path = std::path::absolute(path).unwrap_or(path.into());
        let home = files::folder_of(&path);
        let root = if home.ends_with("src") { files::folder_of(home) } else { home };
        let mut folders = vec![home.to_owned()];
        folders.extend(HEADER_FOLDERS.map(|name| root.join(name)));
        if root != home {
            folders.extend(files::directly_in(home).filter(|path| path.is_dir()));
        }
        let paths = folders.iter().flat_map(|folder| files::directly_in(folder));
        let paths = paths.filter(|path| languages::of_part(path).is_some());
        Project::new(Scope::Neighbours, root, files::in_natural_order(paths))
    }

    fn new(scope: Scope, root: &Path, paths: Vec<PathBuf>) -> Project {
        let files = paths.into_iter().map(|path| File { path, source: OnceCell::new() }).collect();
        Project { scope, root: std::path::absolute(root).unwrap_or(root.into()), files }
    }

    /// All its files.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path)
    }

    /// The sources whose module name is `wanted`, in the same family of languages as `user`.
    pub(super) fn sources_named(
        &self,
        user: &Source,
        wanted: impl Fn(&str) -> bool,
    ) -> Vec<&Source> {
        let files = self.files.iter().filter(|file| file.is_of_the_family_of(user));
        files.filter(|file| wanted(&module_name(&file.path))).filter_map(File::source).collect()
    }

    /// The sources that `main` uses, directly or through other sources.
    pub(super) fn parts_of<'a>(&'a self, main: &'a Source) -> Vec<&'a Source> {
        let mut parts = vec![main];
        let mut next = 0;
        while let Some(&user) = parts.get(next) {
            next += 1;
            let named = self.sources_named(user, |name| user.uses.contains(name));
            // A folder may contain two versions of a program, each with its own `Node.java`.
            let nearest_first = named
                .into_iter()
                .rev()
                .sorted_by_key(|it| common_depth(&it.path, &user.path))
                .rev();
            for part in nearest_first.unique_by(|it| (module_name(&it.path), it.path.extension())) {
                if !self.is_a_classmates(part) && parts.iter().all(|known| known.path != part.path)
                {
                    parts.push(part);
                }
            }
        }
        parts.split_off(1)
    }

    pub(super) fn is_a_classmates(&self, source: &Source) -> bool {
        self.scope == Scope::Class && source.is_whole
    }

    /// The sets of other sources that `main` may be compiled with. The most likely set is first.
    pub(super) fn sets_of_parts<'a>(
        &'a self,
        main: &'a Source,
    ) -> impl Iterator<Item = Vec<&'a Source>> {
        let named = self.parts_of(main);
        let usual = named.iter().copied().filter(|part| !part.is_whole).collect_vec();
        // A part may have a `main` of its own, for its tests.
        let sets = [usual, named].into_iter().chain(once_with(|| self.all_parts(main)));
        sets.chain([Vec::new()])
            .unique_by(|set| set.iter().map(|it| &it.path).sorted().collect_vec())
    }

    /// Such sets from the folder of `main` only, so that an old copy in a subfolder is not chosen.
    pub(super) fn sets_beside<'a>(
        &'a self,
        main: &'a Source,
    ) -> impl Iterator<Item = Vec<&'a Source>> {
        let named = once_with(|| self.parts_of(main));
        named.chain(once_with(|| self.all_parts(main))).map(|mut parts| {
            parts.retain(|part| {
                !part.is_whole && (part.is_header() || part.path.parent() == main.path.parent())
            });
            parts
        })
    }

    /// Every source that could be a part, even if `main` does not name it. A function may be
    /// declared without a header, and a class may be in a file with a different name.
    fn all_parts<'a>(&'a self, main: &Source) -> Vec<&'a Source> {
        let mut sources = self.sources_named(main, |_| self.scope != Scope::Class);
        sources.retain(|it| !it.is_whole && it.path != main.path && !self.is_test(it));
        sources
    }

    /// Whether `source` looks like a unit test.
    fn is_test(&self, source: &Source) -> bool {
        let within = source.path.strip_prefix(&self.root).unwrap_or(Path::new(""));
        within.iter().any(|name| TEST_FOLDERS.iter().any(|it| name.eq_ignore_ascii_case(it)))
            || (!source.is_whole && source.matches(TEST_FRAMEWORKS))
    }
}

fn is_a_tools_folder(path: &Path) -> bool {
    TOOLS_FOLDERS.iter().any(|name| path.ends_with(name))
        || MARKS_OF_TOOLS.iter().any(|mark| path.join(mark).exists())
}
