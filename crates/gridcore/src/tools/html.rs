//! A scene as one HTML file, in which the user can pause the search and go step by step.
//!
//! The frames are the rounds of the search, then the cells of the route, and then the answer. Each
//! frame has a section with text and a queue. The script only chooses which section is visible.

mod words;

use super::scene::Scene;
use super::svg::{Canvas, Playback, QUEUE, TAKEN};
use super::timeline::{spread, Timeline};
use super::trace::{Entry, Trace, MOST_ROUNDS_SHOWN};
use super::words::escape;
use itertools::Itertools;
use std::ops::Range;

/// The most frames for a search that is shown level by level. The route has the same limit.
const MOST_FRAMES: usize = 1000;

/// A search as the page shows it.
struct Page<'a> {
    scene: &'a Scene,
    trace: &'a Trace,
    /// For each frame of the search, the last round that it shows.
    rounds: Vec<usize>,
}

/// The queue at the end of a frame.
#[derive(Clone, Default)]
struct QueueView<'a> {
    length: usize,
    /// The first entries, as many as fit across a window.
    front: Vec<&'a Entry>,
}

impl Scene {
    /// The picture, its controls, and the queue after each round of `trace`.
    pub fn html(mut self, program: &str, trace: &Trace) -> String {
        // Cells that are still in the queue at the end also show a cost. Later entries are cheaper.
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

    /// The first frame that shows `round`.
    fn frame_of(&self, round: usize) -> usize {
        self.rounds.partition_point(|&shown| shown < round)
    }

    /// The frames at the end of which `entry` is in the queue.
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
        // A round tries the neighbours, so it shows the fire one step later than its own level.
        let rounds = self.rounds.iter().map(|&round| &self.trace.rounds[round]);
        let levels = rounds.map(|round| round.level + u128::from(round.taken.is_some())).collect();
        Timeline { levels, reached, visits: spread(self.scene.route.len(), MOST_FRAMES).collect() }
    }

    /// The queue of each frame, in the order in which its entries will be taken.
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

/// The buttons that move by a whole level stop at the frames where `ends_a_level` is true.
fn section(ends_a_level: bool, words: &str, queue: &str) -> String {
    let class = if ends_a_level { " class=level-end" } else { "" };
    format!("<section hidden{class}><div class=words>{words}</div><div class=queue>{queue}</div></section>")
}
