//! What the page says in each frame, as HTML.

use super::{Page, Row};
use crate::tools::scene::letter;
use crate::tools::trace::{Fate, Stay, Try, Turn};
use crate::tools::words::{counted, escape, some_of};
use itertools::Itertools;

/// More moves than this do not get a line each.
const MOST_LINES: usize = 8;
const OPPOSITE_FACES: [[&str; 2]; 3] = [["top", "bottom"], ["back", "front"], ["left", "right"]];

impl Page<'_> {
    pub(super) fn turn(&self, turn: usize) -> String {
        let Turn { taken, level, is_goal, tries } = &self.trace.turns[turn];
        let Some(taken) = taken.map(|taken| &self.trace.stays[taken]) else {
            return self.beginning(turn);
        };
        if !self.shows_every_turn() {
            let reach = match self.scene.cells[taken.state.cell].region {
                Some(region) => format!("Filling region {}", letter(region)),
                None => format!("All up to distance {level} is done"),
            };
            return format!(
                "<h2>{reach}</h2><p>The search is long, so a step takes whole levels.</p>"
            );
        }
        let heading = format!("<h2>Take {} from the queue</h2>", self.scene.name(taken.state.cell));
        let ending = match () {
            _ if *is_goal => "<p>It is a goal, so the search stops.</p>".into(),
            _ => format!("<ul>{}</ul>", self.neighbours(tries)),
        };
        format!("{heading}<p>{}</p>{ending}", self.details(taken).join("<br>"))
    }

    fn beginning(&self, turn: usize) -> String {
        let stays = &self.trace.stays;
        let first = stays.get(stays.partition_point(|stay| stay.entered < turn));
        match first.map(|stay| (stay.state.cell, self.scene.cells[stay.state.cell].region)) {
            None => "<h2>There is nothing to search from</h2>".into(),
            Some((_, None)) => "<h2>Put each start in the queue</h2>".into(),
            Some((cell, Some(region))) => format!(
                "<h2>Begin region {}</h2><p>{} is the first open cell that has not been seen.</p>",
                letter(region),
                self.scene.name(cell),
            ),
        }
    }

    /// Why each was added or passed over.
    fn neighbours(&self, tries: &[(Try, Fate)]) -> String {
        let reason = |(tried, fate): &(Try, Fate)| match (tried, fate) {
            (Try::OffTheBoard, _) => "off the board",
            (Try::Barred(_, why), _) => why,
            (_, Fate::Added) => "<b>new, so it is added</b>",
            (_, Fate::Improved) => "<b>cheaper than before, so it is added again</b>",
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

    /// All that there is to a stay beside its cell.
    fn details(&self, stay: &Stay) -> Vec<String> {
        let mut details = Vec::new();
        if self.scene.areas.is_empty() {
            details.push(format!("distance {}", stay.cost));
        }
        for (labels, [one, other]) in
            stay.state.faces.iter().flat_map(|faces| faces.chunks(2)).zip(OPPOSITE_FACES)
        {
            details.push(format!("{one} {}, {other} {}", labels[0], labels[1]));
        }
        details
    }

    pub(super) fn row(&self, Row { length, front }: &Row) -> String {
        let item = |stay: &&Stay| {
            format!(
                "<li><b>{}</b>{}",
                self.scene.name(stay.state.cell),
                self.details(stay).join("<br>")
            )
        };
        let more = length - front.len();
        let rest = if more > 0 { format!("<li class=more>and {more} more") } else { String::new() };
        let heading = match length {
            0 => "The queue is empty.".into(),
            _ => {
                format!("The queue holds {}, with its front on the left.", counted(length, "state"))
            }
        };
        format!("<p>{heading}</p><ol>{}{rest}</ol>", front.iter().map(item).join(""))
    }

    pub(super) fn stop(&self, stop: usize) -> String {
        let scene = self.scene;
        let place = scene.name(scene.route[stop].cell);
        let how = match self.turns.is_empty() {
            true => "Each step is forced, so there is no queue.",
            false => "Each state knows which one added it, and that gives the route.",
        };
        let log = scene.log.get(stop).map(|line| line.split_whitespace().join(" "));
        let log = log.map(|line| format!("<p>{}</p>", escape(&line))).unwrap_or_default();
        format!("<h2>Step {stop} of the route: {place}</h2>{log}<p>{how}</p>")
    }

    pub(super) fn answer(&self) -> String {
        let notes = self.scene.notes.iter().map(|note| format!("<p>{}</p>", escape(note))).join("");
        format!("<h2>The answer: {}</h2>{notes}", escape(&self.scene.answer))
    }
}
