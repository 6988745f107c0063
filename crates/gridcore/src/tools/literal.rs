//! Checked options as a Rust expression, for a bundle to bake in.

use std::fmt::Debug;

/// The `Debug` output of `value` with a field of its own on each line, and a conversion after each
/// list and string. `Debug` has escaped the strings, so they stay text. It must hold no `char`.
pub fn of(value: &impl Debug) -> String {
    let debug = format!("{value:?}");
    let mut symbols = debug.chars();
    let mut source = String::new();
    let mut depth = 0;
    while let Some(symbol) = symbols.next() {
        source.push(symbol);
        match symbol {
            '"' => {
                copy_string(&mut symbols, &mut source);
                source += ".into()";
            }
            '{' | '[' | '(' => depth += 1,
            '}' | ']' | ')' => depth -= 1,
            _ => {}
        }
        match symbol {
            ']' => source += ".into()",
            '{' | ',' if depth == 1 => source += "\n   ",
            _ => {}
        }
    }
    source
}

/// Copies the rest of a string, up to and with its closing quote.
fn copy_string(symbols: &mut impl Iterator<Item = char>, source: &mut String) {
    while let Some(symbol) = symbols.next() {
        source.push(symbol);
        match symbol {
            '\\' => source.extend(symbols.next()),
            '"' => return,
            _ => {}
        }
    }
}
