//! A scene as one page that needs no other file, on which the search can be stopped and stepped.
//!
//! The frames are the turns of the search, then the stops of the route, and last the answer. Each has
//! a section of words and a queue, and the script only chooses which of them shows.

mod words;

use super::scene::Scene;
use super::svg::{Canvas, Playback, QUEUE, TAKEN};
use super::timeline::{spread, Timeline};
use super::trace::{Entry, Trace, MOST_ROUNDS_SHOWN};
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
    rounds: Vec<usize>,
}

/// The queue at the end of a frame.
#[derive(Clone, Default)]
struct QueueView<'a> {
    length: usize,
    /// As much of it as fits across a window.
    front: Vec<&'a Entry>,
}

impl Scene {
    /// The picture, its controls, and what the queue holds after each turn of `trace`.
    pub fn html(mut self, program: &str, trace: &Trace) -> String {
        // What still waits when the goal is met has its cost too. A later stay is a cheaper one.
        for entry in trace.entries.iter().rev().filter(|entry| entry.removed_in.is_none()) {
            self.cells[entry.state.cell].level.get_or_insert(entry.cost);
        }
        let mut rounds = (0..trace.rounds.len()).collect_vec();
        if rounds.len() > MOST_ROUNDS_SHOWN {
            rounds.retain(|&round| trace.ends_a_level(round));
            rounds = spread(rounds.len(), MOST_FRAMES).map(|rank| rounds[rank]).collect();
        }
        Page { scene: &self, trace, rounds }.write(program)
    }
}

impl<'a> Page<'a> {
    fn write(&self, program: &str) -> String {
        let timeline = self.timeline();
        let mut canvas = Canvas::draw(self.scene, &timeline, Playback::Script);
        let waiting =
            self.trace.entries.iter().map(|entry| (self.frames_of(entry), entry.state.cell));
        let waiting = waiting.map(|(frames, cell)| ((frames.start, frames.end), cell));
        for ((first, end), cells) in waiting.into_group_map().into_iter().sorted() {
            canvas.outline(&cells, first..end, QUEUE);
        }
        let mut sections = Vec::new();
        for (frame, queue) in self.queues().iter().enumerate() {
            let round = self.rounds[frame];
            if let Some(taken) = self.trace.rounds[round].taken.filter(|_| self.shows_every_round())
            {
                canvas.outline(&[self.trace.entries[taken].state.cell], frame..frame + 1, TAKEN);
            }
            sections.push(section(
                self.trace.ends_a_level(round),
                &self.round(round),
                &self.queue(queue),
            ));
        }
        sections
            .extend(timeline.visits.iter().map(|&visit| section(false, &self.visit(visit), "")));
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

    fn shows_every_round(&self) -> bool {
        self.rounds.len() == self.trace.rounds.len() && self.rounds.len() <= MOST_ROUNDS_SHOWN
    }

    /// The first frame that shows `turn`.
    fn frame_of(&self, round: usize) -> usize {
        self.rounds.partition_point(|&shown| shown < round)
    }

    /// The frames at whose end `stay` is in the queue.
    fn frames_of(&self, entry: &Entry) -> Range<usize> {
        self.frame_of(entry.pushed_in)
            ..entry.removed_in.map_or(self.rounds.len(), |round| self.frame_of(round))
    }

    fn timeline(&self) -> Timeline {
        let mut reached = vec![None; self.scene.cells.len()];
        for entry in self.trace.entries.iter().rev() {
            if self.scene.cells[entry.state.cell].level == Some(entry.cost) {
                reached[entry.state.cell] = Some(self.frame_of(entry.pushed_in));
            }
        }
        // During a turn the neighbours are tried, and so the fire is a step further on.
        let rounds = self.rounds.iter().map(|&round| &self.trace.rounds[round]);
        let levels = rounds.map(|round| round.level + u128::from(round.taken.is_some())).collect();
        Timeline { levels, reached, visits: spread(self.scene.route.len(), MOST_FRAMES).collect() }
    }

    /// The queue of each frame, in the order in which it will be served.
    fn queues(&self) -> Vec<QueueView<'a>> {
        let mut queues = vec![QueueView::default(); self.rounds.len()];
        for entry in self.trace.entries.iter().sorted_by_key(|entry| entry.cost) {
            let room = if entry.state.faces.is_some() { 7 } else { 12 };
            for queue in &mut queues[self.frames_of(entry)] {
                queue.length += 1;
                queue.front.extend((queue.front.len() < room).then_some(entry));
            }
        }
        queues
    }
}

/// A step of a whole level stops at the frames that are a `landmark`.
fn section(ends_a_level: bool, words: &str, queue: &str) -> String {
    let class = if ends_a_level { " class=level-end" } else { "" };
    format!("<section hidden{class}><div class=words>{words}</div><div class=queue>{queue}</div></section>")
}
