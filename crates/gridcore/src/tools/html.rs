//! A scene as one page that needs no other file, on which the search can be stopped and stepped.
//!
//! The frames are the turns of the search, then the stops of the route, and last the answer. Each has
//! a section of words and a queue, and the script only chooses which of them shows.

mod words;

use super::scene::Scene;
use super::svg::{Canvas, Playback, QUEUE, TAKEN};
use super::timeline::{spread, Timeline};
use super::trace::{Stay, Trace, MOST_TURNS_SHOWN};
use super::words::escape;
use itertools::Itertools;
use std::ops::Range;

/// Frames of a search that is shown by its levels, and as many again of the route.
const MOST_FRAMES: usize = 1000;

/// A search as the page shows it.
struct Page<'a> {
    scene: &'a Scene,
    trace: &'a Trace,
    /// For each frame of the search, the last turn that it shows.
    turns: Vec<usize>,
}

/// The queue at the end of a frame.
#[derive(Clone, Default)]
struct Row<'a> {
    length: usize,
    /// As much of it as fits across a window.
    front: Vec<&'a Stay>,
}

impl Scene {
    /// The picture, its controls, and what the queue holds after each turn of `trace`.
    pub fn html(mut self, program: &str, trace: &Trace) -> String {
        // What still waits when the goal is met has its cost too. A later stay is a cheaper one.
        for stay in trace.stays.iter().rev().filter(|stay| stay.left.is_none()) {
            self.cells[stay.state.cell].level.get_or_insert(stay.cost);
        }
        let mut turns = (0..trace.turns.len()).collect_vec();
        if turns.len() > MOST_TURNS_SHOWN {
            turns.retain(|&turn| trace.ends_a_level(turn));
            turns = spread(turns.len(), MOST_FRAMES).map(|rank| turns[rank]).collect();
        }
        Page { scene: &self, trace, turns }.write(program)
    }
}

impl<'a> Page<'a> {
    fn write(&self, program: &str) -> String {
        let timeline = self.timeline();
        let mut canvas = Canvas::draw(self.scene, &timeline, Playback::Script);
        let waiting = self.trace.stays.iter().map(|stay| (self.frames_of(stay), stay.state.cell));
        let waiting = waiting.map(|(frames, cell)| ((frames.start, frames.end), cell));
        for ((first, end), cells) in waiting.into_group_map().into_iter().sorted() {
            canvas.outline(&cells, first..end, QUEUE);
        }
        let mut sections = Vec::new();
        for (frame, row) in self.rows().iter().enumerate() {
            let turn = self.turns[frame];
            if let Some(taken) = self.trace.turns[turn].taken.filter(|_| self.shows_every_turn()) {
                canvas.outline(&[self.trace.stays[taken].state.cell], frame..frame + 1, TAKEN);
            }
            sections.push(section(self.trace.ends_a_level(turn), &self.turn(turn), &self.row(row)));
        }
        sections.extend(timeline.stops.iter().map(|&stop| section(false, &self.stop(stop), "")));
        sections.push(section(true, &self.answer(), ""));
        format!(
            include_str!("html/page.html"),
            title = escape(program),
            style = include_str!("html/page.css"),
            picture = canvas.bare(),
            legend = canvas.legend_for_a_page(),
            sections = sections.join("\n"),
            script = include_str!("html/page.js"),
        )
    }

    fn shows_every_turn(&self) -> bool {
        self.turns.len() == self.trace.turns.len() && self.turns.len() <= MOST_TURNS_SHOWN
    }

    /// The first frame that shows `turn`.
    fn frame_of(&self, turn: usize) -> usize {
        self.turns.partition_point(|&shown| shown < turn)
    }

    /// The frames at whose end `stay` is in the queue.
    fn frames_of(&self, stay: &Stay) -> Range<usize> {
        self.frame_of(stay.entered)..stay.left.map_or(self.turns.len(), |turn| self.frame_of(turn))
    }

    fn timeline(&self) -> Timeline {
        let mut reached = vec![None; self.scene.cells.len()];
        for stay in self.trace.stays.iter().rev() {
            if self.scene.cells[stay.state.cell].level == Some(stay.cost) {
                reached[stay.state.cell] = Some(self.frame_of(stay.entered));
            }
        }
        // During a turn the neighbours are tried, and so the fire is a step further on.
        let turns = self.turns.iter().map(|&turn| &self.trace.turns[turn]);
        let levels = turns.map(|turn| turn.level + u128::from(turn.taken.is_some())).collect();
        Timeline { levels, reached, stops: spread(self.scene.route.len(), MOST_FRAMES).collect() }
    }

    /// The queue of each frame, in the order in which it will be served.
    fn rows(&self) -> Vec<Row<'a>> {
        let mut rows = vec![Row::default(); self.turns.len()];
        for stay in self.trace.stays.iter().sorted_by_key(|stay| stay.cost) {
            let room = if stay.state.faces.is_some() { 7 } else { 12 };
            for row in &mut rows[self.frames_of(stay)] {
                row.length += 1;
                row.front.extend((row.front.len() < room).then_some(stay));
            }
        }
        rows
    }
}

/// A step of a whole level stops at the frames that are a `landmark`.
fn section(is_landmark: bool, words: &str, queue: &str) -> String {
    let class = if is_landmark { " class=landmark" } else { "" };
    format!("<section hidden{class}><div class=words>{words}</div><div class=queue>{queue}</div></section>")
}
