//! The searches against Bellman-Ford, on random graphs.

use fastrand::Rng;
use gridcore::prelude::*;
use std::panic::{catch_unwind, AssertUnwindSafe};

type Edge = (usize, usize, u64);

fn relax(count: usize, starts: &[(usize, u64)], edges: &[Edge]) -> Vec<Option<u64>> {
    let mut costs = vec![None; count];
    for _ in 0..=count {
        let arrivals =
            edges.iter().filter_map(|&(from, to, price)| Some((to, costs[from]? + price)));
        for (to, cost) in arrivals.chain(starts.iter().copied()).collect::<Vec<_>>() {
            costs[to] = Some(cost.min(costs[to].unwrap_or(cost)));
        }
    }
    costs
}

fn check(found: Found<usize>, starts: &[(usize, u64)], edges: &[Edge], goals: &[bool]) {
    let costs = relax(goals.len(), starts, edges);
    let best =
        (0..goals.len()).filter(|&state| goals[state]).filter_map(|state| costs[state]).min();
    assert_eq!(found.cost(), best);
    assert_eq!(found.route().map(|route| goals[route[route.len() - 1]]), best.map(|_| true));
    assert_eq!(found.goal(), found.route().map(|route| route[route.len() - 1]));
    let reached: Vec<_> = found.reached().collect();
    assert!(reached.windows(2).all(|pair| pair[0] != pair[1] && costs[pair[0]] <= costs[pair[1]]));
    for (state, &cost) in costs.iter().enumerate() {
        if best.is_none() || cost != best {
            let is_cheaper = cost.map_or(false, |cost| best.map_or(true, |best| cost < best));
            assert_eq!(reached.contains(&state), is_cheaper);
        }
        match (cost, best) {
            (Some(cost), Some(best)) if cost > best => assert_eq!(found.cost_to(state), None),
            (_, Some(_)) if cost == best => assert!([None, cost].contains(&found.cost_to(state))),
            _ => assert_eq!(found.cost_to(state), cost),
        }
        if let Some(route) = found.route_to(state) {
            let price =
                |step: &[usize]| edges.iter().filter(|e| [e.0, e.1] == step).map(|e| e.2).min();
            let first =
                starts.iter().filter(|start| start.0 == route[0]).map(|start| start.1).min();
            assert_eq!(route.windows(2).map(price).chain([first]).sum::<Option<u64>>(), cost);
        }
    }
}

fn before_the_goal(found: &Found<usize>) -> Vec<(usize, Option<u64>)> {
    let others = found.reached().filter(|&state| Some(state) != found.goal());
    others.map(|state| (state, found.cost_to(state))).collect()
}

#[test]
fn one_search_serves_many_graphs() {
    let mut rng = Rng::with_seed(1);
    let mut search = Search::new();
    for _ in 0..10_000 {
        let count = rng.usize(1..14);
        // Around the 64 buckets, and far beyond them.
        let costliest = [1, 3, 63, 64, 65, 200, 1_000_000_000_000][rng.usize(..7)];
        // Dijkstra's algorithm treats the steps of a state differently from the ninth on.
        let most_edges = count * [3, 3, 20][rng.usize(..3)];
        let mut edges: Vec<Edge> = (0..rng.usize(..most_edges))
            .map(|_| (rng.usize(..count), rng.usize(..count), rng.u64(..=costliest)))
            .collect();
        let mut starts: Vec<_> =
            (0..rng.usize(..4)).map(|_| (rng.usize(..count), rng.u64(..=costliest))).collect();
        let goals: Vec<_> = (0..count).map(|_| rng.u8(..8) == 0).collect();

        let from = |at| edges.iter().filter(move |edge| edge.0 == at);
        let found = search.dijkstra(
            count,
            starts.clone(),
            |at| goals[at],
            |at, next| from(at).for_each(|edge| next.push(edge.1, edge.2)),
        );
        let by_hash = hashed::dijkstra(
            starts.clone(),
            |&at| goals[at],
            |&at, next| from(at).for_each(|edge| next.push(edge.1, edge.2)),
        );
        let mut visits = Vec::new();
        let cost = dijkstra(
            count,
            starts.clone(),
            |at| goals[at],
            |at, next| {
                visits.push((at, Some(next.cost())));
                from(at).for_each(|edge| next.push(edge.1, edge.2));
            },
        );
        assert_eq!([cost, by_hash.cost()], [found.cost(); 2]);
        assert_eq!(visits, before_the_goal(&found));
        assert_eq!(
            by_hash.route().map(|route| goals[route[route.len() - 1]]),
            found.cost().map(|_| true)
        );
        check(found, &starts, &edges, &goals);

        edges.iter_mut().for_each(|edge| edge.2 = 1);
        starts.iter_mut().for_each(|start| start.1 = 0);
        let from = |at| edges.iter().filter(move |edge| edge.0 == at);
        let sources = starts.iter().map(|start| start.0);
        let found = search.bfs(
            count,
            sources.clone(),
            |at| goals[at],
            |at, next| from(at).for_each(|edge| next.push(edge.1)),
        );
        let mut visits = Vec::new();
        let cost = bfs(
            count,
            sources.clone(),
            |at| goals[at],
            |at, next| {
                visits.push((at, Some(next.cost())));
                from(at).for_each(|edge| next.push(edge.1));
            },
        );
        assert_eq!((cost, visits), (found.cost(), before_the_goal(&found)));
        let by_hash = hashed::bfs(
            sources,
            |&at| goals[at],
            |&at, next| from(at).for_each(|edge| next.push(edge.1)),
        );
        assert!(by_hash.reached().copied().eq(found.reached()));
        assert!((0..count).all(|state| by_hash.route_to(&state) == found.route_to(state)));
        check(found, &starts, &edges, &goals);
    }
}

#[test]
fn a_price_may_depend_on_the_cost_so_far() {
    // A ferry leaves each stop at multiples of 10 and takes 3: from time 1, at 10, 20 and 30.
    let ferry = |at: usize, next: &mut PricedSteps<usize>| {
        next.push(at + 1, (10 - next.cost() % 10) % 10 + 3)
    };
    assert_eq!(Search::new().dijkstra(4, [(0, 1)], |at| at == 3, ferry).cost(), Some(33));
}

#[test]
#[should_panic(expected = "the cost overflows")]
fn a_cost_never_wraps_round() {
    Search::new().dijkstra(3, [(0, 0)], |_| false, |at, next| next.push(at + 1, u64::MAX / 2 + 1));
}

#[test]
#[should_panic(expected = "the cost overflows")]
fn no_start_is_dropped_for_its_cost() {
    Search::new().dijkstra(1, [(0, u64::MAX)], |_| true, |_, _| ());
}

#[test]
#[should_panic(expected = "the cost overflows: 4294967290 + 9")]
fn a_small_price_overflows_no_more_quietly_than_a_large_price() {
    let starts = [(0, u32::MAX - 5)];
    Search::<u32>::new().dijkstra(2, starts, |_| false, |_, next| next.push(1, 9));
}

#[test]
#[should_panic(expected = "the cost overflows")]
fn a_number_of_steps_never_wraps_round() {
    Search::<u8>::new().bfs(300, [0], |at| at == 299, |at, next| next.push(at + 1));
}

#[test]
fn prices_of_every_type_add_up_without_a_cast() {
    fn three_times<P: gridcore::search::Cost>(price: P) -> Option<u64> {
        dijkstra(3, [(0, price)], |at| at == 2, |at, next| next.push(at + 1, price))
    }
    assert_eq!(three_times(u8::MAX), Some(765));
    assert_eq!(three_times(u16::MAX), Some(196_605));
    assert_eq!(three_times(i32::MAX), Some(6_442_450_941));
    assert_eq!(three_times(u32::MAX), Some(12_884_901_885));
    let others =
        [three_times(7_i64), three_times(7_isize), three_times(7_usize), three_times(7_u128)];
    assert_eq!(others, [Some(21); 4]);

    let mut search = Search::<i64>::new();
    let found =
        search.dijkstra(3, [(0, 1)], |_| false, |at, next| next.push_if(at < 1, 1, 1 << 40));
    assert_eq!([1, 2].map(|at| found.cost_to(at).unwrap_or(-1)), [(1 << 40) + 1, -1]);
}

#[test]
fn a_negative_price_panics_unless_its_step_is_not_allowed() {
    let message = |is_allowed, first: i64, to, price| {
        let search =
            || dijkstra(2, [(0, first)], |_| false, |_, next| next.push_if(is_allowed, to, price));
        catch_unwind(search).err().map(|panic| *panic.downcast::<String>().unwrap())
    };
    // Even a step back to a visited state would make the answer wrong.
    for to in [0, 1] {
        assert_eq!(message(true, 5, to, -1).unwrap(), "a price is negative: -1");
        assert_eq!(message(false, 5, to, -1), None);
    }
    assert_eq!(message(false, -3, 1, 0).unwrap(), "a price is negative: -3");
}

/// Claims to have so many states, but numbers any.
#[derive(Clone, Copy)]
struct Careless(usize);

impl States for Careless {
    type State = usize;

    fn count(self) -> usize {
        self.0
    }

    fn number(self, state: usize) -> usize {
        state
    }

    fn state(self, number: usize) -> usize {
        number
    }
}

#[test]
fn a_state_beyond_the_count_panics_however_the_search_was_used() {
    let mut search = Search::new();
    let attempts: [&dyn Fn(&mut Search); 3] = [
        &|search| _ = search.bfs(Careless(5), [0], |_| false, |at, next| next.push(at + 1)),
        &|search| {
            _ = search.dijkstra(Careless(5), [(0, 0)], |_| false, |at, next| next.push(at + 1, 1))
        },
        &|search| _ = search.bfs((9, Careless(5)), [(0, 5)], |_| false, |_, _| ()),
    ];
    for attempt in attempts {
        // A panic has left nothing behind either.
        let found = search.bfs(100, [0], |at| at == 99, |at, next| next.push(at + 1));
        assert_eq!(found.cost(), Some(99));
        let found = search.dijkstra(100, [(0, 0)], |at| at == 99, |at, next| next.push(at + 1, 2));
        assert_eq!(found.cost(), Some(198));
        let panic = catch_unwind(AssertUnwindSafe(|| attempt(&mut search))).unwrap_err();
        assert_eq!(
            panic.downcast_ref::<String>().unwrap(),
            "the state is out of range: 5 is not below 5"
        );
    }
}

#[test]
fn one_state_may_lead_to_hundreds() {
    for count in [254, 255, 256, 510, 700] {
        let steps = |at: usize| {
            if at == 0 {
                1..count + 1
            } else {
                count + at..count + 1 + at.min(count)
            }
        };
        let mut search = Search::new();
        let found = search.bfs(
            2 * count + 1,
            [0],
            |_| false,
            |at, next| steps(at).for_each(|to| next.push(to)),
        );
        assert!((1..=count).all(|at| found.route_to(count + at) == Some(vec![0, at, count + at])));
    }
}

#[test]
fn triples_and_arrays_are_numbered_without_gaps() {
    let states = (3, ['a', 'b'], [false, true]);
    assert!((0..12).all(|number| states.number(states.state(number)) == number));
    assert_eq!((states.count(), states.state(11)), (12, (2, 'b', true)));
}

#[test]
fn numbers_become_cells_as_by_division() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100_000 {
        let [rows, cols] = [(); 2].map(|()| 1 + (rng.usize(..1 << 31) >> rng.u8(..32)));
        let size = Size { rows, cols };
        // A wrong rounding would show at the ends of a row.
        let row = rng.usize(..rows);
        for at in [0, cols - 1].map(|col| Point { row, col }) {
            assert_eq!(size.state(row * cols + at.col), at);
            assert_eq!((rows, cols).state(row * cols + at.col), (row, at.col));
        }
    }
}

#[test]
fn a_search_may_move_to_another_thread() {
    let mut search = Search::new();
    let found = search.bfs(9, [0], |_| false, |at, next| next.push((at + 1) % 9));
    assert_eq!(found.cost_to(8), Some(8));
    let search_again =
        move || search.bfs(9, [3], |_| false, |at, next| next.push((at + 1) % 9)).cost_to(8);
    assert_eq!(std::thread::spawn(search_again).join().unwrap(), Some(5));
}

/// Two visits are the same state if they are to the same town.
#[derive(Clone, Eq)]
struct Visit {
    town: usize,
    came_from: usize,
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        self.town == other.town
    }
}

impl std::hash::Hash for Visit {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.town.hash(hasher);
    }
}

#[test]
fn of_equal_hashed_states_the_one_that_came_cheapest_is_kept() {
    let roads = [vec![(2, 9), (1, 1)], vec![(2, 1)], vec![]];
    let start = Visit { town: 0, came_from: 0 };
    let found = hashed::dijkstra(
        [(start, 0)],
        |at| at.town == 2,
        |at, next| {
            for &(town, price) in &roads[at.town] {
                next.push(Visit { town, came_from: at.town }, price);
            }
        },
    );
    assert_eq!(found.goal().map(|goal| goal.came_from), Some(1));
}
