//! What the colours and numbers mean, and the notes.

use super::canvas::{Canvas, Playback};
use super::colours::{self, FIRE, FIRE_INK, GOAL, QUEUE, REGIONS, ROUTE, START, TAKEN, WALL};
use super::MARGIN;
use crate::tools::scene::{letter, Cell};
use crate::tools::words::{counted, escape};
use itertools::Itertools;

/// The average width of a character in the legend is at most this many pixels.
const CHARACTER: f64 = 7.0;

impl Canvas<'_> {
    /// The legend and the notes, starting at height `y`, and the height at which they end.
    pub(super) fn legend(&self, width: f64, mut y: f64) -> (String, f64) {
        let mut markup = String::new();
        let mut x = MARGIN;
        for (colour, name) in self.swatches() {
            let length = 30.0 + CHARACTER * name.chars().count() as f64;
            if x + length > width {
                x = MARGIN;
                y += 20.0;
            }
            markup += &format!(
                "<rect x=\"{x}\" y=\"{}\" width=\"12\" height=\"12\" fill=\"{colour}\" stroke=\"{WALL}\"/><text x=\"{}\" y=\"{y}\">{}</text>\n",
                y - 11.0,
                x + 17.0,
                escape(&name),
            );
            x += length;
        }
        y += 6.0;
        let [key, layers] = self.sentences();
        for note in key.iter().chain(&self.scene.notes).chain(&layers) {
            for line in wrap(note, ((width - 2.0 * MARGIN) / CHARACTER) as usize) {
                y += 18.0;
                markup += &format!("<text x=\"{MARGIN}\" y=\"{y}\">{}</text>\n", escape(&line));
            }
        }
        (markup, y + MARGIN)
    }

    /// The legend without the notes, as HTML.
    pub(in crate::tools) fn legend_for_a_page(&self) -> String {
        let swatch = |(colour, name): (String, String)| {
            format!("<span><i style=\"background:{colour}\"></i>{}</span> ", escape(&name))
        };
        let sentences = self.sentences().into_iter().flatten().join(" ");
        format!("{}<p>{}</p>", self.swatches().into_iter().map(swatch).join(""), escape(&sentences))
    }

    /// Sentences that say what the numbers mean, and how the layers are arranged.
    fn sentences(&self) -> [Option<String>; 2] {
        let meanings = self.meanings.join("; ");
        [
            (!meanings.is_empty()).then(|| format!("Key: {meanings}.")),
            (self.scene.layers() > 1).then(|| "The layers go left to right, then down.".into()),
        ]
    }

    /// Each colour in the picture, with its meaning.
    fn swatches(&self) -> Vec<(String, String)> {
        let scene = self.scene;
        let any = |test: fn(&Cell) -> bool| scene.cells.iter().any(test);
        // On a page, the legend must not reveal the answer.
        let shows_answer = self.playback == Playback::Loop;
        let has_route = if shows_answer { !scene.route.is_empty() } else { scene.areas.is_empty() };
        let has_wave = scene.areas.is_empty() && any(|cell| cell.level.is_some());
        let has_queue = self.playback == Playback::Script
            && self.is_readable()
            && !self.timeline.levels.is_empty();
        let wall = format!("wall {}", scene.wall_symbols);
        let shade = format!("darker: higher {}", scene.value_name);
        let entries = [
            (any(|cell| cell.start), START, "start"),
            (any(|cell| cell.goal), GOAL, "goal"),
            (any(|cell| cell.wall), WALL, wall.trim_end()),
            (has_route, ROUTE, "route"),
            (has_route && !scene.badge_name.is_empty(), "#fff", scene.badge_name),
            (has_wave, &colours::wave(0.0), "reached first"),
            (has_wave, &colours::wave(1.0), "reached last"),
            (scene.has_fire(), FIRE, "fire"),
            (any(|cell| cell.cut_off) && shows_answer, FIRE_INK, "×: blocked by the fire"),
            (!scene.value_name.is_empty(), "#7f9cc3", &shade),
            (has_queue, QUEUE, "outline: in the queue"),
            (has_queue, TAKEN, "outline: taken from the queue"),
        ];
        let present = entries
            .into_iter()
            .filter(|entry| entry.0)
            .map(|(_, colour, name)| (colour.into(), name.into()));
        let regions =
            scene.areas.iter().zip(REGIONS).enumerate().map(|(region, (area, colour))| {
                (colour.into(), format!("{}: {}", letter(region), counted(area, "cell")))
            });
        present.chain(regions.filter(|_| shows_answer)).collect()
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let join =
        |line: String, word: String| match line.chars().count() + word.chars().count() < width {
            true => Ok(format!("{line} {word}")),
            false => Err((line, word)),
        };
    text.split(' ').map(String::from).coalesce(join).collect()
}
