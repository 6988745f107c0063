//! What each cell shows in a terminal.

use crate::tools::scene::{letter, Cell, Scene};
use std::collections::HashMap;

const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "*", "→"], ["↙", "↓", "↘"]];

// The codes of a terminal's colours.
const PLAIN: &str = "";
const FAINT: &str = "2";
const BOLD_GREEN: &str = "1;32";
const BOLD_RED: &str = "1;31";
const YELLOW: &str = "33";
const CYAN: &str = "36";
const REGION_COLOURS: [&str; 6] = ["36", "33", "32", "35", "34", "31"];

pub(super) struct Glyph {
    text: String,
    /// What the key says of it.
    pub(super) key: Option<&'static str>,
    colour: &'static str,
}

impl Glyph {
    fn new(
        text: impl ToString,
        key: impl Into<Option<&'static str>>,
        colour: &'static str,
    ) -> Glyph {
        Glyph { text: text.to_string(), key: key.into(), colour }
    }

    pub(super) fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub(super) fn padded(&self, width: usize, in_colour: bool) -> String {
        let padding = " ".repeat(width - self.width());
        match in_colour && self.colour != PLAIN {
            true => format!("\x1b[{}m{}\x1b[0m{padding}", self.colour, self.text),
            false => format!("{}{padding}", self.text),
        }
    }
}

impl Scene {
    /// The board, with the route on it.
    pub(super) fn glyphs(&self) -> Vec<Glyph> {
        let stops: HashMap<_, _> =
            self.route.iter().enumerate().map(|(index, stop)| (stop.cell, index)).collect();
        let has_fire = self.has_fire();
        let glyph = |(index, cell): (usize, &Cell)| {
            let stop = stops.get(&index).copied();
            let mut glyph = self.glyph(cell, stop, has_fire);
            if let Some(tally) = stop.and_then(|stop| self.route[stop].tally) {
                glyph.text += &format!("({tally})");
            }
            glyph
        };
        self.cells.iter().enumerate().map(glyph).collect()
    }

    fn glyph(&self, cell: &Cell, stop: Option<usize>, has_fire: bool) -> Glyph {
        if let Some(region) = cell.region {
            return Glyph::new(
                letter(region),
                "letters: the regions",
                REGION_COLOURS[region % REGION_COLOURS.len()],
            );
        }
        match (cell.value, stop, cell.level) {
            (Some(value), ..) if self.keeps_values && cell.start => {
                Glyph::new(value, None, BOLD_GREEN)
            }
            (Some(value), Some(_), _) if self.keeps_values => Glyph::new(value, None, BOLD_RED),
            _ if cell.start => Glyph::new('S', "S start", BOLD_GREEN),
            _ if cell.cut_off => Glyph::new('x', "x the fire is there first", BOLD_RED),
            _ if cell.goal && cell.wall => Glyph::new('X', "X goal on a wall", BOLD_GREEN),
            _ if cell.goal => Glyph::new('E', "E goal", BOLD_GREEN),
            (_, Some(stop), _) => self.arrow(stop),
            _ if cell.wall => Glyph::new('#', "# wall", FAINT),
            (.., Some(level)) if has_fire => Glyph::new(level, "numbers: who is there when", CYAN),
            (.., Some(_)) if self.route.is_empty() => Glyph::new('o', "o can be reached", CYAN),
            (Some(value), ..) => Glyph::new(value, None, PLAIN),
            _ => Glyph::new('.', None, PLAIN),
        }
    }

    /// The way on from a stop.
    fn arrow(&self, stop: usize) -> Glyph {
        let next = self.route.get(stop + 1).unwrap_or(&self.route[stop]);
        let (layer, at) = self.locate(self.route[stop].cell);
        let (next_layer, to) = self.locate(next.cell);
        let side = |from: usize, to: usize| usize::from(from <= to) + usize::from(from < to);
        let (text, key) = match () {
            _ if next_layer < layer => ("-", "- to the layer before"),
            _ if next_layer > layer => ("+", "+ to the next layer"),
            _ if at == to => ("*", "* the end of the route"),
            _ => (ARROWS[side(at.row, to.row)][side(at.col, to.col)], "arrows: the route"),
        };
        Glyph::new(text, key, BOLD_RED)
    }

    /// The board, with the time at which each cell catches fire.
    pub(super) fn fire_glyphs(&self) -> Vec<Glyph> {
        let first = self.cells.iter().filter_map(|cell| cell.burns).min();
        let glyph = |cell: &Cell| match cell.burns {
            Some(_) if cell.burns == first => Glyph::new('F', "F fire", BOLD_RED),
            Some(time) => Glyph::new(time, "numbers: who is there when", YELLOW),
            None if cell.wall => Glyph::new('#', "# wall", FAINT),
            None => Glyph::new('.', None, PLAIN),
        };
        self.cells.iter().map(glyph).collect()
    }
}
