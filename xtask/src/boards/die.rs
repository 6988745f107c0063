//! Boards and ordinary dice for die.

use super::{pick, Board, Ends, Extent, Limits, Rules, Shape};
use fastrand::Rng;
use gridcore::cube::Orientation;
use gridcore::grid::Size;
use itertools::Itertools;

const ORDINARY: [i64; 6] = [1, 6, 5, 2, 4, 3];
const FLOOR: i64 = b'.' as i64;
const WALL: i64 = b'#' as i64;

pub(super) struct DieRules;

impl Rules for DieRules {
    fn limits(&self) -> &Limits {
        &Limits::CLASSIC
    }

    fn assumed(&self) -> Vec<String> {
        vec!["ordinary dice".into(), "start and goal on floor".into()]
    }

    fn draw(&self, rng: &mut Rng, extent: Extent, shape: Shape, ends: Ends) -> Option<Board> {
        let size = Size { rows: extent[1], cols: extent[2] };
        let mut open = shape.floor(rng, size);
        open[0] |= !open.contains(&true);
        let [start, goal] = ends.choose(rng, size, &open).map(|cell| size.point(cell));
        // The wrong parity is answered without a search, so it is kept rare.
        let odd = (start.row + start.col + goal.row + goal.col) % 2 == 1;
        let odd = odd ^ (ends == Ends::Anywhere && rng.u8(..6) == 0);
        let first = pick(rng, &Orientation::all().collect_vec()).show(ORDINARY);
        let wanted =
            pick(rng, &Orientation::all().filter(|turn| turn.is_odd() == odd).collect_vec())
                .show(first);
        let cells = open.iter().map(|&open| if open { FLOOR } else { WALL }).collect();
        Some(Board { extent, cells, ends: [start, goal], numbers: [first, wanted].concat() })
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.ends.iter().all(|&end| board.cells[board.layer().index(end)] == FLOOR)
    }

    fn write(&self, boards: &[Board]) -> String {
        let case = |board: &Board| {
            let ([_, rows, cols], grid) = (board.extent, board.lines(false).collect::<String>());
            let ends = board.ends.iter().flat_map(|end| [end.row, end.col]).join(" ");
            let dice = board.numbers.chunks(6).map(|die| die.iter().join(" ")).join("\n");
            format!("{rows} {cols}\n{grid}{ends}\n{dice}\n")
        };
        boards.iter().map(case).collect()
    }

    fn plain_cell(&self) -> i64 {
        FLOOR
    }

    /// The same turn of a die that starts as the statement's does.
    fn simpler_numbers(&self, numbers: &[i64]) -> Vec<Vec<i64>> {
        let relabel =
            |label| numbers.iter().position(|first| first == label).map(|face| ORDINARY[face]);
        vec![numbers.iter().filter_map(relabel).collect()]
    }
}
