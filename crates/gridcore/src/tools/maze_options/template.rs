//! Parses the templates of `--found` and `--not-found`.

use crate::maze::dialect::Piece;
use crate::tools::words::unknown;

pub(super) fn parse(mut template: &str) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    while let Some(first) = template.chars().next() {
        let (length, symbol) = match (template.get(..2), first) {
            (Some("\\n"), _) => (2, '\n'),
            (Some("{{" | "}}"), _) => (2, first),
            (_, '}') => return Err("a } has no matching {; write }} to print }".into()),
            (_, '{') => {
                let end = template.find('}').ok_or("a { has no matching }; write {{ to print {")?;
                pieces.push(parse_placeholder(&template[..=end])?);
                template = &template[end + 1..];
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

fn parse_placeholder(written: &str) -> Result<Piece, String> {
    if let Some(between) = written.strip_prefix("{areas:").and_then(|rest| rest.strip_suffix('}')) {
        if between.contains('{') {
            return Err("the TEXT of {areas:TEXT} cannot contain { or }".into());
        }
        return Ok(Piece::Areas(between.replace("\\n", "\n")));
    }
    let placeholders = [
        ("{cost}", Piece::Cost),
        ("{case}", Piece::CaseNumber),
        ("{dirs}", Piece::Dirs),
        ("{path}", Piece::Path),
        ("{distances}", Piece::Distances),
        ("{from}", Piece::StartName),
        ("{to}", Piece::GoalName),
        ("{regions}", Piece::Regions),
        ("{largest}", Piece::Largest),
        ("{areas}", Piece::Areas(" ".into())),
        ("{reached}", Piece::Reached),
    ];
    let names = placeholders.each_ref().map(|entry| entry.0);
    let known = placeholders.into_iter().find(|entry| entry.0 == written);
    known.map(|entry| entry.1).ok_or_else(|| unknown("placeholder", written, &names))
}
