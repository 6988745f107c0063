//! Why the walk went as it did.

use crate::{Garden, Teemo};
use gridcore::grid::{Direction, Point};
use gridcore::tools::scene::{Cell, Explain, Scene, Stop};
use gridcore::tools::words::{counted, direction_name};
use itertools::Itertools;

impl Explain for Teemo {
    fn cells(garden: &Garden) -> usize {
        garden.size.cells()
    }

    fn scene(&self, garden: &Garden) -> Scene {
        let (size, mut room) = (garden.size, Vec::new());
        let values = garden.values.all(&mut room).iter().map(|value| value.number()).collect_vec();
        let (mut walk, most) = (vec![garden.start], garden.mushrooms);
        let step_to = |cell| walk.push(size.point(cell));
        let end = self.walk(garden, &garden.values, most - 1, &mut Vec::new(), step_to);
        let stop = |(&at, tally)| Stop { cell: size.index(at), tally: Some(tally), badge: None };
        let mut scene = Scene {
            layer: size,
            base: 1,
            cells: values
                .iter()
                .map(|&value| Cell { value: Some(value), ..Cell::default() })
                .collect(),
            route: walk.iter().zip(1..).map(stop).collect(),
            value_name: "value",
            tally_name: "the order of planting",
            keeps_values: true,
            ..Scene::default()
        };
        scene.cells[size.index(garden.start)].start = true;

        let mut planted_at = vec![usize::MAX; size.cells()];
        walk.iter().enumerate().for_each(|(step, &at)| planted_at[size.index(at)] = step);
        let largest = |at: Point| -> Vec<(Direction, usize)> {
            let around = self
                .ties
                .iter()
                .filter_map(|&way| Some((way, size.index(size.leap(at, way.offset())?))));
            around.max_set_by_key(|&(_, cell)| values[cell])
        };
        let mut ties = walk.iter().enumerate().take(walk.len() - 1).filter_map(|(step, &at)| {
            let free =
                largest(at).into_iter().filter(|&(_, cell)| planted_at[cell] > step).collect_vec();
            (free.len() > 1).then_some((step, at, free))
        });
        if let Some((step, at, free)) = ties.next() {
            let (ways, first) =
                (free.iter().map(|&(way, _)| direction_name(way)).join(" and "), free[0]);
            scene.notes.push(format!(
                "A tie decided step {} from {}: {ways} hold {}, and {} comes first.",
                step + 1,
                scene.name(size.index(at)),
                values[first.1],
                direction_name(first.0),
            ));
            let later = ties.count();
            scene.notes.extend(
                (later > 0).then(|| format!("Ties decided {} too.", counted(later, "later step"))),
            );
        }

        let last = walk[walk.len() - 1];
        let (place, blockers) = (scene.name(size.index(last)), largest(last));
        let stuck = format!(
            "BOOM at {place}, after {} of {}",
            walk.len(),
            counted(garden.mushrooms, "mushroom")
        );
        scene.notes.push(match blockers.first() {
            _ if end.is_some() => format!("Mushroom {most}, the last, is planted at {place}."),
            None => format!("{stuck}: the cell has no neighbour."),
            Some(&(_, cell)) => format!(
                "{stuck}: the largest neighbouring value, {}, is already planted at {}.",
                values[cell],
                blockers.iter().map(|&(_, cell)| scene.name(cell)).join(" and "),
            ),
        });
        scene
    }
}
