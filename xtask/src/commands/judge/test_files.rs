//! Pairs the inputs in a folder with their answers, in whichever way a judge has named them.
//!
//! ```text
//!   1.in  1.out      01  01.a      input1.txt  output1.txt      input/1.txt  output/1.txt
//! ```
//!
//! Without the word that tells its role, a file's path is the same for both.

use crate::system::messages;
use anyhow::{ensure, Context, Result};
use gridcore::tools::words::some_of;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 4] = ["in", "input", "inputs", "inp"];
/// Of two answers to one input, the earlier here wins: an `.out` may be some solution's.
const ANSWER_WORDS: [&str; 8] =
    ["ans", "answer", "answers", "expected", "ok", "out", "output", "outputs"];
/// Extensions that say nothing of a file's role.
const NEUTRAL: [&str; 2] = ["txt", "dat"];

pub(super) struct Test {
    /// The input's path within the folder.
    pub(super) name: String,
    pub(super) input: PathBuf,
    pub(super) answer: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Input,
    /// With its place among the words for an answer.
    Answer(usize),
}

/// The tests in `folder`, in natural order.
pub(super) fn find(folder: &Path) -> Result<Vec<Test>> {
    ensure!(folder.is_dir(), "--tests: {} is not a folder", folder.display());
    let files = all_files(folder)?
        .into_iter()
        .map(|path| (classify(&name_within(folder, &path)), path))
        .collect_vec();
    let mut answers = HashMap::new();
    for ((role, key), path) in &files {
        if let Some(Role::Answer(rank)) = *role {
            let best = answers.entry(key).or_insert((rank, path));
            *best = (*best).min((rank, path));
        }
    }
    let with_input: HashSet<_> = files
        .iter()
        .filter(|((role, _), _)| *role == Some(Role::Input))
        .map(|((_, key), _)| key)
        .collect();

    let mut tests = Vec::new();
    let mut used = HashSet::new();
    for ((role, key), path) in &files {
        let answer = answers.get(key).map(|&(_, answer)| answer.clone());
        let is_number = key.rsplit('/').next().is_some_and(|name| name.parse::<u64>().is_ok());
        if *role == Some(Role::Input)
            || (role.is_none() && !with_input.contains(key) && (answer.is_some() || is_number))
        {
            used.insert(key);
            tests.push(Test { name: name_within(folder, path), input: path.clone(), answer });
        }
    }
    ensure!(
        !tests.is_empty(),
        "{} holds no input, such as 1.in, 01 or input1.txt",
        folder.display()
    );
    let unused = files
        .iter()
        .filter(|((_, key), path)| !used.contains(key) && !path.ends_with("args"))
        .collect_vec();
    if !unused.is_empty() {
        let names = some_of(unused.iter().map(|(_, path)| name_within(folder, path)), 10);
        messages::warn(format_args!("neither an input nor the answer to one: {names}"));
    }
    Ok(tests)
}

/// The files in `folder` at any depth, in natural order, but for hidden ones.
pub(crate) fn all_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__MACOSX")
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_shown)
    {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        files.extend(entry.file_type().is_file().then(|| entry.into_path()));
    }
    files.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(files)
}

/// `path` from `folder` on, with slashes on any system.
pub(crate) fn name_within(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy()).join("/")
}

fn role_of(word: &str) -> Option<Role> {
    let is_word = |known: &&str| known.eq_ignore_ascii_case(word);
    INPUT_WORDS
        .iter()
        .any(is_word)
        .then_some(Role::Input)
        .or(ANSWER_WORDS.iter().position(is_word).map(Role::Answer))
}

/// A file's role, if its path tells one, and what is left of the path without the telling.
fn classify(path: &str) -> (Option<Role>, String) {
    let mut folders = path.split('/').collect_vec();
    let name = folders.pop().unwrap_or_default();
    let by_folder = folders.iter().rev().find_map(|folder| role_of(folder));
    folders.retain(|folder| role_of(folder).is_none());
    let (by_name, name) = classify_name(name);
    folders.push(&name);
    (by_name.or(by_folder), folders.join("/"))
}

fn classify_name(name: &str) -> (Option<Role>, String) {
    match name.rsplit_once('.') {
        Some((stem, "a")) => return (Some(Role::Answer(0)), classify_name(stem).1),
        Some((stem, end)) if role_of(end).is_some() => return (role_of(end), without_role(stem)),
        Some((stem, end)) if NEUTRAL.contains(&&*end.to_lowercase()) => return classify_name(stem),
        // A source or a document is no test, whatever it is called.
        Some((_, end)) if end.chars().all(char::is_alphabetic) && end.len() < 5 => {
            return (None, name.into())
        }
        _ => {}
    }
    let runs = name.chars().chunk_by(|symbol| symbol.is_alphabetic());
    let mut runs: Vec<String> = runs.into_iter().map(|(_, run)| run.collect()).collect();
    let role = runs
        .iter()
        .rposition(|run| role_of(run).is_some())
        .and_then(|at| role_of(&runs.remove(at)));
    (role, runs.concat())
}

/// The stem of a file whose extension tells its role: `input1.in` goes with `output1.out`, but
/// `walled-in.in` is another test than `walled-out.in`.
fn without_role(stem: &str) -> String {
    let number = stem.trim_start_matches(char::is_alphabetic);
    let is_numbered = number.chars().all(|symbol| !symbol.is_alphabetic());
    match stem.rsplit_once('.') {
        Some((inner, "in")) => inner.into(),
        _ if is_numbered && role_of(&stem[..stem.len() - number.len()]).is_some() => number.into(),
        _ => stem.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_and_answers_pair_up_as_judges_name_them() {
        let pairs = [
            ("1.in", "1.out"),
            ("secret/2.in", "secret/2.ans"),
            ("03", "03.a"),
            ("input4.txt", "output4.txt"),
            ("input/5.txt", "output/5.txt"),
            ("input/input6.txt", "output/output6.txt"),
            ("slikar.in.7", "slikar.out.7"),
            ("8.IN", "8.OUT"),
            ("walled-in.in", "walled-in.out"),
            ("walled-out.in", "walled-out.out"),
            ("input9.in", "output9.out"),
            ("10.in", "10.in.out"),
        ];
        for (input, answer) in pairs.map(|(input, answer)| (classify(input), classify(answer))) {
            assert!(matches!(
                (input.0, answer.0),
                (Some(Role::Input) | None, Some(Role::Answer(_)))
            ));
            assert_eq!(input.1, answer.1);
        }
        assert!(pairs.iter().map(|(input, _)| classify(input).1).all_unique());
        assert_eq!(classify("check-input.py").0, None);
    }
}
