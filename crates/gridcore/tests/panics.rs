//! A panic names the line of the program, and not a line of the library. The test replaces the
//! panic hook, so it has its process to itself.

use gridcore::prelude::*;
use std::panic::{catch_unwind, set_hook, take_hook, AssertUnwindSafe};
use std::sync::Mutex;

static FILE: Mutex<String> = Mutex::new(String::new());

#[test]
fn a_panic_names_the_callers_file() {
    let map: Grid<char> = "S.\n.E".parse().unwrap();
    let size = map.size();
    let (corner, off) = (Point::default(), Point { row: 0, col: 2 });
    let layers = Layers { count: 1, size };
    let mut search = Search::new();
    let found = search.bfs(size, [corner], |_| false, |_, _| ());
    let mistakes: &[&dyn Fn()] = &[
        &|| _ = map[off],
        &|| map.clone()[off] = '#',
        &|| _ = map.find_one('.'),
        &|| _ = map.find_one('#'),
        &|| _ = map.digits(),
        &|| _ = Grid::from_rows([vec![1, 2], vec![3]]),
        &|| _ = letters([corner, size.last()]),
        &|| _ = letters([corner, corner]),
        &|| _ = found.draw(size, |_| off),
        &|| _ = size.point(4),
        &|| _ = map.with_route(&[off, corner]),
        &|| _ = flood::regions(&map, &SIDES, |_| true).of(off),
        &|| _ = flood::distances(&map, &SIDES, [off], |_| true),
        &|| _ = flood::distances(&map, &[(0, 1)], [off], |_| true),
        &|| _ = bfs(size, [off], |_| false, |_, _| ()),
        &|| _ = bfs(usize::MAX, [0], |_| false, |_, _| ()),
        &|| _ = bfs((size, 2), [(corner, 0)], |_| false, |_, next| next.push((corner, 2))),
        &|| _ = bfs((2, ['a'], 2), [(0, 'a', 0)], |_| false, |_, next| next.push((0, 'b', 0))),
        &|| _ = bfs(layers, [(0, corner)], |_| false, |_, next| next.push_if(true, (0, off))),
        &|| _ = dijkstra(2, [(2, 0)], |_| false, |_, _| ()),
        &|| _ = dijkstra(2, [(0, 0)], |_| false, |_, next| next.push(2, 1)),
        &|| _ = dijkstra(2, [(0, 0)], |_| false, |_, next| next.push(1, -1)),
        &|| _ = dijkstra(2, [(0, 1)], |_| false, |_, next| next.push(1, u64::MAX)),
        &|| _ = Search::new().bfs(2, [2], |_| false, |_, _| ()),
        &|| _ = Search::new().dijkstra(2, [(2, 0)], |_| false, |_, _| ()),
        &|| _ = found.cost_to(off),
        &|| _ = found.route_to(off),
    ];

    set_hook(Box::new(|panic| *FILE.lock().unwrap() = panic.location().unwrap().file().into()));
    let file_of = |mistake| {
        catch_unwind(AssertUnwindSafe(mistake)).err().map(|_| FILE.lock().unwrap().clone())
    };
    let files: Vec<_> = mistakes.iter().map(file_of).collect();
    drop(take_hook());
    for (number, file) in files.iter().enumerate() {
        assert_eq!(file.as_deref(), Some(file!()), "mistake {number}");
    }
}
