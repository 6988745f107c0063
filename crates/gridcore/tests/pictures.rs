//! A search as text. The expected pictures were worked out on paper.

use gridcore::prelude::*;

fn lines(picture: impl ToString) -> Vec<String> {
    picture.to_string().lines().map(String::from).collect()
}

#[test]
fn a_cell_shows_its_least_cost_and_every_time_that_the_route_leaves_it() {
    let map: Grid<char> = "k.SD.\n#####".parse().unwrap();
    let size = map.size();
    let start = (map.find('S')[0], false);
    let steps = |(at, has_key): (Point, bool)| {
        let map = &map;
        let is_open = move |&to: &Point| map[to] != '#' && (map[to] != 'D' || has_key);
        size.neighbours(at).filter(is_open).map(move |to| (to, has_key || map[to] == 'k'))
    };
    let expected = [" →2 ←→1 ←→0  →5  *6", "  -   -   -   -   -"];

    let mut search = Search::new();
    let is_goal = |(at, _): (Point, bool)| at.col == 4;
    let states = (size, [false, true]);
    let found = search
        .bfs(states, [start], is_goal, |state, next| steps(state).for_each(|to| next.push(to)));
    assert_eq!(lines(found.draw(size, |(at, _)| at)), expected);
    let found = hashed::bfs(
        [start],
        |&state| is_goal(state),
        |&state, next| steps(state).for_each(|to| next.push(to)),
    );
    assert_eq!(lines(found.draw(size, |&(at, _)| at)), expected);
}

#[test]
fn a_state_may_have_no_cell_and_a_step_may_stay_in_its_cell() {
    // The states 0 and 1 share the first cell, 2 has no cell, 3 is the third cell, and 4 the
    // fourth.
    let size = Size { rows: 1, cols: 4 };
    let cell_of =
        |state: usize| [Some(0), Some(0), None, Some(2), Some(3)][state].map(|col| size.point(col));
    let mut search = Search::new();
    let found = search.dijkstra(5, [(0, 0)], |n| n == 3, |n, next| next.push(n + 1, 5));
    assert_eq!(lines(found.draw(size, cell_of)), [" →0   - *15   -"]);
    let found = search.dijkstra(5, [(0, 0)], |_| false, |n, next| next.push_if(n < 4, n + 1, 5));
    assert_eq!(lines(found.draw(size, cell_of)), [" 0  - 15 20"]);
}

#[test]
fn distances_print_in_columns() {
    let map: Grid<char> = "S.....\n#####.\n.#....".parse().unwrap();
    let steps = flood::distances(&map, &SIDES, map.find('S'), |&cell| cell != '#');
    assert_eq!(lines(steps), [" 0  1  2  3  4  5", " -  -  -  -  -  6", " -  - 10  9  8  7"]);
}
