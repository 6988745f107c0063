//! The board of an SVG, and its animation.
//!
//! Cells are grouped into a bounded number of frames, which keeps a large board light.

use super::{wave_colour, CARD, FLOOR, GOAL, HOLD, INK, ROUTE, SHADE, START, WALL};
use crate::tools::scene::{Cell, Scene};
use itertools::Itertools;

const WAVE_FRAMES: usize = 48;
const ROUTE_FRAMES: usize = 160;
const SHADES: usize = 8;

/// The board being drawn. The unit of length is a cell.
pub(super) struct Canvas<'a> {
    scene: &'a Scene,
    /// Layers side by side.
    across: usize,
    /// Pixels a cell.
    pub(super) scale: f64,
    /// Width and height in pixels.
    pub(super) extent: (f64, f64),
    wave_seconds: f64,
    /// Seconds a frame of the route.
    pace: f64,
    pub(super) seconds: f64,
    pub(super) style: String,
    pub(super) body: String,
}

impl<'a> Canvas<'a> {
    pub(super) fn draw(scene: &'a Scene) -> Self {
        let (layers, size) = (scene.layers(), scene.layer);
        let squarest = (layers as f64 * size.rows as f64 / size.cols as f64).sqrt().ceil();
        let across = (squarest as usize).clamp(1, layers);
        let cols = (across * (size.cols + 1) - 1) as f64;
        let rows = (layers.div_ceil(across) * (size.rows + 1) - 1) as f64;
        let scale = (600.0 / cols.max(rows)).floor().clamp(2.0, 56.0);
        let frames = scene.route.len().clamp(1, ROUTE_FRAMES) as f64;
        let wave_seconds =
            if scene.cells.iter().any(|cell| cell.level.is_some()) { 3.0 } else { 0.3 };
        let pace = (if scene.badge_name.is_empty() { 4.0 } else { 16.0 } / frames).min(0.5);
        let seconds = wave_seconds + pace * frames + HOLD;
        let (style, body) = (String::new(), String::new());
        let mut canvas = Canvas {
            scene,
            extent: (cols * scale, rows * scale),
            across,
            scale,
            wave_seconds,
            pace,
            seconds,
            style,
            body,
        };
        canvas.draw_board();
        canvas.draw_route();
        canvas
    }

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
            let delay = time(self, frame) - (self.seconds - HOLD);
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

/// The font size, in cells and at most `largest`, at which `number` fits a cell.
fn fitting(number: u32, largest: f64) -> f64 {
    largest.min(1.35 / number.to_string().len() as f64)
}

/// `number` centred on the origin. Viewers mangle tiny fonts, so a usual one is scaled down.
fn label(number: u32, size: f64) -> String {
    format!(r#"<text transform="scale({:.4})" y="4.6" fill="{INK}">{number}</text>"#, size / 13.0)
}
