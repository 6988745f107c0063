//! Pairs each input file with its answer file, by the names that judges usually give them.
//!
//! A layout has one regular expression for the path of an input, and one for the path of its
//! answer. Two files are a test if the two expressions capture the same groups from them. The
//! layouts are tried in order, each on the files that are not paired yet.

use itertools::Itertools;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A word or an extension that marks an input.
const IN: &str = "(?:in|inp|input|inputs)";
/// The words and the extensions that mark an answer.
const OUT: [&str; 2] = [
    "(?:ans|answer|answers|expected|out|output|outputs)",
    "(?:ans|answer|answers|expected|out|output|outputs|a|ok|sol)",
];
/// These are preferred, because a `1.out` next to a `1.ans` is the output of some solution.
const PREFERRED_OUT: [&str; 2] =
    ["(?:ans|answer|answers|expected)", "(?:ans|answer|answers|expected|a|ok)"];
/// An extension that both inputs and answers may have, or no extension.
const TXT: &str = r"(?:\.txt|\.dat)?";
/// Captures any folders, or none.
const DIR: &str = "((?:.*/)?)";
/// Captures the part of a file name before a whole word, such as `1_` in `1_in.txt`. If the word
/// occurs twice, the capture ends at the last one.
const BEFORE: &str = "((?:[^/]*[^a-z/])?)";
const BEFORE_FIRST: &str = "((?:[^/]*?[^a-z/])??)";
/// Captures the part after a whole word. A dot may begin a number (`.1a`), but not `.log`.
const AFTER: &str = r"((?:[^a-z/.][^/.]*)?(?:\.\d[^/.]*)*)";
/// Captures a file name that has no extension, such as `01` or `maze.1`.
const STEM: &str = r"([^/.]+(?:\.\d[^/.]*)*)";

struct Layout {
    /// Pairs of expressions for an input and its answer. All pairs have the same priority.
    patterns: Vec<[String; 2]>,
    /// Whether the layout also applies to the files in `in/` and `out/`, when both folders exist.
    applies_in_folders: bool,
}

/// All layouts, in order. `out` matches a word that marks an answer, and `ext` such an extension.
fn layouts([out, ext]: [&str; 2]) -> [Layout; 10] {
    let anywhere = |pair| Layout { patterns: vec![pair], applies_in_folders: true };
    let elsewhere = |patterns| Layout { patterns, applies_in_folders: false };
    [
        // 1.in and 1.out
        anywhere([format!(r"(.+)\.{IN}"), format!(r"(.+)\.{ext}")]),
        // 1.in and 1.in.out
        anywhere([format!(r"(.+\.{IN})"), format!(r"(.+\.{IN})\.{ext}")]),
        // in/1.txt and out/1.txt
        anywhere([format!("{DIR}{IN}/(.+)"), format!("{DIR}{out}/(.+)")]),
        // in/1.in and out/1.out
        anywhere([
            format!(r"{DIR}{IN}/(.+?)(?:\.{IN})?{TXT}"),
            format!(r"{DIR}{out}/(.+?)(?:\.{ext})?{TXT}"),
        ]),
        // in/input1.txt and out/output1.txt
        anywhere([
            format!(r"{DIR}{IN}/{DIR}{BEFORE}{IN}{AFTER}(?:\.{IN})?{TXT}"),
            format!(r"{DIR}{out}/{DIR}{BEFORE}{out}{AFTER}(?:\.{ext})?{TXT}"),
        ]),
        // input1.in and output1.out
        elsewhere(vec![[
            format!(r"{DIR}{IN}([^a-z/]*)\.{IN}"),
            format!(r"{DIR}{out}([^a-z/]*)\.{ext}"),
        ]]),
        // input1.txt and output1.txt; 1_in.txt and 1_out.txt; maze.in.1 and maze.out.1; I.1 and O.1
        elsewhere(vec![
            [IN, out].map(|word| format!("{DIR}{BEFORE_FIRST}{word}{AFTER}{TXT}")),
            [IN, out].map(|word| format!("{DIR}{BEFORE}{word}{AFTER}{TXT}")),
            ["I", "O"].map(|letter| format!(r"{DIR}{letter}\.(\d[^/.]*)")),
        ]),
        // 01 and 01.a; 1.txt and 1.ans
        elsewhere(vec![[format!("{DIR}{STEM}{TXT}"), format!(r"{DIR}{STEM}\.{ext}")]]),
        // 1.in and out/1.out
        elsewhere(vec![[format!(r"{DIR}([^/]+)\.{IN}"), format!(r"{DIR}{out}/([^/]+)\.{ext}")]]),
        // in/1.in and 1.out
        elsewhere(vec![[format!(r"{DIR}{IN}/([^/]+)\.{IN}"), format!(r"{DIR}([^/]+)\.{ext}")]]),
    ]
}

/// The role of each file. A file is given by its index in the list of names.
pub(super) struct Pairing {
    /// Each input, with its answer if it has one.
    pub(super) tests: BTreeMap<usize, Option<usize>>,
    /// The files that are neither an input nor an answer.
    pub(super) others: Vec<usize>,
}

/// Pairs files by their `names`, which are paths with slashes. The error lists the files that can
/// be paired in more than one way.
pub(super) fn pair(names: &[String]) -> Result<Pairing, Vec<usize>> {
    let matching = |pattern: String| -> BTreeSet<usize> {
        let pattern = whole_path(&pattern);
        names.iter().positions(|name| pattern.is_match(name)).collect()
    };
    let [out, ext] = OUT;
    let [under_in, under_out] = [IN, out].map(|word| matching(format!("{DIR}{word}/.+")));
    let has_both_folders = !under_in.is_empty() && !under_out.is_empty();
    let in_folders = if has_both_folders { &under_in | &under_out } else { BTreeSet::new() };

    let all: BTreeSet<_> = (0..names.len()).collect();
    let documents = matching(format!(r"{DIR}readme[^/]*|.*\.(?:md|pdf|cpp|py|java)"));
    let mut unpaired = &all - &documents;
    let mut tests = BTreeMap::new();
    for (layout, preferred) in layouts(OUT).iter().zip(layouts(PREFERRED_OUT)) {
        let files = if layout.applies_in_folders { &unpaired } else { &(&unpaired - &in_folders) };
        let mut pairs = layout.pairs(names, files);
        let preferred = preferred.pairs(names, files);
        let has_a_preferred: BTreeSet<_> = preferred.iter().map(|[input, _]| input).collect();
        pairs.retain(|pair| preferred.contains(pair) || !has_a_preferred.contains(&pair[0]));
        check_that_no_file_is_shared(&pairs)?;
        for [input, answer] in pairs {
            tests.insert(input, Some(answer));
            unpaired.remove(&input);
            unpaired.remove(&answer);
        }
    }

    // An input without an answer is a test too, so that the report shows the missing answer.
    let inputs = matching(format!(r".+\.{IN}|{DIR}(?:{BEFORE}{IN}{AFTER}{TXT}|I\.\d+|\d+)"));
    let answers = &matching(format!(r".+\.{ext}")) | &under_out;
    let inputs = &(&inputs | &under_in) - &answers;
    tests.extend(unpaired.intersection(&inputs).map(|&input| (input, None)));
    if tests.is_empty() {
        tests.extend(matching(format!(r"{DIR}\d+{TXT}")).into_iter().map(|input| (input, None)));
    }
    let used: BTreeSet<_> = tests.keys().chain(tests.values().flatten()).copied().collect();
    Ok(Pairing { others: all.difference(&used).copied().collect(), tests })
}

impl Layout {
    /// Every `[input, answer]` among `files` that has this layout.
    fn pairs(&self, names: &[String], files: &BTreeSet<usize>) -> BTreeSet<[usize; 2]> {
        let by_groups = |pattern: &str| -> HashMap<Vec<&str>, Vec<usize>> {
            let pattern = whole_path(pattern);
            let groups_of = |&file: &usize| {
                let groups = pattern.captures(&names[file])?;
                Some((groups.iter().skip(1).flatten().map(|group| group.as_str()).collect(), file))
            };
            files.iter().filter_map(groups_of).into_group_map()
        };
        let mut pairs = BTreeSet::new();
        for [input, answer] in &self.patterns {
            let answers = by_groups(answer);
            for (groups, inputs) in by_groups(input) {
                let answers = answers.get(&groups).into_iter().flatten().copied();
                pairs.extend(inputs.into_iter().cartesian_product(answers).map(<[usize; 2]>::from));
            }
        }
        pairs.retain(|[input, answer]| input != answer);
        pairs
    }
}

/// The error lists the files of every pair that shares a file with another pair.
fn check_that_no_file_is_shared(pairs: &BTreeSet<[usize; 2]>) -> Result<(), Vec<usize>> {
    let uses = pairs.iter().flatten().counts();
    let sharing = pairs.iter().filter(|pair| pair.iter().any(|file| uses[file] > 1));
    let files = sharing.flatten().copied().sorted().dedup().collect_vec();
    files.is_empty().then_some(()).ok_or(files)
}

/// Compiles `pattern` so that it must match a whole path, in any letter case.
fn whole_path(pattern: &str) -> Regex {
    Regex::new(&format!("(?is)^(?:{pattern})$")).expect("the patterns are valid")
}

#[cfg(test)]
mod tests;
