//! A scene as one animated SVG without script.
//!
//! The markup is the finished picture. The style sheet only hides each part until its time, so a
//! viewer that does not animate shows the whole route.

mod canvas;

use self::canvas::Canvas;
use super::scene::{Cell, Scene};
use super::words::printable;
use itertools::Itertools;

/// Seconds for which the finished picture stands.
const HOLD: f64 = 2.5;
const MARGIN: f64 = 16.0;

// The picture brings its own card, so these work on a page of any colour.
const CARD: &str = "#fdfdfb";
const INK: &str = "#1f2430";
const FLOOR: &str = "#e9edf2";
const WALL: &str = "#39404d";
const SHADE: &str = "#1d4f91";
const ROUTE: &str = "#c81e4b";
const START: &str = "#0b7a3e";
const GOAL: &str = "#6236c9";

impl Scene {
    /// The search's wave, then the route, with the answer above and a legend below.
    pub fn svg(&self, program: &str) -> String {
        let Canvas { extent, scale, seconds, style, body, .. } = Canvas::draw(self);
        let width = (extent.0 + 2.0 * MARGIN).max(520.0);
        let (caption, height) = self.caption(width, 48.0 + extent.1 + 26.0);
        // The loop opens on the finished picture, which is what a thumbnail catches.
        let opening = seconds - HOLD;
        let title = escape(&format!("{program}: {}", self.answer));
        let left = ((width - extent.0) / 2.0).floor();
        let font_size =
            (1.7 * (width - 2.0 * MARGIN) / (self.answer.chars().count() + 14) as f64).min(17.0);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13" fill="{INK}">
<title>{title}</title>
<style>
.a{{animation:{seconds:.3}s step-end -{opening:.3}s infinite}}
{style}@media (prefers-reduced-motion:reduce){{.a{{animation:none!important}}}}
</style>
<rect x=".5" y=".5" width="{}" height="{}" rx="8" fill="{CARD}" stroke="#9aa3b0"/>
<text x="{MARGIN}" y="30" font-size="{font_size:.0}" font-weight="bold">{title}</text>
<g transform="translate({left} 48) scale({scale}) translate(.5 .5)" fill="none" text-anchor="middle">
{body}</g>
{caption}</svg>
"##,
            width - 1.0,
            height - 1.0,
        )
    }

    /// The legend and the notes from height `y` on, and the height at which they end.
    fn caption(&self, width: f64, mut y: f64) -> (String, f64) {
        let any = |test: fn(&Cell) -> bool| self.cells.iter().any(test);
        let (near, far) = (wave_colour(0.0), wave_colour(1.0));
        let entries = [
            (any(|cell| cell.start), START, "start".into()),
            (any(|cell| cell.goal), GOAL, "goal".into()),
            (any(|cell| cell.wall), WALL, format!("wall {}", self.wall_symbols)),
            (!self.route.is_empty(), ROUTE, "route".into()),
            (!self.route.is_empty() && !self.badge_name.is_empty(), "#fff", self.badge_name.into()),
            (any(|cell| cell.level.is_some()), &near, "reached first".into()),
            (any(|cell| cell.level.is_some()), &far, "reached last".into()),
            (!self.value_name.is_empty(), "#7f9cc3", format!("darker: higher {}", self.value_name)),
        ];
        let (mut markup, mut x) = (String::new(), MARGIN);
        for (_, colour, name) in entries.iter().filter(|entry| entry.0) {
            let length = 30.0 + 7.0 * name.trim_end().chars().count() as f64;
            if x + length > width {
                (x, y) = (MARGIN, y + 20.0);
            }
            let (top, left, name) = (y - 11.0, x + 17.0, escape(name.trim_end()));
            markup += &format!(
                r#"<rect x="{x}" y="{top}" width="12" height="12" fill="{colour}" stroke="{WALL}"/><text x="{left}" y="{y}">{name}</text>"#
            );
            markup.push('\n');
            x += length;
        }
        y += 6.0;
        let layers = (self.layers() > 1).then(|| "The layers run left to right, then down.".into());
        for note in self.notes.iter().chain(&layers) {
            for line in wrap(note, ((width - 2.0 * MARGIN) / 7.0) as usize) {
                y += 18.0;
                markup += &format!("<text x=\"{MARGIN}\" y=\"{y}\">{}</text>\n", escape(&line));
            }
        }
        (markup, y + MARGIN)
    }
}

fn wave_colour(progress: f64) -> String {
    let mix = |from: f64, to: f64| (from + (to - from) * progress) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(255.0, 110.0), mix(238.0, 205.0), mix(150.0, 200.0))
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let join =
        |line: String, word: String| match line.chars().count() + word.chars().count() < width {
            true => Ok(format!("{line} {word}")),
            false => Err((line, word)),
        };
    text.split(' ').map(String::from).coalesce(join).collect()
}

fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
