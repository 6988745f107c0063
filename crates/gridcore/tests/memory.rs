//! A search touches memory only for what it reaches. The test has its process to itself.
#![cfg(target_os = "linux")]

use gridcore::prelude::*;

fn most_kibibytes_so_far() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    peak.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn a_search_takes_little_memory_for_what_it_need_not_keep() {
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

    // Without routes, the three million states would take 12 MiB in the queue alone.
    let before_plain = most_kibibytes_so_far();
    let is_last = |n| n == 3_000_000;
    assert_eq!(bfs(COUNT, [0], is_last, |n, next| next.push(n + 1)), Some(3_000_000));
    assert_eq!(dijkstra(COUNT, [(0, 0)], is_last, |n, next| next.push(n + 1, 1)), Some(3_000_000));
    // 1500 starts have steps to 1500 other states. If each step waited, they would take 17 MiB.
    let starts = (0..1500).map(|n| (n, 0));
    let to_all = |_, next: &mut PricedSteps<usize>| (1500..3000).for_each(|to| next.push(to, 5));
    assert_eq!(dijkstra(3000, starts, |n| n == 2999, to_all), Some(5));
    assert!(most_kibibytes_so_far() - before_plain < 10 << 10);

    // A byte a state would be 48 MiB. There are eight tables, and a page may be 2 MiB.
    assert!(most_kibibytes_so_far() - before < 32 << 10);
}
