//! Draws the route, the starts and goals, and the piece that moves along the route.

use super::canvas::{Canvas, Playback};
use super::colours::{GOAL, INK, ROUTE, START};
use super::labels::{fitting, label};
use itertools::Itertools;

/// With more starts or goals than this, no rings are drawn, because they would hide the board.
const MOST_RINGS: usize = 100;

impl Canvas<'_> {
    pub(super) fn draw_route(&mut self) {
        let scene = self.scene;
        let thickness = (2.2 / self.scale).clamp(0.12, 0.7);
        let first_frame = self.timeline.levels.len();
        for (frame, ends) in (first_frame + 1..).zip(self.timeline.visits.windows(2)) {
            let mut path = String::new();
            let mut layer_before = None;
            for visit in &scene.route[ends[0]..=ends[1]] {
                let (layer, _) = scene.locate(visit.cell);
                let (x, y) = self.place(visit.cell);
                // A change of layer breaks the line.
                let is_joined = layer_before.replace(layer) == Some(layer);
                path += &if is_joined { format!("L{x} {y}") } else { format!("M{x} {y}h0") };
            }
            let timing = self.shown_from(frame);
            self.body += &format!(
                "<path d=\"{path}\" stroke=\"{ROUTE}\" stroke-width=\"{thickness:.2}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"{timing}/>\n"
            );
        }
    }

    pub(super) fn draw_ends(&mut self) {
        let cells = &self.scene.cells;
        let starts = cells.iter().positions(|cell| cell.start).collect_vec();
        let goals = cells.iter().positions(|cell| cell.goal).collect_vec();
        // A ring has a smallest size in pixels, so that it is visible on any board.
        let radius = (7.0 / self.scale).max(0.42);
        let thickness = (2.5 / self.scale).max(0.07);
        let is_secret = self.scene.marks_the_goal_taken && self.playback == Playback::Script;
        let goal_timing =
            if is_secret { self.shown_from(self.timeline.levels.len()) } else { String::new() };
        for (colour, ends, timing) in [(GOAL, goals, &*goal_timing), (START, starts, "")] {
            if ends.len() > MOST_RINGS {
                self.paint(ends, colour, r#" opacity=".6""#);
                continue;
            }
            for cell in ends {
                let (x, y) = self.place(cell);
                self.body += &format!(
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.2}\" stroke=\"{colour}\" stroke-width=\"{thickness:.2}\"{timing}/>\n"
                );
            }
        }
    }

    pub(super) fn draw_walker(&mut self) {
        for (frame, &visit) in (self.timeline.levels.len()..).zip(&self.timeline.visits) {
            let visit = &self.scene.route[visit];
            let (least_pixels, shape) = match visit.badge {
                Some(badge) => (26.0, die(&badge.to_string())),
                None => (16.0, format!(r#"<circle r=".3" stroke="{ROUTE}" stroke-width=".08"/>"#)),
            };
            let zoom = (least_pixels / self.scale).max(1.0);
            let (x, y) = self.place(visit.cell);
            let is_last = frame + 1 == self.timeline.frames();
            let timing = if is_last { self.shown_from(frame) } else { self.only_in(frame) };
            self.body += &format!(
                "<g transform=\"translate({x} {y}) scale({zoom:.1})\"{timing}>{shape}</g>\n"
            );
        }
    }
}

fn die(top: &str) -> String {
    format!(
        r##"<rect x="-.33" y="-.33" width=".66" height=".66" rx=".12" fill="#fff" stroke="{INK}" stroke-width=".05"/>{}"##,
        label(top, (0.0, 0.0), fitting(top.len(), 0.7) * 0.7, INK)
    )
}
