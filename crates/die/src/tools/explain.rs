//! The rolls of a shortest route, or why there is none.

use crate::{Die, Game, FACES};
use gridcore::cube::{Orientation, Orientations};
use gridcore::search::Search;
use gridcore::tools::scene::{Cell, Explain, Scene, Stop};
use gridcore::tools::words::{counted, direction_name};
use itertools::Itertools;

impl Explain for Die {
    fn cells(game: &Game) -> usize {
        game.floor.size().cells()
    }

    fn scene(&self, game: &Game) -> Scene {
        let (size, mut search) = (game.floor.size(), Search::new());
        let found = search.breadth_first(
            (size, Orientations),
            [(game.start, Orientation::default())],
            |(at, turn), _| {
                let open = size.steps(at).filter(|&(_, to)| game.floor.is_open(to));
                open.map(move |(way, to)| (to, turn.roll(way)))
            },
            |(at, turn)| at == game.goal && game.shows_wanted(turn),
        );
        let cell = |at| Cell {
            wall: !game.floor.is_open(at),
            start: at == game.start,
            goal: at == game.goal,
            value: None,
            level: Orientation::all()
                .filter_map(|turn| found.cost_to((at, turn)))
                .min()
                .map(u128::from),
        };
        let route = found.route().unwrap_or_default();
        let stop = |&(at, turn): &(_, Orientation)| Stop {
            cell: size.index(at),
            tally: None,
            badge: Some(turn.show(game.labels)[0]),
        };
        let mut scene = Scene {
            layer: size,
            cells: (0..size.cells()).map(|index| cell(size.point(index))).collect(),
            route: route.iter().map(stop).collect(),
            badge_name: "the die, with its top face",
            ..Scene::default()
        };

        for (roll, &(at, turn)) in route.iter().enumerate() {
            let way = roll
                .checked_sub(1)
                .and_then(|before| size.steps(route[before].0).find(|step| step.1 == at));
            let what = way
                .map_or("start".into(), |(way, _)| format!("roll {roll} {}", direction_name(way)));
            let faces = FACES
                .iter()
                .zip(turn.show(game.labels))
                .map(|(face, label)| format!("{face} {label}"));
            scene.log.push(format!(
                "{what:15}{:10} {}",
                scene.name(size.index(at)),
                { faces }.join(", ")
            ));
        }
        let arrivals =
            Orientation::all().filter(|&turn| found.cost_to((game.goal, turn)).is_some());
        scene.notes.push(match (found.cost(), scene.cells[size.index(game.goal)].level) {
            (Some(rolls), Some(steps)) if u128::from(rolls) > steps => format!(
                "The goal is {} away, but it takes {} to arrive with the wanted faces.",
                counted(steps, "step"),
                counted(rolls, "roll"),
            ),
            (Some(rolls), _) => format!(
                "A shortest way to the goal, {}, shows the wanted faces.",
                counted(rolls, "roll")
            ),
            (None, _) => why_not(game, arrivals.count()),
        });
        scene
    }
}

/// The first cause that holds, given how many orientations reach the goal.
fn why_not(game: &Game, arrivals: usize) -> String {
    let wanted = Orientation::all().filter(|&turn| game.shows_wanted(turn)).collect_vec();
    let odd = (game.start.row + game.start.col + game.goal.row + game.goal.col) % 2 == 1;
    let parity = |odd| if odd { "odd" } else { "even" };
    let mut mirrored = game.labels;
    mirrored.swap(0, 1);
    if arrivals == 0 {
        "The goal is walled off: no route leads there.".into()
    } else if Orientation::all().any(|turn| turn.show(mirrored) == game.wanted) && wanted.is_empty()
    {
        "The wanted die is not a rotation of the start: it is its mirror image.".into()
    } else if wanted.is_empty() {
        "The wanted die is not a rotation of the start: its labels differ, or pair up differently."
            .into()
    } else if wanted.iter().all(|turn| turn.is_odd() != odd) {
        format!(
            "The parity is wrong: every route to the goal takes an {} number of rolls, \
             but the wanted faces take an {} number.",
            parity(odd),
            parity(!odd),
        )
    } else {
        format!(
            "There is too little room to turn: the die reaches the goal in only {arrivals} of the 12 \
             orientations that parity allows, and none shows the wanted faces."
        )
    }
}
