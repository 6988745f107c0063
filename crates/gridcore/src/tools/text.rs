//! A scene as text for a terminal.

mod alphabet;
mod glyphs;

use self::glyphs::{Glyph, Key};
use super::scene::{Scene, MAX_SVG_CELLS};
use super::words::printable;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::Range;

const MAX_WIDTH: usize = 100;
const MAX_ROWS: usize = 40;
/// The most lines for all shown layers together.
const MAX_LINES: usize = 120;
const MAX_LOG: usize = 400;
/// The space between two boards that are side by side.
const GAP: &str = "    ";

/// The part of the board that is shown.
struct Window {
    layers: Range<usize>,
    rows: Range<usize>,
    cols: Range<usize>,
    /// The width of a cell, in characters.
    width: usize,
    /// The width of a row's number, in characters.
    margin: usize,
}

impl Scene {
    /// The board with the route, a key, and the notes. The text is complete without colour.
    pub fn text(&self, case: u64, colour: bool) -> String {
        let mut boards = vec![self.glyphs()];
        boards.extend(self.has_fire().then(|| self.fire_glyphs()));
        let window = self.window(&boards);
        let Window { layers, rows, cols, width, margin } = &window;
        let board_width = margin + cols.len() * (width + 1);

        let mut lines = vec![format!("case {case}: {}", self.answer)];
        let mut keys = BTreeSet::new();
        if self.has_fire() {
            lines.push(format!("{:board_width$}{GAP}fire", "walker"));
        }
        for layer in layers.clone() {
            if self.layers() > 1 {
                lines.push(format!("layer {}", layer + self.base));
            }
            let ruler = format!("{:margin$} {}", "", self.ruler(cols.clone(), width + 1));
            lines.push(boards.iter().map(|_| format!("{ruler:board_width$}")).join(GAP));
            for row in rows.clone() {
                let first = layer * self.layer.cells() + row * self.layer.cols;
                let mut parts = boards.iter().map(|board| {
                    let glyphs = &board[first..][cols.clone()];
                    keys.extend(glyphs.iter().filter_map(|glyph| glyph.key.clone()));
                    let cells = glyphs.iter().map(|glyph| glyph.padded(*width, colour)).join(" ");
                    format!("{:margin$} {cells}", row + self.base)
                });
                lines.push(parts.join(GAP));
            }
        }
        lines.push(self.key(keys));
        if layers.len() * rows.len() * cols.len() < self.cells.len() {
            lines.push(self.crop_note(&window));
        }
        lines.extend(self.shortened_log());
        lines.extend(self.notes.iter().map(|note| printable(note)));
        lines.iter().map(|line| line.trim_end()).join("\n") + "\n\n"
    }

    /// The largest part that fits. Its centre is the end of the route, or else the first start.
    fn window(&self, boards: &[Vec<Glyph>]) -> Window {
        let width = boards.iter().flatten().map(Glyph::width).max().unwrap_or(1);
        let margin = (self.layer.rows - 1 + self.base).to_string().len();
        let board_width = (MAX_WIDTH + GAP.len()) / boards.len() - GAP.len();
        let first_start = self.cells.iter().position(|cell| cell.start);
        let (layer, at) =
            self.locate(self.route.last().map(|visit| visit.cell).or(first_start).unwrap_or(0));
        let rows = around(at.row, self.layer.rows, MAX_ROWS);
        let cols = around(at.col, self.layer.cols, (board_width - margin) / (width + 1));
        let layers = around(layer, self.layers(), MAX_LINES / (rows.len() + 2));
        Window { layers, rows, cols, width, margin }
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

    fn key(&self, entries: BTreeSet<Key>) -> String {
        let text = |(Key::Start(text) | Key::Goal(text) | Key::Other(text))| text;
        let mut keys: Vec<String> = entries.into_iter().map(text).collect();
        let values_are_hidden = self.route.is_empty()
            && self.cells.iter().all(|cell| cell.wall || cell.level.is_some());
        if !self.value_name.is_empty() && !values_are_hidden {
            keys.push(format!("numbers: {}", self.value_name));
        }
        if self.route.iter().any(|visit| visit.tally.is_some()) {
            keys.push(format!("(n) {}", self.tally_name));
        }
        format!("Key: {}", keys.join(", "))
    }

    fn crop_note(&self, window: &Window) -> String {
        let shown = [("layers", &window.layers), ("rows", &window.rows), ("columns", &window.cols)];
        let mut spans = shown.iter().skip(usize::from(self.layers() == 1)).map(|(name, range)| {
            format!("{name} {} to {}", range.start + self.base, range.end - 1 + self.base)
        });
        let pointer = match self.cells.len() <= MAX_SVG_CELLS {
            true => "--svg FILE draws the whole board".into(),
            false => format!("--svg FILE draws a whole board of up to {MAX_SVG_CELLS} cells"),
        };
        format!("Only {} are shown; {pointer}.", spans.join(", "))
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

/// At most `most` numbers from `0..count`, around `centre`.
fn around(centre: usize, count: usize, most: usize) -> Range<usize> {
    let length = count.min(most.max(1));
    let start = centre.saturating_sub(length / 2).min(count - length);
    start..start + length
}
