//! A scene as text for a terminal.

use super::scene::{Scene, MAX_SVG_CELLS};
use super::words::printable;
use itertools::Itertools;
use std::collections::HashMap;
use std::ops::Range;

const MAX_WIDTH: usize = 100;
const MAX_ROWS: usize = 40;
/// Rows over all the layers shown.
const MAX_LINES: usize = 120;
const MAX_LOG: usize = 400;

const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "*", "→"], ["↙", "↓", "↘"]];

/// What a cell shows, and what the key calls it.
struct Glyph {
    text: String,
    key: Option<&'static str>,
    colour: &'static str,
}

impl Scene {
    /// The board with the route on it, a key, and the notes. Colour adds nothing but emphasis.
    pub fn text(&self, case: u64, colour: bool) -> String {
        let stops: HashMap<_, _> =
            self.route.iter().enumerate().map(|(i, stop)| (stop.cell, i)).collect();
        let glyph = |cell| self.glyph(cell, stops.get(&cell).copied());
        let label_width = |count: usize| (count - 1 + self.base).to_string().len();
        let widest = (0..self.cells.len()).map(|cell| glyph(cell).text.chars().count()).max();
        let (width, margin) = (widest.unwrap_or(1), label_width(self.layer.rows));

        let first_start = self.cells.iter().position(|cell| cell.start);
        let (layer, at) =
            self.locate(self.route.last().map(|stop| stop.cell).or(first_start).unwrap_or(0));
        let rows = window(at.row, self.layer.rows, MAX_ROWS);
        let cols = window(at.col, self.layer.cols, (MAX_WIDTH - margin) / (width + 1));
        let layers = window(layer, self.layers(), MAX_LINES / (rows.len() + 2));

        let (mut lines, mut keys) = (vec![format!("case {case}: {}", self.answer)], Vec::new());
        for layer in layers.clone() {
            if self.layers() > 1 {
                lines.push(format!("layer {}", layer + self.base));
            }
            lines.push(format!("{:margin$} {}", "", self.ruler(cols.clone(), width + 1)));
            for row in rows.clone() {
                let first = layer * self.layer.cells() + row * self.layer.cols;
                let mut cells = cols.clone().map(|col| glyph(first + col)).map(|glyph| {
                    keys.extend(glyph.key);
                    let padding = " ".repeat(width - glyph.text.chars().count());
                    match colour && !glyph.colour.is_empty() {
                        true => format!("\x1b[{}m{}\x1b[0m{padding}", glyph.colour, glyph.text),
                        false => glyph.text + &padding,
                    }
                });
                lines.push(format!("{:margin$} {}", row + self.base, cells.join(" ")));
            }
        }
        lines.push(self.key(keys));
        if layers.len() * rows.len() * cols.len() < self.cells.len() {
            lines.push(self.crop_note([("layers", layers), ("rows", rows), ("columns", cols)]));
        }
        lines.extend(self.shortened_log());
        lines.extend(self.notes.iter().map(|note| printable(note)));
        lines.iter().map(|line| line.trim_end()).join("\n") + "\n\n"
    }

    fn glyph(&self, cell: usize, stop: Option<usize>) -> Glyph {
        let here = &self.cells[cell];
        let value = here.value.map(|value| value.to_string());
        let plain = |text: &str, key| (text.to_string(), Some(key));
        let (mut text, key) = match (value, stop) {
            (Some(value), _) if self.keeps_values => (value, None),
            _ if here.start => plain("S", "S start"),
            _ if here.goal && here.wall => plain("X", "X goal on a wall"),
            _ if here.goal => plain("E", "E goal"),
            (_, Some(stop)) => self.arrow(stop),
            _ if here.wall => plain("#", "# wall"),
            _ if self.route.is_empty() && here.level.is_some() => plain("o", "o can be reached"),
            (Some(value), _) => (value, None),
            _ => (".".into(), None),
        };
        if let Some(tally) = stop.and_then(|stop| self.route[stop].tally) {
            text += &format!("({tally})");
        }
        let colour = match () {
            _ if here.start || here.goal => "1;32",
            _ if stop.is_some() => "1;31",
            _ if here.wall => "2",
            _ if text == "o" => "36",
            _ => "",
        };
        Glyph { text, key, colour }
    }

    /// The way on from a stop.
    fn arrow(&self, stop: usize) -> (String, Option<&'static str>) {
        let next = self.route.get(stop + 1).unwrap_or(&self.route[stop]);
        let ((layer, at), (next_layer, to)) =
            (self.locate(self.route[stop].cell), self.locate(next.cell));
        let side = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
        let (text, key) = match side(layer, next_layer) {
            0 => ("-", "- to the layer before"),
            2 => ("+", "+ to the next layer"),
            _ if at == to => ("*", "* the end of the route"),
            _ => (ARROWS[side(at.row, to.row)][side(at.col, to.col)], "arrows: the route"),
        };
        (text.into(), Some(key))
    }

    /// Column numbers, as many as fit.
    fn ruler(&self, cols: Range<usize>, pitch: usize) -> String {
        let every = if (cols.end - 1 + self.base).to_string().len() < pitch { 1 } else { 5 };
        let mut ruler = String::new();
        for (index, number) in cols.map(|col| col + self.base).enumerate() {
            if index == 0 || (number % every == 0 && ruler.len() < index * pitch) {
                ruler = format!("{ruler:0$}{number}", index * pitch);
            }
        }
        ruler
    }

    fn key(&self, mut keys: Vec<&str>) -> String {
        keys.sort_by_key(|key| (!key.starts_with('S'), !key.contains("goal"), *key));
        let mut keys: Vec<_> = keys.into_iter().dedup().map(String::from).collect();
        let hidden = self.route.is_empty()
            && self.cells.iter().all(|cell| cell.wall || cell.level.is_some());
        if !self.value_name.is_empty() && !hidden {
            keys.push(format!("numbers: {}", self.value_name));
        }
        if self.route.iter().any(|stop| stop.tally.is_some()) {
            keys.push(format!("(n) {}", self.tally_name));
        }
        format!("Key: {}", keys.join(", "))
    }

    fn crop_note(&self, shown: [(&str, Range<usize>); 3]) -> String {
        let mut spans = shown.iter().skip(usize::from(self.layers() == 1)).map(|(name, range)| {
            format!("{name} {} to {}", range.start + self.base, range.end - 1 + self.base)
        });
        let pointer = match self.cells.len() <= MAX_SVG_CELLS {
            true => "--svg FILE draws the whole board".into(),
            false => format!("--svg FILE draws a whole board of up to {MAX_SVG_CELLS} cells"),
        };
        format!("Cropped to {}; {pointer}.", spans.join(", "))
    }

    fn shortened_log(&self) -> Vec<String> {
        let mut log = self.log.clone();
        if log.len() > MAX_LOG {
            let left_out = MAX_LOG / 2..log.len() - MAX_LOG / 2;
            let note = format!("... {} more ...", left_out.len());
            log.splice(left_out, [note]);
        }
        log
    }
}

/// At most `most` of `0..count`, around `centre`.
fn window(centre: usize, count: usize, most: usize) -> Range<usize> {
    let length = count.min(most.max(1));
    let start = centre.saturating_sub(length / 2).min(count - length);
    start..start + length
}
