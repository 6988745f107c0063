//! Compares the names of problems. People write the same name in many ways.

/// A word that may begin a name, and the word that our names have in its place.
const SYNONYMS: [(&str, &str); 9] = [
    ("abc", "atcoderabc"),
    ("baekjoon", "boj"),
    ("bj", "boj"),
    ("백준", "boj"),
    ("hdoj", "hdu"),
    ("lc", "leetcode"),
    ("luogu", "luogup"),
    ("p", "luogup"),
    ("pku", "poj"),
];

/// Whether both names mean the same problem on the same judge, as `uva-572` and `UVa 00572` do.
pub fn are_same(a: &str, b: &str) -> bool {
    plain(a) == plain(b)
}

fn plain(name: &str) -> String {
    let name = name.to_lowercase().replace(['-', '_', ' '], "");
    let first_digit = name.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(name.len());
    let (judge, number) = name.split_at(first_digit);
    let synonym = SYNONYMS.iter().find(|(word, _)| *word == judge);
    let judge = synonym.map_or(judge, |(_, ours)| ours);
    format!("{judge}{}", number.trim_start_matches('0'))
}
