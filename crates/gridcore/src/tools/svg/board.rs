//! Colours the cells: floor, walls, the cells that the search reaches, regions and fire.

use super::canvas::Canvas;
use super::colours::{self, CARD, FIRE, FIRE_INK, FLOOR, REGIONS, SHADE, WALL};
use itertools::Itertools;

const SHADES: usize = 8;

impl Canvas<'_> {
    pub(super) fn draw_board(&mut self) {
        let cells = &self.scene.cells;
        self.paint(0..cells.len(), FLOOR, "");
        self.draw_wave();
        self.draw_shades();
        self.draw_fire();
        self.paint(cells.iter().positions(|cell| cell.wall), WALL, "");
        if self.is_readable() {
            let edges = self.shape_at_each(0..cells.len(), "m-.5 -.5h1v1h-1z");
            self.body += &format!("<path d=\"{edges}\" stroke=\"{CARD}\" stroke-opacity=\".5\" stroke-width=\".03\"/>\n");
        }
    }

    /// For each frame, the cells for which `frame_of` returns that frame.
    fn by_frame(&self, frame_of: impl Fn(usize) -> Option<usize>) -> Vec<Vec<usize>> {
        let mut frames = vec![Vec::new(); self.timeline.levels.len()];
        for cell in 0..self.scene.cells.len() {
            if let Some(frame) = frame_of(cell) {
                frames[frame].push(cell);
            }
        }
        frames
    }

    fn draw_wave(&mut self) {
        let frames = self.by_frame(|cell| self.timeline.reached[cell]);
        let last = (frames.len().max(2) - 1) as f64;
        for (frame, cells) in frames.into_iter().enumerate() {
            let timing = self.shown_from(frame);
            let colour_of = |&cell: &usize| {
                self.scene.cells[cell].region.map(|region| REGIONS[region % REGIONS.len()])
            };
            for (colour, cells) in
                cells.into_iter().into_group_map_by(colour_of).into_iter().sorted()
            {
                self.paint(cells, colour.unwrap_or(&colours::wave(frame as f64 / last)), &timing);
            }
        }
    }

    /// Makes cells with higher values darker. The shade depends on the value's rank.
    fn draw_shades(&mut self) {
        let cells = &self.scene.cells;
        let values =
            cells.iter().filter_map(|cell| cell.value).sorted_unstable().dedup().collect_vec();
        let shades = values.len().min(SHADES);
        let shade_of =
            |value| values.partition_point(|&lower| lower < value) * shades / values.len();
        let darkest = if self.timeline.levels.is_empty() { 0.55 } else { 0.35 };
        for shade in 1..shades {
            let opacity = darkest * shade as f64 / (shades - 1) as f64;
            let shaded = cells.iter().positions(|cell| cell.value.map(shade_of) == Some(shade));
            self.paint(shaded, SHADE, &format!(r#" opacity="{opacity:.2}""#));
        }
    }

    /// The frame in which `cell` starts to burn, if it ever burns.
    pub(super) fn catches_fire(&self, cell: usize) -> Option<usize> {
        self.scene.cells[cell].burns.map(|time| self.timeline.frame_of(time))
    }

    fn draw_fire(&mut self) {
        let cells = &self.scene.cells;
        for (frame, burning) in
            self.by_frame(|cell| self.catches_fire(cell)).into_iter().enumerate()
        {
            let timing = self.shown_from(frame);
            // On cells that the walker has reached, the fire is transparent, so both colours show.
            let (after_walker, first): (Vec<_>, Vec<_>) =
                burning.into_iter().partition(|&cell| cells[cell].level.is_some());
            self.paint(first, FIRE, &timing);
            self.paint(after_walker, FIRE, &format!(r#" stroke-opacity=".3"{timing}"#));
        }
        let arm = (3.0 / self.scale).max(0.2);
        let cross =
            format!("m-{arm:.2} -{arm:.2}l{0:.2} {0:.2}m-{0:.2} 0l{0:.2} -{0:.2}", 2.0 * arm);
        let crosses = self.shape_at_each(cells.iter().positions(|cell| cell.cut_off), &cross);
        if !crosses.is_empty() {
            let timing = self.shown_from(self.timeline.frames() - 1);
            self.body += &format!(
                "<path d=\"{crosses}\" stroke=\"{FIRE_INK}\" stroke-width=\"{:.2}\"{timing}/>\n",
                arm / 2.0
            );
        }
    }
}
