//! Steps that are pushed. `search.rs` holds the same loops against Bellman-Ford.

use fastrand::Rng;
use gridcore::grid::{Grid, Point, Size};
use gridcore::search::{hashed, Layers, Search, States};
use std::collections::VecDeque;
use std::fmt::Debug;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// How many states each search reaches, if every state pushes `pushed`.
fn reached<S: States>(states: S, is_allowed: bool, pushed: S::State) -> [Option<usize>; 2] {
    let start = states.state(0);
    let by_bfs = || {
        let mut search = Search::new();
        let found =
            search.bfs(states, [start], |_| false, |_, next| next.push_if(is_allowed, pushed));
        found.reached().count()
    };
    let by_dijkstra = || {
        let mut search = Search::new();
        let starts = [(start, 0)];
        let found = search.dijkstra(
            states,
            starts,
            |_| false,
            |_, next| next.push_if(is_allowed, pushed, 1),
        );
        found.reached().count()
    };
    [catch_unwind(AssertUnwindSafe(by_bfs)).ok(), catch_unwind(AssertUnwindSafe(by_dijkstra)).ok()]
}

fn check_range<S: States<State: Debug>>(states: S, inside: S::State, outside: &[S::State]) {
    assert_eq!(reached(states, true, inside), [Some(2); 2], "{inside:?}");
    assert_eq!(reached(states, false, inside), [Some(1); 2], "{inside:?}");
    for &state in outside {
        assert_eq!(reached(states, true, state), [None; 2], "{state:?} must panic");
        assert_eq!(reached(states, false, state), [Some(1); 2], "{state:?}");
    }
}

#[test]
fn a_state_out_of_range_panics_if_it_is_allowed_and_is_ignored_if_not() {
    const HUGE: usize = usize::MAX;
    let size = Size { rows: 3, cols: 4 };
    let at = |row, col| Point { row, col };
    check_range(5, 4, &[5, 64, HUGE]);
    check_range(['a', 'b'], 'b', &['c']);
    // The cell beyond a row's end must not pass for the first of the next row.
    check_range(size, at(2, 3), &[at(0, 4), at(3, 0), at(1, HUGE), at(HUGE, HUGE)]);
    check_range((size, 2), (at(0, 0), 1), &[(at(0, 0), 2), (at(0, 4), 0), (at(1, 1), HUGE)]);
    check_range((2, size), (1, at(0, 0)), &[(2, at(0, 0)), (HUGE, at(2, 3))]);
    check_range((2, [true], 3), (1, true, 2), &[(0, true, 3), (0, false, 0), (HUGE, true, HUGE)]);
    check_range(Layers { count: 2, size }, (1, at(2, 3)), &[(2, at(0, 0)), (0, at(3, 0))]);
}

#[test]
fn the_cost_so_far_is_that_of_the_state_that_pushes() {
    // From each number to the next, until the cost has reached 6.
    let mut search = Search::<usize>::default();
    let found = search.bfs(99, [10], |_| false, |n, next| next.push_if(next.cost() < 6, n + 1));
    assert!(found.reached().eq(10..=16));
    let found = search.dijkstra(
        99,
        [(10, 1)],
        |_| false,
        |n, next| next.push_if(next.cost() < 6, n + 1, 2),
    );
    assert!(found.reached().eq(10..=13));

    let found = hashed::bfs([10], |_| false, |n, next| next.push_if(next.cost() < 6, n + 1));
    assert!(found.reached().copied().eq(10..=16));
    let found =
        hashed::dijkstra([(10, 1)], |_| false, |n, next| next.push_if(next.cost() < 6, n + 1, 2));
    assert!(found.reached().copied().eq(10..=13));
}

#[test]
fn costs_are_exact_on_both_sides_of_32_bits() {
    let first = u64::from(u32::MAX) - 4;
    let mut search = Search::new();
    // The second search must not see the costs of the first.
    for first in [first, first + 9, 0] {
        let found = search.dijkstra(
            9,
            [(0, first)],
            |_| false,
            |n, next| {
                next.push_if(n == 0, 8, 1 << 33);
                next.push_if(n < 8, n + 1, 1);
            },
        );
        assert!((0..9).all(|n| found.cost_to(n) == Some(first + n as u64)));
    }
}

/// The usual 0-1 search, with a double-ended queue.
fn changes_of_colour(map: &Grid<u8>) -> Grid<u64> {
    let mut costs = Grid::filled(map.size(), u64::MAX);
    let mut queue: VecDeque<_> = map.size().rim().map(|at| (at, 0)).collect();
    while let Some((at, cost)) = queue.pop_front() {
        if cost < costs[at] {
            costs[at] = cost;
            for to in map.size().neighbours(at) {
                if map[to] == map[at] {
                    queue.push_front((to, cost));
                } else {
                    queue.push_back((to, cost + 1));
                }
            }
        }
    }
    costs
}

#[test]
fn free_steps_keep_costs_exact_when_thousands_of_states_share_one() {
    let mut rng = Rng::with_seed(1);
    let mut search = Search::new();
    for percent in [50, 35, 3] {
        let size = Size { rows: 300, cols: 400 };
        let map = Grid::from_fn(size, |_| u8::from(rng.u8(..100) < percent));
        let starts = size.rim().map(|at| (at, 0));
        let no_goal = |_| false;
        let found = search.dijkstra(size, starts, no_goal, |at, next| {
            for to in size.neighbours(at) {
                next.push(to, u64::from(map[to] != map[at]));
            }
        });
        let costs = changes_of_colour(&map);
        assert!(size.points().all(|at| found.cost_to(at) == Some(costs[at])));
        assert_eq!(found.reached().count(), size.cells());
        assert!(found.reached().is_sorted_by_key(|at| costs[at]));
    }
}

#[test]
fn costs_and_routes_are_the_same_whether_few_states_are_visited_or_most() {
    let mut search = Search::new();
    for (first, last) in [(7, 9), (5, 12), (0, 990), (8, 11)] {
        let found = search.bfs(1000, [first], |_| false, |n, next| next.push_if(n < last, n + 1));
        for n in 0..1000 {
            let is_reached = (first..=last).contains(&n);
            assert_eq!(found.cost_to(n), is_reached.then(|| (n - first) as u64));
            assert_eq!(found.route_to(n), is_reached.then(|| (first..=n).collect()));
        }
    }
}
