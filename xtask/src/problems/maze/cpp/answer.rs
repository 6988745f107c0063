//! The statements that print an answer. Streams get 64-bit numbers right on every compiler.

use crate::problems::cpp::string;
use gridcore::maze::dialect::Piece;

/// The lines that print `template` and a line end.
pub(super) fn statements(template: &[Piece], base: usize) -> Vec<String> {
    let mut pieces = template.to_vec();
    match pieces.last_mut() {
        Some(Piece::Text(text)) => text.push('\n'),
        _ => pieces.push(Piece::Text("\n".into())),
    }
    let mut lines = Vec::new();
    let mut values = Vec::new();
    for piece in &pieces {
        match print(piece, base) {
            Printed::Value(value) => values.push(value),
            Printed::Loop(head, value) => {
                lines.extend(statement(&mut values));
                lines.push(head.into());
                lines.push(format!("    std::cout << {value};"));
            }
        }
    }
    lines.extend(statement(&mut values));
    lines
}

/// Takes the `values` so far, if there are any.
fn statement(values: &mut Vec<String>) -> Option<String> {
    (!values.is_empty()).then(|| format!("std::cout << {};", std::mem::take(values).join(" << ")))
}

enum Printed {
    Value(String),
    /// The head of a loop, and what each of its turns prints.
    Loop(&'static str, String),
}

fn print(piece: &Piece, base: usize) -> Printed {
    let plus = if base == 0 { "" } else { " + 1" };
    match piece {
        Piece::Text(text) => Printed::Value(string(text)),
        Piece::Cost => Printed::Value("dist[end]".into()),
        Piece::CaseNumber => Printed::Value("number".into()),
        Piece::StartName => Printed::Value("from".into()),
        Piece::GoalName => Printed::Value("to".into()),
        Piece::Regions => Printed::Value("areas.size()".into()),
        Piece::Largest => Printed::Value("(areas.empty() ? 0 : areas.back())".into()),
        Piece::Reached => Printed::Value("reached".into()),
        Piece::Dirs => Printed::Loop(
            "for (size_t i = 1; i < route.size(); i++)",
            r#"(route[i] / cols == route[i - 1] / cols ? "LR" : "UD")[route[i] > route[i - 1]]"#
                .into(),
        ),
        Piece::Path => Printed::Loop(
            "for (size_t i = 0; i < route.size(); i++)",
            format!(
                r#"(i ? "\n(" : "(") << route[i] / cols{plus} << ", " << route[i] % cols{plus} << ")""#
            ),
        ),
        Piece::Distances => Printed::Loop(
            "for (int cell = 0; cell < cells; cell++)",
            r#"(cell == 0 ? "" : cell % cols == 0 ? "\n" : " ") << dist[cell]"#.into(),
        ),
        Piece::Areas(between) => Printed::Loop(
            "for (size_t i = 0; i < areas.size(); i++)",
            format!(r#"(i ? {} : "") << areas[i]"#, string(between)),
        ),
    }
}
