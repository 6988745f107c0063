//! Explains the walk: its ties, and how it ends.

use crate::{Buffers, Garden, Teemo};
use gridcore::grid::{Direction, Grid, Point};
use gridcore::tools::scene::{Cell, Explain, Scene, Visit};
use gridcore::tools::words::{counted, direction_name};
use itertools::Itertools;

impl Explain for Teemo {
    fn cells(garden: &Garden) -> usize {
        garden.size.cells()
    }

    fn scene(&self, garden: &Garden) -> Scene {
        let size = garden.size;
        let mut buffers = Buffers::default();
        let mut walk = vec![garden.start];
        self.walk(garden, &mut buffers, |at| walk.push(at));

        let mut decoder = garden.values.decoder(&mut buffers.decoded);
        let values = Grid::from_fn(size, |at| decoder.get(size.index(at)).number());
        let cell =
            |at| Cell { value: Some(values[at]), start: at == garden.start, ..Cell::default() };
        let visit = |(&at, tally)| Visit { cell: size.index(at), tally: Some(tally), badge: None };
        let mut scene = Scene {
            layer: size,
            base: 1,
            cells: size.points().map(cell).collect(),
            route: walk.iter().zip(1..).map(visit).collect(),
            value_name: "value",
            tally_name: "the order of planting",
            keeps_values: true,
            ..Scene::default()
        };
        let story = Story { ties: self.ties, scene: &scene, values, walk };
        let mut notes = story.ties();
        notes.push(story.ending(garden.mushrooms));
        scene.notes = notes;
        scene
    }
}

/// A finished walk, to be put into words.
struct Story<'a> {
    ties: [Direction; 4],
    scene: &'a Scene,
    values: Grid<u32>,
    walk: Vec<Point>,
}

impl Story<'_> {
    fn name(&self, at: Point) -> String {
        self.scene.name(self.values.size().index(at))
    }

    /// The neighbours of `at` that have the largest value, in the order that they are tried.
    fn largest(&self, at: Point) -> Vec<(Direction, Point)> {
        let step = |&way: &Direction| Some((way, self.values.size().leap(at, way.offset())?));
        self.ties.iter().filter_map(step).max_set_by_key(|&(_, to)| self.values[to])
    }

    /// The first step that a tie decided, and how many more there were.
    fn ties(&self) -> Vec<String> {
        let mut planted = Grid::filled(self.values.size(), false);
        let mut notes = Vec::new();
        let mut later = 0;
        for (step, &at) in (1..self.walk.len()).zip(&self.walk) {
            planted[at] = true;
            let free = self.largest(at).into_iter().filter(|&(_, to)| !planted[to]).collect_vec();
            match free[..] {
                [] | [_] => {}
                _ if !notes.is_empty() => later += 1,
                [(first, to), ..] => notes.push(format!(
                    "A tie decided step {step} from {}: {} have the value {}, and {} comes first.",
                    self.name(at),
                    free.iter().map(|&(way, _)| direction_name(way)).join(" and "),
                    self.values[to],
                    direction_name(first),
                )),
            }
        }
        notes.extend(
            (later > 0).then(|| format!("Ties decided {} too.", counted(later, "later step"))),
        );
        notes
    }

    fn ending(&self, mushrooms: u64) -> String {
        let last = self.walk[self.walk.len() - 1];
        let place = self.name(last);
        let blockers = self.largest(last);
        let stuck = format!(
            "BOOM at {place}, after {} of {}",
            self.walk.len(),
            counted(mushrooms, "mushroom")
        );
        match blockers.first() {
            _ if self.walk.len() as u64 == mushrooms => {
                format!("Mushroom {mushrooms}, the last, is planted at {place}.")
            }
            None => format!("{stuck}: the cell has no neighbour."),
            Some(&(_, blocker)) => format!(
                "{stuck}: the largest neighbouring value, {}, is already planted at {}.",
                self.values[blocker],
                blockers.iter().map(|&(_, at)| self.name(at)).join(" and "),
            ),
        }
    }
}
