//! What the page says in each frame, as HTML.

use super::{Page, QueueView};
use crate::tools::scene::letter;
use crate::tools::trace::{Entry, Outcome, Round, Try};
use crate::tools::words::{counted, escape, some_of};
use itertools::Itertools;

/// With more moves than this, moves with the same result share a line.
const MOST_LINES: usize = 8;
const OPPOSITE_FACES: [[&str; 2]; 3] = [["top", "bottom"], ["back", "front"], ["left", "right"]];

impl Page<'_> {
    pub(super) fn round(&self, round: usize) -> String {
        let Round { taken, level, is_goal, tries } = &self.trace.rounds[round];
        let Some(taken) = taken.map(|taken| &self.trace.entries[taken]) else {
            return self.beginning(round);
        };
        if !self.shows_every_round() {
            let reach = match self.scene.cells[taken.state.cell].region {
                Some(region) => format!("Filling region {}", letter(region)),
                None => format!("Finished all states up to distance {level}"),
            };
            return format!(
                "<h2>{reach}</h2><p>The search is long, so each step shows whole levels.</p>"
            );
        }
        let heading = format!("<h2>Take {} from the queue</h2>", self.scene.name(taken.state.cell));
        let ending = match is_goal {
            true => "<p>It is a goal, so the search stops.</p>".into(),
            false => format!("<ul>{}</ul>", self.neighbours(tries)),
        };
        format!("{heading}<p>{}</p>{ending}", self.details(taken).join("<br>"))
    }

    fn beginning(&self, round: usize) -> String {
        let entries = &self.trace.entries;
        let first = entries.get(entries.partition_point(|entry| entry.pushed_in < round));
        match first.map(|entry| (entry.state.cell, self.scene.cells[entry.state.cell].region)) {
            None => "<h2>There is no cell to search from</h2>".into(),
            Some((_, None)) => "<h2>Put each start in the queue</h2>".into(),
            Some((cell, Some(region))) => format!(
                "<h2>Begin region {}</h2><p>{} is the first open cell that has not been seen.</p>",
                letter(region),
                self.scene.name(cell),
            ),
        }
    }

    /// Says for each neighbour why it was added to the queue, or why it was skipped.
    fn neighbours(&self, tries: &[(Try, Outcome)]) -> String {
        let reason = |(tried, outcome): &(Try, Outcome)| match (tried, outcome) {
            (Try::OffTheBoard, _) => "off the board",
            (Try::Barred(_, why), _) => why,
            (_, Outcome::Added) => "<b>new, so it is added</b>",
            (_, Outcome::Improved) => "<b>cheaper than before, so it is added again</b>",
            (Try::Open(state, _), _) if state.faces.is_some() => "seen already with these faces",
            _ => "seen already",
        };
        let named = tries.iter().zip(&self.trace.moves).map(|(it, way)| match it.0 {
            Try::OffTheBoard => (reason(it), way.clone()),
            Try::Barred(cell, _) => (reason(it), format!("{way} to {}", self.scene.name(cell))),
            Try::Open(state, _) => {
                (reason(it), format!("{way} to {}", self.scene.name(state.cell)))
            }
        });
        if tries.len() <= MOST_LINES {
            return named.map(|(reason, way)| format!("<li>{way}: {reason}")).join("");
        }
        let by_reason = named.into_group_map().into_iter().sorted();
        by_reason.map(|(reason, ways)| format!("<li>{}: {reason}", some_of(ways, 2))).join("")
    }

    /// What the page shows about an entry, apart from its cell.
    fn details(&self, entry: &Entry) -> Vec<String> {
        let mut details = Vec::new();
        if self.scene.areas.is_empty() {
            details.push(format!("distance {}", entry.cost));
        }
        for (labels, [one, other]) in
            entry.state.faces.iter().flat_map(|faces| faces.chunks(2)).zip(OPPOSITE_FACES)
        {
            details.push(format!("{one} {}, {other} {}", labels[0], labels[1]));
        }
        details
    }

    pub(super) fn queue(&self, QueueView { length, front }: &QueueView) -> String {
        let item = |entry: &&Entry| {
            format!(
                "<li><b>{}</b>{}",
                self.scene.name(entry.state.cell),
                self.details(entry).join("<br>")
            )
        };
        let more = length - front.len();
        let rest = if more > 0 { format!("<li class=more>and {more} more") } else { String::new() };
        let heading = match length {
            0 => "The queue is empty.".into(),
            _ => {
                format!(
                    "The queue contains {}. Its front is on the left.",
                    counted(length, "state")
                )
            }
        };
        format!("<p>{heading}</p><ol>{}{rest}</ol>", front.iter().map(item).join(""))
    }

    pub(super) fn visit(&self, visit: usize) -> String {
        let scene = self.scene;
        let place = scene.name(scene.route[visit].cell);
        let how = match self.rounds.is_empty() {
            true => "The rules decide each step, so there is no queue.",
            false => {
                "Each state stores its parent, the state that added it. The parents give the route."
            }
        };
        let log = scene.log.get(visit).map(|line| line.split_whitespace().join(" "));
        let log = log.map(|line| format!("<p>{}</p>", escape(&line))).unwrap_or_default();
        format!("<h2>Step {visit} of the route: {place}</h2>{log}<p>{how}</p>")
    }

    pub(super) fn answer(&self) -> String {
        let notes = self.scene.notes.iter().map(|note| format!("<p>{}</p>", escape(note))).join("");
        format!("<h2>The answer: {}</h2>{notes}", escape(&self.scene.answer))
    }
}
