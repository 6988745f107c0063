//! A scene as one page that needs no other file, on which the search can be stopped and stepped.

use super::scene::{Scene, Waiting};
use super::svg::{Canvas, Playback};
use super::timeline::Timeline;
use super::words::{counted, escape};
use itertools::Itertools;

/// Frames of the search, and as many again of the route.
const MOST_FRAMES: usize = 1000;
/// How much of a queue a caption names.
const MOST_NAMED: usize = 16;
/// A longer queue is counted, but not kept whole.
const MOST_KEPT: usize = 2500;

/// The queue as a frame begins.
#[derive(Clone, Default)]
struct Snapshot<'a> {
    length: usize,
    front: Vec<&'a Waiting>,
}

impl Scene {
    /// The picture, its controls, and a caption for each frame that says what `queue` holds.
    pub fn html(&self, program: &str, queue: &[Waiting]) -> String {
        let turns =
            queue.iter().filter(|stay| stay.levels.contains(&stay.cost)).map(|stay| stay.cost);
        let timeline = Timeline::new(self, turns, MOST_FRAMES, MOST_FRAMES);
        let mut canvas = Canvas::draw(self, &timeline, Playback::Script);
        let mut captions = Vec::new();
        for (frame, snapshot) in snapshots(&timeline, queue).iter().enumerate() {
            canvas.outline(&snapshot.front.iter().map(|stay| stay.cell).collect_vec(), frame);
            captions.push(self.search_caption(timeline.levels[frame], snapshot));
        }
        captions.extend(timeline.stops.iter().map(|&stop| self.route_caption(stop)));
        if captions.is_empty() {
            captions.push("There is nothing to search from, so the queue stays empty.".into());
        }
        format!(
            include_str!("html/page.html"),
            title = escape(&format!("{program}: {}", self.answer)),
            style = include_str!("html/page.css"),
            captions = captions
                .iter()
                .map(|caption| format!("<p hidden>{}</p>", escape(caption)))
                .join("\n"),
            picture = canvas.finish(program),
            script = include_str!("html/page.js"),
        )
    }

    fn search_caption(&self, level: u128, Snapshot { length, front }: &Snapshot) -> String {
        let name = |stay: &&Waiting| {
            let badge = stay.badge.map(|top| format!(" with {top} on top")).unwrap_or_default();
            let later =
                if stay.cost > level { format!(" for {}", stay.cost) } else { String::new() };
            self.name(stay.cell) + &badge + &later
        };
        let heading = match front.first().and_then(|stay| self.cells[stay.cell].region) {
            Some(region) => format!("Filling region {}.", super::scene::letter(region)),
            None => format!("Distance {level}."),
        };
        let noun = if self.badge_name.is_empty() { "cell" } else { "state" };
        let named = front.iter().take(MOST_NAMED).map(name).join(", ");
        match length {
            0 => format!("{heading} The queue is empty."),
            1..=MOST_NAMED => {
                format!("{heading} The queue holds {}: {named}.", counted(length, noun))
            }
            _ => format!(
                "{heading} The queue holds {length} {noun}s: {named}, and {} more.",
                length - MOST_NAMED
            ),
        }
    }

    fn route_caption(&self, stop: usize) -> String {
        let place = self.name(self.route[stop].cell);
        let steps = self.route.len() - 1;
        let queue = match self.level_name {
            "" => "Each step is forced, so there is no queue.",
            _ => "The search is over, and the queue is no longer needed.",
        };
        let log = self.log.get(stop).map(|line| line.split_whitespace().join(" "));
        format!("Step {stop} of {steps} of the route: {}. {queue}", log.unwrap_or(place))
    }
}

/// The queue in each frame of the search, in the order in which it will be served.
fn snapshots<'a>(timeline: &Timeline, queue: &'a [Waiting]) -> Vec<Snapshot<'a>> {
    let mut snapshots = vec![Snapshot::default(); timeline.levels.len()];
    for stay in queue.iter().sorted_by_key(|stay| stay.cost) {
        let frames =
            timeline.frame_of(*stay.levels.start())..timeline.frame_of(stay.levels.end() + 1);
        for frame in frames {
            let snapshot = &mut snapshots[frame];
            snapshot.length += 1;
            if snapshot.front.len() < MOST_KEPT {
                snapshot.front.push(stay);
            }
        }
    }
    snapshots
}
