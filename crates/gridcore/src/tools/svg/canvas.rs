//! The board of an SVG while it is drawn: where each element is, and when it is visible.

use crate::tools::scene::Scene;
use crate::tools::timeline::Timeline;
use itertools::Itertools;
use std::ops::Range;

/// How many seconds the finished picture is shown before the animation repeats.
const HOLD: f64 = 2.5;
/// The smallest cell size, in pixels, at which single cells are easy to see.
const READABLE: f64 = 12.0;

/// What moves the picture from frame to frame.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::tools) enum Playback {
    Loop,
    /// A script, which reads the attributes `data-from` and `data-until`.
    Script,
}

/// The unit of length is a cell, and a cell's centre has whole coordinates.
pub(in crate::tools) struct Canvas<'a> {
    pub(super) scene: &'a Scene,
    pub(super) timeline: &'a Timeline,
    pub(super) playback: Playback,
    /// How many layers are drawn side by side.
    across: usize,
    /// The size of a cell, in pixels.
    pub(super) scale: f64,
    pub(super) body: String,
    /// What each kind of label that was drawn means, for the legend.
    pub(super) meanings: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub(in crate::tools) fn draw(
        scene: &'a Scene,
        timeline: &'a Timeline,
        playback: Playback,
    ) -> Self {
        let layers = scene.layers();
        let squarest = (layers as f64 * scene.layer.rows as f64 / scene.layer.cols as f64).sqrt();
        let across = (squarest.ceil() as usize).clamp(1, layers);
        let mut canvas = Canvas {
            scene,
            timeline,
            playback,
            across,
            scale: 1.0,
            body: String::new(),
            meanings: Vec::new(),
        };
        let (cols, rows) = canvas.extent();
        canvas.scale = (600.0 / cols.max(rows)).floor().clamp(2.0, 56.0);
        canvas.draw_board();
        canvas.draw_route();
        canvas.draw_ends();
        canvas.draw_labels();
        canvas.draw_walker();
        canvas
    }

    /// Draws a square around each of `cells` during `frames`, unless the cells are too small.
    pub(in crate::tools) fn outline(
        &mut self,
        cells: &[usize],
        frames: Range<usize>,
        colour: &str,
    ) {
        if self.is_readable() && !frames.is_empty() {
            let squares =
                self.shape_at_each(cells.iter().copied().unique(), "m-.44 -.44h.88v.88h-.88z");
            let timing = during(frames);
            self.body += &format!(
                "<path d=\"{squares}\" stroke=\"{colour}\" stroke-width=\".09\"{timing}/>\n"
            );
        }
    }

    pub(super) fn is_readable(&self) -> bool {
        self.scale >= READABLE
    }

    /// The width and the height, in pixels. There is a gap of one cell between layers.
    pub(super) fn extent(&self) -> (f64, f64) {
        let size = self.scene.layer;
        let cols = self.across * (size.cols + 1) - 1;
        let rows = self.scene.layers().div_ceil(self.across) * (size.rows + 1) - 1;
        (cols as f64 * self.scale, rows as f64 * self.scale)
    }

    /// The x and y of `cell`.
    pub(super) fn place(&self, cell: usize) -> (usize, usize) {
        let (layer, at) = self.scene.locate(cell);
        let size = self.scene.layer;
        (
            layer % self.across * (size.cols + 1) + at.col,
            layer / self.across * (size.rows + 1) + at.row,
        )
    }

    /// A path that draws `shape` from the centre of each of `cells`.
    pub(super) fn shape_at_each(&self, cells: impl Iterator<Item = usize>, shape: &str) -> String {
        cells.map(|cell| self.place(cell)).map(|(x, y)| format!("M{x} {y}{shape}")).join("")
    }

    /// Colours `cells`, which must be sorted. Adjacent cells of a row share one stroke.
    pub(super) fn paint(
        &mut self,
        cells: impl IntoIterator<Item = usize>,
        colour: &str,
        attributes: &str,
    ) {
        let mut runs: Vec<(usize, usize, usize)> = Vec::new();
        for (x, y) in cells.into_iter().map(|cell| self.place(cell)) {
            match runs.last_mut() {
                Some((left, row, length)) if (*left + *length, *row) == (x, y) => *length += 1,
                _ => runs.push((x, y, 1)),
            }
        }
        let path = runs.iter().map(|(x, y, length)| format!("M{x} {y}h{length}")).join("");
        if !path.is_empty() {
            self.body += &format!(
                "<path transform=\"translate(-.5)\" d=\"{path}\" stroke=\"{colour}\" shape-rendering=\"crispEdges\"{attributes}/>\n"
            );
        }
    }

    /// The attributes of an element that is visible from `frame` on.
    pub(super) fn shown_from(&self, frame: usize) -> String {
        match self.playback {
            Playback::Loop => format!(r#" class="a" style="animation-name:k{frame}""#),
            Playback::Script => format!(r#" data-from="{frame}""#),
        }
    }

    /// The attributes of an element that is visible only in `frame`, which is a frame of the route.
    pub(super) fn only_in(&self, frame: usize) -> String {
        let delay = self.time_of(frame) - self.time_of(self.timeline.frames());
        match self.playback {
            Playback::Loop => {
                format!(
                    r#" opacity="0" class="a" style="animation-name:pass;animation-delay:{delay:.3}s""#
                )
            }
            Playback::Script => during(frame..frame + 1),
        }
    }

    /// The second at which `frame` begins.
    fn time_of(&self, frame: usize) -> f64 {
        let searching = self.timeline.levels.len();
        match frame.checked_sub(searching) {
            None => 3.0 * frame as f64 / searching as f64,
            Some(visit) if searching == 0 => 0.3 + self.pace() * visit as f64,
            Some(visit) => 3.0 + self.pace() * visit as f64,
        }
    }

    /// Seconds for each frame of the route. A badge needs more time, because people must read it.
    fn pace(&self) -> f64 {
        let seconds = if self.scene.badge_name.is_empty() { 4.0 } else { 16.0 };
        (seconds / self.timeline.visits.len().max(1) as f64).min(0.5)
    }

    pub(super) fn style_sheet(&self) -> String {
        // The animation begins with the finished picture, so that a thumbnail shows that picture.
        let opening = self.time_of(self.timeline.frames());
        let seconds = opening + HOLD;
        let percent = |time: f64| (100.0 * time / seconds).max(0.01);
        let mut style =
            format!("<style>\n.a{{animation:{seconds:.3}s step-end -{opening:.3}s infinite}}\n");
        for frame in 0..self.timeline.frames() {
            let share = percent(self.time_of(frame));
            style +=
                &format!("@keyframes k{frame}{{0%{{opacity:0}}{share:.2}%,to{{opacity:1}}}}\n");
        }
        style += &format!(
            "@keyframes pass{{0%{{opacity:1}}{:.3}%,to{{opacity:0}}}}\n",
            percent(self.pace())
        );
        style + "@media (prefers-reduced-motion:reduce){.a{animation:none!important}}\n</style>\n"
    }
}

fn during(Range { start, end }: Range<usize>) -> String {
    format!(r#" visibility="hidden" data-from="{start}" data-until="{end}""#)
}
