//! A search touches memory only for what it reaches. The test has its process to itself.
#![cfg(target_os = "linux")]

use gridcore::search::Search;

fn most_kibibytes_so_far() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    peak.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn four_of_fifty_million_states_take_little_memory() {
    const COUNT: usize = 50_000_000;
    let before = most_kibibytes_so_far();
    let mut search = Search::new();

    let found = search.bfs(COUNT, [0], |_| false, |n, next| next.push_if(n < 3, n + 1));
    assert_eq!(found.route_to(3), Some(vec![0, 1, 2, 3]));
    for price in [1, 1 << 40] {
        let found = search.dijkstra(
            COUNT,
            [(0, 0)],
            |_| false,
            |n, next| next.push_if(n < 3, n + 1, price),
        );
        assert_eq!(found.cost_to(3), Some(3 * price));
    }

    // A byte a state would be 48 MiB. There are eight tables, and a page may be 2 MiB.
    assert!(most_kibibytes_so_far() - before < 32 << 10);
}
