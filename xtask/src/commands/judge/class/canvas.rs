//! Canvas exports a class as one folder without subfolders. Each file is named
//! `STUDENT_USERID_FILEID_original.ext`, with `_LATE` after the student if the work was late.

use crate::solutions::Project;
use crate::system::{files, text};
use anyhow::{Context, Result};
use itertools::Itertools;
use regex_lite::Regex;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use tempfile::TempDir;

static EXPORTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(\D*?)(?:[_-](?:LATE|late))?_(\d+)_(\d+)_(.+)$").unwrap());
/// When a student submits `add.h` for the second time, Canvas names the file `add-1.h`.
static HANDED_IN_AGAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"-\d+(\.\w+)$").unwrap());

/// A file or an unpacked folder, with the parts of its name.
struct Upload {
    path: PathBuf,
    student: String,
    user_id: String,
    file_id: String,
    own_name: String,
}

/// One student of an export.
pub(super) struct Student {
    pub(super) name: String,
    uploads: Vec<Upload>,
}

/// Copies of a student's files with their original names, so that includes and imports work.
pub(super) struct Copies {
    folder: TempDir,
    originals: HashMap<PathBuf, PathBuf>,
}

/// The students found in `paths`, and the paths that do not belong to an export.
pub(super) fn students(paths: Vec<PathBuf>) -> (Vec<Student>, Vec<PathBuf>) {
    let parsed = paths.iter().map(|path| Upload::of(path).ok_or_else(|| path.clone()));
    let (uploads, others): (Vec<_>, Vec<_>) = parsed.partition_result();
    if !look_like_an_export(&uploads) {
        return (Vec::new(), paths);
    }
    let same_name =
        uploads.iter().unique_by(|it| &it.user_id).map(|it| it.student.clone()).counts();
    let user_ids = uploads.iter().map(|it| it.user_id.clone()).unique().collect_vec();
    let mut by_user = uploads.into_iter().into_group_map_by(|it| it.user_id.clone());
    let student = |user_id: String| {
        let uploads = by_user.remove(&user_id)?;
        let name = &uploads[0].student;
        let name = if same_name[name] > 1 { format!("{name}_{user_id}") } else { name.clone() };
        Some(Student { name, uploads })
    };
    (user_ids.into_iter().filter_map(student).collect(), others)
}

/// This is a guess. A teacher's own names, such as `hw_1_2021001_ann.c`, have the same form. But
/// they all begin with the same word, or they repeat a number that is unique in Canvas.
fn look_like_an_export(uploads: &[Upload]) -> bool {
    let users = uploads.iter().unique_by(|it| (&it.student, &it.user_id));
    let has_one_program = || {
        let paths = uploads.iter().map(|it| it.path.clone()).collect();
        uploads.iter().all(|it| !it.path.is_dir())
            && Project::of_class(".".as_ref(), paths).whole_programs() <= 1
    };
    uploads.iter().map(|it| &it.file_id).all_unique()
        && users.map(|it| &it.user_id).all_unique()
        && (!uploads.iter().map(|it| &it.student).all_equal() || has_one_program())
}

impl Upload {
    fn of(path: &Path) -> Option<Upload> {
        let name = text::name(path.file_name()?.as_ref());
        let parts = EXPORTED.captures(&name)?.extract().1.map(String::from);
        let [student, user_id, file_id, own_name] = parts;
        Some(Upload { path: path.into(), student, user_id, file_id, own_name })
    }
}

impl Student {
    pub(super) fn first_upload(&self) -> &Path {
        &self.uploads[0].path
    }

    pub(super) fn copy(&self) -> Result<Copies> {
        let mut copies = Copies { folder: TempDir::new()?, originals: HashMap::new() };
        let first_name =
            |upload: &Upload| HANDED_IN_AGAIN.replace(&upload.own_name, "$1").into_owned();
        let first_names = self.uploads.iter().map(first_name).counts();
        for upload in &self.uploads {
            let name = match first_name(upload) {
                name if first_names[&name] == 1 => name,
                _ => format!("{}-{}", upload.file_id, upload.own_name),
            };
            let place = copies.folder().join(name);
            for original in files::all_within(&upload.path) {
                let within = original.strip_prefix(&upload.path)?;
                let copy: PathBuf = place.iter().chain(within).collect();
                std::fs::create_dir_all(files::folder_of(&copy))?;
                std::fs::copy(&original, &copy)
                    .with_context(|| format!("cannot read {}", text::name(&original)))?;
                copies.originals.insert(copy, original);
            }
        }
        Ok(copies)
    }
}

impl Copies {
    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn original_of(&self, copy: &Path) -> Option<&Path> {
        self.originals.get(copy).map(|original| &**original)
    }
}
