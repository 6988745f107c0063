//! A scene as one animated SVG without script.
//!
//! The markup is the finished picture. The style sheet only hides each part until its time, so a
//! viewer that does not animate shows the whole route. Cells are grouped into a bounded number of
//! frames, which keeps a large board light.

use super::scene::{Cell, Scene};
use super::words::printable;
use itertools::Itertools;

const WAVE_FRAMES: usize = 48;
const ROUTE_FRAMES: usize = 160;
const SHADES: usize = 8;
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

/// The picture being drawn. Inside the board, the unit of length is a cell.
struct Canvas<'a> {
    scene: &'a Scene,
    /// Layers side by side.
    across: usize,
    /// Pixels a cell.
    scale: f64,
    wave_seconds: f64,
    /// Seconds a frame of the route.
    pace: f64,
    seconds: f64,
    style: String,
    body: String,
}

impl Scene {
    /// The search's wave, then the route, with the answer above and a legend below.
    pub fn svg(&self, program: &str) -> String {
        let (layers, size) = (self.layers(), self.layer);
        let squarest = (layers as f64 * size.rows as f64 / size.cols as f64).sqrt().ceil();
        let across = (squarest as usize).clamp(1, layers);
        let cols = (across * (size.cols + 1) - 1) as f64;
        let rows = (layers.div_ceil(across) * (size.rows + 1) - 1) as f64;
        let scale = (600.0 / cols.max(rows)).floor().clamp(2.0, 56.0);
        let frames = self.route.len().clamp(1, ROUTE_FRAMES) as f64;
        let wave_seconds =
            if self.cells.iter().any(|cell| cell.level.is_some()) { 3.0 } else { 0.3 };
        let pace = (if self.badge_name.is_empty() { 4.0 } else { 16.0 } / frames).min(0.5);
        let seconds = wave_seconds + pace * frames + HOLD;
        let (style, body) = (String::new(), String::new());
        let mut canvas =
            Canvas { scene: self, across, scale, wave_seconds, pace, seconds, style, body };
        canvas.draw_board();
        canvas.draw_route();

        let width = (cols * scale + 2.0 * MARGIN).max(520.0);
        let (caption, height) = self.caption(width, 48.0 + rows * scale + 26.0);
        let title = escape(&format!("{program}: {}", self.answer));
        let (left, Canvas { style, body, .. }) = (((width - cols * scale) / 2.0).floor(), canvas);
        let font_size =
            (1.7 * (width - 2.0 * MARGIN) / (self.answer.chars().count() + 14) as f64).min(17.0);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13" fill="{INK}">
<title>{title}</title>
<style>
.a{{animation:{seconds:.2}s step-end -{HOLD}s infinite}}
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

impl Canvas<'_> {
    fn draw_board(&mut self) {
        let cells = &self.scene.cells;
        self.paint(0..cells.len(), FLOOR, "");
        let waves = ranks(cells, |cell| cell.level, WAVE_FRAMES);
        for (frame, group) in waves.iter().enumerate() {
            let colour = wave_colour(frame as f64 / (waves.len() - 1).max(1) as f64);
            let timing = self.appear(self.wave_seconds * frame as f64 / waves.len() as f64);
            self.paint(group.iter().copied(), &colour, &timing);
        }
        let shades = ranks(cells, |cell| cell.value, SHADES);
        let darkest = if waves.is_empty() { 0.55 } else { 0.35 };
        for (shade, group) in shades.iter().enumerate().skip(1) {
            let opacity = darkest * shade as f64 / (shades.len() - 1) as f64;
            self.paint(group.iter().copied(), SHADE, &format!(r#" opacity="{opacity:.2}""#));
        }
        self.paint(cells.iter().positions(|cell| cell.wall), WALL, "");
        if self.scale >= 12.0 {
            let mut edges = (0..cells.len())
                .map(|cell| self.place(cell))
                .map(|(x, y)| format!("M{x} {y}h1v1h-1z"));
            self.body += &format!(
                "<path transform=\"translate(-.5 -.5)\" d=\"{}\" stroke=\"{CARD}\" stroke-opacity=\".5\" stroke-width=\".03\"/>\n",
                edges.join("")
            );
        }
    }

    fn draw_route(&mut self) {
        let (scene, scale) = (self.scene, self.scale);
        let frames = scene.route.len().min(ROUTE_FRAMES);
        let stop_at = |frame: usize| frame * (scene.route.len() - 1) / (frames - 1).max(1);
        let time = |canvas: &Self, frame: usize| canvas.wave_seconds + canvas.pace * frame as f64;
        let thickness = (2.2 / scale).clamp(0.12, 0.7);
        for frame in 1..frames {
            let stops = &scene.route[stop_at(frame - 1)..=stop_at(frame)];
            let mut path = String::new();
            for (index, stop) in stops.iter().enumerate() {
                // A change of layer breaks the line.
                let joined =
                    index > 0 && scene.locate(stop.cell).0 == scene.locate(stops[index - 1].cell).0;
                let (x, y) = self.place(stop.cell);
                path += &if joined { format!("L{x} {y}") } else { format!("M{x} {y}h0") };
            }
            let timing = self.appear(time(self, frame));
            self.body += &format!(
                "<path d=\"{path}\" stroke=\"{ROUTE}\" stroke-width=\"{thickness:.2}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"{timing}/>\n"
            );
        }
        self.draw_ends();
        self.draw_values();
        let share = 100.0 * self.pace / self.seconds;
        self.style += &format!("@keyframes pass{{0%{{opacity:1}}{share:.3}%,to{{opacity:0}}}}\n");
        for frame in 0..frames {
            let delay = time(self, frame) - HOLD - self.seconds;
            let timing = match frame + 1 == frames {
                true => self.appear(time(self, frame)),
                false => format!(
                    r#" opacity="0" class="a" style="animation-name:pass;animation-delay:{delay:.3}s""#
                ),
            };
            self.draw_traveller(stop_at(frame), &timing);
        }
    }

    fn draw_ends(&mut self) {
        let cells = &self.scene.cells;
        for (colour, ends) in [
            (START, cells.iter().positions(|cell| cell.start).collect_vec()),
            (GOAL, cells.iter().positions(|cell| cell.goal).collect()),
        ] {
            // A few ends get a ring that shows at any scale. Many would hide the board.
            if ends.len() > 100 {
                self.paint(ends.into_iter(), colour, "");
                continue;
            }
            let (radius, thickness) = ((7.0 / self.scale).max(0.42), (2.5 / self.scale).max(0.08));
            for cell in ends {
                let (x, y) = self.place(cell);
                self.body += &format!(
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.2}\" stroke=\"{colour}\" stroke-width=\"{thickness:.2}\"/>\n"
                );
            }
        }
    }

    fn draw_values(&mut self) {
        let largest = self.scene.cells.iter().filter_map(|cell| cell.value).max().unwrap_or(0);
        let size = fitting(largest, 0.38);
        if size * self.scale < 7.0 {
            return;
        }
        for (cell, value) in
            self.scene.cells.iter().enumerate().filter_map(|(i, cell)| Some((i, cell.value?)))
        {
            let (x, y) = self.place(cell);
            self.body += &format!(
                "<g transform=\"translate({x} {y})\" stroke=\"{CARD}\" stroke-width=\"3\" paint-order=\"stroke\">{}</g>\n",
                label(value, size)
            );
        }
    }

    fn draw_traveller(&mut self, stop: usize, timing: &str) {
        let stop = &self.scene.route[stop];
        let (x, y) = self.place(stop.cell);
        let (pixels, shape) = match stop.badge {
            Some(badge) => (
                26.0,
                format!(
                    r##"<rect x="-.33" y="-.33" width=".66" height=".66" rx=".12" fill="#fff" stroke="{INK}" stroke-width=".05"/>{}"##,
                    label(badge, fitting(badge, 0.7) * 0.7)
                ),
            ),
            None => (16.0, format!(r#"<circle r=".3" stroke="{ROUTE}" stroke-width=".1"/>"#)),
        };
        let zoom = (pixels / self.scale).max(1.0);
        self.body +=
            &format!("<g transform=\"translate({x} {y}) scale({zoom:.1})\"{timing}>{shape}</g>\n");
    }

    /// Colours `cells`, which are in reading order, with one stroke for each run in a row.
    fn paint(&mut self, cells: impl Iterator<Item = usize>, colour: &str, attributes: &str) {
        let runs = cells.map(|cell| (self.place(cell), 1)).coalesce(|((x, y), length), next| {
            if next.0 == (x + length, y) {
                Ok(((x, y), length + 1))
            } else {
                Err((((x, y), length), next))
            }
        });
        let path = runs.map(|((x, y), length)| format!("M{x} {y}h{length}")).join("");
        if !path.is_empty() {
            self.body += &format!(
                "<path transform=\"translate(-.5)\" d=\"{path}\" stroke=\"{colour}\" shape-rendering=\"crispEdges\"{attributes}/>\n"
            );
        }
    }

    /// The attributes of something that is hidden until `time`.
    fn appear(&mut self, time: f64) -> String {
        let share = (10_000.0 * time / self.seconds).round().max(1.0);
        self.style +=
            &format!("@keyframes k{share}{{0%{{opacity:0}}{}%,to{{opacity:1}}}}\n", share / 100.0);
        format!(r#" class="a" style="animation-name:k{share}""#)
    }

    fn place(&self, cell: usize) -> (usize, usize) {
        let ((layer, at), size) = (self.scene.locate(cell), self.scene.layer);
        (
            layer % self.across * (size.cols + 1) + at.col,
            layer / self.across * (size.rows + 1) + at.row,
        )
    }
}

/// The cells that have a key, in at most `most` groups by the key's rank.
fn ranks<K: Ord>(cells: &[Cell], key: impl Fn(&Cell) -> Option<K>, most: usize) -> Vec<Vec<usize>> {
    let keys = cells.iter().filter_map(&key).sorted().dedup().collect_vec();
    let count = keys.len().min(most);
    let mut groups = vec![Vec::new(); count];
    for (index, cell) in cells.iter().enumerate() {
        if let Some(rank) = key(cell).and_then(|key| keys.binary_search(&key).ok()) {
            groups[rank * count / keys.len()].push(index);
        }
    }
    groups
}

fn wave_colour(progress: f64) -> String {
    let mix = |from: f64, to: f64| (from + (to - from) * progress) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(255.0, 110.0), mix(238.0, 205.0), mix(150.0, 200.0))
}

/// The font size, in cells and at most `largest`, at which `number` fits a cell.
fn fitting(number: u32, largest: f64) -> f64 {
    largest.min(1.35 / number.to_string().len() as f64)
}

/// `number` centred on the origin. Viewers mangle tiny fonts, so a usual one is scaled down.
fn label(number: u32, size: f64) -> String {
    format!(r#"<text transform="scale({:.4})" y="4.6" fill="{INK}">{number}</text>"#, size / 13.0)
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
