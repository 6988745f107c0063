//! Gardens for teemo.

use crate::problems::boards::{
    below, legal_edge_cases, pick, EdgeCase, Ends, Extent, Generator, Shape, Sizes, TestBoard,
};
use crate::problems::shapes::winding_path;
use fastrand::Rng;
use gridcore::grid::{Point, Size};

const MAX_VALUE: i64 = 99_999;

pub(crate) struct TeemoGenerator;

impl Generator for TeemoGenerator {
    fn sizes(&self) -> &Sizes {
        &Sizes::CLASSIC
    }

    fn assumed(&self) -> Vec<String> {
        vec![format!("values from 1 to {MAX_VALUE}"), "no more mushrooms than cells".into()]
    }

    fn shapes(&self) -> &'static [Shape] {
        &Shape::OF_VALUES
    }

    fn draw(&self, rng: &mut Rng, extent: Extent, shape: Shape, ends: Ends) -> Option<TestBoard> {
        let size = Size { rows: extent[1], cols: extent[2] };
        let count = size.cells();
        let level = rng.i64(10_000..=MAX_VALUE);
        let few = rng.i64(2..=4);
        let value = |cell| match shape {
            Shape::Plateau => level,
            Shape::Ties => rng.i64(1..=few),
            Shape::LongWalk => {
                winding_rank(size, cell).map_or(1, |rank| 2 + rank * (MAX_VALUE - 2) / count as i64)
            }
            _ => rng.i64(1..=MAX_VALUE),
        };
        let cells = (0..count).map(value).collect();
        let (start, mushrooms) = match (shape, ends) {
            (Shape::Plateau, Ends::Far) => (0, count - below(rng, count.div_ceil(2))),
            (Shape::LongWalk, _) => (0, 1 + below(rng, count) * 2 / 3),
            _ => {
                let most = pick(rng, &[count.min(6), count]);
                (
                    if ends == Ends::Outermost { count - 1 } else { below(rng, count) },
                    1 + below(rng, most),
                )
            }
        };
        Some(TestBoard {
            extent,
            cells,
            ends: [size.point(start), Point::default()],
            numbers: vec![mushrooms as i64],
        })
    }

    fn edge_cases(&self) -> Vec<EdgeCase> {
        let garden = |[rows, cols]: [usize; 2], cells: Vec<i64>, start: usize, mushrooms: usize| {
            let ends = [Size { rows, cols }.point(start), Point::default()];
            TestBoard { extent: [1, rows, cols], cells, ends, numbers: vec![mushrooms as i64] }
        };
        let [_, rows, cols] = self.sizes().largest();
        let count = rows * cols;
        let path = winding_path([1, rows, cols]);
        let mut rising = vec![1; count];
        path.iter()
            .rev()
            .zip((2..=MAX_VALUE).rev())
            .for_each(|(&cell, value)| rising[cell] = value);
        let candidates = vec![
            ("nothing to do", garden([1, 1], vec![1], 0, 1)),
            ("no mushroom left as he is stuck", garden([1, 3], vec![1, 3, 2], 1, 2)),
            ("a planted largest neighbour", garden([1, 3], vec![3, 2, 1], 0, 3)),
            ("a tie of all four", garden([3, 3], vec![1; 9], 4, 2)),
            ("one row", garden([1, cols], (1..=cols as i64).collect(), 0, cols)),
            ("one column", garden([rows, 1], (1..=rows as i64).rev().collect(), rows - 1, rows)),
            (
                "the largest values and every cell at full size",
                garden([rows, cols], vec![MAX_VALUE; count], 0, count),
            ),
            ("a winding walk at full size", garden([rows, cols], rising.clone(), 0, path.len())),
            ("the last cell at full size", garden([rows, cols], rising, count - 1, 2)),
        ];
        legal_edge_cases(self, candidates)
    }

    fn is_legal(&self, board: &TestBoard) -> bool {
        (1..=board.cells.len() as i64).contains(&board.numbers[0])
    }

    fn write(&self, boards: &[TestBoard]) -> String {
        let case = |board: &TestBoard| {
            let [_, rows, cols] = board.extent;
            let [start, _] = board.ends;
            let grid: String = board.lines(true).collect();
            format!(
                "{rows} {cols} {}\n{grid}{} {}\n",
                board.numbers[0],
                start.row + 1,
                start.col + 1
            )
        };
        boards.iter().map(case).collect()
    }

    fn plain_cell(&self) -> i64 {
        1
    }

    fn is_value(&self, _: i64) -> bool {
        true
    }
}

/// How far along a path that winds through every other row `cell` is, if it is on it.
fn winding_rank(size: Size, cell: usize) -> Option<i64> {
    let Point { row, col } = size.point(cell);
    let along = if row / 2 % 2 == 0 { col } else { size.cols - 1 - col };
    (row % 2 == 0 || along == size.cols - 1).then_some((row * size.cols + along) as i64)
}
