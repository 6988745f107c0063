//! `--found` and `--not-found`.

use crate::maze::dialect::Piece;
use crate::tools::words::unknown;

const PLACEHOLDERS: [(&str, Piece); 5] = [
    ("{cost}", Piece::Cost),
    ("{case}", Piece::CaseNumber),
    ("{dirs}", Piece::Dirs),
    ("{path}", Piece::Path),
    ("{distances}", Piece::Distances),
];

pub(super) fn parse(mut template: &str) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    while let Some(first) = template.chars().next() {
        let (length, symbol) = match (template.get(..2), first) {
            (Some("\\n"), _) => (2, '\n'),
            (Some("{{" | "}}"), _) => (2, first),
            (_, '}') => return Err("a } closes nothing; write }} for a brace".into()),
            (_, '{') => {
                let end = template.find('}').ok_or("a { is not closed; write {{ for a brace")?;
                let (name, rest) = template.split_at(end + 1);
                let known = PLACEHOLDERS.into_iter().find(|entry| entry.0 == name);
                let refusal = || unknown("placeholder", name, &PLACEHOLDERS.map(|entry| entry.0));
                pieces.push(known.ok_or_else(refusal)?.1);
                template = rest;
                continue;
            }
            _ => (first.len_utf8(), first),
        };
        match pieces.last_mut() {
            Some(Piece::Text(text)) => text.push(symbol),
            _ => pieces.push(Piece::Text(symbol.into())),
        }
        template = &template[length..];
    }
    Ok(pieces)
}
