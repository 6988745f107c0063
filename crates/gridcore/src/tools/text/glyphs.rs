//! What each cell shows in a terminal.

use super::alphabet::Alphabet;
use crate::tools::scene::{letter, Cell, Scene};
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;

// The codes of a terminal's colours.
const PLAIN: &str = "";
const FAINT: &str = "2";
const BOLD_GREEN: &str = "1;32";
const BOLD_RED: &str = "1;31";
const YELLOW: &str = "33";
const CYAN: &str = "36";
const REGION_COLOURS: [&str; 6] = ["36", "33", "32", "35", "34", "31"];

const TIMES: &str = "numbers: the time of arrival";

pub(super) struct Glyph {
    text: String,
    /// The glyph's entry in the key below the board.
    pub(super) key: Option<Key>,
    colour: &'static str,
}

/// An entry of the key. Entries are listed in the order of their variants.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Start(String),
    Goal(String),
    Other(String),
}

impl Glyph {
    /// A glyph that is not in the key.
    fn new(text: impl ToString, colour: &'static str) -> Glyph {
        Glyph { text: text.to_string(), key: None, colour }
    }

    /// A glyph that shares its key entry with others, such as "arrows: the route".
    fn of_kind(text: impl ToString, key: &str, colour: &'static str) -> Glyph {
        Glyph { key: Some(Key::Other(key.into())), ..Glyph::new(text, colour) }
    }

    /// A glyph that has its own key entry, with this `meaning`.
    fn symbol(text: &str, entry: fn(String) -> Key, meaning: &str, colour: &'static str) -> Glyph {
        Glyph { key: Some(entry(format!("{text} {meaning}"))), ..Glyph::new(text, colour) }
    }

    pub(super) fn width(&self) -> usize {
        self.text.width()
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
        let visits: HashMap<_, _> =
            self.route.iter().enumerate().map(|(index, visit)| (visit.cell, index)).collect();
        let has_fire = self.has_fire();
        let alphabet = Alphabet::of(self);
        let glyph = |(index, cell): (usize, &Cell)| {
            let visit = visits.get(&index).copied();
            let mut glyph = self.glyph(cell, visit, has_fire, &alphabet);
            if let Some(tally) = visit.and_then(|visit| self.route[visit].tally) {
                glyph.text += &format!("({tally})");
            }
            glyph
        };
        self.cells.iter().enumerate().map(glyph).collect()
    }

    fn glyph(&self, cell: &Cell, visit: Option<usize>, has_fire: bool, own: &Alphabet) -> Glyph {
        use Key::{Goal, Other, Start};
        if let Some(region) = cell.region {
            let colour = REGION_COLOURS[region % REGION_COLOURS.len()];
            return Glyph::of_kind(letter(region), "letters: the regions", colour);
        }
        match (cell.value, visit, cell.level) {
            (Some(value), ..) if self.keeps_values && cell.start => Glyph::new(value, BOLD_GREEN),
            (Some(value), Some(_), _) if self.keeps_values => Glyph::new(value, BOLD_RED),
            _ if cell.start => Glyph::symbol(own.start, Start, "start", BOLD_GREEN),
            _ if cell.cut_off => {
                Glyph::symbol(own.free("x×"), Other, "blocked by the fire", BOLD_RED)
            }
            _ if cell.goal && cell.wall => {
                Glyph::symbol(own.free("X⊠"), Goal, "goal on a wall", BOLD_GREEN)
            }
            _ if cell.goal => Glyph::symbol(own.goal, Goal, "goal", BOLD_GREEN),
            (_, Some(visit), _) => self.arrow(visit, own),
            _ if cell.wall => Glyph::symbol(own.wall, Other, "wall", FAINT),
            (.., Some(level)) if has_fire => Glyph::of_kind(level, TIMES, CYAN),
            (.., Some(_)) if self.route.is_empty() => {
                Glyph::symbol(own.free("o○"), Other, "can be reached", CYAN)
            }
            (Some(value), ..) => Glyph::new(value, PLAIN),
            _ => Glyph::new(own.floor, PLAIN),
        }
    }

    /// An arrow from one visit of the route to the next.
    fn arrow(&self, visit: usize, own: &Alphabet) -> Glyph {
        let next = self.route.get(visit + 1).unwrap_or(&self.route[visit]);
        let (layer, at) = self.locate(self.route[visit].cell);
        let (next_layer, to) = self.locate(next.cell);
        let (choices, meaning) = match () {
            _ if next_layer < layer => ("-⊖", "to the previous layer"),
            _ if next_layer > layer => ("+⊕", "to the next layer"),
            _ if at == to => ("*★", "the end of the route"),
            _ => return Glyph::of_kind(at.arrow_to(to), "arrows: the route", BOLD_RED),
        };
        Glyph::symbol(own.free(choices), Key::Other, meaning, BOLD_RED)
    }

    /// The board, with the time at which each cell catches fire.
    pub(super) fn fire_glyphs(&self) -> Vec<Glyph> {
        let own = Alphabet::of(self);
        let first = self.cells.iter().filter_map(|cell| cell.burns).min();
        let glyph = |cell: &Cell| match cell.burns {
            Some(_) if cell.burns == first => Glyph::symbol(own.fire, Key::Other, "fire", BOLD_RED),
            Some(time) => Glyph::of_kind(time, TIMES, YELLOW),
            None if cell.wall => Glyph::symbol(own.wall, Key::Other, "wall", FAINT),
            None => Glyph::new(own.floor, PLAIN),
        };
        self.cells.iter().map(glyph).collect()
    }
}
