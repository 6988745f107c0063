//! Compares regions and distances with a plain solver, for short moves and for long moves.

use fastrand::Rng;
use gridcore::grid::{Grid, Point, Size, KING, KNIGHT, SIDES};
use gridcore::search::flood::{self, Regions};

const TABLES: [&[(isize, isize)]; 7] = [
    &SIDES,
    &KING,
    &KNIGHT,
    &[(1, 0), (0, 1)],
    &[(0, 9), (9, 0), (0, -9), (-9, 0)],
    &[(0, 0)],
    &[],
];

fn random_grid(rng: &mut Rng) -> Grid<u8> {
    let size = Size { rows: rng.usize(0..19), cols: rng.usize(0..19) };
    let kinds = rng.u8(2..5);
    Grid::from_fn(size, |_| rng.u8(..kinds))
}

/// Lowers each value by `offer(from, to, value at from)` until nothing changes.
fn relax(
    mut values: Grid<Option<u32>>,
    moves: &[(isize, isize)],
    offer: impl Fn(Point, Point, u32) -> Option<u32>,
) -> Grid<Option<u32>> {
    let size = values.size();
    loop {
        let before = values.clone();
        for from in size.points() {
            for to in size.leaps(from, moves) {
                let offered = values[from].and_then(|value| offer(from, to, value));
                values[to] = values[to].into_iter().chain(offered).min();
            }
        }
        if values == before {
            return values;
        }
    }
}

/// `first` holds the number of each region's first cell.
fn check(regions: &Regions, first: &Grid<Option<u32>>) {
    let mut firsts: Vec<_> = first.values().iter().flatten().copied().collect();
    firsts.sort_unstable();
    firsts.dedup();
    let sizes: Vec<_> = firsts.iter().map(|&cell| first.find(Some(cell)).len()).collect();
    assert_eq!((regions.count(), regions.sizes()), (sizes.len(), &sizes[..]));
    for at in first.size().points() {
        assert_eq!(regions.of(at).map(|region| firsts[region]), first[at]);
    }
}

#[test]
fn regions_are_numbered_in_reading_order() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let grid = random_grid(&mut rng);
        let size = grid.size();
        let moves = TABLES[rng.usize(..TABLES.len())];
        let both_ways: Vec<_> =
            moves.iter().flat_map(|&(rows, cols)| [(rows, cols), (-rows, -cols)]).collect();

        let floor = Grid::from_fn(size, |at| (grid[at] > 0).then(|| size.index(at) as u32));
        let first = relax(floor, &both_ways, |_, to, first| (grid[to] > 0).then_some(first));
        check(&flood::regions(&grid, moves, |&cell| cell > 0), &first);

        let all = Grid::from_fn(size, |at| Some(size.index(at) as u32));
        let first =
            relax(all, &both_ways, |from, to, first| (grid[from] == grid[to]).then_some(first));
        check(&flood::regions_by(&grid, moves, |from, to| from == to), &first);
    }
}

#[test]
fn distances_come_from_the_nearest_start() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let grid = random_grid(&mut rng);
        let moves = TABLES[rng.usize(..TABLES.len())];
        let starts = Grid::from_fn(grid.size(), |_| (rng.u8(..60) == 0).then_some(0));
        let actual = flood::distances(&grid, moves, starts.find(Some(0)), |&cell| cell > 0);
        assert_eq!(
            actual.into_grid(),
            relax(starts, moves, |_, to, steps| (grid[to] > 0).then_some(steps + 1))
        );
    }
}
