//! The rolls of a shortest route, or why there is none.

use crate::{Die, Game, FACES};
use gridcore::cube::{Face, Orientation, Orientations};
use gridcore::grid::{Direction, Point, Size};
use gridcore::search::{Found, Search};
use gridcore::tools::scene::{Cell, Explain, Scene, Visit};
use gridcore::tools::trace::{self, Trace, Try};
use gridcore::tools::words::{counted, direction_name};
use itertools::Itertools;

type State = (Point, Orientation);

impl Explain for Die {
    fn cells(game: &Game) -> usize {
        game.floor.size().cells()
    }

    fn scene(&self, game: &Game) -> Scene {
        let size = game.floor.size();
        let mut search = Search::new();
        let found = search_plainly(game, &mut search);
        let arrivals = |at| {
            Orientation::all()
                .filter_map(|orientation| found.cost_to((at, orientation)))
                .collect_vec()
        };
        let cell = |at| Cell {
            wall: !game.floor.is_open(at),
            start: at == game.start,
            goal: at == game.goal,
            level: arrivals(at).into_iter().min().map(u128::from),
            ..Cell::default()
        };
        let route = found.route().unwrap_or_default();
        let visit = |&(at, orientation): &State| Visit {
            cell: size.index(at),
            tally: None,
            badge: Some(top(game, orientation)),
        };
        let mut scene = Scene {
            layer: size,
            cells: size.points().map(cell).collect(),
            route: route.iter().map(visit).collect(),
            level_name: "the fewest rolls to the cell, in any orientation",
            badge_name: "the die, with its top face",
            ..Scene::default()
        };
        scene.log = (0..route.len()).map(|roll| describe(game, &scene, &route, roll)).collect();

        let at_the_goal = arrivals(game.goal);
        scene.notes.push(match (found.cost(), at_the_goal.iter().min()) {
            (Some(rolls), Some(&steps)) if rolls > steps => format!(
                "The goal is {} away, but it takes {} to arrive with the wanted faces.",
                counted(steps, "step"),
                counted(rolls, "roll"),
            ),
            (Some(rolls), _) => format!(
                "A shortest route to the goal, with {}, ends with the wanted faces.",
                counted(rolls, "roll")
            ),
            (None, _) => why_not(game, at_the_goal.len()),
        });
        scene
    }

    /// Here a state is a cell and the labels, so that two different states never look the same.
    fn trace(&self, game: &Game, _: &Scene) -> Trace {
        let size = game.floor.size();
        let state = |at, faces| trace::State { cell: size.index(at), faces: Some(faces) };
        let tries = |from: trace::State, rolls: u128| {
            let roll = |way: Direction| match size.leap(size.point(from.cell), way.offset()) {
                None => Try::OffTheBoard,
                Some(to) if !game.floor.is_open(to) => Try::Barred(size.index(to), "a wall"),
                Some(to) => {
                    let faces =
                        Orientation::default().roll(way).show(from.faces.unwrap_or_default());
                    Try::Open(state(to, faces), rolls + 1)
                }
            };
            Direction::ALL.map(roll).into()
        };
        let mut trace = Trace::new(Direction::ALL.map(|way| direction_name(way).into()));
        let goal = state(game.goal, game.wanted);
        trace.search(&[(state(game.start, game.labels), 0)], tries, |state| state == goal);
        trace
    }
}

fn search_plainly<'a>(game: &Game, search: &'a mut Search) -> Found<'a, (Size, Orientations)> {
    let states = (game.floor.size(), Orientations);
    let start = (game.start, Orientation::default());
    let arrived = |(at, orientation)| at == game.goal && game.shows_wanted(orientation);
    search.bfs(states, [start], arrived, |state, next| {
        for rolled in rolls(game, state) {
            next.push(rolled);
        }
    })
}

fn rolls(game: &Game, (at, orientation): State) -> impl Iterator<Item = State> + '_ {
    let open = game.floor.size().steps(at).filter(|&(_, to)| game.floor.is_open(to));
    open.map(move |(way, to)| (to, orientation.roll(way)))
}

fn top(game: &Game, orientation: Orientation) -> u32 {
    orientation.face(game.labels, Face::Top)
}

/// One line of the log: a roll, where it ends, and the faces of the die there.
fn describe(game: &Game, scene: &Scene, route: &[State], roll: usize) -> String {
    let size = game.floor.size();
    let (at, orientation) = route[roll];
    let step =
        route[..roll].last().and_then(|&(from, _)| size.steps(from).find(|&(_, to)| to == at));
    let what =
        step.map_or("start".into(), |(way, _)| format!("roll {roll} {}", direction_name(way)));
    let faces = FACES
        .iter()
        .zip(orientation.show(game.labels))
        .map(|(face, label)| format!("{face} {label}"))
        .join(", ");
    format!("{what:15}{:10} {faces}", scene.name(size.index(at)))
}

/// Why there is no route. `arrivals` is the number of orientations that reach the goal.
fn why_not(game: &Game, arrivals: usize) -> String {
    let wanted =
        Orientation::all().filter(|&orientation| game.shows_wanted(orientation)).collect_vec();
    let odd = game.start.steps_to(game.goal) % 2 == 1;
    let parity = |odd| if odd { "odd" } else { "even" };
    let mut mirrored = game.labels;
    mirrored.swap(Face::Top as usize, Face::Bottom as usize);
    let is_mirrored =
        Orientation::all().any(|orientation| orientation.show(mirrored) == game.wanted);
    if arrivals == 0 {
        "Walls block every route to the goal.".into()
    } else if wanted.is_empty() && is_mirrored {
        "The wanted die is not a rotation of the start: it is its mirror image.".into()
    } else if wanted.is_empty() {
        "The wanted die is not a rotation of the start: it has other labels, or other pairs of opposite faces."
            .into()
    } else if wanted.iter().all(|orientation| orientation.is_odd() != odd) {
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
