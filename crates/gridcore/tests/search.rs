//! The searches against Bellman-Ford, on random graphs.

use fastrand::Rng;
use gridcore::search::{Found, Search};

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
    for (state, &cost) in costs.iter().enumerate() {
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

#[test]
fn one_search_serves_many_graphs() {
    let (mut rng, mut search) = (Rng::with_seed(1), Search::new());
    for _ in 0..10_000 {
        let count = rng.usize(1..14);
        // Around the 64 buckets, and far beyond them.
        let dearest = [1, 3, 63, 64, 65, 200, 1_000_000_000_000][rng.usize(..7)];
        let mut edges: Vec<Edge> = (0..rng.usize(..3 * count))
            .map(|_| (rng.usize(..count), rng.usize(..count), rng.u64(..=dearest)))
            .collect();
        let mut starts: Vec<_> =
            (0..rng.usize(..4)).map(|_| (rng.usize(..count), rng.u64(..=dearest))).collect();
        let goals: Vec<_> = (0..count).map(|_| rng.u8(..8) == 0).collect();

        let priced =
            |at, _| edges.iter().filter(move |edge| edge.0 == at).map(|edge| (edge.1, edge.2));
        check(
            search.cheapest_first(count, starts.clone(), priced, |at| goals[at]),
            &starts,
            &edges,
            &goals,
        );

        edges.iter_mut().for_each(|edge| edge.2 = 1);
        starts.iter_mut().for_each(|start| start.1 = 0);
        let steps = |at, _| edges.iter().filter(move |edge| edge.0 == at).map(|edge| edge.1);
        let sources = starts.iter().map(|start| start.0);
        check(search.breadth_first(count, sources, steps, |at| goals[at]), &starts, &edges, &goals);
    }
}

#[test]
fn a_price_may_depend_on_the_cost_so_far() {
    // A ferry leaves each stop at multiples of 10 and takes 3: from time 1, at 10, 20 and 30.
    let ferry = |at: usize, time: u64| (at < 3).then_some((at + 1, (10 - time % 10) % 10 + 3));
    assert_eq!(Search::new().cheapest_first(4, [(0, 1)], ferry, |at| at == 3).cost(), Some(33));
}

#[test]
#[should_panic(expected = "the cost overflows")]
fn a_cost_never_wraps_round() {
    Search::new().cheapest_first(
        3,
        [(0, 0)],
        |at, _| [((at + 1) % 3, u64::MAX / 2 + 1)],
        |_| false,
    );
}
