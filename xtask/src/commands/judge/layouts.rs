//! Pairs inputs with their answers, by the ways in which judges name them.
//!
//! A layout is a pattern for an input's whole path, and one for its answer's. Two files are a test
//! if the patterns capture the same parts of both. Each layout takes its tests from the files that
//! the layouts before it have left.

use itertools::Itertools;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// What `IN` stands for in a pattern.
const INPUT_WORDS: &str = "in|inp|input|inputs";

/// What `OUT` stands for: `words` anywhere in a path, and `endings` only as an extension.
#[derive(Clone, Copy)]
struct AnswerWords {
    words: &'static str,
    endings: &'static str,
}

/// These win, since an `.out` beside an `.ans` is some solution's.
const SURE: AnswerWords = AnswerWords { words: "ans|answer|answers|expected", endings: "a|ok" };
const ANY: AnswerWords =
    AnswerWords { words: "ans|answer|answers|expected|out|output|outputs", endings: "a|ok|sol" };

struct Layout {
    /// An input's and its answer's. With several pairs, none wins over another.
    patterns: &'static [(&'static str, &'static str)],
    /// Whether a file in `in/` or `out/` keeps to it too, though its folder tells its role.
    holds_in_folders: bool,
}

const fn anywhere(patterns: &'static [(&'static str, &'static str)]) -> Layout {
    Layout { patterns, holds_in_folders: true }
}

const fn elsewhere(patterns: &'static [(&'static str, &'static str)]) -> Layout {
    Layout { patterns, holds_in_folders: false }
}

/// In a pattern, `DIR` is any folder or none, and `TXT` an extension that says nothing, or none.
/// `PRE` and `POST` are the parts of a name before and after a whole word. Where the word comes
/// twice, `PRE` runs up to the last and `SHORTPRE` up to the first.
const LAYOUTS: [Layout; 10] = [
    // 1.in and 1.out
    anywhere(&[(r"(.+)\.IN", r"(.+)\.OUT")]),
    // 1.in and 1.in.out
    anywhere(&[(r"(.+\.IN)", r"(.+\.IN)\.OUT")]),
    // in/1.txt and out/1.txt
    anywhere(&[("(DIR)IN/(.+)", "(DIR)OUT/(.+)")]),
    // in/1.in and out/1.out
    anywhere(&[(r"(DIR)IN/(.+?)(?:\.IN)?TXT", r"(DIR)OUT/(.+?)(?:\.OUT)?TXT")]),
    // in/input1.txt and out/output1.txt
    anywhere(&[(
        r"(DIR)IN/(DIR)(PRE)IN(POST)(?:\.IN)?TXT",
        r"(DIR)OUT/(DIR)(PRE)OUT(POST)(?:\.OUT)?TXT",
    )]),
    // input1.in and output1.out
    elsewhere(&[(r"(DIR)IN([^a-z/]*)\.IN", r"(DIR)OUT([^a-z/]*)\.OUT")]),
    // input1.txt and output1.txt; 1_in.txt and 1_out.txt; maze.in.1 and maze.out.1; I.1 and O.1
    elsewhere(&[
        ("(DIR)(SHORTPRE)IN(POST)TXT", "(DIR)(SHORTPRE)OUT(POST)TXT"),
        ("(DIR)(PRE)IN(POST)TXT", "(DIR)(PRE)OUT(POST)TXT"),
        (r"(DIR)I\.(\d[^/.]*)", r"(DIR)O\.(\d[^/.]*)"),
    ]),
    // 01 and 01.a; 1.txt and 1.ans
    elsewhere(&[(r"(DIR)(STEM)TXT", r"(DIR)(STEM)\.OUT")]),
    // 1.in and out/1.out
    elsewhere(&[(r"(DIR)([^/]+)\.IN", r"(DIR)OUT/([^/]+)\.OUT")]),
    // in/1.in and 1.out
    elsewhere(&[(r"(DIR)IN/([^/]+)\.IN", r"(DIR)([^/]+)\.OUT")]),
];

/// What each file is, by its place in the list of names.
#[derive(Debug, PartialEq)]
pub(super) struct Pairing {
    /// Each input, with its answer if it has one.
    pub(super) tests: BTreeMap<usize, Option<usize>>,
    /// The files that are neither.
    pub(super) strays: Vec<usize>,
}

/// Pairs files by their `names`, which are paths with slashes. The error holds those that pair up
/// in more than one way.
pub(super) fn pair(names: &[String]) -> Result<Pairing, Vec<usize>> {
    let all = || 0..names.len();
    let fits = |pattern| all().filter(matching(names, pattern)).collect::<BTreeSet<_>>();
    let [in_input_folder, in_answer_folder] = ["DIRIN/.+", "DIROUT/.+"].map(fits);
    let has_both_folders = !in_input_folder.is_empty() && !in_answer_folder.is_empty();
    let folder_tells = |file| {
        has_both_folders && (in_input_folder.contains(&file) || in_answer_folder.contains(&file))
    };

    let documents = fits(r"DIRreadme[^/]*|.*\.(?:md|pdf|cpp|py|java)");
    let mut left: BTreeSet<_> = all().filter(|file| !documents.contains(file)).collect();
    let mut tests = BTreeMap::new();
    for layout in &LAYOUTS {
        let files =
            left.iter().copied().filter(|&file| layout.holds_in_folders || !folder_tells(file));
        let files = files.collect_vec();
        let [sure, mut pairs] = [SURE, ANY].map(|words| layout.pairs(names, &files, words));
        let sure: HashMap<_, _> =
            sure.into_iter().map(|[input, answer]| (input, answer)).into_group_map();
        pairs.retain(|[input, answer]| sure.get(input).is_none_or(|sure| sure.contains(answer)));
        let rivals = rivals_among(&pairs);
        if !rivals.is_empty() {
            return Err(rivals);
        }
        for [input, answer] in pairs {
            tests.insert(input, Some(answer));
            left.remove(&input);
            left.remove(&answer);
        }
    }

    // An input that has lost its answer must not go unnoticed, so it is a test too.
    let inputs = fits(r".+\.IN|DIRIN/.+|DIRPREINPOSTTXT|DIRI\.\d+|DIR\d+");
    let answers = fits(r".+\.OUT|DIROUT/.+");
    let is_input = |file: &&usize| inputs.contains(file) && !answers.contains(file);
    tests.extend(left.iter().filter(is_input).map(|&input| (input, None)));
    if tests.is_empty() {
        tests.extend(fits(r"DIR\d+TXT").into_iter().map(|input| (input, None)));
    }
    let paired: BTreeSet<_> =
        tests.iter().flat_map(|(&input, &answer)| [Some(input), answer]).collect();
    Ok(Pairing { strays: all().filter(|&file| !paired.contains(&Some(file))).collect(), tests })
}

impl Layout {
    /// Every input and answer among `files` that go together.
    fn pairs(&self, names: &[String], files: &[usize], words: AnswerWords) -> Vec<[usize; 2]> {
        let by_parts = |pattern: &str| -> HashMap<Vec<&str>, Vec<usize>> {
            let pattern = compile(pattern, words);
            let parts_of = |file: usize| {
                let captures = pattern.captures(&names[file])?;
                Some((captures.iter().skip(1).flatten().map(|part| part.as_str()).collect(), file))
            };
            files.iter().copied().filter_map(parts_of).into_group_map()
        };
        let mut pairs = Vec::new();
        for (input, answer) in self.patterns {
            let answers = by_parts(answer);
            for (parts, inputs) in by_parts(input) {
                let answers = answers.get(&parts).into_iter().flatten().copied();
                pairs.extend(inputs.into_iter().cartesian_product(answers).map(<[usize; 2]>::from));
            }
        }
        pairs.into_iter().filter(|[input, answer]| input != answer).sorted().dedup().collect()
    }
}

/// The files of the pairs that have a file in common with another pair.
fn rivals_among(pairs: &[[usize; 2]]) -> Vec<usize> {
    let uses = pairs.iter().flatten().counts();
    let contested = pairs.iter().filter(|pair| pair.iter().any(|file| uses[file] > 1));
    contested.flatten().copied().sorted().dedup().collect()
}

fn matching<'a>(names: &'a [String], pattern: &str) -> impl Fn(&usize) -> bool + 'a {
    let pattern = compile(pattern, ANY);
    move |&file| pattern.is_match(&names[file])
}

fn compile(pattern: &str, AnswerWords { words, endings }: AnswerWords) -> Regex {
    let meanings = [
        (r"\.OUT", format!(r"\.(?:{words}|{endings})")),
        ("OUT", format!("(?:{words})")),
        ("IN", format!("(?:{INPUT_WORDS})")),
        ("DIR", "(?:.*/)?".into()),
        ("TXT", r"(?:\.txt|\.dat)?".into()),
        ("SHORTPRE", "(?:[^/]*?[^a-z/])??".into()),
        ("PRE", "(?:[^/]*[^a-z/])?".into()),
        // After a dot there is no extension such as `.log`, but there may be a number such as `.1a`.
        ("POST", r"(?:[^a-z/.][^/.]*)?(?:\.\d[^/.]*)*".into()),
        ("STEM", r"[^/.]+(?:\.\d[^/.]*)*".into()),
    ];
    let whole = meanings
        .iter()
        .fold(pattern.to_string(), |text, (word, meaning)| text.replace(word, meaning));
    Regex::new(&format!("(?is)^(?:{whole})$")).expect("the patterns are well-formed")
}

#[cfg(test)]
mod tests;
